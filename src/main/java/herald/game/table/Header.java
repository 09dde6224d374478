package herald.game.table;

import herald.game.text.Spelling;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's headings, found again however they were spelt. */
public final class Header {
    private final List<String> names;
    private final Map<String, Integer> indexes = new ConcurrentHashMap<>();

    public Header(List<String> names) {
        this.names = List.copyOf(names);
    }

    public List<String> names() {
        return names;
    }

    /** The first column of that name, from 0, or -1. */
    public int indexOf(String name) {
        // Every cell that is read comes this way, and computeIfAbsent may lock even when it finds the name.
        Integer known = indexes.get(name);
        return known != null
                ? known
                : indexes.computeIfAbsent(
                        name,
                        wanted -> IntStream.range(0, names.size())
                                .filter(i -> Spelling.same(names.get(i), wanted))
                                .findFirst()
                                .orElse(-1));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Header header && names.equals(header.names);
    }

    @Override
    public int hashCode() {
        return names.hashCode();
    }

    @Override
    public String toString() {
        return names.toString();
    }
}
