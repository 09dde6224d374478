package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.battle.Odds;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.TableSpec.Role;
import herald.game.table.Tables;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.rules.kingdoms.KingdomsGeography.Land;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rule tables that adapt the campaign to a club's own game, with their default rows and their readers. */
record KingdomsRuleTables(Setup setup, Faults faults) {
    static final Column KIND = Column.text("Kind").required();
    static final Column RP = Column.number("RP");
    static final Column GOLD = Column.number("Gold");
    static final TableSpec INCOME = TableSpec.of("Income", Role.HOUSE_RULES, KIND, RP, GOLD);

    static final Column PASS_ON = Column.number("Pass on");
    static final Column DRAWN_AS = Column.choice(
                    "Drawn as", "plain", "forest", "hills", "mountains", "marsh", "desert", "oasis")
            .orElse("plain")
            .cosmetic();
    static final TableSpec TERRAIN = TableSpec.of("Terrain", Role.RULES, KIND, PASS_ON, DRAWN_AS);

    static final Column SIZE = Column.number("Size").required();
    static final Column UPKEEP = Column.number("Upkeep");
    static final Column TO_RAISE = Column.number("To raise");
    static final Column NEEDS = Column.choice("Needs", Settlement.TOWN);
    static final TableSpec ARMIES = TableSpec.of("Armies", Role.HOUSE_RULES, SIZE, UPKEEP, TO_RAISE, NEEDS);

    static final Column SETTLEMENT =
            Column.choice("Settlement", Settlement.class).required();
    static final Column BUILD = Column.number("Build");
    static final Column CONVERT = Column.number("Convert");
    static final TableSpec COSTS = TableSpec.of("Costs", Role.RULES, SETTLEMENT, BUILD, CONVERT);

    static final Column POINTS = Column.number("Points");
    static final TableSpec MILITIA = TableSpec.of("Militia", Role.HOUSE_RULES, SETTLEMENT, POINTS);

    static final Column CONDITIONS = Column.text("Conditions").cosmetic();
    static final Column WAR_MACHINES = Column.number("War machines").cosmetic();
    static final TableSpec HOME_GROUND =
            TableSpec.of("Home ground", Role.HOUSE_RULES, SETTLEMENT, CONDITIONS, WAR_MACHINES);

    static final Column MARGIN = Column.text("Margin").required();
    static final Column LOSER = Column.choice("Loser", BattleRules.LoserFate.RETREATS);
    static final Column DESTROYED_UNDER = Column.number("Destroyed under");
    static final TableSpec OUTCOMES = TableSpec.of("Outcomes", Role.HOUSE_RULES, MARGIN, LOSER, DESTROYED_UNDER);

    static final Column ROLL = Column.number("Roll").required();
    static final Column ITEM = Column.text("Item");
    static final TableSpec RUINS = TableSpec.of("Ruins", Role.HOUSE_RULES, ROLL, GOLD, ITEM);

    static final Column RACE = Column.text("Race").required();
    static final Column ALSO_CALLED = Column.text("Also called");
    static final Column HIDDEN_HOLDS = Column.yesNo("Hidden holds");
    static final Column BORROWED_MACHINES = Column.text("Borrowed machines").cosmetic();
    static final TableSpec RACES =
            TableSpec.of("Races", Role.RULES, RACE, ALSO_CALLED, HIDDEN_HOLDS, BORROWED_MACHINES);

    static final List<TableSpec> ALL =
            List.of(INCOME, TERRAIN, ARMIES, COSTS, MILITIA, HOME_GROUND, OUTCOMES, RUINS, RACES, Odds.TABLE);

