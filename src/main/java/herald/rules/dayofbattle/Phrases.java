package herald.rules.dayofbattle;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Point;
import herald.game.board.Terrain;
import herald.game.order.Match;
import herald.game.order.Phrase;
import herald.game.order.Phrasebook;
import herald.game.order.Slot;
import herald.game.table.Column;
import herald.game.text.ForceId;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.rules.dayofbattle.Command.Hand;
import herald.rules.dayofbattle.Command.Rally;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ways to write an order. */
final class Phrases {
    record Vocabulary(Board board, Names<ForceId> forces) {
        static Vocabulary of(Armies armies) {
            return new Vocabulary(armies.field().board(), armies.names());
        }
    }

    private static final String INCHES = "(-?\\d{1,4}(?:\\.\\d{1,9})?)";
    private static final Pattern POINT = Pattern.compile("\\(?\\s*" + INCHES + "\\s*[,;/ ]\\s*" + INCHES + "\\s*\\)?");
    private static final Pattern THEN = Pattern.compile("(?i),?\\s*(?:\\b(?:and )?then\\b(?: to\\b)?|->|→)\\s*");
    private static final Pattern DEGREES = Pattern.compile("(?i)" + INCHES + "\\s*(?:°|degrees)?");
    private static final Pattern TARGET_NUMBER =
            Pattern.compile("(?i)\\(?(?:TN|target(?: number)?|needing)\\s*[=:]?\\s*(-?\\d{1,3})\\)?");
    private static final Pattern BETWEEN_CARDS =
            Pattern.compile("(?i)(?:[\\s,;+&]|\\band\\b|\\ban?\\s(?=king|queen|jack|ace|joker))++");
    private static final Pattern CORNER = Pattern.compile("(north|south|)(east|west|)(?:corner)?");
    private static final List<String> COMPASS =
            List.of("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest");
    private static final List<String> INITIALS = List.of("n", "ne", "e", "se", "s", "sw", "w", "nw");

    private static final Slot<Vocabulary, ForceId> FORCE = Slot.named("force", Vocabulary::forces);
    private static final Slot<Vocabulary, ForceId> LEADER = Slot.named("leader", Vocabulary::forces);
    private static final Slot<Vocabulary, ForceId> OTHER = Slot.named("other", Vocabulary::forces);
    private static final Slot<Vocabulary, List<ForceId>> TARGETS = OTHER.list("targets");
    private static final Slot<Vocabulary, List<Point>> STAGES = Slot.of("stages", Phrases::stages);
    private static final Slot<Vocabulary, Double> FACING = Slot.of("facing", (words, text) -> facing(text));
    private static final Slot<Vocabulary, Integer> NUMBER = Slot.of("number", (words, text) -> targetNumber(text));
    private static final Slot<Vocabulary, Hand> HAND = Slot.of("hand", (words, text) -> hand(text));
    private static final Slot<Vocabulary, Rally> RALLY = Slot.of("rally", Phrases::rally);

    static final Phrasebook<Vocabulary, Command> BOOK = new Phrasebook<>(
            List.of(FORCE, LEADER, OTHER, TARGETS, STAGES, FACING, NUMBER, HAND, RALLY),
            List.of(
                    shown(
                            "{force} moves|marches|rides|advances [to] {stages} [[and] facing|faces {facing}]",
                            "Knights move to 30, 24",
                            "move",
                            match -> new Command.Move(match.get(FORCE), match.get(STAGES), match.find(FACING))),
                    shown(
                            "{force} faces|turns [to] [face] {facing}",
                            "Spearmen face east",
                            "turn",
                            match -> new Command.Move(match.get(FORCE), List.of(), match.find(FACING))),
                    shown(
                            "{force} charges [at] {targets}",
                            "Knights charge Ghulams",
                            "charge",
                            match -> new Command.Charge(match.get(FORCE), match.get(TARGETS), false)),
                    shown(
                            "{force} countercharges {targets}",
                            "Ghulams countercharge Knights",
                            "countercharge",
                            match -> new Command.Charge(match.get(FORCE), match.get(TARGETS), true)),
                    shown(
                            "{force} flees [[from|off] the table|field]",
                            "Turks flee",
                            "flee",
                            match -> new Command.Flee(match.get(FORCE))),
                    shown(
                            "{leader} regroups|rallies {force} [at|in|beside|by {rally}] with {hand}",
                            "Kerbogha regroups Turks at camp with K, 7",
                            "regroup",
                            Phrases::regroup),
                    Phrase.of(
                            "{leader} regroups|rallies {force} with {hand} at|in|beside|by {rally}", Phrases::regroup),
                    shown(
                            "{leader} replenishes {force} with {hand} [for|restoring {other}]",
                            "Bohemond replenishes Knights with A",
                            "replenish",
                            Phrases::replenish),
                    shown(
                            "{leader} restores {other} [to|at {force}] with {hand}",
                            "Bohemond restores Tancred to Knights with Joker",
                            "restore",
                            Phrases::replenish),
                    shown(
                            "{force} fires|shoots [at|on] {other} [[with|at] {number}]",
                            "Catapult fires at Spearmen, TN 9",
                            "fire",
                            match -> new Command.Fire(match.get(FORCE), match.get(OTHER), match.find(NUMBER))),
                    shown(
                            "{force} joins|attaches [to] {other}",
                            "Tancred joins Knights",
                            "join",
                            match -> new Command.Join(match.get(FORCE), match.get(OTHER))),
                    shown("reveal {force}", "reveal Archers", "reveal", match -> new Command.Reveal(match.get(FORCE))),
                    shown(
                            "{force} holds|waits|stands",
                            "Spearmen hold",
                            "hold",
                            match -> new Command.Hold(match.get(FORCE))),
                    shown("[I|we] concede [the battle]", "concede", "concede", match -> new Command.Concede())));

