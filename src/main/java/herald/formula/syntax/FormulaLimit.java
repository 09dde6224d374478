package herald.formula.syntax;

import herald.game.text.Message;

/** The limits on a workbook's rules. They are far above real use, and low enough to be reached quickly in a 256 MB heap. */
public enum FormulaLimit {
    /** The characters of one formula or phrase. */
    LENGTH(2_000),
    /** The nesting depth of brackets and operators in one formula. */
    NESTING(64),
    /** The nesting depth of blocks and {@code do} calls, and the length of a chain of {@code Formula} columns. */
    DEPTH(20),
    /** The characters of all formulas and effects, with a rule counted again wherever {@code do} calls it. */
    SIZE(1_000_000),
    COLUMNS(300),
    STEPS(30),
    /** The ways in which all the phrases can be written, with and without their optional parts. */
    PHRASES(600),
    /** The slots of one phrase, and also its optional parts. */
    PHRASE_PARTS(6),
    /** The operations of one step. A large game gets {@link #WORK_PER_ROW} more for each of its rows. */
    WORK(30_000_000),
    WORK_PER_ROW(2_000),
    TEXT(2_000),
    /** The units of one army list. */
    UNITS(10_000),
    NUMBER(999_999_999),
    /** The rows times the columns of one table. */
    CELLS(500_000),
    /** The characters in all the cells of a position. */
    CHARACTERS(8_000_000),
    /** The rows that one step creates, battles included. */
    NEW_ROWS(5_000),
    DICE_IN_A_ROLL(100),
    DICE(50_000),
    /** The lines that {@code say} and {@code tell} write in one step, and also the changes that a report lists one by one. */
    LINES(10_000);

    private final int most;

    FormulaLimit(int most) {
        this.most = most;
    }

    public int most() {
        return most;
    }

    public Message exceeded() {
        return Message.of("formula.limit", this).with("most", most);
    }
}
