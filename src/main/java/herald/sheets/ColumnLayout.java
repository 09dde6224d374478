package herald.sheets;

import herald.game.Help;
import herald.game.table.Column;
import herald.game.table.TableSpec;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.sheets.layout.CellFormat;
import herald.sheets.layout.DropDownSource;
import herald.sheets.layout.OutputCell;
import herald.sheets.layout.OutputColumn;
import java.util.List;

/** Lays out a table's columns in the same way in every workbook. */
record ColumnLayout(DropDownSource players, DropDownSource places) {
    static final List<String> YES_NO = List.of("yes", "no");

    OutputColumn of(Column column, int width, String tip) {
        int least = column.content() == Column.Content.TIME ? Math.max(width, 18) : width;
        OutputCell heading = CellFormat.HEADING.cell(column.name());
        return new OutputColumn(heading, least, holding(CellFormat.ENTRY, column), offers(column), tip);
    }

    /** Formats every column except numbers and times as text, or the spreadsheet would turn a score such as 4-2 into a date. */
    static CellFormat holding(CellFormat format, Column column) {
        return format.holding(
                switch (column.content()) {
                    case NUMBER -> CellFormat.Holds.NUMBER;
                    case TIME -> CellFormat.Holds.TIME;
                    case TEXT, YES_NO, PLAYER, PLACE -> CellFormat.Holds.TEXT;
                });
    }

    static List<String> choices(Column column) {
        return column.content() == Column.Content.YES_NO ? YES_NO : column.choices();
    }

    /** Returns the column's help text: its purpose, the values that it accepts and the meaning of a blank. */
    static String explain(TableSpec table, Column column, Help help) {
        boolean required = column.is(Column.Trait.REQUIRED) && column.fallback().isEmpty();
        Message explanation = explained(column, help.column(table, column))
                .with("default", column.fallback())
                .with("house", column.is(Column.Trait.HOUSE) ? 1 : 0)
                .with("required", required ? 1 : 0);
        return help.narrator().text(explanation).strip();
    }

    /** Adds the column's choices to its meaning, unless the meaning already names them all. */
    static Message explained(Column column, String meaning) {
        String words = "-" + Spelling.slug(meaning) + "-";
        boolean named = column.choices().stream().allMatch(choice -> words.contains("-" + Spelling.slug(choice) + "-"));
        return Message.of("sheets.column.explained")
                .with("meaning", meaning)
                .with("choices", Listing.ofWords(Listing.Joint.OR, named ? List.of() : column.choices()));
    }

    private DropDownSource offers(Column column) {
        if (!choices(column).isEmpty()) {
            return new DropDownSource.Fixed(choices(column));
        }
        return switch (column.content()) {
            case PLAYER -> players;
            case PLACE -> places;
            case TEXT, NUMBER, YES_NO, TIME -> DropDownSource.NONE;
        };
    }
}
