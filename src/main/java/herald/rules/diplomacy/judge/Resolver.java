package herald.rules.diplomacy.judge;

import static herald.rules.diplomacy.judge.ProvinceGraph.NOWHERE;

import herald.rules.diplomacy.judge.UnitCommand.Support;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which moves succeed and which convoys hold. Every other outcome follows from these two kinds of question.
 *
 * <p>The questions depend on each other: whether Paris enters Burgundy may depend on whether Burgundy leaves. Each rule
 * below therefore takes {@code optimistic}, which says whether to assume the best or the worst for the asker about the
 * questions that are still open. A question is settled when both assumptions give the same answer.
 *
 * <p>If a whole pass settles nothing, some open questions depend on each other in a cycle. Breaking that cycle settles
 * at least one of them, so the resolver ends on every position.
 */
final class Resolver {
    private enum Answer {
        OPEN,
        YES,
        NO,
        PARADOX
    }

    private final MatchedOrders orders;
    /** Index {@code p} says whether the unit in p arrives, and {@code size + p} whether its convoy holds. */
    private final Answer[] answers;
    /** While a cycle is being traced, this collects the open questions that the current one depends on. */
    private @Nullable BitSet asked;

    /** Settles every question. */
    Resolver(MatchedOrders orders) {
        this.orders = orders;
        answers = new Answer[2 * orders.size()];
        Arrays.fill(answers, Answer.NO);
        int[] units = orders.units.provinces();
        for (int unit : units) {
            answers[unit] = orders.moves(unit) ? Answer.OPEN : Answer.NO;
            answers[convoyOf(unit)] = orders.bySea(unit) ? Answer.OPEN : Answer.NO;
        }
        for (int open = Integer.MAX_VALUE; open > 0; ) {
            int left = 0;
            for (int unit : units) {
                left += (settle(convoyOf(unit)) ? 0 : 1) + (settle(unit) ? 0 : 1);
            }
            if (left == open) {
                breakCycle(cycle());
            }
            open = left;
        }
    }

    private boolean settle(int question) {
        if (answers[question] == Answer.OPEN) {
            answers[question] = !ask(question, true) ? Answer.NO : ask(question, false) ? Answer.YES : Answer.OPEN;
        }
        return answers[question] != Answer.OPEN;
    }

    /** Returns the smallest set of open questions that depends on no open question outside itself. */
    private BitSet cycle() {
        BitSet[] waitsOn = new BitSet[answers.length];
        int[] open = IntStream.range(0, answers.length)
                .filter(question -> answers[question] == Answer.OPEN)
                .toArray();
        for (int question : open) {
            waitsOn[question] = new BitSet();
            asked = waitsOn[question];
            settle(question);
        }
        asked = null;
        return IntStream.of(open)
                .mapToObj(question -> reach(question, waitsOn))
                .min(Comparator.comparingInt(BitSet::cardinality))
                .orElseThrow();
    }

