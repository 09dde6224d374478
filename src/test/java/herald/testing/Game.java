package herald.testing;

import static org.assertj.core.api.Assertions.assertThat;

import herald.engine.Exports;
import herald.engine.OrderRows;
import herald.engine.StepInput;
import herald.engine.Umpire.OpenStep;
import herald.engine.Umpire.Played;
import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Outcome;
import herald.formula.house.HouseRules;
import herald.game.Answers;
import herald.game.Form;
import herald.game.Opened;
import herald.game.Referee;
import herald.game.Resolution;
import herald.game.RuleSet;
import herald.game.Starter;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.game.report.Report;
import herald.game.report.Viewer;
import herald.game.scene.Scene;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
    private RuleSet rules;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Annals annals = new Annals();
    private final List<Row> rulings = new ArrayList<>();
    private Tables typed = Tables.NONE;
    private Secret key = new Secret("a key for tests");
    private HandDice hand = HandDice.NONE;
    private boolean checking = true;
    private boolean quick;
    /** The umpire reads a position only once if it is asked with the same list of faults. */
    private final Faults positionFaults = new Faults();

    private Stage stage;
    private Tables position;
    private Step step;
    private OpenStep opened;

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
        opened = null;
        return this;
    }

    /** Skips the checks of wording and export, for long random runs. */
    public Game unchecked() {
        checking = false;
        return this;
    }

    /**
     * Plays the rules directly, without the standings, the opening waits, rulings, or players who join and leave. A
     * long random run takes half the time.
     */
    public Game quick() {
        quick = true;
        return unchecked();
    }

    /** Dice thrown by hand for the rest of this turn. */
    public Game dice(String label, int... values) {
        opened = null;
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
        Faults faults = stage().faults();
        return Stream.of(faults.all(), faults.warnings(), faults.remarks())
                .flatMap(found -> stage.describe(found).stream())
                .toList();
    }

    /** The step that is to be played next. */
    public Step step() {
        if (stage().faults().any()) {
            throw new AssertionError(
                    "Faults in the set-up: " + stage.describe(stage.faults().all()));
        }
        return step;
    }

    public boolean ended() {
        return annals.last().isPresent() && last().ending() != null;
    }

    public OpenStep open() {
        if (opened == null && quick) {
            Dice dice = new Dice("before " + step().name(), secret(), hand, positionFaults);
            Opened start = stage.umpire().read(position, step, positionFaults).open(step, dice);
            opened = new OpenStep(step, start.position(), start.notices(), dice.rolls(), List.of(), List.of());
        } else if (opened == null) {
            Faults faults = new Faults();
            Step next = step();
            OpenStep open = stage.umpire().open(next, position, secret(), hand, faults);
            assertThat(stage.describe(faults.all()))
                    .as("faults on opening %s", step)
                    .isEmpty();
            opened = open;
        }
        return opened;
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
        stage();
        skipTo(rules.steps().stream()
                .filter(spec -> !spec.takesOrders())
                .findFirst()
                .orElseThrow()
                .name());
        return close(Csv.table(step.name(), csv));
    }

    /** Closes what is left of the turn in which the last step was played, with no orders. */
    public Game finishTurn() {
        int turn = annals.last().map(ClosedStep::step).orElseGet(this::step).turn();
        while (!ended() && step().turn() == turn) {
            orders();
        }
        return this;
    }

    /** The faults that the sheet would give. Nothing is closed. */
    public List<String> faults(Table sheet) {
        Faults faults = new Faults();
        play(open(), sheet, faults);
        return stage.describe(faults.all());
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
        annals.close(annals.opening(open, referee(), key), outcome, quick ? 0 : outcome.hashCode());
        position = outcome.position();
        rulings.clear();
        Faults faults = positionFaults;
        Step next = stage.umpire().reached(stage.umpire().following(step), position, faults);
        assertThat(stage.describe(faults.all()))
                .as("faults in the position after %s", step)
                .isEmpty();
        if (checking) {
            assertThat(Telling.of(referee()
                            .read(position, stage.umpire().following(step), faults)
                            .export()))
                    .as("the export, read back")
                    .isEqualTo(Telling.of(position));
            Telling telling = new Telling(narrator());
            telling.checkWording(open);
            telling.checkWording(rules, stage.umpire().referee(step.turn()), played);
        }
        hand = next.turn() == step.turn() ? hand.after(outcome.rolls()) : HandDice.NONE;
        step = next;
        opened = null;
        return this;
    }

    /** A new campaign set up from this one's exported position, with the same dice. */
    public Game fork() {
        Step next = step();
        Game fork = of(rules)
                .key(key.text())
                .tables(typed)
                .tables(Exports.setUp(
                        rules.schema(), stage.setups().in(next.turn()).tables(), position));
        fork.settings.putAll(settings);
        return fork.setting("First turn", step.turn()).setting("First step", step.name());
    }

    Map<String, String> settings() {
        return settings;
    }

    public Outcome last() {
        return annals.last().orElseThrow().outcome();
    }

    /** The position as it was last exported. */
    public Tables position() {
        Step next = step();
        return annals.last().isEmpty()
                ? stage.umpire().read(position, next, new Faults()).export()
                : position;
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
        stage();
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
        return new Telling(narrator()).of(last().report());
    }

    /** The warnings that a player is given with what he owes in the next step, or a blank. */
    public String warnings(String player) {
        return open().waiting().stream()
                .filter(wait -> wait.players().contains(new PlayerId(player)))
                .flatMap(wait -> wait.cost().stream())
                .map(narrator()::text)
                .collect(Collectors.joining("; "));
    }

    /** The notices of the next step. */
    public String notices() {
        Report notices = open().notices();
        return new Telling(narrator()).of(notices);
    }

    /** Every word that the viewer is given, in all steps: notices, reports, records, maps and rolls. */
    public String allSeenBy(Viewer viewer) {
        return new Telling(narrator()).of(chronicle().seenBy(viewer));
    }

    public Narrator narrator() {
        return stage().narrator();
    }

    public Referee referee() {
        int turn = step().turn();
        return stage.umpire().referee(turn);
    }

    /** The campaign so far, as output is built from it. */
    public Chronicle chronicle() {
        stage();
        CampaignInfo info = stage.info(rules, settings.getOrDefault("Title", "Test"), step().turn());
        OpenStep open = ended() ? null : open();
        return annals.chronicle(
                info,
                stage.start().survey(),
                open == null ? null : annals.opening(open, referee(), key),
                open == null ? Form.EMPTY : stage.umpire().form(open),
                key);
    }

    /** The set-up is read when it is first needed, since a test builds it up call by call. */
    Stage stage() {
        if (stage == null) {
            Tables sheets = Stage.withSettings(typed, settings);
            rules = HouseRules.over(rules.forSetup(sheets), sheets);
            stage = Stage.read(rules, typed, settings);
            if (!stage.faults().any()) {
                position = stage.start().export();
                step = stage.umpire().reached(stage.first(), position, stage.faults());
            }
        }
        return stage;
    }

    private Played soundly(OpenStep open, Table sheet) {
        Faults faults = new Faults();
        Played played = play(open, sheet, faults);
        assertThat(stage.describe(faults.all())).as("faults in %s", step).isEmpty();
        return played;
    }

    private Played play(OpenStep open, Table sheet, Faults faults) {
        List<Table> answers = sheet.rows().isEmpty() ? List.of() : List.of(sheet);
        if (quick) {
            Answers read = new OrderRows(
                            stage.umpire().spec(step),
                            answers,
                            stage.setups().in(step.turn()),
                            referee().roster(),
                            null,
                            Answers::orders,
                            faults)
                    .answers();
            Dice dice = new Dice(step.name(), secret(), hand.after(open.rolls()), faults);
            Resolution result = open.position().resolve(step, read, dice, faults);
            List<Roll> rolls =
                    Stream.concat(open.rolls().stream(), dice.rolls().stream()).toList();
            Survey none = new Survey(List.of(), Report.EMPTY, Scene.EMPTY);
            return new Played(
                    new Outcome(
                            result.report(),
                            result.orders(),
                            none,
                            rolls,
                            result.after().export(),
                            result.extras(),
                            List.of(),
                            result.ending()),
                    result.waiting(),
                    read);
        }
        return stage.umpire()
                .play(open, new StepInput(answers, List.copyOf(rulings), hand), secret(), annals.deadline(), faults);
    }

    private Secret secret() {
        return key.ofTurn(step.turn(), 0);
    }
}
