package herald.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import example.Landgrab;
import herald.game.Form;
import herald.game.Setup;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Roster;
import herald.game.board.Spot;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.game.history.Chronicle;
import herald.game.history.ClosedStep;
import herald.game.history.Correction;
import herald.game.history.Draft;
import herald.game.history.Masthead;
import herald.game.history.Opening;
import herald.game.history.Outcome;
import herald.game.order.Order;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Figure;
import herald.game.report.Report;
import herald.game.report.Section;
import herald.game.report.Tabulation;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.maps.geometry.Geographies;
import herald.publish.output.Progress;
import herald.testing.Folder;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A made-up history with something of every kind in it: names that are markup somewhere, and a secret in every field
 * that can hold one. It is put together by hand, so that it depends on no real rule set.
 */
final class Saga {
    static final PlayerId ALI = new PlayerId("[b]Ali 8) @everyone");
    static final PlayerId CODE = new PlayerId("[/code]</nowiki>''{{x}}");
    static final PlayerId RED = new PlayerId("Red");
    static final List<PlayerId> PLAYERS = List.of(ALI, CODE, RED, new PlayerId("=CON"), new PlayerId("Русь"));
    static final List<String> PLACES =
            List.of("Talk:Moor #3", "A|B ~~~~ __NOTOC__", "**Fen** (c) 640x480", "Müller's &amp; <i>", "東京");
    /** Only Red may read what begins so. */
    static final String REDS = "redsecret";
    /** Only the moderator may read what begins so. */
    static final String MODERATORS = "modsecret";

    private static final Secret KEY = new Secret("a key for tests");
    private static final Instant START = Instant.parse("2027-03-01T20:00:00Z");
    private static final Audience ONLY_RED = Audience.only(RED);

    private final Map<String, String> settings = new LinkedHashMap<>(Map.of("Map formats", "none"));
    private final List<Correction> corrections = new ArrayList<>();
    private int turns = 2;
    private int revision = 1;
    private int chatter;

    Saga setting(String name, String value) {
        settings.put(name, value);
        return this;
    }

    Saga turns(int closed) {
        turns = closed;
        return this;
    }

    /** Adds that many more events to each report. */
    Saga chatter(int events) {
        chatter = events;
        return this;
    }

    Saga amended() {
        Report changes = report(
                "Changes",
                Event.of("", plain("Red keeps his army")),
                Event.of("", plain(REDS + "-change")).seenBy(ONLY_RED));
        corrections.add(new Correction(
                1,
                Correction.Kind.AMENDED,
                START.plus(Duration.ofDays(turns + 1L)),
                new Step(1, "orders"),
                changes,
                List.of(orders(1))));
        revision++;
        return this;
    }

    static Secret secret(int turn) {
        return KEY.ofTurn(turn, 0);
    }

    /** Each turn has a step of orders, and then one in which nothing happens. */
    Chronicle chronicle() {
        List<ClosedStep> steps = new ArrayList<>();
        Map<String, Secret> secrets = new LinkedHashMap<>();
        for (int turn = 1; turn <= turns; turn++) {
            steps.add(orders(turn));
            Opening quiet = new Opening(
                    new Step(turn, "retreats"),
                    title(turn, "retreats"),
                    START,
                    null,
                    Report.EMPTY,
                    List.of(),
                    secret(turn).commitment());
            steps.add(new ClosedStep(
                    quiet,
                    START.plus(Duration.ofDays(turn)),
                    new Outcome(
                            Report.EMPTY,
                            Scene.EMPTY,
                            survey(turn),
                            List.of(),
                            position(),
                            Tables.NONE,
                            List.of(),
                            null),
                    1,
                    "quiet " + turn));
            secrets.put(secret(turn).commitment(), secret(turn));
        }
        Form form = new Form(
                List.of(plain("Army")),
                List.of(
                        Form.Line.order(RED, List.of(new Words(REDS + "-hint")), REDS + "-draft moves to", List.of()),
                        Form.Line.order(ALI, List.of(new Words("Host")), "[/code] moves to", List.of())));
        return new Chronicle(
                masthead(),
                survey(0),
                steps,
                opening(turns + 1),
                form,
                List.copyOf(corrections),
                secrets,
                Map.of(
                        new Step(1, "orders"),
                        "# Dawn\n\nIt was a **dark** night <script> [b] 8)\n\n- one\n- [two](https://example.org/a_(b))"));
    }

    Draft draft() {
        Order order = new Order(RED, REDS + "-typed", Location.ofFile("orders.csv"), START);
        return new Draft(orders(turns + 1), List.of(Wait.forOrders(ALI)), List.of(order), false);
    }

