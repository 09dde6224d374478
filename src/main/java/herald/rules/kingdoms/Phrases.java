package herald.rules.kingdoms;

import herald.game.order.Match;
import herald.game.order.Phrase;
import herald.game.order.Phrasebook;
import herald.game.order.Slot;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.rules.kingdoms.Command.Prefer.Choice;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** How orders are written. */
final class Phrases {
    private static final int LONGEST_NAME = 60;
    private static final List<String> RAISING = List.of("raise", "recruit", "muster");
    private static final String RAISE = String.join("|", RAISING);

    private static final Slot<Vocabulary, ForceId> ARMY = Slot.of("army", Vocabulary::army);
    private static final Slot<Vocabulary, ForceId> OTHER = Slot.of("other", Vocabulary::army);
    private static final Slot<Vocabulary, List<ForceId>> ARMIES = ARMY.list("armies");
    private static final Slot<Vocabulary, PlaceId> PLACE = Slot.of("place", Vocabulary::place);
    private static final Slot<Vocabulary, List<PlaceId>> PLACES = PLACE.list("places");
    private static final Slot<Vocabulary, PlayerId> PLAYER =
            Slot.named("player", words -> words.world().roster().names());
    private static final Slot<Vocabulary, Integer> SIZE = Slot.of("size", (words, text) -> Points.read(text));
    private static final Slot<Vocabulary, ForceId> NAME = Slot.of("name", (words, text) -> newName(text));

    static final Phrasebook<Vocabulary, Command> BOOK = new Phrasebook<>(
            List.of(ARMY, OTHER, ARMIES, PLACE, PLACES, PLAYER, SIZE, NAME),
            List.of(
                    shown(
                            "[place] capital [at|in] {places}",
                            match -> prefer(Choice.CAPITAL, match),
                            "capital at Highgate, Oakford",
                            "capital",
                            Kingdoms.PLACEMENT),
                    shown(
                            "claims {places}",
                            match -> prefer(Choice.CLAIM, match),
                            "claim Greymarsh, Crag",
                            "claim",
                            Kingdoms.PLACEMENT),
                    shown(
                            "[place] town [at|in] {places}",
                            match -> prefer(Choice.TOWN, match),
                            "town at Crag",
                            "town",
                            Kingdoms.PLACEMENT),
                    shown(
                            "{army} moves|marches|march|goes|advances|attacks|invades|enters [to|into|on] {place}",
                            Phrases::move,
                            "First Host moves to Greymarsh",
                            "move",
                            Kingdoms.ORDERS),
                    also("[move|march] {army} to|into {place}", Phrases::move),
                    shown(
                            "{army} holds|stays|stands|rests|defends|remains",
                            Phrases::hold,
                            "First Host holds",
                            "hold",
                            Kingdoms.ORDERS),
                    also("hold {army}", Phrases::hold),
                    shown(
                            "{army} supports {other} [[moving|holding] into|to|in|at {place}]",
                            Phrases::support,
                            "Second Host supports First Host into Greymarsh",
                            "support",
                            Kingdoms.ORDERS),
                    also("{army} supports {other} holds|holding", Phrases::support),
                    shown(
                            "{army} yields to {player}",
                            match -> new Command.GiveWay(match.get(ARMY), match.get(PLAYER)),
                            "First Host yields to Karak",
                            "yield",
                            Kingdoms.ORDERS),
                    shown(
                            RAISE + " [a|an] {size} [points|pts] [army] [[called|named] {name}] in|at {place}",
                            Phrases::raise,
                            "raise 1500 army Third Host in Highgate",
                            "raise",
                            Kingdoms.ORDERS),
                    also(
                            RAISE + " [a|an] {size} [points|pts] [army] in|at {place} called|named {name}",
                            Phrases::raise),
                    shown(
                            "upgrades {army} to {size}",
                            Phrases::upgrade,
                            "upgrade First Host to 2000",
                            "upgrade",
                            Kingdoms.ORDERS),
                    also("{army} upgrades to {size}", Phrases::upgrade),
                    shown(
                            "reinforces {army}",
                            match -> new Command.Reinforce(match.get(ARMY)),
                            "reinforce First Host",
                            "reinforce",
                            Kingdoms.ORDERS),
                    also("{army} reinforces", match -> new Command.Reinforce(match.get(ARMY))),
                    shown(
                            "disbands {armies} [first] [if needed|necessary]",
                            match -> new Command.Disband(match.get(ARMIES)),
                            "disband Second Host, First Host",
                            "disband",
                            Kingdoms.ORDERS),
                    shown(
                            "builds|found [a] town in|at {place}",
                            match -> work(Work.Kind.BUILD_TOWN, match),
                            "build town in Greymarsh",
                            "build-town",
                            Kingdoms.ORDERS),
                    shown(
                            "builds|found [a] city in|at {place}",
                            match -> work(Work.Kind.BUILD_CITY, match),
                            "build city in Highgate",
                            "build-city",
                            Kingdoms.ORDERS),
                    also("upgrades [town in|at] {place} to [a] city", match -> work(Work.Kind.BUILD_CITY, match)),
                    shown(
                            "converts [[the] town|city in|at|of] {place}",
                            match -> work(Work.Kind.CONVERT, match),
                            "convert Oakford",
                            "convert",
                            Kingdoms.ORDERS),
                    shown(
                            "razes [[the] town|city in|at|of] {place}",
                            match -> work(Work.Kind.RAZE, match),
                            "raze Oakford",
                            "raze",
                            Kingdoms.ORDERS),
                    shown(
                            "concedes {places}",
                            match -> new Command.Concede(match.get(PLACES)),
                            "concede Oakford",
                            "concede",
                            Kingdoms.ORDERS),
                    shown(
                            "ally [with|to] {player}",
                            match -> treaty(true, match),
                            "ally with Karak",
                            "ally",
                            Kingdoms.ORDERS),
                    also("[offers|accepts] alliance with|to|from {player}", match -> treaty(true, match)),
                    shown(
                            "breaks|ends [the] [alliance] with {player}",
                            match -> treaty(false, match),
                            "break alliance with Karak",
                            "break",
                            Kingdoms.ORDERS),
                    also("declares war on {player}", match -> treaty(false, match)),
                    shown(
                            "{army} retreats|withdraws [to|into] {places}",
                            Phrases::retreat,
                            "First Host retreats to Oakford",
                            "retreat",
                            Kingdoms.RETREATS),
                    also("retreat {army} to|into {places}", Phrases::retreat)));

