package herald.publish.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * Control characters that carry a post's structure from the templates to the {@link PostSplitter}, which removes them. User text cannot
 * contain them, since every {@link TextEscape} drops them.
 */
final class ControlMarks {
    static final String BLOCK = "\u0001";
    static final String BLOCK_END = "\u0002";
    /** Separates the fields of a {@link PostBlock}. */
    static final String FIELD = "\u0003";
    /** A space inside a tag, at which a post must not be split. */
    static final String HARD_SPACE = "\u0004";
    /** A point inside a very long word at which it may be split. */
    static final String BREAK_POINT = "\u0005";
    /** Marks each picture, so that the pictures of a part can be counted. */
    static final String PICTURE = "\u0006";

    private static final Pattern AFTER_A_BREAK = Pattern.compile("(?<=[ \n" + BREAK_POINT + "])");

    private ControlMarks() {}

    static String erase(String text) {
        return text.replace(HARD_SPACE, " ").replace(BREAK_POINT, "").replace(PICTURE, "");
    }

    /**
     * Splits markup between tags into pieces no larger than {@code most}. A piece keeps its trailing space, and exceeds the limit only if
     * it has no break point.
     */
    static List<String> cut(String markup, int most, ToIntFunction<String> size) {
        if (size.applyAsInt(markup) <= most) {
            return List.of(markup);
        }
        List<String> pieces = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        int used = 0;
        for (String word : AFTER_A_BREAK.split(markup, -1)) {
            int more = size.applyAsInt(word);
            if (used > 0 && used + more > most) {
                pieces.add(piece.toString());
                piece.setLength(0);
                used = 0;
            }
            piece.append(word);
            used += more;
        }
        pieces.add(piece.toString());
        return pieces;
    }
}
