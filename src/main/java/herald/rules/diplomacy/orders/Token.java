package herald.rules.diplomacy.orders;

import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.Site;

/**
 * A word or name that matters to the grammar.
 *
 * @param site the place of a {@link TokenKind#PLACE}
 * @param number the value of a {@link TokenKind#NUMBER}
 * @param separated whether a comma, a bracket, "and" or the like comes before it
 * @param part where it stands in the line
 */
record Token(TokenKind kind, Site site, int number, boolean separated, Part part) {
    static final Site NO_SITE = Site.of(ProvinceGraph.NOWHERE);
    static final Token END = of(TokenKind.END);

    /**
     * A stretch of a line.
     *
     * @param clause how many semicolons come before it
     * @param depth how many brackets are open
     * @param asides how many outermost brackets have been opened
     */
    record Part(int clause, int depth, int asides) {
        static final Part FIRST = new Part(0, 0, 0);

        Part after(char sign) {
            return switch (sign) {
                case ';' -> new Part(clause + 1, depth, asides);
                case '(', '[', '{' -> new Part(clause, depth + 1, depth == 0 ? asides + 1 : asides);
                case ')', ']', '}' -> new Part(clause, Math.max(0, depth - 1), asides);
                default -> this;
            };
        }

        boolean aside() {
            return depth > 0;
        }

        /** Returns whether this part is still inside the brackets that an earlier part was in. */
        boolean staysWithin(Part earlier) {
            return !earlier.aside() || (depth >= earlier.depth && asides == earlier.asides);
        }
    }

    /** Makes a token that corresponds to no word of the line. It is marked as separated, as if a comma came before it. */
    static Token of(TokenKind kind) {
        return new Token(kind, NO_SITE, 0, true, Part.FIRST);
    }

    Token as(TokenKind other) {
        return other == kind ? this : new Token(other, site, number, separated, part);
    }

    Token separatedIf(boolean also) {
        return also && !separated ? new Token(kind, site, number, true, part) : this;
    }
}
