package herald.inbox;

import java.util.List;

/**
 * One post, mail, form or pasted text.
 *
 * @param file the name of the file that it came from
 * @param handles the sender's name on the forum, or his address and then the name beside it; empty if none is shown
 * @param time when it was sent, as the file gives it; blank if the file does not
 * @param id distinguishes the message from the sender's others, even after an edit. It is the time if the file gives nothing better, and
 *     blank if there is no time either
 * @param edited when it was last edited, as the file gives it; blank if it is not marked as edited
 */
record InboundMessage(
        String file,
        Kind kind,
        List<String> handles,
        String time,
        String id,
        String edited,
        List<Line> lines,
        FileClock clock) {
    /** The placeholder for any chat time without a date, such as "Today at 10:31". Such lines count in the order written. */
    static final String UNDATED = "?";

    enum Kind {
        /** A post or a mail, whose sender is known by his handle. */
        SIGNED,
        /** Text that the moderator pasted, under headings that he vouches for. */
        PASTED,
        /** A form that a player filled in, with nothing to show who sent it. */
        FORM
    }

    enum Role {
        /** The sender's own words. */
        OWN,
        /** What a player wrote on a form, where everything is meant as an order. */
        ON_FORM,
        STRUCK,
        /** Part of a quotation or a signature. */
        QUOTED,
        /** Part of an older mail that is appended below the reply, with nothing to mark its end. */
        APPENDED,
        /** Text that may not be the sender's present orders, such as a forwarded mail. */
        DOUBTFUL,
        /** The name of an attachment or a mail part that Herald cannot read. */
        ATTACHMENT,
        /** The name of an attachment that cannot hold orders, such as a digital signature. */
        HARMLESS_ATTACHMENT
    }

    record Line(String text, Role role) {
        /** Returns the line with the role {@code to} if its role is {@code from}, and otherwise unchanged. */
        Line changing(Role from, Role to) {
            return role == from ? new Line(text, to) : this;
        }
    }

    static InboundMessage unsigned(String file, Kind kind, String id, List<Line> lines) {
        return new InboundMessage(file, kind, List.of(), "", id, "", lines, FileClock.NONE);
    }

    static InboundMessage signed(
            String file, List<String> handles, String time, String id, String edited, List<Line> lines) {
        return new InboundMessage(file, Kind.SIGNED, handles, time, id, edited, lines, FileClock.NONE);
    }

    InboundMessage with(List<Line> others) {
        return new InboundMessage(file, kind, handles, time, id, edited, others, clock);
    }

    InboundMessage readBy(FileClock other) {
        return new InboundMessage(file, kind, handles, time, id, edited, lines, other);
    }

    /** Whether the file gives the message an id other than its time. A print view, for example, shows no ids and no edits. */
    boolean hasOwnId() {
        return !id.isEmpty() && (time.isEmpty() || !id.startsWith(time));
    }

    /** Tells apart the messages of one sender that show the same time. The first keeps its id. */
    InboundMessage numbered(int number) {
        return number == 1
                ? this
                : new InboundMessage(file, kind, handles, time, id + " #" + number, edited, lines, clock);
    }

    /** Returns an empty message for the part of a pasted chat under this date and time, which also serve as its id. */
    InboundMessage sentAt(String chatTime) {
        return new InboundMessage(
                file, kind, handles, chatTime, chatTime.equals(UNDATED) ? "" : chatTime, edited, List.of(), clock);
    }

    String sender() {
        return handles.isEmpty() ? "" : handles.get(0);
    }
}
