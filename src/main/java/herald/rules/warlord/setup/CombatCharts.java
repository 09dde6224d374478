package herald.rules.warlord.setup;

import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The charts for assaults (W25), a besieger's morale (W26) and ships (W31). */
public final class CombatCharts {
    public enum AssaultResult {
        BROKEN,
        FAILS,
        SUCCEEDS
    }

    public enum Morale {
        LIFTS,
        GOES_ON,
        SURRENDERS
    }

    /**
     * The effect of a naval match on a ship. {@code CRIPPLED} damages the ship, or sinks it if it was already damaged.
     */
    public enum Harm {
        UNHARMED,
        DAMAGED,
        CRIPPLED,
        SINKS,
        CAPTURED
    }

    public record WallResult(AssaultResult result, int attackerLoses, int defenderLoses) {}

    public record MatchResult(Harm loser, Harm winner) {}

    private static final Column UP_TO = Column.number("Up to").required();
    private static final Column ASSAULT_RESULT =
            Column.choice("Result", AssaultResult.class).required();
    private static final Column MORALE = Column.choice("Result", Morale.class).required();
    private static final Column ATTACKER_LOSES = Column.number("Attacker loses");
    private static final Column DEFENDER_LOSES = Column.number("Defender loses");
    private static final Column LOSER = Column.choice("Loser", Harm.SINKS);
    private static final Column WINNER = Column.choice("Winner", Harm.UNHARMED);
    private static final TableSpec ASSAULT_CHART =
            TableSpec.of("Assault", TableSpec.Role.RULES, UP_TO, ASSAULT_RESULT, ATTACKER_LOSES, DEFENDER_LOSES);
    private static final TableSpec MORALE_CHART = TableSpec.of("Morale", TableSpec.Role.RULES, UP_TO, MORALE);
    private static final TableSpec NAVAL_CHART = TableSpec.of("Naval", TableSpec.Role.RULES, UP_TO, LOSER, WINNER);
    private static final Table USUAL_ASSAULT = Table.of(ASSAULT_CHART, """
            2|broken|3|1
            5|fails|2|1
            8|fails|1|1
            10|succeeds|3|3
            99|succeeds|2|3""");
    private static final Table USUAL_MORALE = Table.of(MORALE_CHART, """
            1|lifts
            8|goes on
            99|surrenders""");
    private static final Table USUAL_NAVAL = Table.of(NAVAL_CHART, """
            0|sinks|sinks
            1|sinks|crippled
            3|sinks|damaged
            6|sinks|unharmed
            99|captured|unharmed""");

    static final List<TableSpec> TABLES = List.of(ASSAULT_CHART, MORALE_CHART, NAVAL_CHART);
    static final List<Table> DEFAULTS = List.of(USUAL_ASSAULT, USUAL_MORALE, USUAL_NAVAL);

    private final NavigableMap<Integer, WallResult> assault;
    private final NavigableMap<Integer, Morale> morale;
    private final NavigableMap<Integer, MatchResult> naval;

    CombatCharts(Setup setup, Faults faults) {
        assault = bands(
                setup.rows(ASSAULT_CHART),
                USUAL_ASSAULT,
                faults,
                row -> new WallResult(
                        row.cell(ASSAULT_RESULT).choice(AssaultResult.class, faults),
                        row.cell(ATTACKER_LOSES).count(faults),
                        row.cell(DEFENDER_LOSES).count(faults)));
        morale = bands(
                setup.rows(MORALE_CHART),
                USUAL_MORALE,
                faults,
                row -> row.cell(MORALE).choice(Morale.class, faults));
        naval = bands(
                setup.rows(NAVAL_CHART),
                USUAL_NAVAL,
                faults,
                row -> new MatchResult(
                        row.cell(LOSER).choice(Harm.class, faults),
                        row.cell(WINNER).choice(Harm.class, faults)));
    }

    private static <T> NavigableMap<Integer, T> bands(
            List<Row> rows, Table usual, Faults faults, Function<Row, T> band) {
        NavigableMap<Integer, T> bands = new TreeMap<>();
        (rows.isEmpty() ? usual.rows() : rows)
                .forEach(row -> bands.put(row.cell(UP_TO).whole(faults), band.apply(row)));
        return bands;
    }

    /** Looks up the band that contains the score. A score above the last band counts as being in that band. */
    private static <T> T lookUp(NavigableMap<Integer, T> bands, int score) {
        return requireNonNull(bands.ceilingEntry(Math.min(score, bands.lastKey())))
                .getValue();
    }

    public WallResult assault(int score) {
        return lookUp(assault, score);
    }

    public Morale morale(int score) {
        return lookUp(morale, score);
    }

    public MatchResult naval(int difference) {
        return lookUp(naval, difference);
    }
}
