package herald.game.report;

import herald.game.text.Message;

/**
 * Something that happened, told in a whole sentence.
 *
 * @param rule the number of the rule behind it, such as {@code C24}, or blank
 */
public record Event(String rule, Message message, Weight weight, Audience audience) implements Entry {
    public enum Weight {
        /** An event that is also listed at the top of the post. */
        HEADLINE,
        NORMAL,
        /** Bookkeeping, which a page may fold away. */
        DETAIL,
        /**
         * A summary of what the orders or the battles already report. It is a headline in the archive and the feed, and is left out of
         * posts.
         */
        RECAP;

        public boolean leads() {
            return this == HEADLINE || this == RECAP;
        }
    }

    public static Event of(String rule, Message message) {
        return new Event(rule, message, Weight.NORMAL, Audience.PUBLIC);
    }

    public Event headline() {
        return new Event(rule, message, Weight.HEADLINE, audience);
    }

    public Event recap() {
        return new Event(rule, message, Weight.RECAP, audience);
    }

    public Event detail() {
        return new Event(rule, message, Weight.DETAIL, audience);
    }

    public Event seenBy(Audience others) {
        return new Event(rule, message, weight, others);
    }
}
