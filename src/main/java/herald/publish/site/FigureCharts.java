package herald.publish.site;

import static java.util.Objects.requireNonNull;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.game.report.Figure;
import herald.game.text.Amount;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.publish.page.ReportFormatter;
import herald.publish.page.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Charts each figure of the standings, from the start to the end of each turn. */
final class FigureCharts {
    private static final int MOST_LABELS = 6;
    /** With more points than this, they would be less than a pixel apart on a phone. */
    private static final int MOST_POINTS = 200;
    /** The width of a line, in hundredths of the chart's height. */
    private static final double LINE_WIDTH = 0.9;
    /** The lines' offsets add up to less than this fraction of one unit, so that no line appears to show another value. */
    private static final double STAGGER = 0.4;

    /** A label on an axis. Its position {@code at} runs from 0 to 100, rightwards for a turn and downwards for an amount. */
    record Tick(String label, String at) {}

    /** One player's line. Its points are those of a {@code polyline} in a box of 100 by 100. */
    record Line(Text player, String colour, String points, String latest) {}

    /**
     * One figure's chart.
     *
     * @param lines the highest first
     * @param stagger how far each is drawn below the one before, so that players who tie do not hide each other
     */
    record Chart(String title, List<Tick> turns, List<Tick> amounts, List<Line> lines, double stagger) {}

    record All(List<Chart> charts) {}

    private final CampaignInfo info;
    private final ReportFormatter formatter;
    private final List<Integer> turns;
    private final Map<Message, Map<PlayerId, NavigableMap<Integer, Double>>> amounts = new LinkedHashMap<>();

    FigureCharts(Chronicle chronicle, ReportFormatter formatter) {
        this(chronicle.info(), formatter, endsOfTurns(chronicle));
    }

    /** Charts the figures at the end of each turn. {@code ends} must be empty, or hold the start and at least one turn. */
    FigureCharts(CampaignInfo info, ReportFormatter formatter, SortedMap<Integer, List<Figure>> ends) {
        this.info = info;
        this.formatter = formatter;
        List<Integer> all = List.copyOf(ends.keySet());
        int stride = 1 + all.size() / MOST_POINTS;
        turns = IntStream.range(0, all.size())
                .filter(i -> i % stride == 0 || i == all.size() - 1)
                .mapToObj(all::get)
                .toList();
        for (int turn : turns) {
            for (Figure figure : requireNonNull(ends.get(turn))) {
                amounts.computeIfAbsent(figure.series(), any -> new LinkedHashMap<>())
                        .computeIfAbsent(figure.player(), any -> new TreeMap<>())
                        .put(turn, figure.amount());
            }
        }
        // A figure that has always been zero for every player gets no chart.
        amounts.values().removeIf(players -> all(players).allMatch(amount -> amount == 0));
    }

    private static SortedMap<Integer, List<Figure>> endsOfTurns(Chronicle chronicle) {
        SortedMap<Integer, List<Figure>> ends = new TreeMap<>();
        chronicle
                .steps()
                .forEach(step ->
                        ends.put(step.step().turn(), step.outcome().after().figures()));
        if (!ends.isEmpty()) {
            ends.put(ends.firstKey() - 1, chronicle.start().figures());
        }
        return ends;
    }

    private static DoubleStream all(Map<PlayerId, NavigableMap<Integer, Double>> players) {
        return players.values().stream().flatMap(line -> line.values().stream()).mapToDouble(amount -> amount);
    }

    All all() {
        return new All(amounts.entrySet().stream()
                .map(figure -> chart(figure.getKey(), figure.getValue()))
                .toList());
    }

    List<Chart> of(PlayerId player) {
        List<Chart> charts = new ArrayList<>();
        amounts.forEach((name, players) -> Optional.ofNullable(players.get(player))
                .ifPresent(own -> charts.add(chart(name, Map.of(player, own)))));
        return charts;
    }

    private Chart chart(Message name, Map<PlayerId, NavigableMap<Integer, Double>> players) {
        DoubleSummaryStatistics range = all(players).summaryStatistics();
        ChartAxis axis = ChartAxis.spanning(range.getMin(), range.getMax());
        return new Chart(
                formatter.plain(name),
                turnTicks(),
                axis.marks().stream()
                        .map(mark -> new Tick(spelt(mark), spelt(axis.depth(mark))))
                        .toList(),
                players.entrySet().stream()
                        .sorted(Comparator.comparingDouble(
                                line -> -line.getValue().lastEntry().getValue()))
                        .map(line -> line(line.getKey(), line.getValue(), axis))
                        .toList(),
                Math.min(LINE_WIDTH, STAGGER * axis.depth(axis.high() - 1) / players.size()));
    }

    private Line line(PlayerId player, NavigableMap<Integer, Double> byTurn, ChartAxis axis) {
        String points = byTurn.entrySet().stream()
                .map(point -> across(point.getKey()) + "," + spelt(axis.depth(point.getValue())))
                .collect(Collectors.joining(" "));
        return new Line(
                formatter.text(player),
                info.roster().player(player).colour().hex(),
                points,
                spelt(byTurn.lastEntry().getValue()));
    }

    private List<Tick> turnTicks() {
        int start = turns.get(0);
        int span = turns.get(turns.size() - 1) - start;
        int interval = (int) ChartAxis.spanning(0, span).interval();
        return IntStream.iterate(0, played -> played <= span, played -> played + interval)
                .limit(MOST_LABELS)
                .mapToObj(played -> new Tick(
                        played == 0 ? formatter.narrator().say("site.charts.start") : Integer.toString(start + played),
                        across(start + played)))
                .toList();
    }

    private String across(int turn) {
        return spelt(100.0 * (turn - turns.get(0)) / (turns.get(turns.size() - 1) - turns.get(0)));
    }

    private static String spelt(double number) {
        return new Amount(number).spelt();
    }
}
