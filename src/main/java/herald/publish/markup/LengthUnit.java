package herald.publish.markup;

/** The unit in which a forum measures a post's length. A line break counts as two, because browsers send it as CR LF. */
enum LengthUnit {
    CHARACTERS,
    BYTES,
    /** Counts characters after HTML escaping, so that a quotation mark counts as six. */
    HTML;

    int of(String text) {
        int size = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            size += c > '>' && c < 0x80 ? 1 : of(c);
        }
        return size;
    }

    private int of(char c) {
        if (c == '\n') {
            return 2;
        }
        return switch (this) {
            case CHARACTERS -> 1;
            case BYTES -> c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
            case HTML -> c == '"' ? 6 : c == '&' ? 5 : c == '<' || c == '>' ? 4 : Character.isSurrogate(c) ? 5 : 1;
        };
    }
}
