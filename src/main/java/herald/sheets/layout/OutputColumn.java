package herald.sheets.layout;

/**
 * A column to be written.
 *
 * @param width the width in characters, which is increased up to a limit to fit the cells
 * @param format the format of the rows that the moderator adds
 * @param offers the column's drop-down, which still allows other values to be typed
 * @param tip the text shown when the heading is selected
 */
public record OutputColumn(OutputCell heading, int width, CellFormat format, DropDownSource offers, String tip) {
    public static OutputColumn plain(String heading, int width) {
        return new OutputColumn(CellFormat.HEADING.cell(heading), width, CellFormat.ENTRY, DropDownSource.NONE, "");
    }

    boolean isHint() {
        return heading.format().equals(CellFormat.HINT_HEADING);
    }

    public static OutputColumn hint(String heading, int width) {
        return new OutputColumn(
                CellFormat.HINT_HEADING.cell(heading), width, CellFormat.ENTRY, DropDownSource.NONE, "");
    }
}
