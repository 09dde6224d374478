package herald.publish.site;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Encodes a map as its differences from another. Most of a map is terrain, which play does not change, so a frame of
 * the explorer is a fraction of the size of its SVG.
 */
final class SvgPatch {
    /** The shortest text worth copying from the base. A reference to a shorter one would be longer than the text. */
    private static final int WORTH_COPYING = 24;

    /** A token is looked up by this many leading characters, which distinguish it from nearly all others. */
    private static final int KEY_LENGTH = 80;

    sealed interface Piece {}

    /** A range of the base. Its indexes count UTF-16 units, as both Java and JavaScript do. */
    record Copy(int from, int to) implements Piece {
        @JsonValue
        List<Integer> range() {
            return List.of(from, to);
        }
    }

    record Fresh(@JsonValue String text) implements Piece {}

    private final char[] base;
    private final Map<String, Integer> starts = new HashMap<>();

    SvgPatch(String svg) {
        base = svg.toCharArray();
        int start = 0;
        while (start < base.length) {
            int end = endOfToken(base, start);
            if (end - start >= WORTH_COPYING) {
                starts.putIfAbsent(key(base, start, end), start);
            }
            start = end;
        }
    }

    List<Piece> to(String svg) {
        char[] target = svg.toCharArray();
        List<Piece> pieces = new ArrayList<>();
        StringBuilder fresh = new StringBuilder();
        int at = 0;
        while (at < target.length) {
            int end = endOfToken(target, at);
            Integer start = starts.get(key(target, at, end));
            int common = start == null ? 0 : common(target, at, start);
            if (start != null && common >= WORTH_COPYING) {
                flush(fresh, pieces);
                pieces.add(new Copy(start, start + common));
                at += common;
            } else {
                fresh.append(svg, at, end);
                at = end;
            }
        }
        flush(fresh, pieces);
        return pieces;
    }

    /** Returns the length of the run of whole tokens that match from {@code at} in the target and {@code start} in the base. */
    private int common(char[] target, int at, int start) {
        int length = Arrays.mismatch(target, at, target.length, base, start, base.length);
        if (length < 0 || at + length == target.length) {
            return target.length - at;
        }
        while (length > 0 && !beginsToken(target, at + length)) {
            length--;
        }
        return length;
    }

    private static String key(char[] text, int start, int end) {
        return new String(text, start, Math.min(KEY_LENGTH, end - start));
    }

    private static int endOfToken(char[] text, int start) {
        int end = start + 1;
        while (end < text.length && ((text[end] != '<' && text[end] != ' ') || !beginsToken(text, end))) {
            end++;
        }
        return end;
    }

    /** Whether a token begins here. Tokens begin at each tag and at each path's {@code d} attribute. */
    private static boolean beginsToken(char[] text, int at) {
        return text[at] == '<'
                || (text[at] == ' ' && at + 2 < text.length && text[at + 1] == 'd' && text[at + 2] == '=');
    }

    private static void flush(StringBuilder fresh, List<Piece> pieces) {
        if (!fresh.isEmpty()) {
            pieces.add(new Fresh(fresh.toString()));
            fresh.setLength(0);
        }
    }
}
