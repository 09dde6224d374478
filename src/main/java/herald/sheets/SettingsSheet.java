package herald.sheets;

import herald.game.Help;
import herald.game.RuleSet;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.Table;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Spelling;
import herald.sheets.layout.CellFormat;
import herald.sheets.layout.DropDownSource;
import herald.sheets.layout.OutputCell;
import herald.sheets.layout.OutputColumn;
import herald.sheets.layout.OutputSheet;
import java.util.ArrayList;
import java.util.List;

/** The Settings sheet: a row for every setting, beside its default and what it does. */
final class SettingsSheet {
    private final Help help;
    private final List<Line> lines = new ArrayList<>();

    private record Line(Column setting, String value, String fromTurn) {}

    SettingsSheet(RuleSet rules, Table given, Help help) {
        this.help = help;
        List<Row> left = new ArrayList<>(given.rows());
        for (Column setting : rules.schema().allSettings()) {
            List<Row> own = left.stream()
                    .filter(row -> Spelling.same(row.text(Common.SETTING), setting.name()))
                    .toList();
            left.removeAll(own);
            own.forEach(row -> add(setting, row));
            if (own.isEmpty() && !setting.is(Column.Trait.REMEMBERED)) {
                lines.add(new Line(setting, setting.equals(Settings.RULES) ? rules.name() : "", ""));
            }
        }
        left.forEach(row -> add(Column.text(row.text(Common.SETTING)), row));
    }

    /** Returns the settings as a rule set sees them after every {@code From turn} change has taken effect. */
    Row values() {
        Row values = new Row(new Header(List.of()), List.of(), Location.ofFile(""));
        for (Line line : lines) {
            values = values.with(line.setting().name(), new Cell(line.value(), values.at()));
        }
        return values;
    }

    OutputSheet sheet(String guidance) {
        Narrator narrator = help.narrator();
        ColumnLayout layout = new ColumnLayout(DropDownSource.NONE, DropDownSource.NONE);
        List<OutputColumn> outputColumns = List.of(
                layout.of(Common.SETTING, 18, ""),
                layout.of(Common.VALUE, 26, help.column(Common.SETTINGS, Common.VALUE)),
                layout.of(Common.FROM_TURN, 10, help.column(Common.SETTINGS, Common.FROM_TURN)),
                OutputColumn.hint(narrator.say("sheets.setup.default"), 14),
                OutputColumn.hint(narrator.say("sheets.setup.explanation"), 84));
        List<OutputCell> purpose = List.of(CellFormat.PROSE.cell(guidance));
        List<List<OutputCell>> rows = lines.stream().map(this::row).toList();
        return new OutputSheet(Common.SETTINGS.name(), List.of(purpose), outputColumns, rows, true);
    }

    private void add(Column setting, Row row) {
        lines.add(new Line(setting, row.text(Common.VALUE), row.text(Common.FROM_TURN)));
    }

    private List<OutputCell> row(Line line) {
        Column setting = line.setting();
        Message fallback = Message.of("sheets.setup.fallback")
                .with("value", setting.fallback())
                .with("house", setting.is(Column.Trait.HOUSE) ? 1 : 0);
        Message meaning = ColumnLayout.explained(setting, help.setting(setting));
        OutputCell value = ColumnLayout.holding(CellFormat.ANSWER, setting).cell(line.value());
        return List.of(
                CellFormat.ENTRY.cell(setting.name()),
                value.offering(ColumnLayout.choices(setting)),
                CellFormat.ENTRY.holding(CellFormat.Holds.NUMBER).cell(line.fromTurn()),
                CellFormat.HINT.cell(help.narrator().text(fallback).strip()),
                CellFormat.HINT.cell(help.narrator().text(meaning)));
    }
}
