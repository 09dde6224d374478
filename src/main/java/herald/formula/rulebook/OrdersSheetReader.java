package herald.formula.rulebook;

import herald.formula.effects.Effect;
import herald.formula.effects.EffectCompiler;
import herald.formula.effects.EffectSummary;
import herald.formula.effects.RuleLibrary;
import herald.formula.effects.SortKeys;
import herald.formula.language.FormulaCompiler;
import herald.formula.language.Scope;
import herald.formula.state.GameModel;
import herald.formula.state.GameTable;
import herald.formula.state.Secrecy;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.OwnRule;
import herald.game.StepSpec;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compiles the rows of Orders. */
record OrdersSheetReader(FormulaCompiler compiler, RuleLibrary library, List<StepSpec> steps) {
    private static final String SENDER = "Player";

    List<OrderRule> read(List<Row> rows) {
        List<OrderRule> orders = new ArrayList<>();
        int variants = 0;
        for (Row row : rows) {
            OrderRule order = order(row);
            variants += order.phrases().stream()
                    .mapToInt(phrase -> phrase.variants().size())
                    .sum();
            if (variants > FormulaLimit.PHRASES.most()) {
                faults().add(row.cell(RuleSheets.PHRASE).at(), FormulaLimit.PHRASES.exceeded());
                break;
            }
            checkPhrases(order, orders);
            orders.add(order);
        }
        return orders;
    }

    private Faults faults() {
        return compiler.faults();
    }

    private OrderRule order(Row row) {
        List<SourceText> lines = SourceText.of(row.cell(RuleSheets.PHRASE)).lines();
        List<OrderPhrase> phrases = lines.stream()
                .limit(FormulaLimit.PHRASES.most() + 1)
                .flatMap(line -> OrderPhrase.parse(line, faults()).stream())
                .toList();
        // A row with nothing but its id and From turn withdraws the order.
        if (lines.isEmpty() && (row.has(RuleSheets.EFFECT) || !row.has(Common.FROM_TURN))) {
            faults().add(row.cell(RuleSheets.PHRASE).at(), Message.of("formula.phrase.none"));
        }
        List<PhraseSlot> slots = slots(phrases);
        Scope scope = (phrases.size() < lines.size() || lines.isEmpty() ? Scope.withAnyName() : Scope.forPlay())
                .with(SENDER, compiler.model().players().rowType());
        for (PhraseSlot slot : slots) {
            scope = scope.with(slot.name(), slot.type(compiler.model()));
        }
        List<OrderCondition> conditions =
                OrderCondition.compile(SourceText.of(row.cell(RuleSheets.ONLY_IF)), scope, compiler);
        SortKeys orderBy = SortKeys.compile(SourceText.of(row.cell(RuleSheets.ORDER_BY)), scope, compiler);
        EffectCompiler effects = new EffectCompiler(compiler, library, scope);
        Effect effect = effects.effect(SourceText.of(row.cell(RuleSheets.EFFECT)));
        return new OrderRule(
                new OwnRule(
                        row.text(RuleSheets.ORDER),
                        OwnRule.Kind.ORDER,
                        row.text(RuleSheets.TEXT),
                        row.cell(RuleSheets.ORDER).at()),
                steps(row.cell(RuleSheets.STEP)),
                phrases,
                slots,
                conditions,
                phrases.size() < lines.size() ? Optional.empty() : oncePer(row.cell(RuleSheets.ONCE_PER), slots),
                orderBy,
                effect,
                effects.summary(),
                isSecret(row, effects.summary()));
    }

    /**
     * Whether the order is secret. Unless {@code Seen by} says otherwise, it is secret if it changes or tells a secret or the game has fog,
     * because the order's text would reveal the secret.
     */
    private boolean isSecret(Row row, EffectSummary summary) {
        return row.cell(RuleSheets.SEEN_BY)
                .filled()
                .map(cell -> cell.choice(RuleSheets.SEEN_BY.choices(), faults()).equals("owner"))
                .orElse(summary.writes() != Secrecy.ALL
                        || summary.has(EffectSummary.Action.CONFIDES)
                        || compiler.model().hasFog());
    }

    private List<String> steps(Cell cell) {
        List<String> names =
                steps.stream().filter(StepSpec::takesOrders).map(StepSpec::name).toList();
        if (names.isEmpty()) {
            faults().add(cell.at(), Message.of("formula.order.no-step"));
            return List.of();
        }
        return cell.list().stream().map(step -> step.choice(names, faults())).toList();
    }

    /** The slots of all of an order's phrases. Phrases that share a slot must agree on its kind. */
    private List<PhraseSlot> slots(List<OrderPhrase> phrases) {
        Map<String, PhraseSlot> slots = new LinkedHashMap<>();
        for (OrderPhrase phrase : phrases) {
            for (PhraseSlot slot : phrase.slots()) {
                PhraseSlot known = slots.putIfAbsent(Spelling.key(slot.name()), slot);
                SourceText at =
                        phrase.source().after(Math.max(0, phrase.source().text().indexOf("{" + slot.name())));
                if (known == null) {
                    objection(slot).ifPresent(why -> at.mistake(why, faults()));
                } else if (known.kind() != slot.kind() || known.own() != slot.own() || !known.readsLike(slot)) {
                    at.mistake(Message.of("formula.phrase.two-kinds").with("name", slot.name()), faults());
                }
            }
        }
        return List.copyOf(slots.values());
    }

    private Optional<Message> objection(PhraseSlot slot) {
        GameModel model = compiler.model();
        Optional<GameTable> table = slot.table(model);
        if (slot.kind() == PhraseSlot.Kind.ROW && table.isEmpty()) {
            List<String> kinds = Stream.of(
                            List.of("force", "place", "places", "player", "number", "troops", "text"),
                            model.tables().stream().map(GameTable::name).toList(),
                            model.basis().otherSheets())
                    .flatMap(List::stream)
                    .toList();
            String typed = slot.detail().get(0);
            return Optional.of(Message.of("formula.phrase.kind")
                    .with("text", typed)
                    .with("guess", Spelling.nearest(typed, kinds).map(Words::new)));
        }
        boolean ownable = table.filter(found -> found.ownerColumn().isPresent()).isPresent();
        return slot.own() && !ownable ? Optional.of(Message.of("formula.phrase.no-owner")) : Optional.empty();
    }

    private Optional<List<Integer>> oncePer(Cell cell, List<PhraseSlot> slots) {
        List<String> names = Stream.concat(slots.stream().map(PhraseSlot::name), Stream.of("player"))
                .toList();
        return cell.filled()
                .map(filled -> filled.list().stream()
                        .map(name -> names.indexOf(name.choice(names, faults())))
                        .filter(index -> index < slots.size())
                        .toList());
    }

    private void checkPhrases(OrderRule order, List<OrderRule> earlier) {
        for (int i = 0; i < order.phrases().size(); i++) {
            OrderPhrase phrase = order.phrases().get(i);
            Stream<OrderPhrase> others = earlier.stream()
                    .filter(other ->
                            order.steps().isEmpty() || order.steps().stream().anyMatch(other::isFor))
                    .flatMap(other -> other.phrases().stream())
                    .filter(phrase::readsLike);
            Stream.concat(others, order.phrases().subList(0, i + 1).stream().filter(phrase::contradicts))
                    .findFirst()
                    .ifPresent(other -> phrase.source()
                            .mistake(
                                    Message.of("formula.phrase.alike")
                                            .with("other", other.source().text())
                                            .with("where", other.source().at().toString()),
                                    faults()));
        }
    }
}
