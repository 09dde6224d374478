package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.ItemList;
import herald.formula.state.PlayFault;
import herald.formula.state.ValueType;
import herald.formula.state.Visibility;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.report.Audience;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.List;

/** A text with formulas in braces, such as {@code "You have only {Player.Reserve}."}, or any formula that gives a text. */
public record TextTemplate(List<Formula> parts) {
    /** A finished text, and the audience that may see everything in it. */
    public record Worded(Value text, Audience audience) {}

    public static TextTemplate compile(SourceText source, Scope scope, FormulaCompiler compiler) {
        String text = source.text();
        boolean quoted = text.length() > 1
                && text.startsWith("\"")
                && text.endsWith("\"")
                && !text.substring(1, text.length() - 1)
                        .replaceAll("\\{[^{}]*}", "")
                        .replace("\"\"", "")
                        .contains("\"");
        if (!quoted || source.length() > FormulaLimit.LENGTH.most()) {
            return new TextTemplate(List.of(compiler.compile(source, scope)));
        }
        List<Formula> parts = new ArrayList<>();
        int from = 1;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', from)) {
            int close = text.indexOf('}', open);
            if (close < 0) {
                source.after(open).mistake(Message.of("formula.syntax.open-brace"), compiler.faults());
                break;
            }
            parts.add(words(source, text.substring(from, open)));
            parts.add(compiler.compile(source.part(open + 1, close).withSingleQuotes(), scope));
            from = close + 1;
        }
        parts.add(words(source, text.substring(from, text.length() - 1)));
        return new TextTemplate(List.copyOf(parts));
    }

    private static Formula words(SourceText source, String text) {
        return Formula.constant(source, ValueType.TEXT, Datum.of(text.replace("\"\"", "\"")));
    }

    /** Evaluates the template. Players, places and forces remain references, so that pages can link them. */
    public Worded on(Evaluation evaluation) {
        List<Value> values = new ArrayList<>();
        Audience audience = Audience.PUBLIC;
        int length = 0;
        for (Formula part : parts) {
            Evaluation.Observed seen = evaluation.observeThroughFog(part::on);
            Datum value = seen.value();
            audience = Visibility.both(
                    audience,
                    Visibility.both(seen.audience(), evaluation.visibility().ofEvent(value)));
            length += value instanceof ItemList
                    ? Math.min(value.items().size(), FormulaLimit.TEXT.most() / 10)
                    : value.text().length();
            PlayFault.check(FormulaLimit.TEXT, length);
            values.add(value.describe());
        }
        // Charge extra work, because the line will be rendered in every output format.
        evaluation.spend(20 * length);
        return new Worded(Listing.of(Listing.Joint.NONE, values), audience);
    }
}
