package herald.formula.rulebook;

import static java.util.Objects.requireNonNull;

import herald.formula.effects.StepRun;
import herald.formula.language.RuleInvocation;
import herald.formula.state.BattleColumns;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.ItemList;
import herald.formula.state.PlayFault;
import herald.formula.state.Secrecy;
import herald.formula.state.Visibility;
import herald.game.Sent;
import herald.game.order.Rivals;
import herald.game.report.Audience;
import herald.game.report.Verdict;
import herald.game.report.Viewer;
import herald.game.scene.Arrow;
import herald.game.table.Common;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays the own orders of one step, and keeps their verdicts. */
public final class OwnOrders {
    /** A force's move by an order. */
    public record OrderedMove(StepRun.Move move, Sent<OwnOrder> sent) {}

    private final Rulebook book;
    private final StepRun run;
    private final GameState state;
    private final List<Sent<OwnOrder>> orders;
    private final Settings.SecondOrder secondOrder;
    private final Map<Integer, Verdict> verdicts = new TreeMap<>();
    private final List<OrderedMove> moves = new ArrayList<>();

    public OwnOrders(Rulebook book, StepRun run, List<Sent<OwnOrder>> orders, Settings.SecondOrder secondOrder) {
        this.book = book;
        this.run = run;
        this.state = run.state();
        this.orders = orders;
        this.secondOrder = secondOrder;
    }

    /**
     * Plays the orders, grouped by their rows in the sheet Orders, from top to bottom.
     *
     * @param mayOrder the players who may give orders in this step
     */
    public void play(String step, Predicate<PlayerId> mayOrder) {
        for (Sent<OwnOrder> sent : orders) {
            Message why =
                    Message.of(mayOrder.test(sent.player()) ? "formula.void.other-step" : "formula.void.not-asked");
            // This verdict is secret, because the order may reveal a plan for a later step.
            verdicts.put(
                    sent.number(),
                    Verdict.voided(
                                    sent.order(),
                                    new Words(sent.order().text()),
                                    sent.command().id(),
                                    why)
                            .secret());
        }
        Map<String, List<Sent<OwnOrder>>> byRule = orders.stream()
                .filter(sent -> mayOrder.test(sent.player()))
                .collect(Collectors.groupingBy(sent -> sent.command().id()));
        for (OrderRule rule : book.ordersOf(step)) {
            List<Sent<OwnOrder>> standing = Rivals.settle(
                    byRule.getOrDefault(rule.id(), List.of()),
                    sent -> rule.oncePer().map(slots -> subject(sent, slots)),
                    secondOrder,
                    (sent, why) -> judge(
                            rule,
                            sent,
                            values(rule, sent),
                            Optional.of(new OrderCondition.Failure(why, Audience.PUBLIC))));
            rule.orderBy().sort(standing, sent -> sortKeys(rule, sent)).forEach(sent -> play(rule, sent));
        }
    }

    private static List<?> subject(Sent<OwnOrder> sent, List<Integer> slots) {
        return List.of(
                sent.player(),
                slots.stream()
                        .map(slot ->
                                Spelling.key(new ItemList(sent.command().slots().get(slot)).text()))
                        .toList());
    }

    private List<Datum> sortKeys(OrderRule rule, Sent<OwnOrder> sent) {
        List<Datum> keys = new ArrayList<>();
        during(rule, sent, values(rule, sent), () -> keys.addAll(rule.orderBy().on(run.evaluation())));
        return keys;
    }

    private void play(OrderRule rule, Sent<OwnOrder> sent) {
        List<Datum> values = values(rule, sent);
        int movesBefore = run.moves().size();
        // Decide who may see the order before its effect removes a row that it names or changes that row's owner.
        judge(rule, sent, values, Optional.empty());
        during(rule, sent, values, () -> {
            Optional<OrderCondition.Failure> failure = notHis(rule, sent, values)
                    .map(why -> new OrderCondition.Failure(why, ownership(rule)))
                    .or(() -> failedCondition(rule, sent))
                    .or(() -> {
                        run.log().forgetValues();
                        return run.attempt(rule.effect())
                                .map(taken -> OrderCondition.Failure.of(taken, sent.player(), run));
                    });
            if (failure.isPresent()) {
                judge(rule, sent, values, failure);
            }
        });
        List<StepRun.Move> made = run.moves().subList(movesBefore, run.moves().size()).stream()
                .filter(move -> !move.from().isBlank())
                .toList();
        made.forEach(move -> moves.add(new OrderedMove(move, sent)));
        if (made.size() == 1
                && values.contains(made.get(0).force())
                && values.stream().anyMatch(value -> endsAt(value, made.get(0).to()))
                && run.log().leaveToOrder(made.get(0), verdict(sent).audience())) {
            conclude(
                    sent,
                    Verdict.Status.DONE,
                    Message.of("formula.order.moved")
                            .with("from", made.get(0).from().describe()));
        }
    }

    private static boolean endsAt(Datum slot, GameRow place) {
        List<Datum> items = slot.items();
        return !items.isEmpty() && items.get(items.size() - 1).equals(place);
    }