    Edition edition(Path out, TemplateFolders templates, Set<Target> only, Progress progress) {
        Chronicle chronicle = chronicle();
        return new Edition(
                chronicle, () -> Geographies.of(chronicle.masthead().board()), templates, only, out, "test", progress);
    }

    Edition edition(Path out) {
        return edition(out, TemplateFolders.PACKED, Target.ALL, Progress.UNWATCHED);
    }

    /** Publishes everything, and gives the checklist. */
    List<String> publish(Path out) {
        return publish(edition(out));
    }

    static List<String> publish(Edition edition) {
        Faults faults = new Faults();
        Checklist checklist = Publisher.publish(edition, faults);
        assertThat(told(faults)).isEmpty();
        return checklist.tasks().stream()
                .map(new Narrator(WordingFiles.packed())::text)
                .map(task -> task.replace('\\', '/'))
                .toList();
    }

    static List<String> told(Faults faults) {
        Narrator narrator = new Narrator(WordingFiles.packed());
        return faults.all().stream()
                .map(fault -> fault.at() + ": " + narrator.text(fault.cause()))
                .toList();
    }

    /** The text of every file under a folder, by its path there. */
    static SortedMap<String, String> texts(Path folder) {
        SortedMap<String, String> texts = new TreeMap<>();
        for (String file : Folder.snapshot(folder).keySet()) {
            try {
                texts.put(file, new String(Files.readAllBytes(folder.resolve(file)), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return texts;
    }

    private Masthead masthead() {
        List<Place> places = IntStream.range(0, PLACES.size())
                .mapToObj(i -> new Place(
                        place(i),
                        PLACES.get(i),
                        List.of(),
                        Terrain.PLAIN,
                        Symbol.NONE,
                        "",
                        null,
                        null,
                        Place.Nudges.NONE))
                .toList();
        Table roads = Table.of(
                "Routes",
                List.of("From", "To"),
                IntStream.range(1, PLACES.size())
                        .mapToObj(i -> List.of("p" + (i - 1), "p" + i))
                        .toList());
        Table points = Table.of(
                "Places",
                List.of("Place", "Name"),
                places.stream()
                        .map(place -> List.of(place.id().code(), place.name()))
                        .toList());
        Board board = BoardReader.read(
                Tables.of(points, roads), Layout.AREAS, (row, place) -> place, (row, route) -> route, new Faults());
        Roster roster = Roster.read(
                Tables.of(Table.of(
                        "Players",
                        List.of("Player"),
                        PLAYERS.stream().map(player -> List.of(player.name())).toList())),
                new Faults());
        Row row = Table.of("Settings", List.copyOf(settings.keySet()), List.of(List.copyOf(settings.values())))
                .rows()
                .get(0);
        return new Masthead(
                "talk: saga",
                "The [i]Saga :) =",
                new Landgrab(),
                new Setup(row, Tables.NONE),
                board,
                roster,
                ZoneId.of("Europe/London"),
                false);
    }

    private Opening opening(int turn) {
        Battle.Side attacker =
                new Battle.Side(plain("Attacker"), ALI, new ForceId("Host :P"), List.of(plain("3 Kn, 4 Sp")));
        Battle.Side defender = new Battle.Side(plain("Defender"), CODE, CODE, List.of());
        Report notices = report(
                "Battles to be played",
                new Battle(
                        "b" + turn,
                        plain("The battle of turn " + turn),
                        place(0),
                        List.of(attacker, defender),
                        List.of(plain("The defender deploys first.")),
                        null,
                        Audience.PUBLIC),
                Event.of("", plain(REDS + "-notice")).seenBy(ONLY_RED));
        Instant opened = START.plus(Duration.ofDays(turn - 1L));
        return new Opening(
                new Step(turn, "orders"),
                title(turn, "orders"),
                opened,
                opened.plus(Duration.ofDays(1)),
                notices,
                PLAYERS.stream().map(Wait::forOrders).toList(),
                secret(turn).commitment());
    }

    private ClosedStep orders(int turn) {
        List<Entry> entries = new ArrayList<>(List.of(
                new Verdict(
                        RED,
                        REDS + "-typed",
                        move(0),
                        Verdict.Status.FAILED,
                        plain("bounced by " + ALI.name()),
                        "L2",
                        Audience.PUBLIC),
                new Verdict(
                        RED,
                        REDS + "-typed-too",
                        plain(REDS + "-reading"),
                        Verdict.Status.VOID,
                        plain(REDS + "-outcome"),
                        "L1",
                        ONLY_RED),
                new Verdict(ALI, "go", move(1), Verdict.Status.DONE, null, "", Audience.PUBLIC),
                Event.of("L1", Message.of("saga.took").with("player", CODE).with("place", place(turn % PLACES.size())))
                        .headline(),
                Event.of("", plain("Revision " + revision)),
                Event.of("", plain(REDS + "-headline")).headline().seenBy(ONLY_RED),
                Event.of("", plain(MODERATORS + "-ruling")).seenBy(Audience.MODERATOR),
                new Battle(
                        REDS,
                        plain(REDS + "-battle"),
                        place(2),
                        List.of(),
                        List.of(),
                        plain(REDS + "-result"),
                        ONLY_RED)));
        IntStream.range(0, chatter)
                .forEach(i -> entries.add(Event.of(
                        "",
                        Message.of("saga.plain")
                                .with(
                                        "text",
                                        Listing.and(List.of(
                                                new Words("Event" + i + "x befell"),
                                                PLAYERS.get(i % PLAYERS.size())))))));
        Scene scene = survey(turn - 1)
                .scene()
                .plus(
                        List.of(),
                        List.of(
                                Arrow.along(Arrow.Kind.MOVE, List.of(place(0), place(1)), ALI, move(1)),
                                Arrow.along(
                                                Arrow.Kind.MOVE,
                                                List.of(place(2), place(3)),
                                                RED,
                                                new Words(REDS + "-arrow"))
                                        .seenBy(ONLY_RED)));
        List<Roll> rolls = List.of(
                new Roll(
                        "lot [/code]",
                        "orders/lot [/code]/1",
                        1,
                        6,
                        secret(turn).roll("orders/lot [/code]/1", 6),
                        Audience.PUBLIC),
                new Roll("storm", "", 2, 6, 7, Audience.PUBLIC),
                new Roll(REDS + "-roll", "orders/" + REDS + "-roll/1", 1, 6, 3, ONLY_RED));
        Outcome outcome = new Outcome(
                report("What happened", entries.toArray(Entry[]::new)),
                scene,
                survey(turn),
                rolls,
                position(),
                Tables.of(Table.of("Battle log", List.of("Note"), List.of(List.of(MODERATORS + "-extra")))),
                List.of(CODE),
                null);
        return new ClosedStep(
                opening(turn),
                START.plus(Duration.ofDays(turn)),
                outcome,
                revision,
                turn + " " + revision + " " + chatter);
    }

    private static Survey survey(int turn) {
        List<Figure> figures = new ArrayList<>(PLAYERS.stream()
                .map(player ->
                        Figure.of(player, "saga.places", Figure.Measure.TERRITORY, player.equals(CODE) ? turn : 1))
                .toList());
        figures.add(Figure.of(RED, "saga.gold", Figure.Measure.MONEY, 987_654).secret());
        List<List<Value>> rows = IntStream.range(0, PLACES.size())
                .mapToObj(i -> List.<Value>of(place(i), PLAYERS.get(i), new Amount(i - 5)))
                .toList();
        Report records = report(
                "Records",
                new Tabulation(
                        plain("Holdings"),
                        List.of(plain("Place"), plain("Held by"), plain("Income")),
                        rows,
                        Audience.PUBLIC),
                new Tabulation(
                        plain(REDS + "-table"),
                        List.of(plain("Troops")),
                        List.of(List.of(new Words(REDS + "-troops"))),
                        ONLY_RED));
        Scene scene = new Scene(
                List.of(Holding.held(place(turn % PLACES.size()), CODE)),
                List.of(Marker.of(Spot.of(place(2)), Icon.ARMY, RED, new Words(REDS + "-marker"))
                        .named(new ForceId(REDS + "-force"))
                        .seenBy(ONLY_RED)),
                List.of(),
                List.of());
        return new Survey(figures, records, scene);
    }

    private static Tables position() {
        return Tables.of(Table.of(
                "Players",
                List.of("Player", "Handles", "Gold"),
                List.of(List.of("=CON", MODERATORS + "-handle", "-1"))));
    }

    private static Report report(String title, Entry... entries) {
        return new Report(List.of(new Section(plain(title), List.of(entries))));
    }

    private static Message title(int turn, String step) {
        return Message.of("saga.title").with("turn", turn).with("step", step);
    }

    private static Message move(int place) {
        return Message.of("saga.move").with("place", place(place));
    }

    private static Message plain(String text) {
        return Message.of("saga.plain").with("text", text);
    }

    private static PlaceId place(int index) {
        return new PlaceId("p" + index);
    }
}