    private Phrases() {}

    /** The name that a line gives to a new army, if it raises one. */
    static Optional<ForceId> raisedBy(String line, Vocabulary words) {
        return Optional.of(line)
                .filter(text -> RAISING.stream().anyMatch(Spelling.key(text)::contains))
                .flatMap(text -> BOOK.read(words, text).found())
                .flatMap(command -> command instanceof Command.Raise raise ? raise.name() : Optional.empty());
    }

    private static Phrase<Vocabulary, Command> shown(
            String pattern, Function<Match, Command> meaning, String example, String help, String step) {
        return also(pattern, meaning).shownAs(example, "kingdoms.help." + help, step);
    }

    private static Phrase<Vocabulary, Command> also(String pattern, Function<Match, Command> meaning) {
        return Phrase.of(pattern, meaning);
    }

    /** In "raise 1000 Army of the North" the word "Army" is part of the name, which therefore never begins with "of"; nor with the last digits of "1,500". */
    private static Reading<ForceId> newName(String text) {
        String name = text.replaceAll("^[\"“”]+|[\"“”]+$", "").strip();
        boolean fit = name.length() <= LONGEST_NAME
                && name.codePoints().anyMatch(Character::isLetter)
                && !name.matches("(?i)(of|\\d{3}) .*|.*[,;].*");
        return fit
                ? Reading.of(new ForceId(name))
                : Reading.refused(Say.of("fault.name").with("text", text).with("most", LONGEST_NAME));
    }

    private static Command prefer(Choice choice, Match match) {
        return new Command.Prefer(choice, match.get(PLACES));
    }

    private static Command move(Match match) {
        return new Command.Move(match.get(ARMY), match.get(PLACE));
    }

    private static Command hold(Match match) {
        return new Command.Hold(match.get(ARMY));
    }

    private static Command support(Match match) {
        return new Command.Support(match.get(ARMY), match.get(OTHER), match.find(PLACE));
    }

    private static Command raise(Match match) {
        return new Command.Raise(match.get(SIZE), match.find(NAME), match.get(PLACE));
    }

    private static Command upgrade(Match match) {
        return new Command.Upgrade(match.get(ARMY), match.get(SIZE));
    }

    private static Command work(Work.Kind kind, Match match) {
        return new Command.Undertake(kind, match.get(PLACE));
    }

    private static Command treaty(boolean allied, Match match) {
        return new Command.Treaty(match.get(PLAYER), allied);
    }

    private static Command retreat(Match match) {
        return new Command.Retreat(match.get(ARMY), match.get(PLACES));
    }
}
