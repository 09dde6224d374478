package herald.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.sheets.CsvWriter;
import herald.sheets.SheetReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rehearsal, then its sheet of orders or results as CSV. */
final class OrdersTarget implements Target {
    @Override
    public Stream<String> seeds() {
        return Rehearsals.seeds(rehearsal -> {
            List<Row> rows = rehearsal.sheet().rows();
            return IntStream.iterate(0, from -> from < Math.min(rows.size(), 30), from -> from + 3)
                    .mapToObj(from -> rehearsal.sheet().withRows(rows.subList(from, Math.min(rows.size(), from + 3))))
                    .map(sheet -> new String(CsvWriter.bytes(sheet), UTF_8).substring(1));
        });
    }

    @Override
    public void read(String input) {
        Rehearsals.in(input, (rehearsal, csv) -> {
            TableSpec spec = rehearsal.spec().sheet();
            rehearsal.attempt(
                    SheetReader.csv(csv.getBytes(UTF_8), spec.name(), "sheet.csv", List.of(spec), new Faults())
                            .tables()
                            .get(spec));
        });
    }
}