    private Optional<OrderCondition.Failure> failedCondition(OrderRule rule, Sent<OwnOrder> sent) {
        for (OrderCondition condition : rule.conditions()) {
            Optional<OrderCondition.Failure> failure = condition.judge(run, sent.player());
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    private void during(OrderRule rule, Sent<OwnOrder> sent, List<Datum> values, Runnable work) {
        List<GameRow> subjects = values.stream()
                .filter(GameRow.class::isInstance)
                .map(GameRow.class::cast)
                .toList();
        Audience audience = rule.secret() ? Audience.only(sent.player()) : Audience.PUBLIC;
        try {
            run.play(
                    RuleInvocation.of(
                            rule.id(), subjects, audience, rule.summary().writes()),
                    values,
                    work);
        } catch (PlayFault fault) {
            throw fault.inRule(rule.id(), List.of())
                    .during(Message.of("formula.during.order")
                            .with("player", sent.player())
                            .with("order", sent.order().text())
                            .with("where", sent.order().at().toString()));
        }
    }

    /** Returns the sender and then the value of each slot. A row that does not currently exist gives a blank. */
    private List<Datum> values(OrderRule rule, Sent<OwnOrder> sent) {
        List<Datum> values = new ArrayList<>(List.of(
                state.find(state.model().players(), sent.player().name()).orElseThrow()));
        for (int i = 0; i < rule.slots().size(); i++) {
            PhraseSlot slot = rule.slots().get(i);
            List<Datum> typed = sent.command().slots().get(i);
            List<Datum> items = slot.table(state.model())
                    .map(table -> typed.stream()
                            .<Datum>flatMap(id -> state.find(table, id.text()).stream())
                            .toList())
                    .orElse(typed);
            values.add(
                    items.isEmpty()
                            ? Datums.BLANK
                            : slot.type(state.model()).isList() ? new ItemList(items) : items.get(0));
        }
        return values;
    }

    private Optional<Message> notHis(OrderRule rule, Sent<OwnOrder> sent, List<Datum> values) {
        for (int i = 0; i < rule.slots().size(); i++) {
            List<Datum> named = sent.command().slots().get(i);
            Datum value = values.get(i + 1);
            if (value.isBlank() && !named.isEmpty()) {
                return Optional.of(Message.of("formula.void.gone"));
            }
            for (Datum item : rule.slots().get(i).own() ? value.items() : List.<Datum>of()) {
                GameRow row = (GameRow) item;
                if (!state.owner(row).equals(values.get(0))) {
                    return Optional.of(Message.of("formula.void.not-own")
                            .with("name", isKnown(row, sent.player()) ? row.describe() : Words.NONE)
                            .with("player", sent.player()));
                } else if (BattleColumns.isLocked(state, row)) {
                    return Optional.of(Message.of("formula.void.locked").with("name", row.describe()));
                }
            }
        }
        return Optional.empty();
    }

    /** The audience that may learn that the sender does not own something named in the order. */
    private Audience ownership(OrderRule rule) {
        boolean secret = rule.slots().stream()
                .flatMap(slot -> slot.table(state.model()).flatMap(GameTable::ownerColumn).stream())
                .anyMatch(column -> column.seenBy() != Secrecy.ALL);
        return secret ? Audience.MODERATOR : Audience.PUBLIC;
    }

    private boolean isKnown(GameRow row, PlayerId player) {
        return Viewer.of(player).sees(run.evaluation().visibility().ofRow(row));
    }

    /**
     * Records the order's verdict. If the order names something that the sender cannot see, the verdict quotes his text as typed, so that
     * an abbreviation does not reveal the full name.
     */
    private void judge(
            OrderRule rule, Sent<OwnOrder> sent, List<Datum> values, Optional<OrderCondition.Failure> failure) {
        List<GameRow> named = values.stream()
                .filter(GameRow.class::isInstance)
                .map(GameRow.class::cast)
                .toList();
        boolean known = named.stream().allMatch(row -> isKnown(row, sent.player()));
        boolean open = !rule.secret()
                && named.stream()
                        .allMatch(row ->
                                run.evaluation().visibility().ofEvent(row).everyone())
                && failure.map(found -> found.audience().everyone()).orElse(true);
        verdicts.put(
                sent.number(),
                new Verdict(
                        sent.player(),
                        sent.order().text(),
                        known
                                ? sent.command().reading()
                                : new Words(sent.order().text()),
                        failure.isPresent() ? Verdict.Status.VOID : Verdict.Status.DONE,
                        failure.map(OrderCondition.Failure::why).orElse(null),
                        rule.id(),
                        open ? Audience.PUBLIC : Audience.only(sent.player())));
    }

    /** Records that a legal order was thwarted. */
    public void fail(Sent<OwnOrder> sent, Message why) {
        conclude(sent, Verdict.Status.FAILED, why);
    }

    private void conclude(Sent<OwnOrder> sent, Verdict.Status status, Message outcome) {
        Verdict done = verdict(sent);
        verdicts.put(
                sent.number(),
                new Verdict(
                        done.player(), done.typed(), done.reading(), status, outcome, done.rule(), done.audience()));
    }

    public Verdict verdict(Sent<OwnOrder> sent) {
        return requireNonNull(verdicts.get(sent.number()));
    }

    /** The verdicts in the order of sending. */
    public List<Verdict> verdicts() {
        return List.copyOf(verdicts.values());
    }

    /** The moves that the orders made, in the order of play. */
    public List<OrderedMove> moves() {
        return List.copyOf(moves);
    }

    /** Returns an arrow for each move that the orders made. */
    public List<Arrow> arrows() {
        return moves.stream().map(this::arrow).toList();
    }

    private Arrow arrow(OrderedMove ordered) {
        Verdict verdict = verdict(ordered.sent());
        StepRun.Move move = ordered.move();
        Arrow arrow = Arrow.along(
                        Arrow.Kind.MOVE,
                        Stream.concat(Stream.of(move.from()), move.path().stream())
                                .map(place -> new PlaceId(place.text()))
                                .toList(),
                        verdict.player(),
                        verdict.reading())
                .seenBy(Visibility.both(
                        verdict.audience(),
                        run.evaluation()
                                .visibility()
                                .ofChange(move.force(), move.force().table().column(Common.PLACE))));
        return verdict.status() == Verdict.Status.FAILED ? arrow.failing() : arrow;
    }
}
