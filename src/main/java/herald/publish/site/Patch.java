package herald.publish.site;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One map told as its differences from another. Most of a map is its ground, which play does not change, so a frame
 * of the explorer is a fraction of its SVG.
 */
final class Patch {
    /** Shorter than this, a reference would cost more than the text. */
    private static final int WORTH_COPYING = 24;

    /** A stretch of the patched text. */
    sealed interface Piece {}

    /** Of the base, from one index up to another, counted in UTF-16 as Java and JavaScript both do. */
    record Copy(int from, int to) implements Piece {
        @JsonValue
        List<Integer> range() {
            return List.of(from, to);
        }
    }

    record Fresh(@JsonValue String text) implements Piece {}

    private final String base;
    private final Map<String, Integer> starts = new HashMap<>();

    Patch(String base) {
        this.base = base;
        int start = 0;
        for (String token : tokens(base)) {
            starts.putIfAbsent(token, start);
            start += token.length();
        }
    }

    List<Piece> to(String target) {
        List<Piece> pieces = new ArrayList<>();
        StringBuilder fresh = new StringBuilder();
        for (String token : tokens(target)) {
            Integer start = starts.get(token);
            if (fresh.isEmpty()
                    && !pieces.isEmpty()
                    && pieces.get(pieces.size() - 1) instanceof Copy copy
                    && base.startsWith(token, copy.to())) {
                pieces.set(pieces.size() - 1, new Copy(copy.from(), copy.to() + token.length()));
            } else if (start != null && token.length() >= WORTH_COPYING) {
                flush(fresh, pieces);
                pieces.add(new Copy(start, start + token.length()));
            } else {
                fresh.append(token);
            }
        }
        flush(fresh, pieces);
        return pieces;
    }

    /** The text, cut before each tag and before each path's data. */
    private static List<String> tokens(String svg) {
        List<String> tokens = new ArrayList<>();
        int start = 0;
        for (int i = 1; i < svg.length(); i++) {
            char letter = svg.charAt(i);
            if (letter == '<' || (letter == ' ' && svg.startsWith(" d=\"", i))) {
                tokens.add(svg.substring(start, i));
                start = i;
            }
        }
        tokens.add(svg.substring(start));
        return tokens;
    }

    private static void flush(StringBuilder fresh, List<Piece> pieces) {
        if (!fresh.isEmpty()) {
            pieces.add(new Fresh(fresh.toString()));
            fresh.setLength(0);
        }
    }
}
