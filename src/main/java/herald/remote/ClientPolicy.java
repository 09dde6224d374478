package herald.remote;

import herald.game.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules that Herald follows as a client of someone else's server.
 *
 * @param userAgent identifies Herald in every request
 * @param timeout the time limit for one response
 */
public record ClientPolicy(String userAgent, Duration timeout, Pacer pacer) {
    /** The size limit for a response, 16 MB. No real forum page is larger. */
    public static final int MOST_BYTES = 16 << 20;

    /** If a server asks for a longer wait, Herald stops and leaves the rest to a later run. */
    public static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

    /** Waits for as long as a server has asked, unless that is too long to keep the moderator waiting. */
    public void waitAsAsked(Duration time, Origin server) throws IOException {
        if (time.compareTo(LONGEST_WAIT) > 0) {
            throw RemoteRefusal.stop(
                    Message.of("remote.long-wait").with("host", server.shown()).with("minutes", (double)
                            time.plusSeconds(59).toMinutes()));
        }
        pacer.pause(time, server);
    }

    /** Reads a {@code Retry-After} header, which gives either seconds or a date. */
    public Optional<Duration> retryAfter(@Nullable String header) {
        String text = header == null ? "" : header.strip();
        if (text.matches("\\d+(\\.\\d+)?")) {
            return Optional.of(Duration.ofMillis((long) Math.ceil(Double.parseDouble(text) * 1000)));
        }
        try {
            Duration left =
                    Duration.between(pacer.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(text, Instant::from));
            return Optional.of(left.isNegative() ? Duration.ZERO : left);
        } catch (DateTimeParseException noDate) {
            return Optional.empty();
        }
    }
}
