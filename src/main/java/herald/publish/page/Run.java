package herald.publish.page;

/**
 * A stretch of text, never markup.
 *
 * @param target the slug of the player, place or force that it names, or a link's address; else blank
 * @param colour a player's, as {@code #rrggbb}; else blank
 */
public record Run(String text, Kind kind, String target, String colour) {
    public enum Kind {
        WORDS,
        PLAYER,
        PLACE,
        FORCE,
        LINK
    }

    public static Run words(String text) {
        return new Run(text, Kind.WORDS, "", "");
    }
}
