package herald.formula.effects;

import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.table.Faults;
import herald.game.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** A line of an {@code Effect}, with the indented lines below it if it ends in a colon. */
record EffectLine(SourceText source, List<EffectLine> block) {
    /** Nests a cell's lines by their indents. */
    static List<EffectLine> parse(SourceText cell, Faults faults) {
        return block(new ArrayDeque<>(cell.lines()), -1, 0, faults);
    }

    private static List<EffectLine> block(Deque<SourceText> lines, int outerIndent, int depth, Faults faults) {
        List<EffectLine> block = new ArrayList<>();
        int indent = lines.isEmpty() || depth == 0 ? 0 : lines.peek().indent();
        while (!lines.isEmpty() && lines.peek().indent() > outerIndent) {
            SourceText line = lines.remove();
            boolean afterCondition = !block.isEmpty()
                    && block.get(block.size() - 1).source().splitAtSign(':').isPresent();
            // A stray space before a plain line is harmless. Elsewhere it makes it unclear which block the line belongs
            // to.
            if (line.indent() != indent && (afterCondition || line.indent() < indent)) {
                line.mistake(Message.of("formula.effect.indent"), faults);
            }
            if (depth > FormulaLimit.DEPTH.most()) {
                line.mistake(FormulaLimit.DEPTH.exceeded(), faults);
                lines.clear();
            }
            boolean opens = line.text().endsWith(":");
            block.add(new EffectLine(
                    line,
                    opens
                            ? block(lines, block.isEmpty() && depth == 0 ? 0 : line.indent(), depth + 1, faults)
                            : List.of()));
        }
        return block;
    }

    /** The first word, in lower case. */
    String verb() {
        String text = source.text();
        int end = 0;
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
            end++;
        }
        return text.substring(0, end).toLowerCase(Locale.ROOT);
    }

    SourceText afterVerb() {
        return source.after(verb().length());
    }

    /** Returns the body after this line's colon: the rest of the line, or else the indented block. */
    List<EffectLine> body(SourceText afterColon) {
        return afterColon.isEmpty() ? block : List.of(new EffectLine(afterColon, block));
    }
}
