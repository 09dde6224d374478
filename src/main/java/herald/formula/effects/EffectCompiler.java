package herald.formula.effects;

import herald.formula.language.Formula;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.Scope;
import herald.formula.state.Datum;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles the {@code Effect} of one order or rule: its blocks and names, and the rules that it calls with {@code do}. */
public final class EffectCompiler {
    private static final List<String> VERBS = List.of(
            "set",
            "add",
            "subtract",
            "move",
            "remove",
            "create",
            "do",
            "battle",
            "let",
            "say",
            "tell",
            "win",
            "if",
            "else",
            "for each");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");
    private static final Pattern FOR_EACH = Pattern.compile("(?is)each\\s+(" + NAME + ")\\s+in(?![\\p{L}\\d_])(.*)");

    private final FormulaCompiler formulas;
    private final RuleLibrary rules;
    private final EffectSummary summary = new EffectSummary();
    private final Deque<String> callers = new ArrayDeque<>();
    private Scope scope;
    private int depth;

    public EffectCompiler(FormulaCompiler formulas, RuleLibrary rules, Scope scope) {
        this.formulas = formulas;
        this.rules = rules;
        this.scope = scope;
    }

    public EffectSummary summary() {
        return summary;
    }

    FormulaCompiler formulas() {
        return formulas;
    }

    Scope scope() {
        return scope;
    }

    Effect mistake(SourceText at, Message cause) {
        at.mistake(cause, formulas.faults());
        return Effect.NOTHING;
    }

    /** Reports a line that starts with a known verb but is missing a required part. */
    Effect malformed(EffectLine line) {
        return mistake(
                line.source(),
                Message.of("formula.effect.form").with("form", Message.of("formula.form." + line.verb())));
    }

    public Effect effect(SourceText cell) {
        return formulas.hasRoomFor(cell)
                ? block(EffectLine.parse(cell.withoutEqualsSign(), formulas.faults()))
                : Effect.NOTHING;
    }

    public Effect rule(RuleSource rule) {
        return rule(rule, rule.forEach());
    }

    private Effect rule(RuleSource rule, Optional<GameTable> table) {
        Scope outer = scope;
        int slot = scope.nextSlot();
        scope = table.map(scope::about).orElse(scope);
        List<Formula> tests = rule.condition().lines().stream()
                .map(line -> formulas.compile(line, scope, ValueType.YES_NO))
                .toList();
        SortKeys order = SortKeys.compile(rule.orderBy(), scope, formulas);
        callers.push(rule.id());
        Effect effect = effect(rule.effect());
        callers.pop();
        scope = outer;
        return new RuleEffect(rule.id(), table, slot, tests, order, effect);
    }

    private Effect block(List<EffectLine> lines) {
        if (depth > FormulaLimit.DEPTH.most() && !lines.isEmpty()) {
            return mistake(lines.get(0).source(), FormulaLimit.DEPTH.exceeded());
        }
        depth++;
        Deque<EffectLine> rest = new ArrayDeque<>(lines);
        List<Effect> effects = new ArrayList<>();
        while (!rest.isEmpty()) {
            SourceText source = rest.peek().source();
            Effect effect = line(rest.remove(), rest);
            effects.add(run -> run.line(source, effect));
        }
        depth--;
        return run -> {
            for (Effect effect : effects) {
                effect.run(run);
            }
        };
    }

    private Effect line(EffectLine line, Deque<EffectLine> following) {
        return switch (line.verb()) {
            case "if" -> condition(line, following);
            case "else" -> mistake(line.source(), Message.of("formula.effect.else"));
            case "for" -> loop(line);
            case "let" -> let(line);
            case "do" -> call(line);
            case "set", "add", "subtract" -> new CellEffects(this, line).compile();
            case "move", "remove", "create", "battle" -> new RowEffects(this, line).compile();
            case "say", "tell", "win" -> new Announcements(this, line).compile();
            default ->
                mistake(
                        line.source(),
                        Message.of("formula.effect.unknown")
                                .with(
                                        "guess",
                                        Spelling.nearest(line.verb(), VERBS).map(Words::new))
                                .with("verbs", Listing.ofWords(Listing.Joint.OR, VERBS)));
        };
    }

    private Effect body(EffectLine line, SourceText afterColon) {
        List<EffectLine> body = line.body(afterColon);
        return body.isEmpty() ? mistake(line.source(), Message.of("formula.effect.empty-block")) : block(body);
    }

