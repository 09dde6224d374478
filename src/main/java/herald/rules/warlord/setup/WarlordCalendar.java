package herald.rules.warlord.setup;

import static herald.rules.warlord.Warlord.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The calendar and the weather charts (W16). */
public final class WarlordCalendar {
    /** The zone of every place that has no {@code Climate}. Its weather depends on the season. */
    public static final String TEMPERATE = "temperate";

    private static final List<String> SEASONS = List.of("spring", "summer", "autumn", "winter");
    private static final List<Integer> SEASONS_OF_TEN = List.of(0, 0, 1, 1, 1, 2, 2, 2, 3, 3);
    private static final List<String> TABLE_WEATHERS = List.of("Sun", "Rain", "Snow", "Heat");

    private static final Column TURNS_A_YEAR =
            Column.choice("Turns a year", "12", "10").orElse("12");
    private static final Column FIRST_YEAR = Column.number("First year");
    private static final Column SEASON = Column.text("Season").required();
    private static final List<Column> FACES = IntStream.rangeClosed(1, 6)
            .mapToObj(face ->
                    Column.choice(String.valueOf(face), "C", "M", "S", "X").orElse("C"))
            .toList();
    private static final Column WEATHER =
            Column.choice("Weather", Weather.class).required();
    private static final TableSpec CHART =
            TableSpec.of("Weather", TableSpec.Role.RULES, SEASON).with(FACES.toArray(Column[]::new));
    private static final TableSpec TABLE_CHART = TableSpec.of("Table weather", TableSpec.Role.RULES, WEATHER)
            .with(TABLE_WEATHERS.stream().map(Column::number).toArray(Column[]::new));
    private static final Table USUAL_CHART = Table.of(CHART, """
            spring|S|C|C|M|C|M
            summer|C|C|C|C|C|M
            autumn|S|C|C|C|C|M
            winter|S|S|S|S|C|M
            desert|X|C|C|C|C|X
            tropic|M|C|C|C|M|M
            arctic|C|S|S|S|S|M""");
    private static final Table USUAL_TABLE_CHART = Table.of(TABLE_CHART, """
            clear|85|15|0|0
            mud|60|40|0|0
            snow|30|10|60|0
            sandstorm|0|0|0|100""");

    static final List<Column> SETTINGS = List.of(TURNS_A_YEAR, FIRST_YEAR);
    static final List<TableSpec> TABLES = List.of(CHART, TABLE_CHART);
    static final List<Table> DEFAULTS = List.of(USUAL_CHART, USUAL_TABLE_CHART);

    private final int turnsAYear;
    private final int firstYear;
    private final Map<String, List<Weather>> chart = new LinkedHashMap<>();
    private final Map<Weather, List<Integer>> tableChart = new EnumMap<>(Weather.class);

    WarlordCalendar(Setup setup, Faults faults) {
        turnsAYear = setup.setting(TURNS_A_YEAR).text().equals("10") ? 10 : 12;
        firstYear = setup.setting(FIRST_YEAR).whole(-9999, 9999, faults);
        for (Row row : RuleRows.over(USUAL_CHART, CHART, setup)) {
            chart.putIfAbsent(
                    zoneName(row.text(SEASON)),
                    FACES.stream()
                            .map(face -> weather(row.cell(face), face, faults))
                            .toList());
        }
        for (Row row : RuleRows.over(USUAL_TABLE_CHART, TABLE_CHART, setup)) {
            List<Integer> chances = TABLE_WEATHERS.stream()
                    .map(sky -> row.typed(sky).whole(0, 100, faults))
                    .toList();
            if (chances.stream().mapToInt(chance -> chance).sum() != 100) {
                faults.add(row.cell(WEATHER).at(), MESSAGES.of("fault.not-a-hundred"));
            }
            tableChart.putIfAbsent(row.cell(WEATHER).choice(Weather.class, faults), chances);
        }
    }

    private static Weather weather(Cell cell, Column face, Faults faults) {
        return switch (cell.choice(face.choices(), faults)) {
            case "M" -> Weather.MUD;
            case "S" -> Weather.SNOW;
            case "X" -> Weather.SANDSTORM;
            default -> Weather.CLEAR;
        };
    }

    private static String zoneName(String text) {
        return String.join(" ", Spelling.words(text))
                .replaceFirst(" zone$", "")
                .replaceFirst("^tropic(al|s)$", "tropic");
    }

    /** The zone that a {@code Climate} cell names. */
    public String zone(Cell climate, Faults faults) {
        List<String> zones = Stream.concat(
                        Stream.of(TEMPERATE), chart.keySet().stream().filter(row -> !SEASONS.contains(row)))
                .distinct()
                .toList();
        return climate.isBlank() ? TEMPERATE : new Cell(zoneName(climate.text()), climate.at()).choice(zones, faults);
    }

    /** The turn's number within its year, counted from 1. */
    public int turnOfYear(int turn) {
        return (turn - 1) % turnsAYear + 1;
    }

    /** Returns the calendar year, which is negative for BC, or empty if the campaign sets no first year. */
    public OptionalInt year(int turn) {
        int year = firstYear + (turn - 1) / turnsAYear;
        // There was no year 0.
        return firstYear == 0 ? OptionalInt.empty() : OptionalInt.of(firstYear < 0 && year >= 0 ? year + 1 : year);
    }

    private String season(int turn) {
        int index = turnOfYear(turn) - 1;
        return SEASONS.get(turnsAYear == 10 ? SEASONS_OF_TEN.get(index) : index / 3);
    }

    /** The turn's date, such as "spring 264 BC" or "winter of year 2". */
    public Message date(int turn) {
        int year = year(turn).orElse(0);
        return MESSAGES.of(year == 0 ? "date.counted" : year < 0 ? "date.bc" : "date.ad")
                .with("season", MESSAGES.of("season." + season(turn)))
                .with("year", year == 0 ? (turn - 1) / turnsAYear + 1 : Math.abs(year));
    }

    public Weather weather(String zone, int turn, int roll) {
        return requireNonNull(chart.get(zone.equals(TEMPERATE) ? season(turn) : zone))
                .get(roll - 1);
    }

    /** Returns the weather for the tabletop battle, given a roll from 1 to 100. */
    public Message tableWeather(Weather weather, int roll) {
        List<Integer> chances = requireNonNull(tableChart.get(weather));
        int sky = 0;
        for (int left = roll; sky < TABLE_WEATHERS.size() - 1 && left > chances.get(sky); sky++) {
            left -= chances.get(sky);
        }
        return MESSAGES.of("sky." + Spelling.slug(TABLE_WEATHERS.get(sky)));
    }
}
