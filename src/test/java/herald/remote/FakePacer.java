package herald.remote;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A clock that moves only when it is asked to wait. */
public final class FakePacer implements Pacer {
    public final List<Duration> pauses = new ArrayList<>();
    private Duration waited = Duration.ZERO;

    public ClientPolicy policy() {
        return new ClientPolicy("Herald/test", Duration.ofSeconds(60), this);
    }

    @Override
    public Instant now() {
        return Instant.now().plus(waited);
    }

    @Override
    public void pause(Duration time, Origin server) {
        pauses.add(time);
        waited = waited.plus(time);
    }
}
