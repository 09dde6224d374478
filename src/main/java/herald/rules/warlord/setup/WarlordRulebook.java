package herald.rules.warlord.setup;

import static herald.rules.warlord.Warlord.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.battle.Odds;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.troops.TroopType;
import herald.kit.NumberSettings;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The settings and charts of one campaign. */
public record WarlordRulebook(
        NumberSettings<WarlordNumber> numbers,
        Map<PointKind, TerrainEffects> terrain,
        Map<Rank, RankLimits> ranks,
        WarlordOptions options,
        WarlordCalendar calendar,
        TroopTraits troopTraits,
        CombatCharts charts,
        Odds odds) {
    /**
     * The movement cost, forage limit and income of a kind of point (W2, W5).
     *
     * @param feeds how many elements the point feeds, or 0 if there is no limit
     */
    public record TerrainEffects(int cost, int feeds, double income) {}

    /** A rank's limits on commanders and elements, its codes and its ransom (W17, W20). */
    public record RankLimits(int most, int elements, List<String> codes, double ransom) {}

    private static final Column KIND = Column.choice("Kind", PointKind.class).required();
    private static final Column COST = Column.number("Cost");
    private static final Column FEEDS = Column.number("Feeds");
    private static final Column INCOME = Column.number("Income");
    private static final Column RANK = Column.choice("Rank", Rank.class).required();
    private static final Column MOST = Column.number("Most");
    private static final Column ELEMENTS = Column.number("Elements");
    private static final Column CODES = Column.text("Codes");
    private static final Column RANSOM = Column.number("Ransom");
    private static final TableSpec TERRAIN = TableSpec.of("Terrain", TableSpec.Role.RULES, KIND, COST, FEEDS, INCOME);
    private static final TableSpec RANKS =
            TableSpec.of("Ranks", TableSpec.Role.RULES, RANK, MOST, ELEMENTS, CODES, RANSOM);
    private static final Table USUAL_TERRAIN = Table.of(TERRAIN, """
            clear|1|24|1
            city|1|24|2
            port|1|24|3
            forest|2|18|1
            rough|3|12|1
            desert|2|12|0
            oasis|2|18|1
            river|1||0
            coast|1||0
            high seas|2||0""");
    private static final Table USUAL_RANKS = Table.of(RANKS, """
            warlord|1|24|A|70
            army|3|18|B C D|40
            field|5|12|E F G H I|20
            general|7|12|J K L M N O P|10""");

    /** The year that is assumed for a renaissance campaign that sets no first year. */
    private static final int RENAISSANCE_YEAR = 1500;

    public static final List<Column> SETTINGS = Stream.of(
                    WarlordOptions.SETTINGS, WarlordCalendar.SETTINGS, NumberSettings.columns(WarlordNumber.class))
            .flatMap(List::stream)
            .toList();
    public static final List<TableSpec> TABLES = Stream.of(
                    List.of(TroopTraits.TABLE, TERRAIN, RANKS),
                    WarlordCalendar.TABLES,
                    CombatCharts.TABLES,
                    List.of(Odds.TABLE))
            .flatMap(List::stream)
            .toList();
    public static final Tables DEFAULTS = new Tables(Stream.of(
                    List.of(TroopTraits.DEFAULTS, USUAL_TERRAIN, USUAL_RANKS),
                    WarlordCalendar.DEFAULTS,
                    CombatCharts.DEFAULTS,
                    List.of(Odds.DEFAULTS))
            .flatMap(List::stream)
            .toList());

    public static WarlordRulebook read(Setup setup, Faults faults) {
        NumberSettings<WarlordNumber> numbers = new NumberSettings<>(WarlordNumber.class, setup, faults);
        Map<PointKind, TerrainEffects> terrain = new EnumMap<>(PointKind.class);
        Map<Rank, RankLimits> ranks = new EnumMap<>(Rank.class);
        for (Row row : RuleRows.over(USUAL_TERRAIN, TERRAIN, setup)) {
            terrain.putIfAbsent(
                    row.cell(KIND).choice(PointKind.class, faults),
                    new TerrainEffects(
                            row.cell(COST).whole(1, 100, faults),
                            row.cell(FEEDS).count(faults),
                            ep(row.cell(INCOME), faults)));
        }
        for (Row row : RuleRows.over(USUAL_RANKS, RANKS, setup)) {
            ranks.putIfAbsent(
                    row.cell(RANK).choice(Rank.class, faults),
                    new RankLimits(
                            row.cell(MOST).count(faults),
                            row.cell(ELEMENTS).whole(0, 9999, faults),
                            List.of(row.text(CODES).split("[ ,;]+")),
                            ep(row.cell(RANSOM), faults)));
        }
        return new WarlordRulebook(
                numbers,
                terrain,
                ranks,
                WarlordOptions.read(setup, faults),
                new WarlordCalendar(setup, faults),
                new TroopTraits(setup, faults),
                new CombatCharts(setup, faults),
                Odds.read(setup.rows(Odds.TABLE), faults));
    }

    /** Reads a sum of EP. A negative sum is reported as a fault and read as 0. */
    public static double ep(Cell cell, Faults faults) {
        double ep = cell.number(faults);
        if (ep < 0) {
            faults.add(cell.at(), MESSAGES.of("fault.negative-ep").with("text", cell.text()));
        }
        return Math.max(ep, 0);
    }

    public double number(WarlordNumber key) {
        return numbers.get(key);
    }

    public int whole(WarlordNumber key) {
        return numbers.whole(key);
    }

    public TerrainEffects terrain(PointKind kind) {
        return requireNonNull(terrain.get(kind));
    }

    public RankLimits rankLimits(Rank rank) {
        return requireNonNull(ranks.get(rank));
    }

    public boolean isSpecial(TroopType type, int turn) {
        return troopTraits.isSpecial(type, calendar.year(turn).orElse(options.renaissance() ? RENAISSANCE_YEAR : 0));
    }
}
