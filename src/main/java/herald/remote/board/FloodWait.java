package herald.remote.board;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The flood interval that a board requires between posts or messages. It starts at the default, and grows if the board refuses. */
final class FloodWait {
    private static final Pattern FLOOD = Pattern.compile("so soon after|too quickly|seconds ago");
    private static final Pattern SECONDS = Pattern.compile("(?i)(\\d{1,5}) (?:more )?se[ckg]");
    private static final Duration LEAST_GUESS = Duration.ofSeconds(15);

    /** An extra second of waiting, because boards count in whole seconds. */
    private static final Duration MARGIN = Duration.ofSeconds(1);

    private final BoardSession session;
    private Duration interval;
    private @Nullable Instant last;
    private boolean waited;

    FloodWait(BoardSession session, Duration stock) {
        this.session = session;
        interval = stock;
    }

    /** Whether flood control may have caused the refusal. Only the wording shows that, so on a non-English board any refusal counts. */
    static boolean mayBeTheCause(BoardPage answer, String complaint) {
        return !answer.isEnglish() || FLOOD.matcher(complaint).find();
    }

    void keep() throws IOException {
        if (last != null && !interval.isZero()) {
            session.pauseUntil(last.plus(interval).plus(MARGIN));
            waited = true;
        }
    }

    void restart() {
        last = session.now();
    }

    /** Lengthens the interval to the seconds that the board names. If it names none, a wait that proved too short is doubled. */
    void lengthen(String complaint) {
        Matcher named = SECONDS.matcher(complaint);
        Duration needed = named.find()
                ? Duration.ofSeconds(Long.parseLong(named.group(1)))
                : Collections.max(List.of(LEAST_GUESS, interval.multipliedBy(waited ? 2 : 1)));
        interval = Collections.max(List.of(interval, needed));
    }
}
