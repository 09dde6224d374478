package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.order.Order;
import herald.game.order.Rivals;
import herald.game.report.Audience;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Words;
import herald.kit.StepContext;
import herald.kit.StepOrders;
import herald.kit.StepStart;
import herald.rules.diplomacy.orders.Instruction;
import herald.rules.diplomacy.orders.Phase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step of Diplomacy while it is being resolved. Each instruction in a line is an order with a verdict of its own. */
final class DiplomacyContext extends StepContext<DiplomacyState, Instruction> {
    private final List<Verdict> supplied = new ArrayList<>();
    private final DiplomacyState before;
    private final Fog fog;

    DiplomacyContext(DiplomacyState before, StepStart start) {
        super(before, start, readOrders(before, start));
        this.before = before;
        fog = new Fog(before);
        log().drawOn(new DiplomacyScene(before, fog).holdings());
    }

    DiplomacyState before() {
        return before;
    }

    /** Returns the fog of war as it was when the step began. */
    Fog fog() {
        return fog;
    }

    /**
     * Waits for a player's decision. In fog the wait is secret, since a reminder must not say who owes a retreat, a
     * build or a removal.
     */
    void waitFor(PlayerId player, Message what, Optional<Message> warning, boolean answered) {
        if (fog.hides()) {
            waits().forSecretDecision(player, what, warning, answered);
        } else {
            waits().forDecision(player, what, warning, answered);
        }
    }

    /** Reads the step's orders. An order for another kind of step may reveal a plan, so only its player is told that it is void. */
    private static StepOrders<Instruction> readOrders(DiplomacyState state, StepStart start) {
        Phase phase = Season.of(start.step()).phase;
        DiplomacyLineReader reader = new DiplomacyLineReader(state, start.step());
        Map<Order, Reading<List<Instruction>>> readings = new HashMap<>();
        Map<PlayerId, List<Instruction>> byPlayer = new HashMap<>();
        for (Order line : start.answers().orders()) {
            Reading<List<Instruction>> reading = reader.read(line.player(), line.text());
            readings.put(line, reading);
            byPlayer.computeIfAbsent(line.player(), any -> new ArrayList<>())
                    .addAll(reading.found().orElse(List.of()));
        }
        List<Sent<Instruction>> orders = start.admit(Sent.readAll(
                start.answers().orders(),
                line -> requireNonNull(readings.get(line))
                        .then(read -> new UnfinishedOrders(
                                        state, line.player(), requireNonNull(byPlayer.get(line.player())))
                                .finish(line.text(), read)),
                start.faults()));
        Message why = MESSAGES.of("untimely", phase);
        Function<Order, Verdict> untimely = order -> Verdict.voided(order, new Words(order.text()), "D5", why);
        return new StepOrders<>(
                orders, start.answers(), sent -> untimely.apply(sent.order()).secret());
    }

    boolean heardFrom(PlayerId player) {
        return answers().heardFrom().contains(player);
    }

    void done(Sent<?> sent, Message reading) {
        orders().judge(sent, Verdict.done(sent.order(), reading));
    }

    void refuse(Sent<?> sent, Message reading, String rule, Message why) {
        orders().judge(sent, Verdict.voided(sent.order(), reading, rule, why));
    }

    /** Gives the verdict on what a unit did. If {@code sent} is null, the verdict is on the default order that the rules supplied. */
    void judge(
            @Nullable Sent<?> sent,
            PlayerId player,
            Message reading,
            boolean failed,
            String rule,
            @Nullable Message outcome) {
        Verdict.Status status = failed ? Verdict.Status.FAILED : Verdict.Status.DONE;
        String typed = sent == null ? "" : sent.order().text();
        Verdict verdict = new Verdict(player, typed, reading, status, outcome, rule, Audience.PUBLIC);
        if (sent == null) {
            supplied.add(verdict);
        } else {
            orders().judge(sent, verdict);
        }
    }

    /**
     * Returns the legal orders that stand under the setting {@code Second order}, and voids the others under the rule. An
     * order that is merely sent twice counts once, whatever the setting.
     *
     * @param legal each order with its meaning
     * @param province gives the province of the unit that an order commits
     */
    <T> Map<Sent<?>, T> settle(
            Map<Sent<?>, T> legal, Function<T, Integer> province, String rule, Function<T, Message> reading) {
        Map<Sent<?>, T> standing = new LinkedHashMap<>(legal);
        BiConsumer<Sent<?>, Message> overrule =
                (sent, why) -> refuse(sent, reading.apply(requireNonNull(standing.remove(sent))), rule, why);
        List<Integer> versions =
                legal.values().stream().distinct().map(province).toList();
        Set<T> seen = new HashSet<>();
        legal.forEach((sent, meaning) -> {
            if (!seen.add(meaning) && Collections.frequency(versions, province.apply(meaning)) == 1) {
                overrule.accept(sent, MESSAGES.of("void.repeated"));
            }
        });
        Function<Sent<?>, Optional<?>> unit =
                sent -> Optional.ofNullable(legal.get(sent)).map(province);
        Rivals.settle(List.copyOf(standing.keySet()), unit, answers().secondOrder(), overrule);
        return standing;
    }

    @Override
    protected void finish() {
        CivilDisorder.count(this);
        new DiplomacyVictory(this, state(), Season.of(step())).judge();
    }

    /** Groups the verdicts by player, with the orders that the rules supplied after his own. In fog, all are secret. */
    @Override
    protected List<Verdict> arrange(List<Verdict> verdicts) {
        List<PlayerId> players = state().players();
        return Stream.concat(verdicts.stream(), supplied.stream())
                .map(verdict -> fog.hides() ? verdict.secret() : verdict)
                .sorted(Comparator.comparingInt(verdict -> players.indexOf(verdict.player())))
                .toList();
    }
}