    static final Tables DEFAULTS = Tables.of(
            Table.of(INCOME, """
                    standard|2|100
                    forest|2|100
                    marsh|1|100
                    mountains|1|100
                    town|1|100
                    city|3|250"""),
            Table.of(TERRAIN, """
                    standard||plain
                    forest||forest
                    marsh||marsh
                    mountains|3|mountains"""),
            Table.of(ARMIES, """
                    1000|4|4|town
                    1500|6|6|town
                    2000|8|8|city"""),
            Table.of(COSTS, """
                    town|1000|500
                    city|1000|1000"""),
            Table.of(MILITIA, """
                    none|500
                    town|750
                    city|1000
                    capital|1500"""),
            Table.of(HOME_GROUND, """
                    town|defended obstacles|0
                    city|defended obstacles|1
                    capital|defended obstacles|2"""),
            Table.of(OUTCOMES, """
                    minor|retreats|250
                    solid|retreats|250
                    massacre|destroyed|"""),
            Table.of(RUINS, """
                    1|0|
                    2|0|
                    3|250|
                    4|500|
                    5|0|Enchanted blade
                    6|0|Ancient banner"""),
            Table.of(RACES, """
                    Dwarfs|Dwarf, Dwarves, Dwarven|yes|
                    Chaos|Warriors of Chaos, Hordes of Chaos, Beasts of Chaos, Daemons of Chaos|no|bolt throwers or catapults"""),
            Odds.DEFAULTS);

    KingdomsGeography geography() {
        NavigableMap<Settlement, Income> settlements = new TreeMap<>();
        Map<String, Land> kinds = new LinkedHashMap<>();
        for (Row row : needed(INCOME)) {
            String kind = row.text(KIND);
            int rp = row.cell(RP).whole(0, 10_000, faults);
            Income income = new Income(rp, row.cell(GOLD).whole(0, 100_000, faults));
            Stream.of(Settlement.values())
                    .filter(settlement -> Spelling.same(settlement.name(), kind))
                    .findFirst()
                    .ifPresentOrElse(
                            settlement -> settlements.put(settlement, income),
                            () -> kinds.put(kind, land(kind, income)));
        }
        if (kinds.isEmpty()) {
            faults.add(setup.tables().get(INCOME).at(), MESSAGES.of("fault.no-land"));
            kinds.put("", new Land("", Income.NONE, 0, Terrain.PLAIN));
        }
        List<String> names = List.copyOf(kinds.keySet());
        Map<PlaceId, Land> lands = new HashMap<>();
        Set<PlaceId> ruins = new HashSet<>();
        BiFunction<Row, Place, Place> eachPlace = (row, place) -> {
            String kind = row.has(Common.KIND) ? row.cell(Common.KIND).choice(names, faults) : names.get(0);
            Land land = requireNonNull(kinds.get(kind));
            lands.put(place.id(), land);
            if (row.cell(KingdomsColumns.RUINS).yes(faults)) {
                ruins.add(place.id());
            }
            return place.drawnAs(land.drawnAs(), ruins.contains(place.id()) ? Symbol.RUINS : Symbol.NONE);
        };
        Board board = BoardReader.read(setup.tables(), Layout.AREAS, eachPlace, (row, route) -> route, faults);
        return new KingdomsGeography(board, lands, ruins, settlements);
    }

    private Land land(String kind, Income income) {
        for (Row row : setup.rows(TERRAIN)) {
            if (Spelling.same(row.text(KIND), kind)) {
                int passOn = row.cell(PASS_ON).whole(0, 6, faults);
                return new Land(kind, income, passOn, row.cell(DRAWN_AS).choice(Terrain.class, faults));
            }
        }
        return new Land(kind, income, 0, Terrain.PLAIN);
    }

