package herald.formula.house;

import herald.formula.effects.StepRun;
import herald.formula.language.Evaluation;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.RuleInvocation;
import herald.formula.language.Scope;
import herald.formula.rulebook.OrderCondition;
import herald.formula.rulebook.RuleSheets;
import herald.formula.state.CellValues;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.ItemList;
import herald.formula.state.PlayFault;
import herald.formula.state.Secrecy;
import herald.formula.state.ValueType;
import herald.formula.syntax.SourceText;
import herald.game.GameTerms;
import herald.game.GameTerms.OrderKind;
import herald.game.GivenOrder;
import herald.game.OwnRule;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.report.Audience;
import herald.game.report.Viewer;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows of Orders that add an {@code Only if} to a built-in order. */
final class OrderGuards {
    private static final List<Column> OF_OWN_ORDERS =
            List.of(RuleSheets.EFFECT, RuleSheets.ONCE_PER, RuleSheets.ORDER_BY, RuleSheets.SEEN_BY);

    /** A compiled guard row. Slot 0 of its formulas holds the sender, and the order's parts follow. */
    private record Guard(OwnRule about, OrderKind kind, List<String> steps, List<OrderCondition> conditions) {}

    /** A built-in order that a house rule forbids. */
    record Refusal(GivenOrder order, String rule, OrderCondition.Failure failure) {}

    private final List<Guard> guards = new ArrayList<>();

    OrderGuards(List<Row> rows, GameTerms terms, List<StepSpec> steps, FormulaCompiler compiler) {
        List<String> ofOrders =
                steps.stream().filter(StepSpec::takesOrders).map(StepSpec::name).toList();
        for (Row row : rows) {
            kindOf(row, terms)
                    .ifPresentOrElse(
                            kind -> guards.add(compile(row, kind, ofOrders, compiler)),
                            () -> reportUnknown(row, terms, compiler.faults()));
        }
    }

    /**
     * Whether the row guards a built-in order. It must have no phrase, and either name a built-in order or have an {@code Only if} but no
     * effect. A row that only withdraws an own order is therefore not a guard.
     */
    static boolean isGuard(Row row, GameTerms terms) {
        return !row.has(RuleSheets.PHRASE)
                && (kindOf(row, terms).isPresent() || (row.has(RuleSheets.ONLY_IF) && !row.has(RuleSheets.EFFECT)));
    }

    private static Optional<OrderKind> kindOf(Row row, GameTerms terms) {
        return terms.orders().stream()
                .filter(kind -> kind.ids().stream().anyMatch(id -> Spelling.same(id, row.text(RuleSheets.ORDER))))
                .findFirst();
    }

    private static void reportUnknown(Row row, GameTerms terms, Faults faults) {
        List<String> ids =
                terms.orders().stream().map(kind -> kind.ids().get(0)).toList();
        Cell id = row.cell(RuleSheets.ORDER);
        faults.add(
                id.at(),
                Message.of("house.no-such-order")
                        .with("text", id.text())
                        .with("guess", Spelling.nearest(id.text(), ids).map(Words::new))
                        .with("ids", Listing.ofWords(Listing.Joint.AND, ids)));
    }

    private static Guard compile(Row row, OrderKind kind, List<String> steps, FormulaCompiler compiler) {
        Faults faults = compiler.faults();
        OF_OWN_ORDERS.stream()
                .filter(row::has)
                .forEach(column -> faults.add(
                        row.cell(column).at(),
                        Message.of("house.only-a-condition").with("column", column.name())));
        Scope scope = Scope.forPlay()
                .with(Common.PLAYER.name(), compiler.model().players().rowType());
        for (GameTerms.Part part : kind.parts()) {
            scope = scope.with(
                    part.name(),
                    ValueType.of(
                            part.kind(),
                            compiler.model().players(),
                            compiler.model().places(),
                            compiler.model().forces()));
        }
        Cell cell = row.cell(RuleSheets.ONLY_IF);
        List<OrderCondition> conditions = OrderCondition.compile(SourceText.of(cell), scope, compiler);
        OwnRule about = new OwnRule(
                row.text(RuleSheets.ORDER),
                OwnRule.Kind.CONDITION,
                row.text(RuleSheets.TEXT),
                row.cell(RuleSheets.ORDER).at());
        return new Guard(
                about,
                kind,
                row.cell(RuleSheets.STEP).list().stream()
                        .map(step -> step.choice(steps, faults))
                        .toList(),
                conditions);
    }

