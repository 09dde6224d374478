package herald.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.RuleSet;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Tables written as text in a test. Cells are parted by commas, or by bars if the heading row has one. */
public final class Csv {
    private Csv() {}

    public static Table table(String name, String text) {
        char delimiter = text.strip().lines().findFirst().orElse("").contains("|") ? '|' : ',';
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setTrim(true)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text.strip(), format)) {
            List<List<String>> lines =
                    parser.stream().map(line -> line.toList()).toList();
            return Table.of(name, lines.get(0), lines.subList(1, lines.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A built-in world's tables. */
    public static Tables world(RuleSet rules, String world) {
        List<Table> tables = new ArrayList<>();
        for (TableSpec spec : rules.schema().allTables()) {
            try (InputStream in = Csv.class.getResourceAsStream(
                    "/herald/worlds/" + world + "/" + Spelling.slug(spec.name()) + ".csv")) {
                if (in != null) {
                    tables.add(table(spec.name(), new String(in.readAllBytes(), UTF_8)));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new Tables(tables);
    }
}