    private Effect condition(EffectLine line, Deque<EffectLine> following) {
        Optional<SourceText.Halves> halves = line.afterVerb().splitAtSign(':');
        if (halves.isEmpty()) {
            return malformed(line);
        }
        Formula test = formulas.compile(halves.get().left(), scope, ValueType.YES_NO);
        Effect then = body(line, halves.get().right());
        Effect otherwise = !following.isEmpty() && following.peek().verb().equals("else")
                ? otherwise(following.remove(), following)
                : Effect.NOTHING;
        return run -> (test.holds(run.evaluation()) ? then : otherwise).run(run);
    }

    private Effect otherwise(EffectLine line, Deque<EffectLine> following) {
        SourceText rest = line.afterVerb();
        EffectLine next = new EffectLine(rest, line.block());
        if (next.verb().equals("if")) {
            depth++;
            Effect chained = depth > FormulaLimit.DEPTH.most()
                    ? mistake(rest, FormulaLimit.DEPTH.exceeded())
                    : condition(next, following);
            depth--;
            return chained;
        }
        return rest.text().startsWith(":") ? body(line, rest.after(1)) : malformed(line);
    }

    private Effect loop(EffectLine line) {
        Optional<SourceText.Halves> halves = line.afterVerb().splitAtSign(':');
        Matcher header = FOR_EACH.matcher(halves.map(both -> both.left().text()).orElse(""));
        if (!header.matches()) {
            return malformed(line);
        }
        Formula list = formulas.list(halves.orElseThrow().left().after(header.start(2)), scope);
        Scope outer = scope;
        int slot = scope.nextSlot();
        scope = scope.with(header.group(1), list.type().item());
        Effect body = body(line, halves.orElseThrow().right());
        scope = scope.ending(header.group(1), outer);
        return run -> {
            for (Datum item : list.on(run.evaluation()).items()) {
                run.forItem(slot, item, () -> body.run(run));
            }
        };
    }

    private Effect let(EffectLine line) {
        Optional<SourceText.Halves> halves = line.afterVerb().splitAtSign('=');
        if (halves.isEmpty() || !NAME.matcher(halves.get().left().text()).matches()) {
            return malformed(line);
        }
        String name = halves.get().left().text();
        Formula value = formulas.compile(halves.get().right(), scope);
        int slot = name(name, value.type(), value.secret());
        return run -> run.evaluation().bind(slot, run.evaluation().note(name, value.on(run.evaluation())));
    }

    /**
     * Gives a name to a value for the rest of the cell, and returns its slot. A name that is given again keeps its slot if
     * the kinds agree, so that a {@code let} under an {@code if} changes it only when the test holds.
     */
    int name(String name, ValueType type, Optional<String> secret) {
        Optional<Scope.Variable> known = scope.find(name).filter(one -> one.column() == null);
        Optional<ValueType> shared = known.flatMap(one -> FormulaCompiler.sharedType(one.type(), type));
        Scope.Variable variable = shared.isPresent()
                ? new Scope.Variable(
                        name, known.orElseThrow().slot(), shared.get(), null, secret.or(known.orElseThrow()::secret))
                : new Scope.Variable(name, scope.nextSlot(), type, null, secret);
        scope = scope.with(variable);
        return variable.slot();
    }

    /** Compiles {@code do}. If a row of the called rule's {@code For each} table is in scope, the rule runs for that row only. */
    private Effect call(EffectLine line) {
        SourceText name = line.afterVerb();
        Reading<RuleSource> found = rules.call(name.text());
        if (found.found().isEmpty()) {
            return name.isEmpty()
                    ? malformed(line)
                    : mistake(name, found.refusal().orElseThrow());
        }
        RuleSource rule = found.found().get();
        if (callers.contains(rule.id())) {
            List<String> circle = new ArrayList<>(callers);
            Collections.reverse(circle);
            circle.add(rule.id());
            return mistake(
                    name,
                    Message.of("formula.effect.recursion")
                            .with(
                                    "rules",
                                    Listing.ofWords(
                                            Listing.Joint.THEN,
                                            circle.subList(circle.indexOf(rule.id()), circle.size()))));
        }
        Effect effect = rule(rule, rule.forEach().filter(table -> !scope.isAbout(table)));
        return run -> run.log().calling(rule.id(), () -> run.evaluation().keepingNames(() -> effect.run(run)));
    }
}
