package herald.rules.diplomacy.judge;

import static herald.rules.diplomacy.judge.ProvinceGraph.NOWHERE;

import herald.rules.diplomacy.judge.OrderOutcome.Cause;
import herald.rules.diplomacy.judge.UnitCommand.Convoy;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A resolved movement step. Each unit is identified by the province in which it began the step. */
public final class Judgement {
    /** The value passed as the resolver's {@code optimistic} argument. Either value would do, since no question is still open. */
    private static final boolean SETTLED = true;

    private final MatchedOrders orders;
    private final Resolver resolver;
    private final OrderOutcome[] outcomes;

    /** The units that were not dislodged, in their new places. */
    private final Deployment after;

    private @Nullable SortedSet<Integer> standOffs;

    Judgement(MatchedOrders orders) {
        this.orders = orders;
        resolver = new Resolver(orders);
        outcomes = new OrderOutcome[orders.size()];
        List<Unit> standing = new ArrayList<>(orders.units.units().size());
        for (int at : orders.units.provinces()) {
            Unit unit = orders.units.in(at);
            outcomes[at] = orders.moves(at) ? ofMove(at) : ofStaying(at);
            if (arrived(at)) {
                standing.add(unit.at(orders.landing(at)));
            } else if (dislodger(at) == NOWHERE) {
                standing.add(unit);
            }
        }
        after = new Deployment(orders.units.graph(), standing);
    }

    public Deployment before() {
        return orders.units;
    }

    /** Returns the legal orders that were resolved. */
    public MatchedOrders orders() {
        return orders;
    }

    public OrderOutcome outcome(int unit) {
        return outcomes[unit];
    }

    public boolean arrived(int unit) {
        return resolver.arrives(unit, SETTLED);
    }

    /** Returns where the unit ended the step, or where it was dislodged. */
    public Site end(int unit) {
        return arrived(unit) ? orders.landing(unit) : orders.units.in(unit).site();
    }

    /** Returns the unit that dislodged this one, or {@link ProvinceGraph#NOWHERE}. */
    public int dislodger(int unit) {
        return arrived(unit) ? NOWHERE : resolver.arrivalIn(unit, SETTLED);
    }

    /** Returns the fleets that carried an army in sailing order, or an empty list if it was not convoyed. */
    public List<Integer> convoyRoute(int army) {
        return orders.bySea(army) && resolver.hasPath(army, SETTLED)
                ? orders.convoyPaths(army, fleet -> dislodger(fleet) == NOWHERE).shortest()
                : List.of();
    }

    /** Returns the units whose support matched this unit's order, including those whose support was cut. */
    public List<Integer> supporters(int unit) {
        return orders.listFrom(orders.firstSupporter(unit));
    }

    /** Returns the units that moved to a province, except those whose convoy failed or that lost head to head. */
    public List<Integer> contenders(int province) {
        return orders.listFrom(orders.firstAttacker(province)).stream()
                .filter(mover -> resolver.prevent(mover, SETTLED) > 0)
                .toList();
    }

    /** Returns the provinces that a stand-off left empty, to which nobody may retreat. */
    public SortedSet<Integer> standOffs() {
        if (standOffs == null) {
            standOffs = Collections.unmodifiableSortedSet(findStandOffs());
        }
        return standOffs;
    }

    private SortedSet<Integer> findStandOffs() {
        SortedSet<Integer> found = new TreeSet<>();
        for (int unit : orders.units.provinces()) {
            int to = orders.destination(unit);
            if (to != NOWHERE && !after.occupied(to) && resolver.prevent(unit, SETTLED) > 0) {
                found.add(to);
            }
        }
        return found;
    }

    /** Returns where a dislodged unit may retreat. */
    public RetreatOptions retreatOptions(int unit) {
        int dislodger = dislodger(unit);
        return new RetreatOptions(
                orders.units.in(unit), orders.bySea(dislodger) ? NOWHERE : dislodger, after, standOffs());
    }

    private OrderOutcome ofStaying(int unit) {
        UnitCommand command = orders.command(unit);
        if (command instanceof Support support) {
            if (!orders.matches(support)) {
                return OrderOutcome.of(Cause.UNMATCHED, support.from());
            }
            int cutter = resolver.cutter(unit, SETTLED);
            return cutter == NOWHERE
                    ? OrderOutcome.of(Cause.SUPPORTED, support.from())
                    : OrderOutcome.of(Cause.CUT, cutter);
        }
        if (command instanceof Convoy convoy) {
            int army = convoy.from();
            boolean carried = orders.bySea(army) && resolver.hasPath(army, SETTLED) && dislodger(unit) == NOWHERE;
            return OrderOutcome.of(
                    !orders.matches(convoy) ? Cause.UNMATCHED : carried ? Cause.CONVOYED : Cause.CARRIED_NOBODY, army);
        }
        if (command instanceof UnitCommand.Transform) {
            int attacker = resolver.cutter(unit, SETTLED);
            return OrderOutcome.of(attacker == NOWHERE ? Cause.TRANSFORMED : Cause.INTERRUPTED, attacker);
        }
        return OrderOutcome.of(Cause.HELD, NOWHERE);
    }

    private OrderOutcome ofMove(int mover) {
        if (!resolver.hasPath(mover, SETTLED)) {
            return ofStranded(mover);
        }
        int to = orders.destination(mover);
        int ours = resolver.attack(mover, SETTLED);
        int theirs = resolver.resistance(mover, SETTLED);
        if (ours == 0) {
            return OrderOutcome.of(Cause.OWN_UNIT_IN_THE_WAY, to);
        }
        int other = theirs > 0 ? to : NOWHERE;
        for (int rival = orders.firstAttacker(to); rival != NOWHERE; rival = orders.next(rival)) {
            int strength = rival == mover ? 0 : resolver.prevent(rival, SETTLED);
            if (strength > theirs) {
                theirs = strength;
                other = rival;
            }
        }
        Cause failure = other != to ? Cause.STOOD_OFF : orders.headToHead(mover) ? Cause.MET_HEAD_ON : Cause.REPELLED;
        return new OrderOutcome(arrived(mover) ? Cause.ARRIVED : failure, other, ours, theirs);
    }

    private OrderOutcome ofStranded(int army) {
        if (resolver.inParadox(army)) {
            return OrderOutcome.of(Cause.PARADOX, NOWHERE);
        }
        return orders.convoyPaths(army, fleet -> true).shortest().stream()
                .filter(fleet -> dislodger(fleet) != NOWHERE)
                .findFirst()
                .map(fleet -> OrderOutcome.of(Cause.CONVOY_BROKEN, fleet))
                .orElseGet(() -> OrderOutcome.of(Cause.NOT_CONVOYED, NOWHERE));
    }
}
