package herald.formula.rulebook;

import herald.formula.effects.EffectSummary;
import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.state.BattleColumns;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.ItemList;
import herald.formula.state.PlaceSearch;
import herald.formula.state.PlayFault;
import herald.formula.state.UnitList;
import herald.formula.state.Visibility;
import herald.game.board.Spot;
import herald.game.order.Choice;
import herald.game.report.Audience;
import herald.game.report.Viewer;
import herald.game.table.Common;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists orders that one player may give, by trying values in the slots against {@code Only if}. The list is a sample wherever
 * the values are too many to try: numbers, troops, texts and the places of a large map.
 */
public final class OrderChoices {
    private static final int MOST_CANDIDATES = 80;
    private static final int MOST_TRIES_A_SUBJECT = 3_000;
    private static final int MOST_A_SUBJECT = 60;

    /** How many legal values are kept for a slot that takes an amount. */
    private static final int AMOUNTS = 3;

    private static final List<Integer> NUMBERS = List.of(1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 50, 100, 250, 500, 1000);

    private final GameState state;
    private final Evaluation evaluation;
    private final GameRow player;
    private final Viewer viewer;
    private final Map<GameTable, List<Datum>> visible = new HashMap<>();
    private int triesLeft;

    private OrderChoices(Rulebook book, GameState state, PlayerId player) {
        this.state = state;
        this.evaluation = book.query(state);
        this.player = state.find(state.model().players(), player.name()).orElseThrow();
        this.viewer = Viewer.of(player);
    }

    public static List<Choice> of(Rulebook book, GameState state, String step, PlayerId player) {
        OrderChoices choices = new OrderChoices(book, state, player);
        return book.ordersOf(step).stream()
                .flatMap(rule -> choices.new Search(rule).all().stream())
                .toList();
    }

    /**
     * The search for one order's choices. It fills {@code own} slots first and amounts last, and tests each condition as early as it can.
     */
    private final class Search {
        private final OrderRule rule;
        private final List<OrderPhrase.Part> variant;
        private final List<PhraseSlot> sequence;
        private final Datum[] values;

        Search(OrderRule rule) {
            this.rule = rule;
            this.variant = rule.phrases().get(0).variants().get(0);
            this.sequence = rule.phrases().get(0).slots().stream()
                    .sorted(Comparator.comparing((PhraseSlot slot) -> !slot.own())
                            .thenComparing(OrderChoices::isAmount)
                            .thenComparing(PhraseSlot::kind))
                    .toList();
            this.values = new Datum[rule.slots().size() + 1];
            Arrays.fill(values, Datums.BLANK);
            values[0] = player;
        }

        List<Choice> all() {
            triesLeft = MOST_TRIES_A_SUBJECT;
            return fill(0, false);
        }

        private boolean hasSubject() {
            return !sequence.isEmpty()
                    && sequence.get(0).own()
                    && sequence.get(0).kind() != PhraseSlot.Kind.PLACES;
        }

        private Datum valueOf(PhraseSlot slot) {
            return values[rule.indexOf(slot) + 1];
        }

        private List<Choice> fill(int filled, boolean restsOnSecret) {
            Optional<Audience> passes = test(filled);
            if (passes.isEmpty()) {
                return List.of();
            }
            boolean secret = restsOnSecret || !passes.get().everyone();
            if (filled == sequence.size()) {
                return List.of(choice(secret));
            }
            PhraseSlot slot = sequence.get(filled);
            boolean subject = filled == 0 && hasSubject();
            List<Choice> found = new ArrayList<>();
            for (Datum candidate : candidates(slot, filled)) {
                triesLeft = subject ? MOST_TRIES_A_SUBJECT : triesLeft - 1;
                if (triesLeft < 0 || evaluation.isExhausted() || (!subject && found.size() >= MOST_A_SUBJECT)) {
                    break;
                }
                values[rule.indexOf(slot) + 1] = candidate;
                found.addAll(fill(filled + 1, secret));
            }
            values[rule.indexOf(slot) + 1] = Datums.BLANK;
            return slot.kind() == PhraseSlot.Kind.NUMBER && found.size() > AMOUNTS
                    ? List.of(found.get(0), found.get(found.size() / 2), found.get(found.size() - 1))
                    : found;
        }

        /**
         * Tests the conditions whose last slot has just been filled. Returns who may see what they read, or empty if one fails. A condition
         * that depends on dice or another player's secret counts as met, or the list would reveal the secret.
         */
        private Optional<Audience> test(int filled) {
            Audience audience = Audience.PUBLIC;
            for (OrderCondition condition : rule.conditions()) {
                if (condition.test().uses().rolls() || needs(condition.test()) != filled) {
                    continue;
                }
                Evaluation.Observed result = evaluation.observeThroughFog(any -> orNo(condition.test()));
                if (viewer.sees(result.audience()) && !result.value().isTrue()) {
                    return Optional.empty();
                }
                audience = Visibility.both(audience, result.audience());
            }
            return Optional.of(audience);
        }

        private Datum orNo(Formula test) {
            try {
                return evaluation.apply(test, values.clone());
            } catch (PlayFault fault) {
                return Datums.NO;
            }
        }

        /** How many slots must be filled before the condition can be judged. */
        private int needs(Formula test) {
            int needed = sequence.size();
            while (needed > 0 && !test.uses().slots().contains(rule.indexOf(sequence.get(needed - 1)) + 1)) {
                needed--;
            }
            return needed;
        }

