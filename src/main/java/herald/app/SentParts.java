package herald.app;

import herald.game.text.Digest;
import herald.remote.journal.JournalEntry;
import herald.remote.journal.OutboxJournal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The journal's entries for one attempt to send a post. The version in each part's entry is the number of parts and a digest of that part's
 * text, as in {@code 3 5d1d8895}.
 *
 * @param name the common prefix of the parts' keys
 */
record SentParts(OutboxJournal journal, String name) {
    static final String PART = " part ";

    private static final String AGAIN = " again";

    /** The attempt that a part's key belongs to. */
    static SentParts around(String key, OutboxJournal journal) {
        return new SentParts(journal, key.substring(0, key.lastIndexOf(PART)));
    }

    static String version(List<String> texts, int number) {
        return texts.size() + " "
                + new Digest().add(texts.get(number - 1).strip()).hex().substring(0, 8);
    }

    /** Whether every part was sent, counting the parts that the post had when its first part was sent. */
    boolean isWhole() {
        return IntStream.rangeClosed(1, count())
                .allMatch(number -> part(number).filter(JournalEntry::isDone).isPresent());
    }

    /** Whether this attempt or a later one was completed. */
    boolean wasEverWhole() {
        return isWhole() || (next().part(1).isPresent() && next().wasEverWhole());
    }

    /**
     * Returns the attempt to continue. A half-sent post starts again if its sent parts have changed since, because the remaining parts
     * would no longer follow on from them.
     */
    SentParts toContinue(List<String> texts) {
        boolean broken = !isWhole() && IntStream.range(1, count()).anyMatch(number -> hasChanged(number, texts));
        return broken || next().part(1).isPresent() ? next().toContinue(texts) : this;
    }

    /** Whether a sent part's text has changed. A part that got no answer may have arrived, so it counts as sent. */
    private boolean hasChanged(int number, List<String> texts) {
        return part(number)
                .filter(entry -> entry.state() != JournalEntry.State.UNSENT)
                .filter(entry -> number > texts.size() || !entry.version().equals(version(texts, number)))
                .isPresent();
    }

    private int count() {
        return part(1).filter(entry -> entry.state() != JournalEntry.State.UNSENT)
                .map(entry -> entry.version().replaceFirst(" .*", ""))
                .filter(count -> count.matches("\\d{1,4}"))
                .map(Integer::parseInt)
                .orElse(1);
    }

    private Optional<JournalEntry> part(int number) {
        return journal.get(name + PART + number);
    }

    private SentParts next() {
        return new SentParts(journal, name + AGAIN);
    }
}
