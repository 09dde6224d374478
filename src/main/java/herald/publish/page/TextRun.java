package herald.publish.page;

/**
 * A piece of a {@link Text}. It never holds markup.
 *
 * @param target the slug of the player, place or force that it names, or a link's address; otherwise blank
 * @param colour the named player's colour as {@code #rrggbb}; otherwise blank
 */
public record TextRun(String text, Kind kind, String target, String colour) {
    public enum Kind {
        WORDS,
        PLAYER,
        PLACE,
        FORCE,
        LINK
    }

    public static TextRun words(String text) {
        return new TextRun(text, Kind.WORDS, "", "");
    }
}