    private static BitSet reach(int start, BitSet[] waitsOn) {
        BitSet reached = new BitSet();
        Deque<Integer> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty()) {
            int question = frontier.remove();
            if (!reached.get(question)) {
                reached.set(question);
                waitsOn[question].stream().forEach(frontier::add);
            }
        }
        return reached;
    }

    /**
     * Breaks a cycle of open questions. A cycle that includes convoys is a paradox, and those convoys fail (the Szykman rule). Any other
     * cycle is a ring of moves, such as Ank - Con, Con - Smy and Smy - Ank, and all of them succeed.
     */
    private void breakCycle(BitSet cycle) {
        if (cycle.nextSetBit(orders.size()) >= 0) {
            cycle.clear(0, orders.size());
            cycle.stream().forEach(convoy -> answers[convoy] = Answer.PARADOX);
        } else {
            cycle.stream().forEach(move -> answers[move] = Answer.YES);
        }
    }

    private boolean ask(int question, boolean optimistic) {
        return question < orders.size()
                ? wins(question, optimistic)
                : orders.convoyPaths(question - orders.size(), fleet -> arrivalIn(fleet, !optimistic) == NOWHERE)
                        .exist();
    }

    private boolean answer(int question, boolean optimistic) {
        if (answers[question] != Answer.OPEN) {
            return answers[question] == Answer.YES;
        }
        if (asked != null) {
            asked.set(question);
        }
        return optimistic;
    }

    private int convoyOf(int army) {
        return orders.size() + army;
    }

    private boolean wins(int mover, boolean optimistic) {
        if (!hasPath(mover, optimistic)) {
            return false;
        }
        int attack = attack(mover, optimistic);
        int to = orders.destination(mover);
        for (int rival = orders.firstAttacker(to); rival != NOWHERE; rival = orders.next(rival)) {
            if (rival != mover && attack <= prevent(rival, !optimistic)) {
                return false;
            }
        }
        return attack > resistance(mover, !optimistic);
    }

    boolean arrives(int unit, boolean optimistic) {
        return answer(unit, optimistic);
    }

    boolean hasPath(int mover, boolean optimistic) {
        return !orders.bySea(mover) || answer(convoyOf(mover), optimistic);
    }

    boolean inParadox(int army) {
        return answers[convoyOf(army)] == Answer.PARADOX;
    }

    /** Returns the unit that enters this province, or {@link ProvinceGraph#NOWHERE}. */
    int arrivalIn(int province, boolean optimistic) {
        int attacker = orders.firstAttacker(province);
        while (attacker != NOWHERE && !arrives(attacker, optimistic)) {
            attacker = orders.next(attacker);
        }
        return attacker;
    }

    /** Returns whether a unit remains in the mover's way. */
    private boolean meetsDefender(int mover, boolean optimistic) {
        int to = orders.destination(mover);
        return orders.units.occupied(to) && (orders.headToHead(mover) || !arrives(to, !optimistic));
    }

    /** Returns the strength of an attack. No player dislodges his own unit or helps another player to do so. */
    int attack(int mover, boolean optimistic) {
        if (!meetsDefender(mover, !optimistic)) {
            return strength(mover, NOWHERE, optimistic);
        }
        int defender = orders.destination(mover);
        return orders.sameSide(mover, defender) ? 0 : strength(mover, defender, optimistic);
    }

    /** Returns the strength of the unit that defends the mover's destination. */
    int resistance(int mover, boolean optimistic) {
        if (!meetsDefender(mover, optimistic)) {
            return 0;
        }
        int defender = orders.destination(mover);
        return orders.moves(defender) && !orders.headToHead(mover) ? 1 : strength(defender, NOWHERE, optimistic);
    }

    /** Returns the strength with which a mover keeps others out, which is 0 if it loses head to head. */
    int prevent(int mover, boolean optimistic) {
        boolean beaten = orders.headToHead(mover) && arrives(orders.destination(mover), !optimistic);
        return beaten || !hasPath(mover, optimistic) ? 0 : strength(mover, NOWHERE, optimistic);
    }

    private int strength(int unit, int spared, boolean optimistic) {
        int strength = 1;
        for (int helper = orders.firstSupporter(unit); helper != NOWHERE; helper = orders.next(helper)) {
            if ((spared == NOWHERE || !orders.sameSide(helper, spared)) && cutter(helper, !optimistic) == NOWHERE) {
                strength++;
            }
        }
        return strength;
    }

    /**
     * Returns the attacker that cuts this unit's support, or {@link ProvinceGraph#NOWHERE}. An attack from the province
     * at which the support is aimed cuts it only by dislodging the supporter.
     */
    int cutter(int supporter, boolean optimistic) {
        int aim = orders.command(supporter) instanceof Support support
                ? support.to().province()
                : NOWHERE;
        int first = orders.firstAttacker(supporter);
        // Attacks over land are tried first, so that a convoy that cuts the same support causes no paradox.
        for (int attacker = first; attacker != NOWHERE; attacker = orders.next(attacker)) {
            if (!orders.bySea(attacker) && attacker != aim && !orders.sameSide(attacker, supporter)) {
                return attacker;
            }
        }
        for (int attacker = first; attacker != NOWHERE; attacker = orders.next(attacker)) {
            if (!orders.sameSide(attacker, supporter)
                    && (attacker == aim ? arrives(attacker, optimistic) : hasPath(attacker, optimistic))) {
                return attacker;
            }
        }
        return NOWHERE;
    }
}
