package herald.inbox;

import herald.game.table.Fault;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.sheets.SheetReader;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The result of an import.
 *
 * @param rows the new rows, open questions included
 * @param counts how many lines were taken from each player
 * @param questions how many of the rows are open questions
 * @param warnings the questions, and anything else that the moderator should look at
 */
public record ImportResult(
        Table rows,
        List<SkippedLine> skipped,
        SortedMap<PlayerId, Integer> counts,
        int questions,
        List<Fault> warnings) {
    private static final int LONGEST_CELL = 2000;

    /** The sheets of the workbook to be written. */
    public Tables tables(Narrator narrator) {
        List<String> headings = Stream.of("look", "sender", "text", "why", "file")
                .map(key -> narrator.say("inbox.heading." + key))
                .toList();
        List<List<String>> lines = skipped.stream()
                .sorted(Comparator.comparing(line -> !line.flagged()))
                .map(line -> List.of(
                        line.flagged() ? narrator.say("inbox.look") : "",
                        line.sender(),
                        StringUtils.left(line.text(), LONGEST_CELL),
                        narrator.text(line.why()),
                        line.file()))
                .toList();
        return Tables.of(rows, Table.of(SheetReader.SKIPPED, headings, lines));
    }
}
