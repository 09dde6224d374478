package herald.testing;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.Form;
import herald.game.Position;
import herald.game.Referee;
import herald.game.RuleSet;
import herald.game.Starter;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.dice.HandDice;
import herald.game.dice.Secret;
import herald.game.history.Chronicle;
import herald.game.history.ClosedStep;
import herald.game.history.Masthead;
import herald.game.history.Opening;
import herald.game.history.Outcome;
import herald.game.play.Exports;
import herald.game.play.SetupTables;
import herald.game.play.Sheets;
import herald.game.play.Umpire;
import herald.game.play.Umpire.OpenStep;
import herald.game.play.Umpire.Played;
import herald.game.report.Report;
import herald.game.report.Viewer;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Spelling;
import herald.game.text.Wording;
import herald.wording.WordingFiles;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A campaign played in memory by the same umpire as a real one.
 *
 * <pre>
 * Game game = Game.of(new Crusade()).table("Places", "...").table("Forces", "...");
 * game.orders("Normans: Bohemond moves to A2").results("Attacker,Defender,Winner\n...").finishTurn();
 * assertThat(game.value("Forces", "Bohemond", "Place")).isEqualTo("A2");
 * </pre>
 *
 * Each step also checks that all it says has wording, and that its exported position reads back unchanged.
 */
public final class Game {
    private static final Wording WORDING = WordingFiles.packed();
    private static final Instant START = Instant.parse("2026-01-05T20:00:00Z");

    private final RuleSet rules;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final List<ClosedStep> history = new ArrayList<>();
    private final List<Row> rulings = new ArrayList<>();
    private Tables typed = Tables.NONE;
    private Secret key = new Secret("a key for tests");
    private HandDice hand = HandDice.NONE;
    private boolean checking = true;
    private Faults setupFaults;
    private SetupTables setups;
    private Umpire umpire;
    private Narrator narrator;
    private Survey start;
    private Tables position;
    private Step step;

    private Game(RuleSet rules) {
        this.rules = rules;
        settings.put("Rules", rules.name());
    }

    public static Game of(RuleSet rules) {
        return new Game(rules);
    }

    /** The campaign that {@code herald new} makes. */
    public static Game starter(RuleSet rules, int players, long seed) {
        Starter starter = rules.starter(new Starter.Wish(players, seed)).found().orElseThrow();
        return of(rules).tables(Csv.world(rules, starter.world())).tables(starter.tables());
    }

    public Game table(String name, String csv) {
        return tables(Tables.of(Csv.table(name, csv)));
    }

    public Game tables(Tables tables) {
        for (Table table : tables.all()) {
            if (Spelling.same(table.name(), "Settings")) {
                table.rows().forEach(row -> setting(row.text(Common.SETTING), row.text(Common.VALUE)));
            } else {
                typed = typed.with(table);
            }
        }
        return this;
    }

    public Game setting(String name, Object value) {
        settings.put(name, value.toString());
        return this;
    }

    public Game key(String text) {
        key = new Secret(text);
        return this;
    }

    /** Skips the checks of wording and export, for long random runs. */
    public Game unchecked() {
        checking = false;
        return this;
    }

    /** Dice thrown by hand for the rest of this turn. */
    public Game dice(String label, int... values) {
        List<List<String>> lines = IntStream.of(values)
                .mapToObj(value -> List.of(label, "" + value))
                .toList();
        hand = new HandDice(Stream.concat(
                        hand.rows().stream(), Table.of("Dice", List.of("For", "Value"), lines).rows().stream())
                .toList());
        return this;
    }

    /** A ruling to follow the next step played. */
    public Game ruling(String ruling, String reason) {
        rulings.addAll(Table.of("Rulings", List.of("Ruling", "Reason"), List.of(List.of(ruling, reason)))
                .rows());
        return this;
    }

    /** The set-up's faults, then its warnings and remarks, as "location: cause". */
    public List<String> setupFaults() {
        prepare();
        return Stream.of(setupFaults.all(), setupFaults.warnings(), setupFaults.remarks())
                .flatMap(faults -> told(faults).stream())
                .toList();
    }

