package herald.rules.crusade;

import herald.game.order.Match;
import herald.game.order.Phrasebook;
import herald.game.order.Slot;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.Troops;
import herald.kit.AllianceWordings;
import herald.kit.PhrasebookBuilder;
import herald.rules.crusade.CrusadeOrder.Award;
import herald.rules.crusade.CrusadeOrder.Cede;
import herald.rules.crusade.CrusadeOrder.DeclareWar;
import herald.rules.crusade.CrusadeOrder.Ransom;
import herald.rules.crusade.CrusadeOrder.Release;
import java.util.ArrayList;
import java.util.List;

/** The phrases in which Crusade orders may be written. */
final class CrusadePhrases {
    private static final Slot<CrusadeVocabulary, ForceId> LEADER = Slot.named("leader", CrusadeVocabulary::leaders);
    private static final Slot<CrusadeVocabulary, List<ForceId>> LEADERS = LEADER.series("leaders");
    private static final Slot<CrusadeVocabulary, PlaceId> PLACE =
            Slot.named("place", vocabulary -> vocabulary.setup().board().names());
    private static final Slot<CrusadeVocabulary, List<PlaceId>> PATH = PLACE.series("path");
    private static final Slot<CrusadeVocabulary, PlayerId> PLAYER =
            Slot.named("player", vocabulary -> vocabulary.setup().roster().names());
    private static final Slot<CrusadeVocabulary, ForceRef> FORCE = Slot.of("party", CrusadeVocabulary::ref);
    private static final Slot<CrusadeVocabulary, ForceRef> OTHER = Slot.of("other", CrusadeVocabulary::ref);
    private static final Slot<CrusadeVocabulary, Troops> TROOPS = TroopCatalogue.slot(
            "troops", vocabulary -> vocabulary.setup().lists().catalogue());
    private static final Slot<CrusadeVocabulary, Goods> GOODS = Slot.of("goods", CrusadeVocabulary::goods);
    private static final Slot<CrusadeVocabulary, String> NAME =
            Slot.of("name", (vocabulary, text) -> vocabulary.newName(text, true));
    private static final Slot<CrusadeVocabulary, String> BARE_NAME =
            Slot.of("bare-name", (vocabulary, text) -> vocabulary.newName(text, false));
    private static final Slot<CrusadeVocabulary, Integer> SUM = Slot.count("sum");
    private static final Slot<CrusadeVocabulary, BoardEdge> EDGE = Slot.choice("edge", BoardEdge.class);

    private static final List<Slot<CrusadeVocabulary, ?>> SLOTS =
            List.of(LEADER, LEADERS, PLACE, PATH, PLAYER, FORCE, OTHER, TROOPS, GOODS, NAME, BARE_NAME, SUM, EDGE);

    static final Phrasebook<CrusadeVocabulary, CrusadeOrder> PHRASEBOOK = phrases();

    private CrusadePhrases() {}

