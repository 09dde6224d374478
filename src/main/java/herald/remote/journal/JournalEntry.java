package herald.remote.journal;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * The latest known state of one item.
 *
 * @param key names the item, such as {@code forum/standings part 1}
 * @param version identifies the content that was sent, for an item that can change
 * @param destination where it was sent, in a form that contains no credential
 * @param id the post's number there, or blank
 */
public record JournalEntry(String key, State state, String version, String destination, String id, Instant time) {
    /** The states of an item. Journals store these names. */
    public enum State {
        /** The item was about to be sent, and the outcome is unknown. */
        SENDING,
        SENT,
        /** The item was refused, or the moderator no longer marks it as sent. */
        UNSENT,
        BY_HAND,
        /** The item predates Herald's first run, so the moderator is assumed to have sent it. */
        PAST,
        /** The item is a file that Herald has deleted from the archive's host. */
        REMOVED
    }

    /** Creates an entry with the current time. */
    public static JournalEntry of(String key, State state, String version, String destination, String id) {
        return new JournalEntry(
                key, state, version, destination, id, Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }

    public JournalEntry become(State next) {
        return of(key, next, version, destination, id);
    }

    public boolean isDone() {
        return state == State.SENT || state == State.BY_HAND || state == State.PAST;
    }
}
