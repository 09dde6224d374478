package herald.rules.kingdoms;

import herald.game.report.Tabulation;
import herald.game.text.Message;
import herald.game.text.Value;
import java.util.List;
import java.util.stream.Stream;

/** Keys in {@code templates/wording/kingdoms.properties}. */
final class Say {
    private Say() {}

    static Message of(String key) {
        return Message.of("kingdoms." + key);
    }

    static Message of(String group, Enum<?> choice) {
        return Message.of("kingdoms." + group, choice);
    }

    static Tabulation table(String name, List<List<Value>> rows, String... headings) {
        return Tabulation.of(
                of("list." + name),
                Stream.of(headings)
                        .map(heading -> "kingdoms.heading." + heading)
                        .toList(),
                rows);
    }
}
