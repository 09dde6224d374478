package herald.sheets;

import herald.game.board.Roster;
import herald.game.report.Battle;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Section;
import herald.game.report.Tabulation;
import herald.game.report.Verdict;
import herald.game.table.Column;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.sheets.layout.CellFormat;
import herald.sheets.layout.OutputCell;
import herald.sheets.layout.OutputColumn;
import herald.sheets.layout.OutputSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report as sheets that a player can sort and sum. */
record ReportSheets(Narrator narrator, Roster roster) {
    private static final int WIDTH = 10;
    private static final int SENTENCE_WIDTH = 100;

    /** Chooses a cell format: a player's name is tinted with his colour, and an amount is stored as a number. */
    static CellFormat format(Value value, Roster roster) {
        if (value instanceof PlayerId player && roster.has(player)) {
            return CellFormat.ENTRY.tinted(roster.player(player).colour());
        }
        return value instanceof Amount ? CellFormat.ENTRY.holding(CellFormat.Holds.NUMBER) : CellFormat.ENTRY;
    }

    List<OutputSheet> of(Report report) {
        List<OutputSheet> sheets = new ArrayList<>();
        report.all(Tabulation.class).forEach(table -> sheets.add(table(table)));
        List<List<OutputCell>> events = new ArrayList<>();
        for (Section section : report.sections()) {
            section.entries().forEach(entry -> addRows(section.title(), entry, events));
        }
        if (!events.isEmpty() || sheets.isEmpty()) {
            List<OutputColumn> outputColumns = List.of(
                    outputColumn("section", WIDTH),
                    outputColumn("player", WIDTH),
                    outputColumn("what", SENTENCE_WIDTH),
                    outputColumn("rule", WIDTH));
            sheets.add(new OutputSheet(narrator.say("sheets.report.events"), outputColumns, events));
        }
        return sheets;
    }

    private OutputSheet table(Tabulation table) {
        List<OutputColumn> outputColumns = table.headings().stream()
                .map(heading -> OutputColumn.plain(narrator.text(heading), WIDTH))
                .toList();
        List<List<OutputCell>> rows = table.rows().stream().map(this::cells).toList();
        return new OutputSheet(narrator.text(table.title()), outputColumns, rows);
    }

    private void addRows(Message section, Entry entry, List<List<OutputCell>> rows) {
        if (entry instanceof Event event) {
            rows.add(row(section, null, event.message(), event.rule()));
        } else if (entry instanceof Verdict verdict) {
            Message message = Message.of("sheets.report." + Column.spell(verdict.status()))
                    .with("order", verdict.reading())
                    .with("outcome", Optional.ofNullable(verdict.outcome()));
            rows.add(row(section, verdict.player(), message, verdict.rule()));
        } else if (entry instanceof Battle battle) {
            rows.add(row(section, null, battle.title(), ""));
            for (Battle.Side side : battle.sides()) {
                Message message = Message.of("sheets.report.side")
                        .with("role", side.role())
                        .with("name", side.name())
                        .with("details", Listing.of(Listing.Joint.SEMICOLON, side.details()));
                rows.add(row(section, side.player(), message, ""));
            }
            Stream.concat(battle.terms().stream(), Stream.ofNullable(battle.result()))
                    .forEach(message -> rows.add(row(section, null, message, "")));
        }
    }

    private List<OutputCell> row(Message section, @Nullable PlayerId player, Message what, String rule) {
        return cells(List.of(section, player == null ? Words.NONE : player, what, new Words(rule)));
    }

    private List<OutputCell> cells(List<Value> values) {
        return values.stream()
                .map(value -> format(value, roster).cell(narrator.text(value)))
                .toList();
    }

    private OutputColumn outputColumn(String key, int width) {
        return OutputColumn.plain(narrator.say("sheets.report." + key), width);
    }
}
