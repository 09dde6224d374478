package herald.sheets;

import herald.engine.TableCheck;
import herald.game.Form;
import herald.game.Help;
import herald.game.board.Roster;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.sheets.layout.CellFormat;
import herald.sheets.layout.OutputCell;
import herald.sheets.layout.OutputColumn;
import herald.sheets.layout.OutputSheet;
import java.util.ArrayList;
import java.util.List;

/** The sheet of a form that the moderator fills in. The columns that identify a line come first, then hints, then answers. */
final class FormSheet {
    private static final int SENTENCE_WIDTH = 46;
    private static final int REMARK_WIDTH = 22;
    private static final int ANSWER_WIDTH = 14;
    private static final int LEAST_WIDTH = 10;

    private final TableSpec spec;
    private final Form form;
    private final Roster roster;
    private final Help help;
    private final List<Column> columns;
    private final int hintsAt;

    FormSheet(TableSpec spec, Form form, Roster roster, Help help) {
        this.spec = spec;
        this.form = form;
        this.roster = roster;
        this.help = help;
        this.columns = spec.columns().stream()
                .filter(column -> !column.is(Column.Trait.EXPORT_ONLY) || isFilled(column))
                .toList();
        this.hintsAt = (int) columns.stream()
                .takeWhile(column -> !column.is(Column.Trait.ANSWER))
                .count();
    }

    OutputSheet sheet(String name, ColumnLayout layout) {
        List<OutputColumn> outputColumns = new ArrayList<>();
        for (Column column : columns) {
            outputColumns.add(layout.of(column, width(column), ColumnLayout.explain(spec, column, help)));
        }
        for (int i = 0; i < form.hints().size(); i++) {
            String heading = hintHeading(form.hints().get(i), spec, help.narrator());
            outputColumns.add(hintsAt + i, OutputColumn.hint(heading, LEAST_WIDTH));
        }
        return new OutputSheet(
                name, outputColumns, form.lines().stream().map(this::row).toList());
    }

    private boolean isFilled(Column column) {
        return form.lines().stream().anyMatch(line -> !line.field(column).text().isEmpty());
    }

    private List<OutputCell> row(Form.Line line) {
        List<OutputCell> cells = new ArrayList<>();
        columns.forEach(column -> cells.add(cell(line, column)));
        for (int i = 0; i < form.hints().size(); i++) {
            String hint =
                    i < line.hints().size() ? help.narrator().text(line.hints().get(i)) : "";
            cells.add(hintsAt + i, CellFormat.HINT.cell(hint));
        }
        return cells;
    }

    private OutputCell cell(Form.Line line, Column column) {
        Form.Field field = line.field(column);
        PlayerId player = line.player();
        boolean answer = column.is(Column.Trait.ANSWER);
        boolean names = field.text().isEmpty() && column.name().equals(Common.PLAYER.name()) && !answer;
        String text = names && player != null ? player.name() : field.text();
        CellFormat format = ColumnLayout.holding(answer ? CellFormat.ANSWER : CellFormat.ENTRY, column);
        if (!answer && roster.has(new PlayerId(text))) {
            format = format.tinted(roster.player(new PlayerId(text)).colour());
        }
        return format.cell(text).offering(field.offers());
    }

    /** Returns a hint's heading, marked as a hint if it could be read back as one of the sheet's columns or as a typo of one. */
    static String hintHeading(Message hint, TableSpec spec, Narrator narrator) {
        String heading = narrator.text(hint);
        boolean resemblesColumn = spec.column(heading).isPresent()
                || TableCheck.slipFor(heading, spec.headings()).isPresent();
        return resemblesColumn ? narrator.text(Message.of("sheets.form.hint").with("heading", heading)) : heading;
    }

    private static int width(Column column) {
        if (List.of(Common.ORDER, Common.RULING, Common.REASON, Common.FOR).contains(column)) {
            return SENTENCE_WIDTH;
        }
        if (column.equals(Common.VOID)
                || (column.is(Column.Trait.COSMETIC) && column.content() == Column.Content.TEXT)) {
            return REMARK_WIDTH;
        }
        boolean brief = column.content() == Column.Content.NUMBER || column.content() == Column.Content.YES_NO;
        return brief ? LEAST_WIDTH : ANSWER_WIDTH;
    }
}
