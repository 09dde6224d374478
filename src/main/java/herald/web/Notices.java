package herald.web;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Keeps a campaign's latest notices. A URL refers to a notice by number, so it never carries the notice's text. */
final class Notices {
    private static final int MOST = 20;

    private record Kept(Notice notice, boolean madeWithOrdersHidden) {}

    private final BooleanSupplier ordersHidden;
    private final Map<String, Kept> latest = new HashMap<>();
    private int count;

    Notices(BooleanSupplier ordersHidden) {
        this.ordersHidden = ordersHidden;
    }

    /** Stores a notice, and returns the query string that shows it. */
    synchronized String add(Notice notice) {
        latest.remove(Integer.toString(++count - MOST));
        latest.put(Integer.toString(count), new Kept(notice, ordersHidden.getAsBoolean()));
        return "?notice=" + count;
    }

    /** Finds a notice by number. While orders are hidden, notices from before they were hidden are withheld, since they may quote one. */
    synchronized Optional<Notice> find(String number) {
        return Optional.ofNullable(latest.get(number))
                .filter(kept -> kept.madeWithOrdersHidden() || !ordersHidden.getAsBoolean())
                .map(Kept::notice);
    }
}
