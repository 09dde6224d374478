package herald.rules.crusade;

import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the alliances that win (C34). An alliance is a maximal clique of allies, so this is the Bron-Kerbosch search, which abandons a
 * branch as soon as its remaining players could not add a winner.
 */
final class AllianceSearch {
    private final List<PlayerId> players;
    private final List<BitSet> allies;
    private final List<BitSet> provinces;
    private final IntUnaryOperator needed;
    private final List<BitSet> found = new ArrayList<>();
    private final BitSet winners = new BitSet();
    private int most;

    /**
     * Takes the players who are counted, and the holders of each province whose cities are all held.
     *
     * @param needed the provinces that an alliance of a size needs, which never falls as the size grows
     */
    AllianceSearch(
            List<PlayerId> players,
            BiPredicate<PlayerId, PlayerId> allied,
            Collection<List<PlayerId>> holdersOfEach,
            IntUnaryOperator needed) {
        this.players = players;
        this.needed = needed;
        this.allies = players.stream()
                .map(player -> those(other -> !other.equals(player) && allied.test(player, other)))
                .toList();
        this.provinces = holdersOfEach.stream()
                .filter(holders -> players.containsAll(holders)
                        && holders.stream()
                                .allMatch(one -> holders.stream().allMatch(other -> allied.test(one, other))))
                .map(holders -> those(holders::contains))
                .toList();
    }

    /** Returns enough of the winning alliances to include every winner. Each alliance lists its players in the order given. */
    List<List<PlayerId>> winning() {
        grow(new BitSet(), those(player -> true), new BitSet());
        return found.stream()
                .map(group -> group.stream().mapToObj(players::get).toList())
                .toList();
    }

    /** Tries each alliance made of the group and some of the candidates, to which none of the tried players could be added. */
    private void grow(BitSet group, BitSet candidates, BitSet tried) {
        BitSet reach = changed(group, BitSet::or, candidates);
        int held = (int) provinces.stream()
                .filter(holders -> changed(holders, BitSet::andNot, reach).isEmpty())
                .count();
        if (held < Math.max(most, needed.applyAsInt(Math.max(1, group.cardinality())))
                || (held == most && changed(reach, BitSet::andNot, winners).isEmpty())) {
            return;
        }
        if (candidates.isEmpty() && tried.isEmpty()) {
            record(group, held);
            return;
        }
        BitSet pivotsAllies = changed(candidates, BitSet::or, tried).stream()
                .mapToObj(allies::get)
                .max(Comparator.comparingInt(
                        some -> changed(some, BitSet::and, candidates).cardinality()))
                .orElseThrow();
        for (int next :
                changed(candidates, BitSet::andNot, pivotsAllies).stream().toArray()) {
            BitSet larger = (BitSet) group.clone();
            larger.set(next);
            grow(
                    larger,
                    changed(candidates, BitSet::and, allies.get(next)),
                    changed(tried, BitSet::and, allies.get(next)));
            candidates.clear(next);
            tried.set(next);
        }
    }

    private void record(BitSet alliance, int held) {
        if (held > most) {
            most = held;
            found.clear();
            winners.clear();
        }
        found.add(alliance);
        winners.or(alliance);
    }

    private BitSet those(Predicate<PlayerId> wanted) {
        BitSet some = new BitSet();
        IntStream.range(0, players.size())
                .filter(i -> wanted.test(players.get(i)))
                .forEach(some::set);
        return some;
    }

    private static BitSet changed(BitSet set, BiConsumer<BitSet, BitSet> operation, BitSet other) {
        BitSet copy = (BitSet) set.clone();
        operation.accept(copy, other);
        return copy;
    }
}
