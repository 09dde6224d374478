package herald.inbox;

import herald.engine.SourceMark;
import herald.engine.TimeRange;
import herald.game.text.PlayerId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines that one message gives for one player.
 *
 * @param player null if the message does not show whose lines these are
 */
record Submission(
        InboundMessage message, @Nullable PlayerId player, Authority authority, TimeRange sent, List<Item> items) {
    /** Whether the sender may speak for the player. */
    enum Authority {
        CONFIRMED,
        /** The display name on a mail is a handle, but the address is not. Anyone can put any name on a mail. */
        NAME_ONLY,
        /** The sender may speak for some player, but does not say for which. */
        WHOSE,
        WHOSE_FORM,
        STRANGER,
        /** The sender is known, but gives lines for a player who is not his. */
        NOT_HIS
    }

    /** How the import classifies a line. */
    enum Kind {
        /** An order or a result. */
        READABLE,
        NEARLY,
        TOO_LONG,
        /** Looks like an order, but stands where the sender may not mean it as one. */
        DOUBTFUL,
        /** Looks like an order, and stands in an older mail under the sender's answer. */
        APPENDED,
        ATTACHMENT,
        CHATTER,
        STRUCK,
        HARMLESS_ATTACHMENT;

        boolean isIrrelevant() {
            return this == CHATTER || this == STRUCK || this == HARMLESS_ATTACHMENT;
        }
    }

    record Item(String text, Kind kind) {}

    List<String> readableLines() {
        return items.stream()
                .filter(item -> item.kind() == Kind.READABLE)
                .map(Item::text)
                .toList();
    }

    List<String> lines() {
        return items.stream().map(Item::text).toList();
    }

    Submission with(List<Item> others) {
        return new Submission(message, player, authority, sent, others);
    }

    Submission with(TimeRange time) {
        return new Submission(message, player, authority, time, items);
    }

    /** The mark of the rows that hold the readable lines, which changes when an edit changes those lines. */
    SourceMark mark() {
        return mark(readableLines());
    }

    SourceMark mark(Item item) {
        return mark(List.of(item.kind().name(), item.text()));
    }

    SourceMark mark(List<String> content) {
        return SourceMark.of(List.of(player == null ? "" : player.name(), message.sender(), message.id()), content);
    }

    /** Returns the mark of the question about who sent these lines. {@code named} is the player they are given for, or null if unknown. */
    SourceMark senderMark(@Nullable PlayerId named) {
        String id = message.id().isEmpty() ? message.file() : message.id();
        return SourceMark.of(List.of("sender", named == null ? "" : named.name(), message.sender(), id), lines());
    }
}