    private Phrases() {}

    private static Phrase<Vocabulary, Command> shown(
            String pattern, String example, String help, Function<Match, Command> meaning) {
        return Phrase.<Vocabulary, Command>of(pattern, meaning)
                .shownAs(example, Say.key("help." + help), DayOfBattle.ORDERS);
    }

    private static Command regroup(Match match) {
        return new Command.Regroup(
                match.get(LEADER), match.get(FORCE), match.find(RALLY).orElseGet(Rally.Anywhere::new), match.get(HAND));
    }

    private static Command replenish(Match match) {
        return new Command.Replenish(
                match.get(LEADER),
                match.find(FORCE).orElseGet(() -> match.get(OTHER)),
                match.get(HAND),
                match.find(FORCE).flatMap(force -> match.find(OTHER)));
    }

    private static Reading<List<Point>> stages(Vocabulary words, String text) {
        Reading<List<Point>> all = Reading.of(List.of());
        for (String stage : THEN.split(text, -1)) {
            all = all.then(before -> point(words, stage)
                    .map(next -> Stream.concat(before.stream(), Stream.of(next)).toList()));
        }
        return all;
    }

    /** Two numbers, or the middle of a piece of terrain. */
    private static Reading<Point> point(Vocabulary words, String text) {
        Matcher point = POINT.matcher(text);
        if (point.matches()) {
            return Reading.of(Ground.point(Double.parseDouble(point.group(1)), Double.parseDouble(point.group(2))));
        }
        Reading<PlaceId> place = words.board().names().find(text);
        return place.found().isEmpty()
                ? refused("point", text)
                : place.map(id -> requireNonNull(words.board().place(id).at()));
    }

    private static Reading<Double> facing(String text) {
        Matcher degrees = DEGREES.matcher(text);
        if (degrees.matches()) {
            return Reading.of(Ground.bearing(Double.parseDouble(degrees.group(1))));
        }
        int eighths = COMPASS.indexOf(inFull(Spelling.key(text)));
        return eighths < 0 ? refused("facing", text) : Reading.of(eighths * 45.0);
    }

    private static String inFull(String direction) {
        return INITIALS.contains(direction) ? COMPASS.get(INITIALS.indexOf(direction)) : direction;
    }

    private static Reading<Integer> targetNumber(String text) {
        Matcher number = TARGET_NUMBER.matcher(text);
        return number.matches() ? Reading.of(Integer.parseInt(number.group(1))) : refused("target-number", text);
    }

    private static Reading<Hand> hand(String text) {
        List<String> spelt = BETWEEN_CARDS
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
        List<Card> cards =
                spelt.stream().flatMap(word -> Card.named(word).stream()).toList();
        return cards.isEmpty() || cards.size() < spelt.size()
                ? refused("cards", text)
                : Reading.of(new Hand(cards, spelt));
    }

    private static Reading<Rally> rally(Vocabulary words, String text) {
        String key = Spelling.words(text).stream()
                .filter(word ->
                        !List.of("the", "a", "our", "their", "his", "own").contains(word))
                .map(Phrases::inFull)
                .collect(Collectors.joining());
        Matcher corner = CORNER.matcher(key);
        if (!key.isEmpty() && corner.matches()) {
            return Reading.of(new Rally.Corner(Stream.of(Edge.values())
                    .filter(edge -> key.contains(Column.spell(edge)))
                    .toList()));
        }
        if (key.equals("camp")
                || words.board()
                        .names()
                        .lookUp(text.replaceFirst("(?i)^the ", ""))
                        .filter(id -> words.board().place(id).terrain() == Terrain.CAMP)
                        .isPresent()) {
            return Reading.of(new Rally.Camp());
        }
        Reading<Point> point = point(words, text);
        return point.found().isEmpty() ? refused("rally", text) : point.map(Rally.At::new);
    }

    private static <T> Reading<T> refused(String what, String text) {
        return Reading.refused(Say.of("unread." + what).with("text", text));
    }
}
