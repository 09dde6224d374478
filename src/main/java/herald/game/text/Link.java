package herald.game.text;

import java.util.regex.Pattern;

/** A web address that a user gave, such as a battle report's. */
public record Link(String url) implements Value {
    private static final Pattern WEB = Pattern.compile("(?i)https?://[\\w\\-.~:/?#@!$&*+,;=%]+");

    /** A link if the text is a plain web address and nothing else; otherwise just words. */
    public static Value orWords(String text) {
        return WEB.matcher(text).matches() ? new Link(text) : new Words(text);
    }
}
