package herald.game.text;

import java.time.Instant;

/** A time, shown in the campaign's time zone. */
public record Moment(Instant time) implements Value {}
