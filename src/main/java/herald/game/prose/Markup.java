package herald.game.prose;

import herald.game.text.Message;
import herald.game.text.Reading;
import java.util.Optional;
import java.util.regex.Pattern;

/** Removes forum markup, quotations, list numbers and smileys from a line. */
public final class Markup {
    private static final Pattern STRUCK =
            Pattern.compile("(?i)~~|[\\[<]/(?:s|strike|del)[\\]>]|[\\[<](?:strike|del)[\\]>]|^\\[s]|[\\u0336❌✗✘🚫]");
    private static final Pattern QUOTATION =
            Pattern.compile("(?i)\\[quote\\b[^\\]]{0,200}](?:(?!\\[quote).)*?\\[/quote]");
    private static final Pattern PART_QUOTED = Pattern.compile("(?i)\\[/?quote\\b|</?blockquote|^>");
    private static final Pattern ITEM = Pattern.compile("(?i)\\[(?:\\*|/?li)]|</?li>|<br ?/?>|\\s•\\s");
    private static final Pattern TAG = Pattern.compile(
            "(?i)\\[/?(?:[biu]|colou?r|size|font|list|[ou]l|code|center|spoiler|highlight)(?:=[^\\[\\]]{0,40})?]"
                    + "|</?(?:[biup]|em|strong|[ou]l|code)>|[*`]+(?!\\s*\\d)|\\*\\*|(?<![\\p{L}\\d])_+|_+(?![\\p{L}\\d])");
    private static final Pattern SMILEY = Pattern.compile(
            "(?<=\\s)(?:[:;]-?[)(DPp]|:[a-z_]{2,20}:)(?=\\s|$)|[\\x{1F300}-\\x{1FAFF}\\u2694\\u2705\\u263A\\uFE0F]");
    private static final Pattern BULLET = Pattern.compile(
            "(?i)^[;\\s]*(?:(?:[-–—*•·]|#+|\\(?#?\\d{1,2}[.):]|#\\d{1,2}|\\d{1,2} -|[ivx]{1,4}\\.|[ivx]{2,4}\\)|[b-eg-z]\\)|a\\))\\s+|\\d{1,2}[.)](?=\\p{L}))?|[;\\s]+$");

    private static final String PLAIN_SIGNS = " -/,():>.!?'0123456789";

    private Markup() {}

    /** Returns the player's own words. A line that is struck out or only partly quoted is refused. */
    public static Reading<String> strip(String line) {
        if (isPlain(line)) {
            return Reading.of(line.strip());
        }
        String own = QUOTATION.matcher(line).replaceAll(" ").strip();
        if (STRUCK.matcher(own).find()) {
            return Reading.refused(Message.of("common.order.struck-out").with("text", line));
        }
        if (PART_QUOTED.matcher(own).find()) {
            return Reading.refused(Message.of("common.order.quoted").with("text", line));
        }
        String plain = TAG.matcher(ITEM.matcher(own).replaceAll("; ")).replaceAll(" ");
        plain = SMILEY.matcher(plain).replaceAll("").replace("&gt;", ">").replace("&amp;", "&");
        return Reading.of(
                BULLET.matcher(plain.replaceAll("\\h{2,}|\\u00a0", " ")).replaceAll(""));
    }

    /** Whether the line clearly has no markup. This check avoids the regular expressions, which take longer than reading the order. */
    private static boolean isPlain(String line) {
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (Character.isLetter(c)) {
                continue;
            }
            boolean endsListNumber = i <= 4 && (c == ')' || c == '.');
            if (i == 0
                    || endsListNumber
                    || PLAIN_SIGNS.indexOf(c) < 0
                    || (line.charAt(i - 1) == ' ' && (c == ' ' || c == ':'))) {
                return false;
            }
        }
        return true;
    }

    /** Finds a sign that questions, quotes or strikes out the text, which a comparison of letters alone would miss. */
    public static Optional<String> doubtfulSign(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '?'
                    || (c == '>' && i == 0)
                    || (c > '}' && (text.startsWith("~~", i) || "¿？❓❌✗✘\u0336".indexOf(c) >= 0))) {
                return Optional.of(String.valueOf(c));
            }
        }
        return Optional.empty();
    }
}