    /** The step that is to be played next. */
    public Step step() {
        prepare();
        assertThat(told(setupFaults.all())).as("faults in the set-up").isEmpty();
        return step;
    }

    public boolean ended() {
        return !history.isEmpty() && last().ending() != null;
    }

    public OpenStep open() {
        Faults faults = new Faults();
        Step next = step();
        OpenStep open = umpire.open(next, position, secret(), hand, faults);
        assertThat(told(faults.all())).as("faults on opening %s", step).isEmpty();
        return open;
    }

    /** Lines of "Player: order" as a sheet. */
    public static Table sheet(String... orders) {
        List<List<String>> lines = Stream.of(orders)
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .map(line -> Stream.of(line.split(":", 2)).map(String::strip).toList())
                .toList();
        return Table.of("Orders", List.of("Player", "Order"), lines);
    }

    /** Closes the next step with these lines of "Player: order", and defaults for the rest. */
    public Game orders(String... orders) {
        return close(sheet(orders));
    }

    /** Closes steps with no orders until one of that name is next. */
    public Game skipTo(String name) {
        while (!step().name().equals(name)) {
            orders();
        }
        return this;
    }

    /** Skips to the step that takes results, and closes it with this sheet. */
    public Game results(String csv) {
        skipTo(rules.steps().stream()
                .filter(spec -> !spec.takesOrders())
                .findFirst()
                .orElseThrow()
                .name());
        return close(Csv.table(step.name(), csv));
    }

    /** Closes what is left of the turn in which the last step was played, with no orders. */
    public Game finishTurn() {
        int turn = history.isEmpty()
                ? step().turn()
                : history.get(history.size() - 1).step().turn();
        while (!ended() && step().turn() == turn) {
            orders();
        }
        return this;
    }

    /** The faults that the sheet would give. Nothing is closed. */
    public List<String> faults(Table sheet) {
        Faults faults = new Faults();
        play(open(), sheet, faults);
        return told(faults.all());
    }

    /** The next step as it would come out. Nothing is closed. */
    public Played preview(Table sheet) {
        return soundly(open(), sheet);
    }

    public Game close(Table sheet) {
        assertThat(ended()).as("the game has ended").isFalse();
        OpenStep open = open();
        Played played = soundly(open, sheet);
        assertThat(played.waiting()).as("decisions with no default in %s", step).allMatch(Wait::hasDefault);
        Outcome outcome = played.outcome();
        history.add(new ClosedStep(
                opening(open), now().plus(Duration.ofDays(3)), outcome, 1, step + "#" + outcome.hashCode()));
        position = outcome.position();
        rulings.clear();
        Faults faults = new Faults();
        Step next = umpire.reached(umpire.following(step), position, faults);
        assertThat(told(faults.all()))
                .as("faults in the position after %s", step)
                .isEmpty();
        if (checking) {
            assertThat(Telling.of(umpire.read(position, umpire.following(step), faults)
                            .export()))
                    .as("the export, read back")
                    .isEqualTo(Telling.of(position));
            new Telling(narrator).checkWording(rules, open, played);
        }
        hand = next.turn() == step.turn() ? hand.after(outcome.rolls()) : HandDice.NONE;
        step = next;
        return this;
    }

    /** A new campaign set up from this one's exported position, with the same dice. */
    public Game fork() {
        prepare();
        Game fork = of(rules)
                .key(key.text())
                .tables(typed)
                .tables(Exports.setUp(rules.schema(), setups.in(step().turn()).tables(), position));
        fork.settings.putAll(settings);
        return fork.setting("First turn", step.turn()).setting("First step", step.name());
    }

    public Outcome last() {
        return history.get(history.size() - 1).outcome();
    }

    /** The position as it was last exported. */
    public Tables position() {
        Step next = step();
        return history.isEmpty() ? umpire.read(position, next, new Faults()).export() : position;
    }

    public List<Row> rows(String table) {
        return position().find(table).orElseThrow().rows();
    }

    /** One column of an exported table. */
    public List<String> column(String table, String heading) {
        return rows(table).stream().map(row -> row.typed(heading).text()).toList();
    }

