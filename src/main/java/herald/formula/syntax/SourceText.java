package herald.formula.syntax;

import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A section of a cell's text, with its position for error messages.
 *
 * @param whole the cell's text with straight quotes
 */
public record SourceText(Location at, String whole, int from, int to) {
    private static final int QUOTED = 40;

    /** The text on either side of a keyword or a sign. */
    public record Halves(SourceText left, SourceText right) {}

    public static SourceText of(Cell cell) {
        return new SourceText(
                cell.at(),
                ExcelNotation.straightQuotes(cell.text()),
                0,
                cell.text().length());
    }

    public String text() {
        return whole.substring(from, to);
    }

    public int length() {
        return to - from;
    }

    public boolean isEmpty() {
        return from == to;
    }

    /** The part between two offsets into this text, without the white space around it. */
    public SourceText part(int start, int end) {
        int last = Math.min(from + end, to);
        int first = Math.min(from + start, last);
        while (first < last && Character.isWhitespace(whole.charAt(first))) {
            first++;
        }
        while (last > first && Character.isWhitespace(whole.charAt(last - 1))) {
            last--;
        }
        return new SourceText(at, whole, first, last);
    }

    public SourceText after(int start) {
        return part(start, length());
    }

    /** Replaces a leading equals sign with a space. Excel users often type one out of habit. */
    public SourceText withoutEqualsSign() {
        return text().startsWith("=")
                ? new SourceText(at, whole.substring(0, from) + " " + whole.substring(from + 1), from, to)
                : this;
    }

    /** Undoubles the quotes that were doubled, Excel-style, inside the braces of a text. The length stays the same. */
    public SourceText withSingleQuotes() {
        String single = text().replaceAll("\"\"([^\",;()]+)\"\"", " \"$1\" ");
        return new SourceText(at, whole.substring(0, from) + single + whole.substring(to), from, to);
    }

    /** The spaces before this text on its line. */
    public int indent() {
        return from - whole.lastIndexOf('\n', from - 1) - 1;
    }

    /** The lines that are neither blank nor comments. A line continues while a bracket is open or if it ends in an operator. */
    public List<SourceText> lines() {
        String text = text();
        List<SourceText> lines = new ArrayList<>();
        int start = 0;
        int next = 0;
        int depth = 0;
        for (String line : text.split("\n", -1)) {
            String bare = ExcelNotation.withoutStrings(line).strip();
            next += line.length() + 1;
            if (depth == 0 && (bare.startsWith("#") || bare.startsWith("//"))) {
                start = next;
                continue;
            }
            depth += bare.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
            boolean runsOn = depth > 0 || (!bare.isEmpty() && "+-*/&".indexOf(bare.charAt(bare.length() - 1)) >= 0);
            if (!runsOn || next > text.length()) {
                lines.add(part(start, next - 1));
                start = next;
                depth = 0;
            }
        }
        lines.removeIf(SourceText::isEmpty);
        return lines;
    }

    /**
     * Splits at the first keyword that follows a complete value, outside quotes and brackets. No word is reserved, so in
     * {@code set To.Owner to Player} the first "To" is a name.
     */
    public Optional<Halves> splitAtWord(String keyword) {
        return splitAt(Pattern.compile("(?i)(?:[\\p{L}\\d_%]\\s+|[)\"]\\s*)(" + keyword + ")(?![\\p{L}\\d_.])"));
    }

    /** Splits at the first such sign outside quotes and brackets. */
    public Optional<Halves> splitAtSign(char sign) {
        int index = ExcelNotation.topLevel(text()).indexOf(sign);
        return index < 0 ? Optional.empty() : Optional.of(new Halves(part(0, index), after(index + 1)));
    }

    /** Splits at the pattern's first group, matching only the text outside quotes and brackets. */
    public Optional<Halves> splitAt(Pattern pattern) {
        Matcher found = pattern.matcher(ExcelNotation.topLevel(text()));
        return found.find() ? Optional.of(new Halves(part(0, found.start(1)), after(found.end(1)))) : Optional.empty();
    }

    /** Says where the text begins, as in "line 2, character 14", and quotes its start. */
    public Message position() {
        long line = whole.substring(0, from).chars().filter(c -> c == '\n').count() + 1;
        String quoted = text().lines().findFirst().orElse("");
        return Message.of("formula.position")
                .with("line", whole.contains("\n") ? (double) line : 0)
                .with("character", indent() + 1)
                .with("text", quoted.length() > QUOTED ? quoted.substring(0, QUOTED) + "…" : quoted);
    }

    /** Reports a mistake in this text. */
    public void mistake(Message cause, Faults faults) {
        faults.add(at, locating(cause));
    }

    /** Puts this text's position before a message about it. */
    public Message locating(Message cause) {
        return Message.of("formula.mistake").with("position", position()).with("cause", cause);
    }
}
