package herald.publish;

import herald.engine.Exports;
import herald.engine.history.ClosedStep;
import herald.engine.history.Outcome;
import herald.game.Ending;
import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.WindowsNames;
import herald.publish.output.Batch;
import herald.publish.output.Stamp;
import herald.sheets.CsvWriter;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the position after every step as CSV, without loading the libraries for templates or maps. */
final class PositionExports {
    private PositionExports() {}

    static void write(PublishRequest request, Batch batch) {
        // The exports take some columns of Players from the set-up, which the step's own stamp does not cover.
        IdentityHashMap<Tables, Stamp> players = new IdentityHashMap<>();
        for (ClosedStep step : request.all().steps()) {
            Stamp setup = players.computeIfAbsent(
                    request.setups().apply(step.step().turn()), PositionExports::stampOfPlayers);
            batch.cached(
                    "moderator/" + step.step(), setup.and(request.version(), step.stamp()), () -> files(step, request));
        }
    }

    private static Stamp stampOfPlayers(Tables setup) {
        Table players = setup.get(Common.PLAYERS);
        return Stamp.of(players.header().names(), players.lines());
    }

    private static Map<String, byte[]> files(ClosedStep step, PublishRequest request) {
        Outcome outcome = step.outcome();
        Tables tables = Exports.setUp(
                request.all().info().rules().schema(),
                request.setups().apply(step.step().turn()),
                outcome.position());
        for (Table extra : outcome.extras().all()) {
            tables = tables.with(extra);
        }
        Map<String, byte[]> files = new HashMap<>();
        for (Table table : tables.with(winners(outcome.ending())).all()) {
            files.put("moderator/" + step.step() + "/" + fileName(table), CsvWriter.bytes(table));
        }
        return files;
    }

    /**
     * Names the file after its table, so that an export can be used as a set-up. A reserved Windows name gets an underscore, which is
     * ignored when the file is read.
     */
    private static String fileName(Table table) {
        String slug = Spelling.slug(table.name());
        return slug + (WindowsNames.isDevice(slug) ? "_.csv" : ".csv");
    }

    private static Table winners(@Nullable Ending ending) {
        List<PlayerId> winners = ending == null ? List.of() : ending.winners();
        return Table.of(
                "Outcome",
                List.of("Winner"),
                winners.stream().map(winner -> List.of(winner.name())).toList());
    }
}
