package herald.campaign.ledger;

import herald.game.table.Row;
import herald.game.table.Table;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * What has been read of a ledger so far. Most of a step's lines repeat the step's before, and most values recur from
 * line to line, so sharing them makes a long campaign quick to load and small in memory.
 */
final class Memo {
    private final Map<Long, Line> lines = new HashMap<>();
    private final IdentityHashMap<Table, Map<Line, Row>> rows = new IdentityHashMap<>();
    private final CRC32 checksum = new CRC32();

    Line line(byte[] text, int from, int to) {
        checksum.reset();
        checksum.update(text, from, to - from);
        Long key = checksum.getValue();
        Line line = lines.get(key);
        if (line == null || !line.is(text, from, to)) {
            line = new Line(Arrays.copyOfRange(text, from, to));
            lines.put(key, line);
        }
        return line;
    }

    /** The row that each line last was in a table with these headings. */
    Map<Line, Row> rowsOf(Table headings) {
        return rows.computeIfAbsent(headings, any -> new HashMap<>());
    }
}