        private List<Datum> candidates(PhraseSlot slot, int filled) {
            return switch (slot.kind()) {
                case NUMBER -> NUMBERS.stream().map(number -> Datum.of(number)).toList();
                case CHOICE -> slot.detail().stream().map(Datum::of).toList();
                case TEXT ->
                    List.of(Datum.of(rule.summary().has(EffectSummary.Action.CREATES) ? freeName() : slot.name()));
                case TROOPS ->
                    Stream.of(1, 2)
                            .flatMap(count -> state.model().units().types().stream()
                                    .<Datum>map(type ->
                                            new ItemList(new UnitList(List.of(new UnitList.Group(type, count))))))
                            .toList();
                case PLACES ->
                    rows(slot, filled).stream()
                            .<Datum>map(place -> new ItemList(List.of(place)))
                            .toList();
                case FORCE, PLACE, PLAYER, ROW -> rows(slot, filled);
            };
        }

        private List<Datum> rows(PhraseSlot slot, int filled) {
            GameTable table = slot.table(state.model()).orElseThrow();
            List<Datum> all = slot.own()
                    ? state.referring(table.ownerColumn().orElseThrow(), player).items().stream()
                            .filter(row -> !BattleColumns.isLocked(state, (GameRow) row)
                                    && viewer.sees(evaluation.visibility().ofRow((GameRow) row)))
                            .toList()
                    : visibleRows(table);
            if (filled > 0
                    && hasSubject()
                    && table.kind() == GameTable.Kind.PLACES
                    && placeOf(valueOf(sequence.get(0))) instanceof GameRow start) {
                Stream<Datum> near = nearest(start)
                        .filter(place -> !slot.own() || state.owner(place).equals(player))
                        .map(Datum.class::cast);
                return Stream.concat(near, all.stream().limit(MOST_CANDIDATES))
                        .distinct()
                        .filter(place -> !place.equals(start))
                        .limit(MOST_CANDIDATES)
                        .toList();
            }
            return all.stream().filter(row -> !row.equals(player)).toList();
        }

        private Choice choice(boolean restsOnSecret) {
            Datum subject = hasSubject() ? valueOf(sequence.get(0)) : player;
            List<Spot> path = sequence.stream()
                    .flatMap(slot ->
                            slot.kind() == PhraseSlot.Kind.TROOPS ? Stream.empty() : valueOf(slot).items().stream())
                    .filter(row ->
                            row.equals(subject) || !(row instanceof GameRow other && other.is(GameTable.Kind.FORCES)))
                    .map(OrderChoices.this::placeOf)
                    .filter(place -> !place.isBlank())
                    .map(place -> Spot.of(new PlaceId(place.text())))
                    .toList();
            boolean secret = restsOnSecret
                    || rule.secret()
                    || Stream.of(values)
                            .anyMatch(value ->
                                    !evaluation.visibility().ofEvent(value).everyone());
            return new Choice(
                    subject.describe(),
                    kindOf(rule.summary()),
                    hasSubject() && path.size() > 1 ? path : List.of(),
                    OrderPhrase.spell(variant, slot -> spelt(valueOf(slot), slot)),
                    secret ? Audience.only(new PlayerId(player.text())) : Audience.PUBLIC);
        }
    }

    private static boolean isAmount(PhraseSlot slot) {
        return slot.kind() == PhraseSlot.Kind.NUMBER || slot.kind() == PhraseSlot.Kind.TROOPS;
    }

    private static Choice.Kind kindOf(EffectSummary summary) {
        if (summary.has(EffectSummary.Action.FIGHTS)) {
            return Choice.Kind.ATTACK;
        } else if (summary.has(EffectSummary.Action.MOVES)) {
            return Choice.Kind.MOVE;
        }
        return summary.has(EffectSummary.Action.CREATES)
                ? Choice.Kind.BUILD
                : summary.has(EffectSummary.Action.REMOVES) ? Choice.Kind.REMOVE : Choice.Kind.OTHER;
    }

    private String spelt(Datum value, PhraseSlot slot) {
        boolean place = slot.kind() == PhraseSlot.Kind.PLACE || slot.kind() == PhraseSlot.Kind.PLACES;
        return place ? state.model().basis().board().nameOf(new PlaceId(value.text())) : value.text();
    }

    private Datum placeOf(Datum value) {
        return value instanceof GameRow row && (row.is(GameTable.Kind.FORCES) || row.is(GameTable.Kind.PLACES))
                ? state.get(row, Common.PLACE)
                : Datums.BLANK;
    }

    private Stream<GameRow> nearest(GameRow start) {
        PlaceSearch search = new PlaceSearch(state, start);
        search.reach(any -> search.found().size() <= MOST_CANDIDATES, null, Double.POSITIVE_INFINITY);
        return search.found().stream();
    }

    private List<Datum> visibleRows(GameTable table) {
        return visible.computeIfAbsent(
                table,
                any -> state.list(table).items().stream()
                        .filter(row -> viewer.sees(evaluation.visibility().ofRow((GameRow) row)))
                        .limit(MOST_TRIES_A_SUBJECT)
                        .toList());
    }

    /** Returns an unused name for a new force or row, such as "Rome 3". */
    private String freeName() {
        return IntStream.iterate(state.turn(), number -> number + 1)
                .mapToObj(number -> player.text() + " " + number)
                .filter(name -> state.model().tables().stream()
                        .allMatch(table -> state.find(table, name).isEmpty()))
                .findFirst()
                .orElseThrow();
    }
}
