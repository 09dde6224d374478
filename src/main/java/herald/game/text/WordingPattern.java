package herald.game.text;

import java.util.ArrayList;
import java.util.List;

/** A parsed wording pattern: literal text and the slots between it. */
record WordingPattern(List<Piece> pieces) {
    /** Slots nested deeper than this are left as they were typed, so that they cannot overflow the stack. */
    private static final int DEEPEST = 20;

    enum Use {
        LITERAL,
        PLAIN,
        POSSESSIVE,
        PLURAL,
        IF_GIVEN
    }

    /** One piece of a pattern. Its {@code text} is either the literal text or the name of a message's part. */
    record Piece(Use use, String text, List<WordingPattern> branches) {}

    static WordingPattern parse(String pattern) {
        return parse(pattern, 0);
    }

    private static WordingPattern parse(String pattern, int depth) {
        List<Piece> pieces = new ArrayList<>();
        int from = 0;
        while (from < pattern.length()) {
            int open = pattern.indexOf('{', from);
            int close = open < 0 || depth > DEEPEST ? -1 : unnested(pattern, '}', open + 1);
            if (close < 0) {
                pieces.add(new Piece(Use.LITERAL, pattern.substring(from), List.of()));
                break;
            }
            if (open > from) {
                pieces.add(new Piece(Use.LITERAL, pattern.substring(from, open), List.of()));
            }
            pieces.add(slot(pattern.substring(open + 1, close), depth));
            from = close + 1;
        }
        return new WordingPattern(List.copyOf(pieces));
    }

    private static Piece slot(String body, int depth) {
        int colon = body.indexOf(':');
        if (colon < 0) {
            return body.endsWith("'s")
                    ? new Piece(Use.POSSESSIVE, body.substring(0, body.length() - 2), List.of())
                    : new Piece(Use.PLAIN, body, List.of());
        }
        int bar = unnested(body, '|', colon + 1);
        List<WordingPattern> branches = List.of(
                parse(body.substring(colon + 1, bar < 0 ? body.length() : bar), depth + 1),
                parse(bar < 0 ? "" : body.substring(bar + 1), depth + 1));
        return body.startsWith("?")
                ? new Piece(Use.IF_GIVEN, body.substring(1, colon), branches)
                : new Piece(Use.PLURAL, body.substring(0, colon), branches);
    }

    private static int unnested(String text, char wanted, int from) {
        int depth = 0;
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == wanted && depth == 0) {
                return i;
            }
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        }
        return -1;
    }
}
