package herald.remote;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** The clock that Herald uses to wait between requests to a server. */
public interface Pacer {
    Instant now();

    /** Sleeps, and tells the moderator if the wait is long enough to notice. */
    void pause(Duration time, Origin server) throws IOException;
}