    private static Phrasebook<CrusadeVocabulary, CrusadeOrder> phrases() {
        return new PhrasebookBuilder<CrusadeVocabulary, CrusadeOrder>("crusade.example", SLOTS)
                .during(Crusade.ORDERS)
                .example("move", "Bohemond moves to Ghab, Antioch")
                .phrase("{leader} moves|marches|goes|attacks [to|into] {path}", CrusadePhrases::moveVia)
                .phrase("{leader} moves|marches|goes from {place} to|into {path}", CrusadePhrases::moveFrom)
                .phrase(
                        "{leader} moves|marches|goes|attacks [to|into] {place} via|through|by {path}",
                        CrusadePhrases::moveVia)
                .or("{leader} moves|marches|goes via|through|by {path} to {place}")
                .or("move|march {leader} to {path}")
                .or("{leader} holds|stays|remains|waits")
                .reword(
                        "{leader} moves|attacks [to] {path} with {party}",
                        "{leader} moves to {path}",
                        "{party} moves to {path}")
                .reword("{leader} moves to {place} to {path}", "{leader} moves to {place}, {path}")
                .reword("{leader} scouts|explores {path}", "{leader} moves to {path}")
                .reword("{leader} moves to|via {path} and attacks {place}", "{leader} moves to {path}, {place}")
                .reword("{leader} attacks {player} at {place} [via {path}]", "{leader} moves to {place} [via {path}]")
                .reword(
                        "{leader} attacks|joins {other} at|on {place} [via {path}]",
                        "{leader} moves to {place} [via {path}]")
                .example("recruit", "recruit 2 Sp in Antioch")
                .phrase(
                        "recruit|buy|raise|hire {troops} in|at|for {party}",
                        match -> new CrusadeOrder.Recruit(match.get(FORCE), match.get(TROOPS)))
                .example("leader-recruits", "Bohemond recruits 1 Kn")
                .or("{party} recruits|buys|raises|hires {troops} [in|at {place}]")
                .reword("add {troops} to {party}", "recruit {troops} in {party}")
                .reword("{leader} adds {troops} to army", "{leader} recruits {troops}")
                .reword("reinforce|strengthen {party} with {troops}", "recruit {troops} in {party}")
                .example("disband", "disband 1 Ps in Antioch")
                .phrase(
                        "disband|dismiss {troops} in|at|from|of {party}",
                        match -> new CrusadeOrder.Disband(match.get(FORCE), match.get(TROOPS)))
                .example("leader-disbands", "Bohemond disbands 1 Ps")
                .or("{party} disbands|dismisses {troops} [in|at {place}]")
                .during(Crusade.ORDERS, Crusade.PREPARATION)
                .example("give", "Bohemond gives 2 Kn to Tancred")
                .phrase(
                        "{party} gives|passes|transfers|pays {goods} to {other}",
                        match -> new CrusadeOrder.Give(match.get(FORCE), match.get(GOODS), match.get(OTHER)))
                .example("take", "Bohemond takes 10 dinars from Antioch")
                .or("{other} takes|collects {goods} from {party}")
                .or("{party} leaves {goods} in|at|with {other}")
                .or("give|transfer {goods} from {party} to {other}")
                .reword("{leader} takes {goods} from garrison|treasury at {place}", "{place} gives {goods} to {leader}")
                .reword("{leader} gives {goods} to garrison|treasury at {place}", "{leader} gives {goods} to {place}")
                .reword("{party} puts|deposits {goods} into {other}", "{party} gives {goods} to {other}")
                .reword("{party} garrisons {other} with {goods}", "{party} gives {goods} to {other}")
                .reword("{party} leaves {goods} to garrison|guard|hold {other}", "{party} gives {goods} to {other}")
                .reword("{goods} go|pass from {party} to {other}", "{party} gives {goods} to {other}")
                .reword("{goods} from {party} join {other}", "{party} gives {goods} to {other}")
                .reword("garrison {other} with {goods} from {party}", "{party} gives {goods} to {other}")
                .reword(
                        "{leader} puts|adds {goods} into|to garrison|treasury at {place}",
                        "{leader} gives {goods} to {place}")
                .reword("{leader} collects|withdraws {goods} at {place}", "{place} gives {goods} to {leader}")
                .during(Crusade.ORDERS)
                .example("cede", "cede Antioch to Normans")
                .phrase("cede {place} to {player}", match -> new Cede(match.get(PLACE), match.get(PLAYER), false))
                .example("cede-with-garrison", "cede Antioch to Normans with garrison")
                .phrase(
                        "cede {place} to {player} with [its|the] garrison",
                        match -> new Cede(match.get(PLACE), match.get(PLAYER), true))
                .or("cede {place} with [its|the] garrison to {player}")
                .reword("cede {place} to {player} garrison included|too", "cede {place} to {player} with garrison")
                .reword("cede {place} to {player} including|and garrison", "cede {place} to {player} with garrison")
                .reword("cede {place} and garrison to {player}", "cede {place} to {player} with garrison")
                .reword("cede {place} to {player} [but] keep garrison", "cede {place} to {player}")
                .reword("cede {place} to {player} without garrison", "cede {place} to {player}")
                .reword("{place} goes to {player}", "cede {place} to {player}")
                .reword("{place} and garrison goes to {player}", "cede {place} to {player} with garrison")
                .reword("{place} goes to {player} with garrison|troops", "cede {place} to {player} with garrison")
                .reword("cede {place} to {player} with troops", "cede {place} to {player} with garrison")
                .reword("cede {place} garrison|troops and all to {player}", "cede {place} to {player} with garrison")
                .reword("cede {place} to {player} garrison|troops and all", "cede {place} to {player} with garrison")
                .example("ally", "ally with Armenians")
                .phrase("ally [with|to] {player}", match -> new CrusadeOrder.Ally(match.get(PLAYER)))
                .or("offer|accept|declare|propose [an|the] alliance to|with|of|from {player}")
                .reword(AllianceWordings.MAKING, "ally with {player}")
                .example("war", "declare war on Byzantines")
                .phrase("[declare] war on|against|upon {player}", match -> new DeclareWar(match.get(PLAYER)))
                .or("break|end [the] alliance with {player}")
                .reword(AllianceWordings.BREAKING, "declare war on {player}")
                .reword("declare war with {player}", "declare war on {player}")
                .reword("declare {player} [as] enemy|enemies", "declare war on {player}")
                .example("hire", "hire leader Robert in Antioch")
                .phrase(
                        "hire [a] [new] leader|lord [called|named] {name} in|at|beside|with {other} [from {party}]",
                        CrusadePhrases::hire)
                .or("hire {bare-name} in|at|beside|with {other} [from {party}]")
                .reword("hire {name} as [a] [new] leader in|at|beside {other}", "hire leader {name} in {other}")
                .reword("recruit|new leader [called] {name} in|at|beside {other}", "hire leader {name} in {other}")
                .reword("hire|recruit leader in|at|beside {other} called {name}", "hire leader {name} in {other}")
                .reword("recruit {name} as leader in|at|beside {other}", "hire leader {name} in {other}")
                .or("{party} hires [a] [new] leader|lord [called|named] {name} [in|at|beside {other}]")
                .example("ransom", "ransom Tancred for 15 from Antioch")
                .phrase(
                        "ransom {leader} for {sum} [dinars] [from {party}] [to|in|at|beside {other}]",
                        match -> new Ransom(match.get(LEADER), match.get(SUM), match.find(FORCE), match.find(OTHER)))
                .reword(
                        "pay [{player}] {sum} [dinars] [ransom] for {leader} [from {party}]",
                        "ransom {leader} for {sum} [from {party}]")
                .reword(
                        "pay {sum} [dinars] [from {party}] to ransom|free {leader}",
                        "ransom {leader} for {sum} [from {party}]")
                .reword(
                        "pay {leader} ransom [of] {sum} [dinars] [from {party}]",
                        "ransom {leader} for {sum} [from {party}]")
                .reword("pay {leader} {sum} dinars ransom [from {party}]", "ransom {leader} for {sum} [from {party}]")
                .reword("{party} pays {sum} [dinars] [ransom] for {leader}", "ransom {leader} for {sum} from {party}")
                .reword(
                        "ransom {leader} for {sum} [dinars] paid by|from {party}",
                        "ransom {leader} for {sum} from {party}")
                .reword("{party} ransoms {leader} for {sum} [dinars]", "ransom {leader} for {sum} from {party}")
                .reword(
                        "accept|pay ransom of {sum} [dinars] for {leader} [paid] [from {party}]",
                        "ransom {leader} for {sum} [from {party}]")
                .reword(
                        "ransom {leader} from {player} for {sum} [dinars] [by|from {party}]",
                        "ransom {leader} for {sum} [from {party}]")
                .reword(
                        "ransom|free {leader} [by paying] {sum} dinars from {party}",
                        "ransom {leader} for {sum} from {party}")
                .reword(
                        "pay [{player}] {sum} [dinars] from {party} for {leader} release|ransom|freedom|return",
                        "ransom {leader} for {sum} from {party}")
                .reword(
                        "{party} pays [{player}] {sum} [dinars] to ransom|free {leader}",
                        "ransom {leader} for {sum} from {party}")
                .reword("{party} pays {leader} ransom of {sum} [dinars]", "ransom {leader} for {sum} from {party}")
                .reword("ransom {leader} for {sum} [dinars] {party} pays", "ransom {leader} for {sum} from {party}")
                .reword(
                        "pay ransom for|of {leader} [of] {sum} dinars [from {party}]",
                        "ransom {leader} for {sum} [from {party}]")
                .reword(
                        "buy {leader} freedom|release for {sum} [dinars] [from {party}]",
                        "ransom {leader} for {sum} [from {party}]")
                .reword(
                        "pay {sum} [dinars] [from {party}] as|for {leader} ransom",
                        "ransom {leader} for {sum} [from {party}]")
                .example("release", "release Tancred for 15")
                .phrase(
                        "release|free {leader} [for {sum} [dinars]]",
                        match -> new Release(match.get(LEADER), match.find(SUM).orElse(0)))
                .example("award", "award Antioch to Normans")
                .phrase("award {place} to {player}", match -> new Award(match.get(PLACE), match.get(PLAYER)))
                .during(Crusade.PREPARATION)
                .example("fight", "Bohemond fights")
                .phrase("{leaders} [will] fights", match -> new CrusadeOrder.Fight(match.get(LEADERS)))
                .reword("nominate|choose|pick|name {leader} [to fight]", "{leader} fights")
                .reword("send|put {leader} into battle", "{leader} fights")
                .example("deploy", "Bohemond deploys north")
                .phrase(
                        "{party} deploys [on|in|at|to|from] [the] {edge} [edge|side]",
                        match -> new CrusadeOrder.Deploy(match.get(FORCE), match.get(EDGE)))
                .reword("{edge} edge|side for {party}", "{party} deploys {edge}")
                .during(Crusade.RETREATS)
                .example("retreat", "Bohemond retreats to Ghab, Latakia")
                .phrase(
                        "{leader} retreats|withdraws|flees [to] {path}",
                        match -> new CrusadeOrder.FallBack(match.get(LEADER), match.get(PATH)))
                .or("{leader} falls back to {path}")
                .reword("{leader} retreats [to] {place} via {path}", "{leader} retreats to {path}, {place}")
                .or("retreat {leader} to {path}")
                .build();
    }

    private static CrusadeOrder moveVia(Match match) {
        List<PlaceId> path = new ArrayList<>(match.find(PATH).orElse(List.of()));
        match.find(PLACE).ifPresent(path::add);
        return new CrusadeOrder.Move(match.get(LEADER), path);
    }

    private static CrusadeOrder moveFrom(Match match) {
        List<PlaceId> path = new ArrayList<>(match.get(PATH));
        path.add(0, match.get(PLACE));
        return new CrusadeOrder.Move(match.get(LEADER), path);
    }

    private static CrusadeOrder hire(Match match) {
        return new CrusadeOrder.Hire(
                match.find(NAME).orElseGet(() -> match.get(BARE_NAME)),
                match.find(OTHER).orElseGet(() -> match.get(FORCE)),
                match.find(FORCE));
    }
}
