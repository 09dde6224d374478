package herald.engine.simulation;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * The range of the numbers in one column of the position.
 *
 * @param column blank for the count of the table's rows
 * @param farthest the value farthest from zero so far, at the start and after each turn of one campaign
 * @param seed the seed of that campaign, which is the one in which the column went farthest
 * @param runaways in how many campaigns the column grew out of control
 */
public record ValueRange(
        String table, String column, double least, double most, List<Double> farthest, long seed, int runaways) {
    /**
     * The factor by which a runaway value grows in each of a campaign's last two quarters. A value with a steady income grows by 1.5 in the
     * third quarter, but by only 1.33 in the last.
     */
    private static final double GROWTH = 1.5;

    private static final double TIMES_THE_START = 20;
    private static final double LARGE = 100;
    private static final double HUGE = 1_000_000;
    private static final int FEWEST_TURNS = 8;

    static ValueRange of(String table, String column, long seed, List<DoubleSummaryStatistics> byTurn) {
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        List<Double> farthest = new ArrayList<>();
        for (DoubleSummaryStatistics turn : byTurn) {
            all.combine(turn);
            farthest.add(all.getCount() == 0 ? 0 : -all.getMin() > all.getMax() ? all.getMin() : all.getMax());
        }
        return new ValueRange(table, column, all.getMin(), all.getMax(), farthest, seed, runsAway(farthest) ? 1 : 0);
    }

    /** A value runs away if it ends far beyond its start, and is either huge or still accelerating. */
    private static boolean runsAway(List<Double> farthest) {
        int turns = farthest.size() - 1;
        double half = Math.abs(farthest.get(turns / 2));
        double later = Math.abs(farthest.get(turns * 3 / 4));
        double end = Math.abs(farthest.get(turns));
        boolean speeding =
                turns >= FEWEST_TURNS && half > 0 && later >= GROWTH * half && end >= GROWTH * later && end >= 3 * half;
        return end >= Math.max(LARGE, TIMES_THE_START * Math.abs(farthest.get(0))) && (speeding || end >= HUGE);
    }

    public double start() {
        return farthest.get(0);
    }

    public double end() {
        return farthest.get(farthest.size() - 1);
    }

    ValueRange plus(ValueRange other) {
        ValueRange worst = Math.abs(other.end()) > Math.abs(end()) ? other : this;
        return new ValueRange(
                table,
                column,
                Math.min(least, other.least),
                Math.max(most, other.most),
                worst.farthest,
                worst.seed,
                runaways + other.runaways);
    }
}
