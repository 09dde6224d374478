package herald.campaign.ledger;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The parts of a ledger file, as {@link TextOut} wrote them. */
final class TextIn {
    private final Map<String, List<String>> parts = new HashMap<>();
    private final Memo memo;

    /**
     * What lines have been read as. Most of a step's lines repeat the step's before, so sharing them makes a long
     * campaign quick to load and small in memory.
     */
    static final class Memo {
        private final Map<Class<?>, Map<String, Object>> known = new HashMap<>();

        <T> T of(Class<T> kind, String line, Supplier<T> read) {
            return kind.cast(
                    known.computeIfAbsent(kind, any -> new HashMap<>()).computeIfAbsent(line, any -> read.get()));
        }
    }

    TextIn(String text, Memo memo) {
        this.memo = memo;
        List<String> part = new ArrayList<>();
        for (String line : text.lines().toList()) {
            if (line.startsWith("# ")) {
                part = parts.computeIfAbsent(line.substring(2), name -> new ArrayList<>());
            } else if (!line.isBlank()) {
                part.add(line);
            }
        }
    }

    Memo memo() {
        return memo;
    }

    /** A part that is absent has no lines. */
    List<String> lines(String part) {
        return parts.getOrDefault(part, List.of());
    }

    Fields only(String part) {
        return Fields.parse(lines(part).get(0));
    }

    <T> List<T> each(String part, Class<T> kind, Function<Fields, T> read) {
        return lines(part).stream()
                .map(line -> memo.of(kind, line, () -> read.apply(Fields.parse(line))))
                .toList();
    }
}
