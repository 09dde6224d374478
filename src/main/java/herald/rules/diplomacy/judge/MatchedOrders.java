package herald.rules.diplomacy.judge;

import static herald.rules.diplomacy.judge.ProvinceGraph.NOWHERE;
import static java.util.Objects.requireNonNull;

import herald.rules.diplomacy.judge.UnitCommand.Convoy;
import herald.rules.diplomacy.judge.UnitCommand.Move;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A step's legal orders, with each support and convoy matched to its move. A unit is identified by its province. The
 * lists of attackers, supporters and convoying fleets are linked through arrays, so that a step allocates little.
 */
public final class MatchedOrders {
    final Deployment units;
    private final @Nullable UnitCommand[] commands;
    private final @Nullable Site[] landings;
    private final boolean[] bySea;
    private final int[] firstAttacker;
    private final int[] firstSupporter;
    private final int[] firstFleet;
    /** The next unit in each unit's list. One array serves every list, since a unit has only one order. */
    private final int[] next;

    MatchedOrders(Deployment units, @Nullable UnitCommand[] commands, ConvoyToNeighbour policy) {
        this.units = units;
        this.commands = commands;
        landings = new Site[commands.length];
        bySea = new boolean[commands.length];
        next = new int[commands.length];
        Arrays.fill(next, NOWHERE);
        firstAttacker = next.clone();
        firstSupporter = next.clone();
        firstFleet = next.clone();
        for (int p = commands.length - 1; p >= 0; p--) {
            if (commands[p] instanceof Move move) {
                Unit unit = units.in(p);
                landings[p] = unit.isFleet()
                        ? units.graph().landings(unit, move.to()).get(0)
                        : Site.of(move.to().province());
                chain(firstAttacker, move.to().province(), p);
            }
        }
        for (int p = commands.length - 1; p >= 0; p--) {
            if (commands[p] instanceof Support support && matches(support)) {
                chain(firstSupporter, support.from(), p);
            } else if (commands[p] instanceof Convoy convoy && matches(convoy)) {
                chain(firstFleet, convoy.from(), p);
            }
        }
        for (int p : units.provinces()) {
            bySea[p] = commands[p] instanceof Move move && !units.in(p).isFleet() && sails(units.in(p), move, policy);
        }
    }

    private void chain(int[] first, int head, int unit) {
        next[unit] = first[head];
        first[head] = unit;
    }

    private boolean sails(Unit army, Move move, ConvoyToNeighbour policy) {
        if (!units.graph().reaches(army, move.to().province())) {
            return true;
        }
        boolean meant = move.viaConvoy();
        for (int fleet = firstFleet[move.at()]; fleet != NOWHERE; fleet = next[fleet]) {
            meant |= policy != ConvoyToNeighbour.ONLY_IF_ORDERED && units.holds(army.owner(), fleet);
        }
        return meant
                && (policy != ConvoyToNeighbour.BY_INTENT_OR_LAND
                        || convoyPaths(move.at(), fleet -> true).exist());
    }

    /**
     * Returns whether the support matches the supported unit's order. A support that names no coast matches a move to either coast, and a
     * support that names the wrong coast fails (DATC 6.B.7 to 9).
     */
    boolean matches(Support support) {
        Site landing = landings[support.from()];
        if (landing == null || support.ofHold()) {
            return landing == null && support.ofHold() && units.occupied(support.from());
        }
        return landing.province() == support.to().province()
                && (support.to().coast().isEmpty() || landing.coast().isEmpty() || landing.equals(support.to()));
    }

    boolean matches(Convoy convoy) {
        return destination(convoy.from()) == convoy.to();
    }

    /** Returns the chains among the fleets that are ordered to convoy this army and that pass the test. */
    ConvoyPaths convoyPaths(int army, IntPredicate usable) {
        IntPredicate carries =
                p -> commands[p] instanceof Convoy convoy && convoy.from() == army && matches(convoy) && usable.test(p);
        return new ConvoyPaths(units.graph(), army, destination(army), carries);
    }

    int size() {
        return commands.length;
    }

    /** Returns the unit's legal order, or null if it has none and so holds. */
    public @Nullable UnitCommand command(int unit) {
        return commands[unit];
    }

    boolean moves(int unit) {
        return landings[unit] != null;
    }

    /** Returns the destination of a move, including the coast that a fleet would land on. */
    public Site landing(int mover) {
        return requireNonNull(landings[mover]);
    }

    /** Returns the province that the unit was ordered to, or {@link ProvinceGraph#NOWHERE}. */
    public int destination(int unit) {
        return moves(unit) ? landing(unit).province() : NOWHERE;
    }

    public boolean bySea(int mover) {
        return bySea[mover];
    }

    /** Returns whether the unit meets one coming the other way. Two units pass each other if one is convoyed. */
    public boolean headToHead(int mover) {
        int to = destination(mover);
        return destination(to) == mover && !bySea[mover] && !bySea[to];
    }

    boolean sameSide(int one, int other) {
        return units.in(one).owner().equals(units.in(other).owner());
    }

    int firstAttacker(int province) {
        return firstAttacker[province];
    }

    int firstSupporter(int unit) {
        return firstSupporter[unit];
    }

    /** Returns the next attacker of the same province, or the next supporter of the same unit. */
    int next(int unit) {
        return next[unit];
    }

    List<Integer> listFrom(int first) {
        return IntStream.iterate(first, unit -> unit != NOWHERE, this::next)
                .boxed()
                .toList();
    }
}
