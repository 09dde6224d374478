package herald.publish.markup;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Strips forum markup from a finished message, so that it can be sent by email. Text that players typed is preserved. */
public final class PlainText {
    /** Matches a code block, an escaped word, a link, a tag or an entity. A single pass avoids decoding any text twice. */
    private static final Pattern BBCODE = Pattern.compile("(?s)\\[(code|nobbc|plain|noparse|noubbc)](.*?)\\[/\\1]"
            + "|\\[url=([^\\]]*)](.*?)\\[/url]"
            + "|\\[(/?(?:[a-z]+|\\*))(?:=[^\\[\\]]*)?]"
            + "|&#(\\d{2,3});");

    private static final Pattern MARKDOWN = Pattern.compile("(?sm)```\\w*\\n(.*?)\\n```"
            + "|\\[((?:\\\\.|[^\\]\\\\])*)]\\(<?([^)>\\s]*)>?\\)"
            + "|\\\\(\\p{Punct})"
            + "|^#+ |\\*+");

    private PlainText() {}

    /** Converts a message to plain text. {@code engine} is the {@link Profile#engine} that the message was written for. */
    public static String of(String markup, String engine) {
        boolean markdown = engine.startsWith("disco");
        return (markdown ? fromMarkdown(markup) : fromBbcode(markup))
                .replaceAll("[\\u2060\\u200b]", "")
                .replaceAll("\\n{3,}", "\n\n");
    }

    private static String fromBbcode(String markup) {
        return BBCODE.matcher(markup).replaceAll(found -> {
            String plain;
            if (found.group(1) != null) {
                plain = found.group(2);
            } else if (found.group(3) != null) {
                plain = fromBbcode(found.group(4)) + " <" + found.group(3) + ">";
            } else if (found.group(5) != null) {
                plain = switch (found.group(5)) {
                    case "*", "li" -> "- ";
                    case "/td", "/th" -> " | ";
                    default -> "";
                };
            } else {
                plain = Character.toString(Integer.parseInt(found.group(6)));
            }
            return Matcher.quoteReplacement(plain);
        });
    }

    private static String fromMarkdown(String markup) {
        return MARKDOWN.matcher(markup).replaceAll(found -> {
            String plain = found.group(2) != null
                    ? fromMarkdown(found.group(2)) + " <" + found.group(3) + ">"
                    : Objects.requireNonNullElse(found.group(1), Objects.requireNonNullElse(found.group(4), ""));
            return Matcher.quoteReplacement(plain);
        });
    }
}
