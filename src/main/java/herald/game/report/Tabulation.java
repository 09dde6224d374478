package herald.game.report;

import herald.game.text.Message;
import herald.game.text.Value;
import java.util.List;

/** A table in a report. The first column names each row, so that a forum with no tables can make it a list. */
public record Tabulation(Message title, List<Value> headings, List<List<Value>> rows, Audience audience)
        implements Entry {
    /** A public table, with a wording key for each heading. */
    public static Tabulation of(Message title, List<String> headingKeys, List<List<Value>> rows) {
        return new Tabulation(
                title, headingKeys.stream().<Value>map(Message::of).toList(), List.copyOf(rows), Audience.PUBLIC);
    }

    public Tabulation seenBy(Audience others) {
        return new Tabulation(title, headings, rows, others);
    }
}
