package herald.inbox;

import herald.engine.OpenQuestions;
import herald.engine.OpenQuestions.Status;
import herald.engine.SourceMark;
import herald.game.table.Common;
import herald.game.table.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rows that have been imported, found by the message that they came from. */
final class ImportHistory {
    private final Map<String, List<Entry>> byMessage = new HashMap<>();
    private final Map<String, List<Entry>> bySender = new HashMap<>();
    private final Set<String> orders = new HashSet<>();

    /**
     * One imported row.
     *
     * @param source the row's {@code Source}, which names the file
     * @param asked whether the row was written as a question
     */
    record Entry(SourceMark mark, String source, List<String> lines, boolean asked, Status status, boolean voided) {}

    ImportHistory(List<Row> rows) {
        OpenQuestions questions = new OpenQuestions(rows);
        for (Row row : rows) {
            SourceMark.on(row)
                    .ifPresent(mark -> add(new Entry(
                            mark,
                            row.text(Common.SOURCE),
                            row.text(Common.ORDER).lines().toList(),
                            row.has(Common.QUESTION),
                            questions.status(row),
                            !row.cell(Common.VOID).saysNo())));
        }
    }

    /** Records that a question was asked. If the moderator has deleted its row, the question counts as skipped. */
    void addAsked(SourceMark mark) {
        if (!has(mark)) {
            add(new Entry(mark, "", List.of(), true, Status.SKIPPED, false));
        }
    }

    /** Whether any message has given that line as an order. */
    boolean holds(String line) {
        return orders.contains(line);
    }

    /** The rows of orders from all of a sender's messages. */
    List<Entry> ofSender(String sender) {
        return bySender.getOrDefault(sender, List.of());
    }

    void add(Entry entry) {
        if (!entry.asked() && !entry.lines().isEmpty()) {
            orders.addAll(entry.lines());
            bySender.computeIfAbsent(entry.source().split(" in ", 2)[0], any -> new ArrayList<>())
                    .add(entry);
        }
        byMessage
                .computeIfAbsent(entry.mark().message(), any -> new ArrayList<>())
                .add(entry);
    }

    /** The rows from any version of the message, oldest first. */
    List<Entry> ofMessage(SourceMark mark) {
        return byMessage.getOrDefault(mark.message(), List.of());
    }

    boolean has(SourceMark mark) {
        return ofMessage(mark).stream().anyMatch(entry -> entry.mark().equals(mark));
    }

    boolean hasQuestion(SourceMark mark, Status status) {
        return ofMessage(mark).stream()
                .anyMatch(entry -> entry.mark().equals(mark) && entry.asked() && entry.status() == status);
    }
}
