package herald.rules.dayofbattle;

import static herald.kit.IllegalOrder.require;
import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;
import static herald.rules.dayofbattle.ForceDescriptions.point;

import herald.game.Ending;
import herald.game.Sent;
import herald.game.Step;
import herald.game.report.Event;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.kit.OrderReader;
import herald.kit.StepContext;
import herald.kit.StepOrders;
import herald.kit.StepStart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Holds the state of a Day of Battle step while it is resolved, and records what has happened to each force during the
 * step.
 */
final class DayOfBattleContext extends StepContext<DayOfBattleState, DayOfBattleOrder> {
    private static final int D20 = 20;

    enum Mark {
        ACTED,

        FIRED_ON,
        PASSED_THROUGH
    }

    private record Marked(ForceId force, Mark mark) {}

    /** The ground that a force has passed over in this step. */
    record Passage(BattleUnit mover, GroundArea.Track track) {}

    /** A charge at a unit, with the attacker as it stood when it set off. */
    private record Charged(ForceId target, BattleUnit attacker) {}

    /** An order that is judged after the last row of orders has been played, because any row may affect it (B18). */
    record Deferred(Sent<?> sent, Supplier<Verdict> rule) {
        /** Gives the order its verdict, or throws {@link IllegalOrder}. */
        void play(DayOfBattleContext context) {
            context.orders().judge(sent, rule.get());
        }
    }

    private final DayOfBattleState before;
    private final Set<Marked> marks = new HashSet<>();
    private final List<Passage> passages = new ArrayList<>();
    private final List<Charged> charges = new ArrayList<>();
    private final Map<ForceId, List<ForceId>> reached = new HashMap<>();
    private final List<Deferred> deferredShots = new ArrayList<>();
    private final List<Deferred> deferredCards = new ArrayList<>();
    private final boolean onTrial;

    DayOfBattleContext(DayOfBattleState before, StepStart start) {
        this(before, start, readOrders(before, start), false);
    }

    private DayOfBattleContext(
            DayOfBattleState before, StepStart start, List<Sent<DayOfBattleOrder>> orders, boolean onTrial) {
        // Only one step takes orders and it judges them all, so no verdict is needed for an order in the wrong step.
        super(before.copy(), start, new StepOrders<>(orders, start.answers(), Sent::done));
        this.before = before;
        this.onTrial = onTrial;
    }

    private static List<Sent<DayOfBattleOrder>> readOrders(DayOfBattleState state, StepStart start) {
        return OrderReader.read(DayOfBattlePhrases.PHRASEBOOK, DayOfBattlePhrases.Vocabulary.of(state), start);
    }

    /** Returns a context for trying orders out, in which nothing is reported and every d20 counts as 20. */
    static DayOfBattleContext trial(DayOfBattleState state, Step step) {
        return new DayOfBattleContext(state, StepStart.forTrial(step), List.of(), true);
    }

    /** Returns the state as it was before the step's first order. */
    DayOfBattleState before() {
        return before;
    }

    DayOfBattleSetup setup() {
        return state().setup();
    }

    double number(DayOfBattleNumber key) {
        return setup().numbers().get(key);
    }

    int roll(String purpose, BattleUnit unit) {
        String label = purpose + " " + unit.id().name();
        return onTrial ? D20 : dice().seenBy(state().audience(unit)).roll(label, D20);
    }

    void draw(Arrow.Kind kind, MovePath path, BattleUnit unit, Message title, boolean failed) {
        if (path.length() > 0) {
            log().draw(new Arrow(kind, path.spots(), unit.player(), title, failed, state().audience(unit)));
        }
    }

    /** Reports an event in the current step's event section. */
    void report(Event event) {
        log().add(MESSAGES.of(step().name().equals(DayOfBattle.ORDERS) ? "section.events" : "section.results"), event);
    }

    /** Reports an event to those who can see the unit. */
    void report(BattleUnit about, Event event) {
        report(event.seenBy(state().audience(about)));
    }

    /** Ends the battle if an ending is given, and always exports the {@code battles} sheet for a map campaign (B17). */
    void conclude(Optional<Ending> ending) {
        ending.ifPresent(this::endCampaign);
        exportExtra(setup().link().battles(state(), ending));
    }

    void mark(BattleUnit unit, Mark mark) {
        marks.add(new Marked(unit.id(), mark));
    }

    boolean has(BattleUnit unit, Mark mark) {
        return marks.contains(new Marked(unit.id(), mark));
    }

    List<Passage> passages() {
        return passages;
    }

    void charged(ForceId target, BattleUnit attacker) {
        charges.add(new Charged(target, attacker));
    }

    /** Returns the units that have charged this one so far, as they stood when they set off. */
    List<BattleUnit> attackers(BattleUnit unit) {
        return charges.stream()
                .filter(charge -> charge.target().equals(unit.id()))
                .map(Charged::attacker)
                .toList();
    }

    boolean isChargedBy(BattleUnit unit, ForceId attacker) {
        return attackers(unit).stream().anyMatch(one -> one.id().equals(attacker));
    }

    /** Returns the units whose charges have reached the artillery piece. The list is mutable, and callers add to it. */
    List<ForceId> reached(BattleUnit piece) {
        return reached.computeIfAbsent(piece.id(), any -> new ArrayList<>());
    }

    /** Returns the deferred orders in the sequence in which they are judged. */
    List<Deferred> deferred() {
        return Stream.concat(deferredShots.stream(), deferredCards.stream()).toList();
    }

    List<Deferred> deferredShots() {
        return deferredShots;
    }

    List<Deferred> deferredCards() {
        return deferredCards;
    }

    /** Reveals the unit if it is hidden, and returns the updated unit. */
    BattleUnit reveal(BattleUnit unit) {
        if (!state().isHidden(unit)) {
            return unit;
        }
        boolean hostHidden =
                unit.attachedTo() != null && state().get(unit.attachedTo()).hidden();
        BattleUnit shown = hostHidden ? unit.revealed().attached(null) : unit.revealed();
        state().put(shown);
        Message revealed = unit.message("event.revealed").with("at", point(unit.centre()));
        report(Event.of("B16", revealed).headline());
        return shown;
    }

    /** Puts a leader or hero who was swept away back on the table, attached to the unit. */
    void bringBack(BattleUnit man, BattleUnit unit, String rule) {
        BattleUnit back =
                man.placed(unit.at(), unit.facing()).in(Condition.GOOD).attached(unit.id());
        state().put(back);
        Message returned = man.message("event.returned").with("with", unit.id());
        report(back, Event.of(rule, returned).headline());
    }

    /**
     * Voids the order if the unit is off the table, or if it regrouped this turn and is not reacting (B7). A response
     * to a charge counts as reacting.
     */
    void requireFreeToAct(BattleUnit unit, boolean reacting) {
        require(unit.onTable(), "", unit.message("void.off-table"));
        require(reacting || !unit.turn().regrouped(), "B7", unit.message("void.only-react"));
    }
}
