package herald.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import example.Landgrab;
import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Draft;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Ending;
import herald.game.Form;
import herald.game.Setup;
import herald.game.Step;
import herald.game.Wait;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Roster;
import herald.game.dice.Secret;
import herald.game.order.Order;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Words;
import herald.publish.output.OutputProgress;
import herald.testing.Folder;
import herald.testing.Openings;
import herald.testing.Unfiled;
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
    static final Instant START = Instant.parse("2027-03-01T20:00:00Z");
    static final Audience ONLY_RED = Audience.only(RED);

    private final Map<String, String> settings = new LinkedHashMap<>(Map.of("Map formats", "none"));
    private final List<Correction> corrections = new ArrayList<>();
    private int turns = 2;
    private int revision = 1;
    private List<String> chatter = List.of();
    private Ending ending;
    private Report retreats = Report.EMPTY;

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
        return chatter(IntStream.range(0, events)
                .mapToObj(i -> "Event" + i + "x befell "
                        + PLAYERS.get(i % PLAYERS.size()).name())
                .toList());
    }

    /** Adds these events to each report, and a table of them. */
    Saga chatter(List<String> events) {
        chatter = events;
        return this;
    }

    /** Ends the campaign in its last step. */
    Saga wonBy(PlayerId... winners) {
        ending = new Ending(List.of(winners), Episodes.plain("The war is won."));
        return this;
    }

    /** Gives the steps that wait for nobody something to tell. */
    Saga eventfulRetreats() {
        retreats = Episodes.report("Retreats", Event.of("", Episodes.plain("Red falls back")));
        return this;
    }

    Saga amended() {
        Report changes = Episodes.report(
                "Changes",
                Event.of("", Episodes.plain("Red keeps his army")),
                Event.of("", Episodes.plain(REDS + "-change")).seenBy(ONLY_RED));
        corrections.add(new Correction(
                1,
                Correction.Kind.AMENDED,
                START.plus(Duration.ofDays(turns + 1L)),
                new Step(1, "orders"),
                changes,
                List.of(new Episodes(revision, chatter).orders(1))));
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
            steps.add(new Episodes(revision, chatter).orders(turn));
            Opening quiet = Openings.of(
                    new Step(turn, "retreats"),
                    Episodes.title(turn, "retreats"),
                    START,
                    null,
                    Report.EMPTY,
                    List.of(),
                    secret(turn).commitment());
            steps.add(new ClosedStep(
                    quiet,
                    START.plus(Duration.ofDays(turn)),
                    new Outcome(
                            retreats,
                            Scene.EMPTY,
                            Episodes.survey(turn),
                            List.of(),
                            Episodes.position(),
                            Tables.NONE,
                            List.of(),
                            turn == turns ? ending : null),
                    1,
                    "quiet " + turn));
            secrets.put(secret(turn).commitment(), secret(turn));
        }
        Form form = new Form(
                List.of(Episodes.plain("Army")),
                List.of(
                        Form.Line.order(RED, List.of(new Words(REDS + "-hint")), REDS + "-draft moves to", List.of()),
                        Form.Line.order(ALI, List.of(new Words("Host")), "[/code] moves to", List.of())));
        return new Chronicle(
                info(),
                Episodes.survey(0),
                steps,
                ending == null ? Episodes.opening(turns + 1) : null,
                form,
                List.copyOf(corrections),
                secrets,
                Map.of(
                        new Step(1, "orders"),
                        "# Dawn\n\nIt was a **dark** night <script> [b] 8)\n\n- one\n- [two](https://example.org/a_(b))"));
    }

    Draft draft() {
        Order order = new Order(RED, REDS + "-typed", Location.ofFile("orders.csv"), START);
        return new Draft(
                new Episodes(revision, chatter).orders(turns + 1), List.of(Wait.forOrders(ALI)), List.of(order), false);
    }

    PublishRequest request(Path out, TemplateFolders templates, Set<Target> only, OutputProgress progress) {
        Chronicle chronicle = chronicle();
        return new PublishRequest(
                chronicle,
                turn -> Tables.NONE,
                Map::of,
                () -> Unfiled.geography(chronicle.info().board()),
                List::of,
                templates,
                only,
                out,
                "test",
                progress);
    }

    PublishRequest request(Path out) {
        return request(out, TemplateFolders.PACKED, Target.ALL, (done, total) -> {});
    }

    /** Publishes everything, and gives the checklist. */
    List<String> publish(Path out) {
        return publish(request(out));
    }

    static List<String> publish(PublishRequest request) {
        Faults faults = new Faults();
        Checklist checklist = Publisher.publish(request, faults);
        assertThat(describe(faults)).isEmpty();
        Publisher.acknowledge(request.out(), checklist);
        return checklist.tasks().stream()
                .map(new Narrator(WordingFiles.packed())::text)
                .map(task -> task.replace('\\', '/'))
                .toList();
    }

    static List<String> describe(Faults faults) {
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

    private CampaignInfo info() {
        Table roads = Table.of(
                "Routes",
                List.of("From", "To"),
                IntStream.range(1, PLACES.size())
                        .mapToObj(i -> List.of("p" + (i - 1), "p" + i))
                        .toList());
        Table points = Table.of(
                "Places",
                List.of("Place", "Name"),
                IntStream.range(0, PLACES.size())
                        .mapToObj(i -> List.of("p" + i, PLACES.get(i)))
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
        return new CampaignInfo(
                "talk: saga",
                "The [i]Saga :) =",
                new Landgrab(),
                new Setup(row, Tables.NONE),
                board,
                roster,
                ZoneId.of("Europe/London"),
                false,
                List.of());
    }
}
