package herald.formula.rulebook;

import static java.util.Objects.requireNonNull;

import herald.formula.effects.Effect;
import herald.formula.effects.EffectCompiler;
import herald.formula.effects.RuleLibrary;
import herald.formula.effects.RuleSource;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.Scope;
import herald.formula.state.GameModel;
import herald.formula.state.GameTable;
import herald.formula.syntax.SourceText;
import herald.game.OwnRule;
import herald.game.StepSpec;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles the rows of Rules. */
final class RulesSheetReader {
    private static final Pattern AROUND_A_STEP = Pattern.compile("(?i)(before|after)\\s+(.+)");

    private record Timing(TimedRule.When when, String step) {}

    private final FormulaCompiler compiler;
    private final List<StepSpec> steps;
    private final Map<Row, RuleSource> sources = new LinkedHashMap<>();
    private final RuleLibrary library;

    RulesSheetReader(FormulaCompiler compiler, List<StepSpec> steps, List<Row> rows) {
        this.compiler = compiler;
        this.steps = steps;
        rows.forEach(row -> sources.put(row, source(row)));
        this.library = new RuleLibrary(List.copyOf(sources.values()));
    }

    RuleLibrary library() {
        return library;
    }

    static OwnRule about(Row row) {
        return new OwnRule(
                row.text(RuleSheets.RULE),
                OwnRule.Kind.RULE,
                row.text(RuleSheets.TEXT),
                row.cell(RuleSheets.RULE).at());
    }

    private RuleSource source(Row row) {
        return new RuleSource(
                row.text(RuleSheets.RULE),
                row.cell(RuleSheets.FOR_EACH).filled().flatMap(this::table),
                SourceText.of(row.cell(RuleSheets.IF)),
                SourceText.of(row.cell(RuleSheets.ORDER_BY)),
                SourceText.of(row.cell(RuleSheets.EFFECT)));
    }

    private Optional<GameTable> table(Cell cell) {
        GameModel model = compiler.model();
        Optional<GameTable> table = model.table(cell.text())
                .or(() -> model.tables().stream()
                        .filter(one -> Spelling.same(one.singular(), cell.text()))
                        .findFirst());
        if (table.isEmpty()) {
            cell.choice(
                    Stream.concat(
                                    Stream.of("player", "place", "force"),
                                    model.tables().stream()
                                            .filter(one -> one.kind() == GameTable.Kind.CHANGING)
                                            .map(GameTable::name))
                            .toList(),
                    compiler.faults());
        }
        return table;
    }

    List<TimedRule> timedRules() {
        List<TimedRule> rules = new ArrayList<>();
        sources.forEach((row, source) -> row.cell(RuleSheets.WHEN).filled().ifPresent(cell -> {
            Optional<Timing> timing = timing(cell);
            boolean sound = timing.isPresent() && source.forEach().isPresent() == row.has(RuleSheets.FOR_EACH);
            Scope scope = sound ? Scope.forPlay() : Scope.withAnyName();
            boolean inBattle = timing.filter(found -> found.when() == TimedRule.When.EACH_BATTLE)
                    .isPresent();
            EffectCompiler effects = new EffectCompiler(
                    compiler, library, inBattle ? scope.about(compiler.model().battles()) : scope);
            Effect effect = effects.rule(source);
            timing.ifPresent(found -> rules.add(new TimedRule(
                    about(row),
                    found.when(),
                    found.step(),
                    row.cell(Common.FROM_TURN).count(compiler.faults()),
                    effect,
                    effects.summary())));
        }));
        return rules;
    }

    /** The rules that have a {@code When}, and so run without being called. */
    List<RuleSource> timedSources() {
        return sources.entrySet().stream()
                .filter(rule -> rule.getKey().has(RuleSheets.WHEN))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Warns of rules that never run, and checks them as far as possible. Call this after all callers have been compiled. */
    void checkUnused() {
        List<Row> unused = sources.keySet().stream()
                .filter(row -> !row.has(RuleSheets.WHEN)
                        && row.has(RuleSheets.EFFECT)
                        && !library.isCalled(row.text(RuleSheets.RULE)))
                .toList();
        for (Row row : unused) {
            compiler.faults()
                    .warn(
                            row.cell(RuleSheets.WHEN).at(),
                            Message.of("formula.rule.unused").with("rule", row.text(RuleSheets.RULE)));
            new EffectCompiler(compiler, library, Scope.withAnyName()).rule(requireNonNull(sources.get(row)));
        }
    }

    private Optional<Timing> timing(Cell cell) {
        Matcher around = AROUND_A_STEP.matcher(cell.text());
        Optional<String> step = steps.stream()
                .map(StepSpec::name)
                .filter(name -> around.matches() && Spelling.same(name, around.group(2)))
                .findFirst();
        boolean battles = !compiler.model().basis().sides().isEmpty();
        if (step.isPresent()) {
            return Optional.of(
                    new Timing(TimedRule.When.valueOf(around.group(1).toUpperCase(Locale.ROOT)), step.get()));
        } else if (Spelling.same(cell.text(), "start")) {
            return Optional.of(new Timing(TimedRule.When.START, ""));
        } else if (Spelling.same(cell.text(), "each battle")) {
            if (!battles) {
                compiler.faults().add(cell.at(), Message.of("formula.effect.no-battles-step"));
            }
            return Optional.of(new Timing(TimedRule.When.EACH_BATTLE, ""));
        }
        cell.choice(
                Stream.of(
                                Stream.of("start"),
                                steps.stream().flatMap(one -> Stream.of("before " + one.name(), "after " + one.name())),
                                Stream.of("each battle").filter(any -> battles))
                        .flatMap(choices -> choices)
                        .toList(),
                compiler.faults());
        return Optional.empty();
    }
}
