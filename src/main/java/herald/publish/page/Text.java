package herald.publish.page;

import herald.publish.template.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Text that records which of its words name a player, place or force. A template prints all of it with {@code ${text}}, or loops over its
 * runs to link them.
 */
public record Text(List<TextRun> runs) implements Printable {
    public static final Text EMPTY = new Text(List.of());

    /** Merges adjacent runs of plain words, so that escaping catches a smiley or tag that is split across two runs. */
    public Text {
        List<TextRun> joined = new ArrayList<>();
        for (TextRun run : runs) {
            int last = joined.size() - 1;
            if (last >= 0
                    && run.kind() == TextRun.Kind.WORDS
                    && joined.get(last).kind() == TextRun.Kind.WORDS) {
                joined.set(last, TextRun.words(joined.get(last).text() + run.text()));
            } else if (!run.text().isEmpty()) {
                joined.add(run);
            }
        }
        runs = List.copyOf(joined);
    }

    public static Text of(String words) {
        return new Text(List.of(TextRun.words(words)));
    }

    @Override
    public String plain() {
        return runs.size() == 1
                ? runs.get(0).text()
                : runs.stream().map(TextRun::text).collect(Collectors.joining());
    }

    public boolean empty() {
        return runs.isEmpty();
    }
}
