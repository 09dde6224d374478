package herald.publish.site;

import java.util.List;
import java.util.stream.IntStream;

/** A chart's vertical axis. It runs from one round number to another, and includes zero. */
record ChartAxis(double low, double high, double interval) {
    private static final int MOST_INTERVALS = 5;

    static ChartAxis spanning(double least, double most) {
        double low = Math.min(0, least);
        double high = Math.max(Math.max(0, most), low + 1);
        double rough = Math.max(1, (high - low) / MOST_INTERVALS);
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double interval = IntStream.of(1, 2, 5, 10)
                .mapToDouble(round -> round * power)
                .filter(round -> round >= rough)
                .findFirst()
                .orElse(rough);
        return new ChartAxis(Math.floor(low / interval) * interval, Math.ceil(high / interval) * interval, interval);
    }

    List<Double> marks() {
        return IntStream.rangeClosed(0, (int) Math.round((high - low) / interval))
                .mapToObj(i -> low + i * interval)
                .toList();
    }

    /** Returns an amount's distance below the top of the axis, from 0 to 100. */
    double depth(double amount) {
        return 100 * (high - amount) / (high - low);
    }
}
