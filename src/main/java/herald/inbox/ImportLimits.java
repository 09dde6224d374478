package herald.inbox;

import herald.game.text.Message;
import herald.io.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Limits the size of one saved file. The limits are far above any real thread or mail, and fit a heap of 256 MB. */
final class ImportLimits {
    private static final int MOST_TAGS = 200_000;
    private static final int DEEPEST = 400;
    private static final int MOST_LINES = 20_000;
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int HEAD = 5000;
    private static final Pattern DECLARED_CHARSET = Pattern.compile("(?i)<meta[^>]+charset");

    private long tags;
    private long lines;
    private long characters;

    /** Parses a page within the limits. Jsoup decodes a page that declares its character set; otherwise the encoding is detected. */
    Document page(byte[] html) throws IOException {
        String markup = new String(html, StandardCharsets.ISO_8859_1);
        if (!DECLARED_CHARSET
                .matcher(markup)
                .region(0, Math.min(markup.length(), HEAD))
                .find()) {
            return page(TextFiles.read(html));
        }
        countTags(markup);
        return checkDepth(Jsoup.parse(new ByteArrayInputStream(html), null, ""));
    }

    Document page(String html) {
        countTags(html);
        return checkDepth(Jsoup.parse(html));
    }

    private void countTags(String html) {
        tags += html.chars().filter(letter -> letter == '<').count();
        check("tags", tags, MOST_TAGS);
    }

    private static Document checkDepth(Document page) {
        page.traverse((node, depth) -> check("nesting", depth, DEEPEST));
        return page;
    }

    /** Counts text that is to be read line by line, and returns it. */
    String text(String text) {
        characters += text.length();
        check("characters", characters, MOST_CHARACTERS);
        lines += text.lines().filter(line -> !line.isBlank()).count();
        check("lines", lines, MOST_LINES);
        return text;
    }

    private static void check(String limit, long amount, int most) {
        if (amount > most) {
            throw new UnreadableFile(Message.of("inbox.limit." + limit).with("most", most));
        }
    }
}
