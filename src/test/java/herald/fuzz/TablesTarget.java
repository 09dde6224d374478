package herald.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.sheets.CsvWriter;
import herald.sheets.SheetReader;
import herald.sheets.Times;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;

/** A CSV file, read as orders and as a table of the set-up. */
final class TablesTarget implements Target {
    @Override
    public Stream<String> seeds() {
        return Stream.of(
                "Player,Order,Received\nRed,\"claim\nMoor\",3/4/2027 10:00\n,done,",
                "sep=;\r\nA title\r\nPlace;Name;X;Y\r\nA;'=1;1,5;1.000,25\r\n",
                "\uFEFFPlace\tX\tY\nMoor\t#REF!\t1e3",
                "Place,X«,»\n«\"»",
                "Place,X\nA,«1»\nB,«1,»");
    }

    @Override
    public void read(String input) {
        for (TableSpec spec : List.of(Common.ORDERS, Common.PLACES)) {
            Table table = SheetReader.csv(input.getBytes(UTF_8), spec.name(), "sheet.csv", List.of(spec), new Faults())
                    .tables()
                    .get(spec);
            CsvWriter.bytes(new Times(ZoneOffset.UTC, "").normalise(table, Common.RECEIVED, new Faults()));
        }
    }
}
