package herald.rules.crusade;

import herald.game.order.Match;
import herald.game.order.Phrase;
import herald.game.order.Phrasebook;
import herald.game.order.Slot;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.Troops;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The ways in which orders are written. */
final class Phrases {
    private static final Slot<Vocabulary, ForceId> LEADER = Slot.named("leader", Vocabulary::leaders);
    private static final Slot<Vocabulary, List<ForceId>> LEADERS = LEADER.list("leaders");
    private static final Slot<Vocabulary, PlaceId> PLACE =
            Slot.named("place", words -> words.realm().board().names());
    private static final Slot<Vocabulary, List<PlaceId>> PATH = PLACE.list("path");
    private static final Slot<Vocabulary, PlayerId> PLAYER =
            Slot.named("player", words -> words.realm().roster().names());
    private static final Slot<Vocabulary, Party> PARTY = Slot.of("party", Vocabulary::party);
    private static final Slot<Vocabulary, Party> OTHER = Slot.of("other", Vocabulary::party);
    private static final Slot<Vocabulary, Troops> TROOPS =
            TroopCatalogue.slot("troops", words -> words.realm().lists().catalogue());
    private static final Slot<Vocabulary, Goods> GOODS = Slot.of("goods", Vocabulary::goods);
    private static final Slot<Vocabulary, String> NAME = Slot.of("name", Vocabulary::newName);
    private static final Slot<Vocabulary, Integer> SUM = Slot.count("sum");
    private static final Slot<Vocabulary, Edge> EDGE = Slot.choice("edge", Edge.class);

    static final Phrasebook<Vocabulary, Command> BOOK = new Phrasebook<>(
            List.of(LEADER, LEADERS, PLACE, PATH, PLAYER, PARTY, OTHER, TROOPS, GOODS, NAME, SUM, EDGE),
            List.of(
                    phrase("{leader} moves|marches|goes|attacks [to|into] {path}", Phrases::move)
                            .shownAs("Bohemond moves to Ghab, Antioch", "crusade.example.move", Crusade.ORDERS),
                    phrase(
                            "{leader} moves|marches|goes from {place} to {path}",
                            match -> new Command.Move(
                                    match.get(LEADER), joined(List.of(match.get(PLACE)), match.get(PATH)))),
                    phrase(
                            "{leader} moves|marches|goes|attacks [to|into] {place} via|through|by {path}",
                            Phrases::moveVia),
                    phrase("{leader} moves|marches|goes via|through|by {path} to {place}", Phrases::moveVia),
                    phrase("move|march {leader} to {path}", Phrases::move),
                    phrase(
                            "{leader} holds|stays|remains|waits",
                            match -> new Command.Move(match.get(LEADER), List.of())),
                    phrase("recruit|buy|raise|hire {troops} in|at|for {party}", Phrases::recruit)
                            .shownAs("recruit 2 Sp in Antioch", "crusade.example.recruit", Crusade.ORDERS),
                    phrase("{party} recruits|buys|raises|hires {troops} [in|at {place}]", Phrases::recruit)
                            .shownAs("Bohemond recruits 1 Kn", "crusade.example.leader-recruits", Crusade.ORDERS),
                    phrase("disband|dismiss {troops} in|at|from|of {party}", Phrases::disband)
                            .shownAs("disband 1 Ps in Antioch", "crusade.example.disband", Crusade.ORDERS),
                    phrase("{party} disbands|dismisses {troops} [in|at {place}]", Phrases::disband)
                            .shownAs("Bohemond disbands 1 Ps", "crusade.example.leader-disbands", Crusade.ORDERS),
                    phrase("{party} gives|passes|transfers|pays {goods} to {other}", Phrases::give)
                            .shownAs(
                                    "Bohemond gives 2 Kn to Tancred",
                                    "crusade.example.give",
                                    Crusade.ORDERS,
                                    Crusade.PREPARATION),
                    phrase("{other} takes|collects {goods} from {party}", Phrases::give)
                            .shownAs(
                                    "Bohemond takes 10 dinars from Antioch",
                                    "crusade.example.take",
                                    Crusade.ORDERS,
                                    Crusade.PREPARATION),
                    phrase("{party} leaves {goods} in|at|with {other}", Phrases::give),
                    phrase("give|transfer {goods} from {party} to {other}", Phrases::give),
                    phrase(
                                    "cede {place} to {player}",
                                    match -> new Command.Cede(match.get(PLACE), match.get(PLAYER), false))
                            .shownAs("cede Antioch to Normans", "crusade.example.cede", Crusade.ORDERS),
                    phrase("cede {place} to {player} with [its|the] garrison", Phrases::cedeWithGarrison)
                            .shownAs(
                                    "cede Antioch to Normans with garrison",
                                    "crusade.example.cede-with-garrison",
                                    Crusade.ORDERS),
                    phrase("cede {place} with [its|the] garrison to {player}", Phrases::cedeWithGarrison),
                    phrase("ally [with|to] {player}", Phrases::ally)
                            .shownAs("ally with Armenians", "crusade.example.ally", Crusade.ORDERS),
                    phrase("offer|accept|declare|propose [an|the] alliance to|with|of|from {player}", Phrases::ally),
                    phrase("[declare] war on|against|upon {player}", Phrases::war)
                            .shownAs("declare war on Byzantines", "crusade.example.war", Crusade.ORDERS),
                    phrase("break|end [the] alliance with {player}", Phrases::war),
                    phrase(
                                    "hire [a] [new] [leader|lord] {name} in|at|beside|with {other} [from {party}]",
                                    Phrases::hire)
                            .shownAs("hire leader Robert in Antioch", "crusade.example.hire", Crusade.ORDERS),
                    phrase("{party} hires [a] [new] leader|lord {name} [in|at|beside {other}]", Phrases::hire),
                    phrase(
                                    "ransom {leader} for {sum} [dinars] [from {party}] [to|in|at|beside {other}]",
                                    match -> new Command.Ransom(
                                            match.get(LEADER), match.get(SUM), match.find(PARTY), match.find(OTHER)))
                            .shownAs("ransom Tancred for 15 from Antioch", "crusade.example.ransom", Crusade.ORDERS),
                    phrase(
                                    "release|free {leader} [for {sum} [dinars]]",
                                    match -> new Command.Release(
                                            match.get(LEADER), match.find(SUM).orElse(0)))
                            .shownAs("release Tancred for 15", "crusade.example.release", Crusade.ORDERS),
                    phrase("award {place} to {player}", match -> new Command.Award(match.get(PLACE), match.get(PLAYER)))
                            .shownAs("award Antioch to Normans", "crusade.example.award", Crusade.ORDERS),
                    phrase("{leaders} [will] fights", match -> new Command.Fight(match.get(LEADERS)))
                            .shownAs("Bohemond fights", "crusade.example.fight", Crusade.PREPARATION),
                    phrase(
                                    "{party} deploys [on|in|at|to|from] [the] {edge} [edge|side]",
                                    match -> new Command.Deploy(match.get(PARTY), match.get(EDGE)))
                            .shownAs("Bohemond deploys north", "crusade.example.deploy", Crusade.PREPARATION),
                    phrase("{leader} retreats|withdraws|flees [to] {path}", Phrases::retreat)
                            .shownAs("Bohemond retreats to Ghab, Latakia", "crusade.example.retreat", Crusade.RETREATS),
                    phrase("{leader} falls back to {path}", Phrases::retreat),
                    phrase("retreat {leader} to {path}", Phrases::retreat)));

