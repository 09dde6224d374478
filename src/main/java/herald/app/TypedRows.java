package herald.app;

import herald.engine.OrderRows;
import herald.game.Step;
import herald.game.battle.BattleSheet;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rows that the moderator has entered on an {@link EntryForm}.
 *
 * @param subject such as {@code turn-003/fall} or {@code turn-003/rulings}
 * @param amending whether the form showed its step as closed. If not, the rows are refused when the step has closed since
 * @param added rows under the headings of the subject's sheet. Those that hold no answer are dropped
 * @param removed the ids of the typed rows to remove
 */
public record TypedRows(String subject, boolean amending, Table added, List<String> removed) {

    Reply<Step> record(OpenCampaign open) throws IOException {
        Step step = open.subject(subject);
        if (open.isClosed(step) && !amending) {
            throw new RefusedException(Message.of("workbench.entry.closed"));
        }
        TableSpec spec = open.sheet(step);
        List<String> toRemove = new ArrayList<>(removed);
        List<Row> rows = new ArrayList<>(added.rows());
        if (rows.stream()
                .anyMatch(row ->
                        !OrderRows.isAnswered(spec, row) && (row.has(BattleSheet.REPORT) || row.has(Common.NOTE)))) {
            throw new RefusedException(Message.of("workbench.entry.remark-alone"));
        }
        rows.removeIf(row -> !OrderRows.isAnswered(spec, row));
        if (rows.isEmpty() && removed.isEmpty()) {
            throw new RefusedException(Message.of("workbench.entry.nothing"));
        }
        // A row that is sent back unchanged is left alone, since another tab may have changed it meanwhile.
        rows.removeIf(row -> toRemove.remove(TypedSheets.id(row)));
        if (spec.equals(Common.ORDERS)) {
            requireReadable(open, step, rows);
        }
        new TypedSheets(open, step).change(rows, toRemove);
        return new Reply.Done<>(step, open.context(new Faults()));
    }

    /** Refuses an unreadable order or time at once, while the moderator still has the text in front of him. */
    private static void requireReadable(OpenCampaign open, Step step, List<Row> rows) {
        Optional<LikelyReadings> readings =
                LikelyReadings.forOpenStep(open).filter(likely -> likely.step().equals(step));
        for (Row row : rows) {
            if (row.has(Common.RECEIVED)) {
                RefusedException.unlessRead(
                        Common.RECEIVED.name(), open.campaign().times().read(row.text(Common.RECEIVED)));
            }
            readings.flatMap(likely -> likely.whyUnreadable(row.text(Common.PLAYER), row.text(Common.ORDER)))
                    .ifPresent(why -> {
                        throw new RefusedException(Message.of("workbench.entry.unreadable")
                                .with("order", row.text(Common.ORDER))
                                .with("why", why));
                    });
        }
    }
}