    /** A cell of the exported row whose first key column holds that name. */
    public String value(String table, String name, String heading) {
        Column first = rules.schema().table(table).orElseThrow().key().get(0);
        Row row = rows(table).stream()
                .filter(one -> one.text(first).equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + name + " in " + Telling.of(position())));
        assertThat(row.header().indexOf(heading)).as("the column %s", heading).isNotNegative();
        return row.typed(heading).text();
    }

    /** The last step's report as the moderator reads it, a line an entry. */
    public String report() {
        return new Telling(narrator).of(last().report());
    }

    /** The notices of the next step. */
    public String notices() {
        Report notices = open().notices();
        return new Telling(narrator).of(notices);
    }

    /** Every word that the viewer is given, in all steps: notices, reports, records, maps and rolls. */
    public String allSeenBy(Viewer viewer) {
        return new Telling(narrator()).of(chronicle().seenBy(viewer));
    }

    public Narrator narrator() {
        prepare();
        return narrator;
    }

    public Referee referee() {
        int turn = step().turn();
        return umpire.referee(turn);
    }

    /** The campaign so far, as output is built from it. */
    public Chronicle chronicle() {
        Referee referee = referee();
        Masthead masthead = new Masthead(
                "test",
                settings.getOrDefault("Title", "Test"),
                rules,
                Exports.rulebook(rules.schema(), setups.in(step.turn())),
                referee.board(),
                referee.roster(),
                ZoneOffset.UTC,
                true);
        Map<String, Secret> secrets = new LinkedHashMap<>();
        history.stream()
                .filter(closed -> ended() || closed.step().turn() < step.turn())
                .forEach(closed -> secrets.put(
                        closed.opening().commitment(), key.ofTurn(closed.step().turn(), 0)));
        OpenStep open = ended() ? null : open();
        return new Chronicle(
                masthead,
                start,
                List.copyOf(history),
                open == null ? null : opening(open),
                open == null ? Form.EMPTY : open.position().ask(step),
                List.of(),
                secrets,
                Map.of());
    }

    private void prepare() {
        if (umpire != null) {
            return;
        }
        setupFaults = new Faults();
        List<List<String>> lines = settings.entrySet().stream()
                .map(setting -> List.of(setting.getKey(), setting.getValue()))
                .toList();
        setups = new SetupTables(
                rules,
                typed.with(Table.of("Settings", List.of("Setting", "Value"), lines)),
                world -> Csv.world(rules, world),
                setupFaults);
        umpire = new Umpire(rules, setups, setupFaults);
        Step first = umpire.first(setupFaults);
        narrator = new Narrator(WORDING, umpire.referee(first.turn()).board()::nameOf, ZoneOffset.UTC);
        position = setups.in(first.turn()).tables();
        Position opening = umpire.read(position, first, setupFaults);
        if (!setupFaults.any()) {
            start = opening.survey();
            position = opening.export();
            step = umpire.reached(first, position, setupFaults);
        }
    }

    private Played soundly(OpenStep open, Table sheet) {
        Faults faults = new Faults();
        Played played = play(open, sheet, faults);
        assertThat(told(faults.all())).as("faults in %s", step).isEmpty();
        return played;
    }

    private Played play(OpenStep open, Table sheet, Faults faults) {
        List<Table> answers = sheet.rows().isEmpty() ? List.of() : List.of(sheet);
        return umpire.play(
                open,
                new Sheets(answers, List.copyOf(rulings), hand),
                secret(),
                opening(open).deadline(),
                faults);
    }

    private Opening opening(OpenStep open) {
        Message title = umpire.referee(step.turn()).title(step);
        return new Opening(
                step,
                title,
                now(),
                now().plus(Duration.ofDays(3)),
                open.notices(),
                open.waiting(),
                secret().commitment());
    }

    private Instant now() {
        return START.plus(Duration.ofDays(3L * history.size()));
    }

    private Secret secret() {
        return key.ofTurn(step.turn(), 0);
    }

    private List<String> told(List<Fault> faults) {
        List<String> told = faults.stream()
                .map(fault -> fault.at() + ": " + narrator.text(fault.cause()))
                .toList();
        assertThat(told).noneMatch(line -> line.contains(Narrator.MISSING));
        return told;
    }
}