    private Phrases() {}

    private static Phrase<Vocabulary, Command> phrase(String pattern, Function<Match, Command> meaning) {
        return Phrase.of(pattern, meaning);
    }

    private static Command move(Match match) {
        return new Command.Move(match.get(LEADER), match.get(PATH));
    }

    private static Command moveVia(Match match) {
        return new Command.Move(match.get(LEADER), joined(match.get(PATH), List.of(match.get(PLACE))));
    }

    private static Command recruit(Match match) {
        return new Command.Recruit(match.get(PARTY), match.get(TROOPS));
    }

    private static Command disband(Match match) {
        return new Command.Disband(match.get(PARTY), match.get(TROOPS));
    }

    private static Command give(Match match) {
        return new Command.Give(match.get(PARTY), match.get(GOODS), match.get(OTHER));
    }

    private static Command cedeWithGarrison(Match match) {
        return new Command.Cede(match.get(PLACE), match.get(PLAYER), true);
    }

    private static Command ally(Match match) {
        return new Command.Ally(match.get(PLAYER));
    }

    private static Command war(Match match) {
        return new Command.DeclareWar(match.get(PLAYER));
    }

    private static Command hire(Match match) {
        return new Command.Hire(
                match.get(NAME), match.find(OTHER).orElseGet(() -> match.get(PARTY)), match.find(PARTY));
    }

    private static Command retreat(Match match) {
        return new Command.FallBack(match.get(LEADER), match.get(PATH));
    }

    private static List<PlaceId> joined(List<PlaceId> first, List<PlaceId> then) {
        return Stream.concat(first.stream(), then.stream()).toList();
    }
}
