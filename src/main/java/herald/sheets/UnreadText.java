package herald.sheets;

import herald.game.table.Cell;

/** Text in a step's file that Herald does not read as an answer. {@link UnreadTextCheck} decides whether it matters. */
public record UnreadText(Kind kind, Cell cell) {
    /** The place where the text was found. */
    public enum Kind {
        /** The heading of a filled column that is unknown, or that repeats an earlier heading. */
        HEADING,
        /** A cell's comment, or a text box. */
        COMMENT,
        /** A cell above the headings, or on a row that has no answer. */
        OUTSIDE_ANSWERS,
        OTHER_SHEET
    }
}