    List<OwnRule> ownRules() {
        return guards.stream().map(Guard::about).toList();
    }

    boolean anyIn(Step step) {
        return in(step).findAny().isPresent();
    }

    private Stream<Guard> in(Step step) {
        return guards.stream()
                .filter(guard -> guard.steps().isEmpty() || guard.steps().contains(step.name()));
    }

    private List<Guard> of(GivenOrder order, Step step) {
        return in(step).filter(guard -> guard.kind().equals(order.kind())).toList();
    }

    /** Checks an order against the position in which the step opened, since the game plays all its orders simultaneously. */
    Optional<Refusal> judge(GivenOrder order, Step step, StepRun run) {
        List<Refusal> refusals = new ArrayList<>();
        for (Guard guard : of(order, step)) {
            List<Datum> values = values(order, run.state());
            List<GameRow> subjects = values.stream()
                    .filter(GameRow.class::isInstance)
                    .map(GameRow.class::cast)
                    .toList();
            PlayerId sender = order.line().player();
            try {
                run.play(RuleInvocation.of(guard.about().id(), subjects, Audience.PUBLIC, Secrecy.ALL), values, () -> {
                    for (int i = 0; i < guard.conditions().size() && refusals.isEmpty(); i++) {
                        guard.conditions()
                                .get(i)
                                .judge(run, sender)
                                .ifPresent(failure -> refusals.add(
                                        new Refusal(order, guard.about().id(), failure)));
                    }
                });
            } catch (PlayFault fault) {
                throw fault.inRule(guard.about().id(), List.of())
                        .during(Message.of("formula.during.order")
                                .with("player", sender)
                                .with("order", order.line().text())
                                .with("where", order.line().at().toString()));
            }
        }
        return refusals.stream().findFirst();
    }

    /** Whether the sender could know that the order fails. A condition that depends on dice or another player's secret counts as met. */
    boolean plainlyForbids(GivenOrder order, Step step, Evaluation evaluation) {
        return of(order, step).stream()
                .flatMap(guard -> guard.conditions().stream())
                .map(OrderCondition::test)
                .filter(test -> !test.uses().rolls())
                .anyMatch(test -> {
                    try {
                        Evaluation.Observed result = evaluation.observeThroughFog(any -> evaluation.apply(
                                test, values(order, evaluation.state()).toArray(Datum[]::new)));
                        return !result.value().isTrue()
                                && Viewer.of(order.line().player()).sees(result.audience());
                    } catch (PlayFault reportedIfOrdered) {
                        return false;
                    }
                });
    }

    private static List<Datum> values(GivenOrder order, GameState state) {
        PlayerId sender = order.line().player();
        List<Datum> values = new ArrayList<>(List.of(value(sender, GameTerms.ValueKind.PLAYER, sender, state)));
        for (int i = 0; i < order.values().size(); i++) {
            values.add(value(order.values().get(i), order.kind().parts().get(i).kind(), sender, state));
        }
        return values;
    }

    private static Datum value(Value given, GameTerms.ValueKind kind, PlayerId sender, GameState state) {
        GameModel model = state.model();
        Optional<? extends Datum> found = Optional.empty();
        if (given instanceof Listing list) {
            return new ItemList(list.items().stream()
                    .map(item -> value(item, kind, sender, state))
                    .filter(item -> !item.isBlank())
                    .toList());
        } else if (given instanceof Amount amount) {
            return Datum.of(amount.number());
        } else if (given instanceof Words words) {
            return kind == GameTerms.ValueKind.TROOPS
                    ? CellValues.read(
                            new Cell(words.text(), BuiltInTable.CHECKED), ValueType.TROOPS, state, new Faults())
                    : Datum.of(words.text());
        } else if (given instanceof PlaceId place) {
            found = kind == GameTerms.ValueKind.FORCE
                    ? BuiltInTables.forceAt(state, place, sender)
                    : state.find(model.places(), place.code());
        } else if (given instanceof ForceId force) {
            found = state.find(model.forces(), force.name());
        } else if (given instanceof PlayerId player) {
            found = state.find(model.players(), player.name());
        }
        return found.map(Datum.class::cast).orElse(Datums.BLANK);
    }
}
