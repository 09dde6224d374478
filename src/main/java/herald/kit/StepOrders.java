package herald.kit;

import herald.game.Answers;
import herald.game.Sent;
import herald.game.Verdicts;
import herald.game.order.Intent;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A step's orders and their verdicts. Each rule {@linkplain #take takes} the orders of its own kind, which then count as
 * done unless the rule gives another verdict. An order that no rule takes or judges was meant for another step.
 *
 * @param <C> what the rule set's orders ask for
 */
public final class StepOrders<C extends Intent> {
    private final List<Sent<C>> orders;
    private final Map<PlayerId, List<Sent<C>>> byPlayer;
    private final Verdicts verdicts;
    private final Function<Sent<C>, Verdict> wrongStep;
    private final Set<Integer> secretNumbers = new HashSet<>();
    private final Set<Integer> omittedNumbers = new HashSet<>();

    /**
     * Starts with no verdicts.
     *
     * @param orders numbered from 0, as {@link Sent#read} numbers them
     * @param wrongStep gives the verdict on an order that no rule takes. It should be secret wherever the order could
     *     give away a plan for a later step
     */
    public StepOrders(List<Sent<C>> orders, Answers answers, Function<Sent<C>, Verdict> wrongStep) {
        this.orders = List.copyOf(orders);
        this.byPlayer = orders.stream().collect(Collectors.groupingBy(Sent::player));
        this.verdicts = new Verdicts(answers.secondOrder());
        this.wrongStep = wrongStep;
    }

    /** Every order, whether or not it has a verdict. */
    public List<Sent<C>> all() {
        return orders;
    }

    /** Returns the player's orders of one kind, whatever their verdicts, because a void order still answers a decision. */
    public <K extends C> Stream<K> from(PlayerId player, Class<K> kind) {
        return byPlayer.getOrDefault(player, List.of()).stream()
                .map(Sent::command)
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    /** Whether the player has sent an order of that kind, void or not. */
    public boolean anyFrom(PlayerId player, Class<? extends C> kind) {
        return from(player, kind).findAny().isPresent();
    }

    /** Whether the player has sent an order, void or not, that passes the test. */
    public <K extends C> boolean anyFrom(PlayerId player, Class<K> kind, Predicate<K> test) {
        return from(player, kind).anyMatch(test);
    }

    /** Returns the orders of one kind that have no verdict yet, in the order in which they apply, and marks them as done. */
    public <K extends C> List<Sent<K>> take(Class<K> kind) {
        List<Sent<K>> taken = Sent.all(kind, orders).stream()
                .filter(sent -> !verdicts.isJudged(sent))
                .toList();
        taken.forEach(this::done);
        return taken;
    }

    /** Gives an order its verdict, in place of any that it had. */
    public void judge(Sent<?> sent, Verdict verdict) {
        verdicts.judge(sent, verdict);
    }

    public void done(Sent<?> sent) {
        judge(sent, sent.done());
    }

    public void done(Sent<?> sent, String rule, Message outcome) {
        judge(sent, sent.done(rule, outcome));
    }

    /** Records that a legal order was thwarted. */
    public void fail(Sent<?> sent, String rule, Message why) {
        judge(sent, sent.failed(rule, why));
    }

    /** Voids an illegal order. */
    public void refuse(Sent<?> sent, String rule, Message why) {
        judge(sent, sent.voided(rule, why));
    }

    /** Shows the order's verdict to its own player only, whatever that verdict turns out to be. */
    public void keepSecret(Sent<?> sent) {
        secretNumbers.add(sent.number());
    }

    /** Leaves the order's verdict out of the report, for an order that other lines of the report account for. */
    public void omit(Sent<?> sent) {
        omittedNumbers.add(sent.number());
    }

    /** Applies a rule to an order, and returns whether the order was legal. An {@link IllegalOrder} voids it. */
    public boolean attempt(Sent<?> sent, Runnable rule) {
        try {
            rule.run();
            return true;
        } catch (IllegalOrder illegal) {
            judge(sent, illegal.verdictOn(sent));
            return false;
        }
    }

    /** Takes the orders of one kind, {@linkplain #attempt attempts} the rule on each, and returns the legal ones. */
    public <K extends C> List<Sent<K>> take(Class<K> kind, Consumer<Sent<K>> rule) {
        return take(kind).stream()
                .filter(sent -> attempt(sent, () -> rule.accept(sent)))
                .toList();
    }

    /** Applies {@link #unrivalled} to orders of which a player may give only one about each subject. */
    public <K extends C> List<Sent<K>> onePer(Function<K, ?> subject, List<Sent<K>> legal, String rule) {
        return unrivalled(legal, rule, sent -> Optional.of(List.of(sent.player(), subject.apply(sent.command()))));
    }

    /**
     * Resolves conflicts between legal orders by the setting {@code Second order}. Returns those that stand, and voids the rest.
     *
     * @param subject the thing that an order commits, such as its army; empty for an order that is cumulative with others
     */
    public <K extends C> List<Sent<K>> unrivalled(
            List<Sent<K>> legal, String rule, Function<Sent<K>, Optional<?>> subject) {
        return verdicts.unrivalled(legal, rule, subject);
    }

    /** Ends the judging, and returns a verdict for each order that is not omitted, in the order of {@link #all}. */
    List<Verdict> close() {
        orders.stream().filter(sent -> !verdicts.isJudged(sent)).forEach(sent -> judge(sent, wrongStep.apply(sent)));
        List<Verdict> all = new ArrayList<>(verdicts.all());
        secretNumbers.forEach(number -> all.set(number, all.get(number).secret()));
        return IntStream.range(0, all.size())
                .filter(number -> !omittedNumbers.contains(number))
                .mapToObj(all::get)
                .toList();
    }
}
