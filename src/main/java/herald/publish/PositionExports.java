package herald.publish;

import herald.game.Ending;
import herald.game.history.ClosedStep;
import herald.game.history.Outcome;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.publish.output.Batch;
import herald.sheets.CsvWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The position after every step, as CSV. It needs no template, map or workbook, and loads none of their libraries. */
final class PositionExports {
    private PositionExports() {}

    static Batch of(Edition edition) {
        Batch batch = new Batch(edition.out(), "moderator");
        for (ClosedStep step : edition.all().steps()) {
            Outcome outcome = step.outcome();
            Tables tables = outcome.position();
            for (Table extra : outcome.extras().all()) {
                tables = tables.with(extra);
            }
            for (Table table : tables.with(winners(outcome.ending())).all()) {
                batch.put(
                        "moderator/" + step.step() + "/" + Spelling.slug(table.name()) + ".csv",
                        CsvWriter.bytes(table));
            }
        }
        return batch;
    }

    private static Table winners(@Nullable Ending ending) {
        List<PlayerId> winners = ending == null ? List.of() : ending.winners();
        return Table.of(
                "Outcome",
                List.of("Winner"),
                winners.stream().map(winner -> List.of(winner.name())).toList());
    }
}
