package herald.sheets;

import herald.game.Help;
import herald.game.order.Example;
import herald.game.table.Column;
import herald.game.table.TableSpec;
import herald.game.text.Narrator;
import herald.game.text.Value;
import herald.sheets.layout.CellFormat;
import herald.sheets.layout.OutputCell;
import herald.sheets.layout.OutputColumn;
import herald.sheets.layout.OutputSheet;
import java.util.ArrayList;
import java.util.List;

/** A form's Help sheet: what the form is for, its stamp, its columns and some examples. */
record HelpSheet(Narrator narrator, List<List<OutputCell>> above, List<List<OutputCell>> rows) {
    private static final int TERM_WIDTH = 30;
    private static final int MEANING_WIDTH = 80;

    HelpSheet(Narrator narrator) {
        this(narrator, new ArrayList<>(), new ArrayList<>());
    }

    HelpSheet title(Value title) {
        above.add(List.of(CellFormat.TITLE.cell(narrator.text(title))));
        return this;
    }

    HelpSheet sentence(Value sentence) {
        above.add(List.of(CellFormat.PROSE.cell(narrator.text(sentence))));
        return this;
    }

    HelpSheet term(String term, String meaning) {
        rows.add(List.of(CellFormat.HINT.cell(term), CellFormat.PROSE.cell(meaning)));
        return this;
    }

    HelpSheet columns(TableSpec spec, Help help) {
        spec.columns().stream()
                .filter(column -> !column.is(Column.Trait.EXPORT_ONLY))
                .forEach(column -> term(column.name(), ColumnLayout.explain(spec, column, help)));
        return this;
    }

    HelpSheet examples(List<Example> examples) {
        if (!examples.isEmpty()) {
            rows.add(List.of());
            rows.add(List.of(
                    CellFormat.HEADING.cell(narrator.say("sheets.help.example")),
                    CellFormat.HEADING.cell(narrator.say("sheets.help.meaning"))));
            examples.forEach(example -> term(example.order(), narrator.text(example.meaning())));
        }
        return this;
    }

    HelpSheet stamp(FormStamp stamp) {
        rows.add(List.of());
        rows.add(List.of(CellFormat.NOTE.cell(stamp.text()), CellFormat.NOTE.cell(narrator.say("sheets.help.stamp"))));
        return this;
    }

    /** Builds the sheet. {@code heading} is the wording key for the first column's heading. */
    OutputSheet sheet(String heading) {
        List<OutputColumn> outputColumns = List.of(
                OutputColumn.plain(narrator.say(heading), TERM_WIDTH),
                OutputColumn.plain(narrator.say("sheets.help.meaning"), MEANING_WIDTH));
        return new OutputSheet(SheetReader.HELP, List.copyOf(above), outputColumns, List.copyOf(rows), false);
    }
}
