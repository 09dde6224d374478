package herald.inbox;

import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits plain text, BBCode or Markdown into lines, and marks those that are quoted or struck out. */
final class PlainLines {
    private static final Pattern QUOTE_TAG = Pattern.compile("(?i)\\[(/?)quote(?:[= ][^\\]\\n]{0,200})?]");
    private static final Pattern STRIKE = Pattern.compile("(?i)\\[(s|strike|del)]|(?<!~)~~(?=[^~\\s])");
    private static final Pattern STYLE = Pattern.compile(
            "(?i)\\[/?(b|i|u|code|list|li|\\*|color|size|font|spoiler|center)(=[^\\]\\n]{0,40})?]|\\*\\*|`{1,3}|\\|\\|");
    private static final Pattern BULLET = Pattern.compile("^(?:[-*•·]|\\d{1,2}[.)])\\s+");

    private static final Pattern QUOTE_MARKS = Pattern.compile("^[> ]+");
    private static final Pattern INVISIBLE = Pattern.compile("[\\u200B\\u200E\\u2060\\uFEFF\\u00AD]");
    private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    private PlainLines() {}

    /** Splits text into lines. A quotation that lacks one of its tags may begin or end anywhere, so the lines on that side are doubtful. */
    static List<Line> of(String text) {
        List<Line> lines = new ArrayList<>();
        Matcher tag = QUOTE_TAG.matcher(text);
        int depth = 0;
        int from = 0;
        while (tag.find()) {
            boolean opens = tag.group(1).isEmpty();
            if (depth == 0 || (depth == 1 && !opens)) {
                Role role = depth > 0 ? Role.QUOTED : opens ? Role.OWN : Role.DOUBTFUL;
                addText(text.substring(from, tag.start()), role, lines);
                from = tag.end();
            }
            depth = Math.max(0, depth + (opens ? 1 : -1));
        }
        addText(tag.reset(text.substring(from)).replaceAll("\n"), depth == 0 ? Role.OWN : Role.DOUBTFUL, lines);
        return lines;
    }

    /** Tidies a line and adds it, unless it is empty. */
    static void add(String typed, Role role, List<Line> lines) {
        String text = tidy(typed);
        String words =
                BULLET.matcher(QUOTE_MARKS.matcher(text).replaceFirst("")).replaceFirst("");
        if (!words.isEmpty()) {
            lines.add(new Line(words, text.startsWith(">") ? Role.QUOTED : role));
        }
    }

    static String tidy(String typed) {
        // Text from Windows that is labelled ISO-8859-1 has its dashes at U+0096 and U+0097.
        String text =
                INVISIBLE.matcher(typed).replaceAll("").replace('\u0096', '-').replace('\u0097', '-');
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** Adds text that may hold strike-through tags. An unclosed tag may end anywhere, so it makes the rest of the text doubtful. */
    private static void addText(String text, Role role, List<Line> lines) {
        StringBuilder kept = new StringBuilder();
        Matcher opening = STRIKE.matcher(text);
        int from = 0;
        while (opening.find(from)) {
            String mark = opening.group(1) == null ? "~~" : "[/" + opening.group(1) + "]";
            Matcher closing = Pattern.compile(mark, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                    .matcher(text);
            kept.append(text, from, opening.start());
            if (!closing.find(opening.end())) {
                int lineStart = kept.lastIndexOf("\n") + 1;
                addLines(kept.substring(0, lineStart), role, lines);
                addLines(
                        kept.substring(lineStart) + text.substring(opening.end()),
                        role == Role.OWN ? Role.DOUBTFUL : role,
                        lines);
                return;
            }
            String struck = text.substring(opening.end(), closing.start());
            addLines(struck, role == Role.QUOTED ? role : Role.STRUCK, lines);
            kept.append(struck.contains("\n") ? '\n' : ' ');
            from = closing.end();
        }
        addLines(kept.append(text, from, text.length()).toString(), role, lines);
    }

    private static void addLines(String text, Role role, List<Line> lines) {
        text.lines().forEach(line -> add(STYLE.matcher(line).replaceAll(""), role, lines));
    }
}
