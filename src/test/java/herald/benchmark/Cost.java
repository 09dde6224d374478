package herald.benchmark;

import java.util.List;
import java.util.Locale;

/** What one whole process took. Its peak memory is 0 where the system does not tell it. */
record Cost(double seconds, long megabytes) {
    /** The median time, and the highest peak. */
    static Cost typical(List<Cost> runs) {
        double[] times = runs.stream().mapToDouble(Cost::seconds).sorted().toArray();
        return new Cost(
                times[times.length / 2],
                runs.stream().mapToLong(Cost::megabytes).max().orElseThrow());
    }

    String against(Cost usual) {
        return String.format(Locale.ROOT, "%s: %.2f times", this, seconds / usual.seconds);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.2f s", seconds) + (megabytes > 0 ? ", " + megabytes + " MB" : "");
    }
}
