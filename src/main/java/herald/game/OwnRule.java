package herald.game;

import herald.game.table.Location;

/**
 * A rule or an order that the moderator has written in the set-up.
 *
 * @param id the identifier that reports cite, in an {@link Event} of the rule or the {@link Verdict} on the order
 * @param text the rule in his own words, or blank
 */
public record OwnRule(String id, Kind kind, String text, Location at) {
    public enum Kind {
        ORDER,
        RULE,
        /** An {@code Only if} that is added to a built-in order. */
        CONDITION
    }
}