    /**
     * Finds each player's row of Races, by his race or, if that is blank, by his own name. The whole text is tried
     * first, and then the words in it, so that Chaos Dwarfs are Dwarfs (K11).
     */
    Map<PlayerId, Race> races() {
        Map<List<String>, Race> listed = new LinkedHashMap<>();
        for (Row row : setup.rows(RACES)) {
            Race race = new Race(row.text(RACE), row.cell(HIDDEN_HOLDS).yes(faults), row.text(BORROWED_MACHINES));
            // A race keeps its usual names, whatever others the moderator gives it.
            Stream.concat(
                            Stream.of(row),
                            DEFAULTS.rows(RACES).stream().filter(usual -> Spelling.same(usual.text(RACE), race.name())))
                    .flatMap(named -> named.cell(ALSO_CALLED).list().stream())
                    .forEach(alias -> listed.putIfAbsent(Spelling.words(alias.text()), race));
            listed.put(Spelling.words(race.name()), race);
        }
        listed.remove(List.<String>of());
        Map<PlayerId, Race> races = new HashMap<>();
        for (Row row : setup.rows(KingdomsColumns.PLAYERS)) {
            String player = row.text(Common.PLAYER);
            String race = row.text(KingdomsColumns.RACE);
            List<String> words = Spelling.words(race.isEmpty() ? player : race);
            Race traits = Stream.concat(Stream.of(words), listed.keySet().stream())
                    .filter(name -> listed.containsKey(name) && Collections.indexOfSubList(words, name) >= 0)
                    .map(listed::get)
                    .findFirst()
                    .orElse(Race.UNKNOWN);
            races.put(new PlayerId(player), new Race(race, traits.hiddenHolds(), traits.borrowedMachines()));
        }
        return races;
    }

    Prices prices() {
        NavigableMap<Integer, Prices.ArmyPrice> armies = new TreeMap<>();
        for (Row row : needed(ARMIES)) {
            int size = row.cell(SIZE).whole(1, Points.MOST, faults);
            int upkeep = row.cell(UPKEEP).whole(0, 10_000, faults);
            int toRaise = row.has(TO_RAISE) ? row.cell(TO_RAISE).whole(0, 10_000, faults) : upkeep;
            Settlement needs = row.cell(NEEDS).choice(Settlement.class, faults);
            armies.put(size, new Prices.ArmyPrice(size, upkeep, toRaise, needs));
        }
        List<Row> costs = new ArrayList<>(DEFAULTS.rows(COSTS));
        costs.addAll(setup.rows(COSTS));
        return new Prices(armies, bySettlement(costs, row -> new Prices.Cost(count(row, BUILD), count(row, CONVERT))));
    }

    BattleRules battleRules() {
        Function<Row, BattleRules.Margin> margin = row -> new BattleRules.Margin(
                row.text(MARGIN),
                row.cell(LOSER).choice(BattleRules.LoserFate.class, faults),
                count(row, DESTROYED_UNDER));
        return new BattleRules(
                bySettlement(setup.rows(MILITIA), row -> row.cell(POINTS).whole(0, Points.MOST, faults)),
                bySettlement(
                        setup.rows(HOME_GROUND),
                        row -> new BattleRules.HomeGround(row.text(CONDITIONS), count(row, WAR_MACHINES))),
                needed(OUTCOMES).stream().map(margin).toList(),
                Odds.read(setup.rows(Odds.TABLE), faults));
    }

    NavigableMap<Integer, KingdomsSetup.Find> finds() {
        NavigableMap<Integer, KingdomsSetup.Find> finds = new TreeMap<>();
        for (Row row : setup.rows(RUINS)) {
            List<String> items = row.cell(ITEM).list().stream().map(Cell::text).toList();
            finds.put(row.cell(ROLL).whole(1, 6, faults), new KingdomsSetup.Find(count(row, GOLD), items));
        }
        return finds;
    }

    /** Returns the rows of a required table, or its default rows if the moderator left it empty. */
    private List<Row> needed(TableSpec spec) {
        return setup.rows(spec).isEmpty() ? DEFAULTS.rows(spec) : setup.rows(spec);
    }

    private int count(Row row, Column column) {
        return row.cell(column).count(faults);
    }

    private <T> NavigableMap<Settlement, T> bySettlement(List<Row> rows, Function<Row, T> read) {
        NavigableMap<Settlement, T> table = new TreeMap<>();
        rows.forEach(row -> table.put(row.cell(SETTLEMENT).choice(Settlement.class, faults), read.apply(row)));
        return table;
    }
}
