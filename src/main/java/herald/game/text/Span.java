package herald.game.text;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of narrated text, never markup.
 *
 * @param subject the player, place, force or link that the text names, if it names one
 */
public record Span(String text, @Nullable Value subject) {}
