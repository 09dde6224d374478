package herald.variants.php;

/** A word, a number, a string without its quotes, or one punctuation character. A variable keeps its dollar sign. */
record PhpToken(String text, boolean quoted) {
    boolean is(String word) {
        return !quoted && text.equalsIgnoreCase(word);
    }

    /** Returns 1 for an opening bracket of any kind, -1 for a closing one, and otherwise 0. */
    int nesting() {
        return quoted || text.length() > 1 ? 0 : "([{".contains(text) ? 1 : ")]}".contains(text) ? -1 : 0;
    }
}
