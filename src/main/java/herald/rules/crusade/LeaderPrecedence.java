package herald.rules.crusade;

import herald.game.dice.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The order of precedence among leaders (C17): by charisma, then rank, then titles, and then by lot. */
final class LeaderPrecedence {
    /** Compares leaders by charisma, rank and titles. It leaves the ties that a lot must break. */
    static final Comparator<Leader> ORDER = Comparator.comparingInt((Leader leader) -> -leader.charisma())
            .thenComparing(Leader::rank)
            .thenComparingInt(leader -> -leader.renown().titles());

    private LeaderPrecedence() {}

    /**
     * Returns the first {@code count} leaders in that order. A lot is drawn among equals only if one of them is needed.
     */
    static List<Leader> first(int count, List<Leader> leaders, Dice dice, String label) {
        SortedMap<Leader, List<Leader>> equals = new TreeMap<>(ORDER);
        leaders.forEach(leader ->
                equals.computeIfAbsent(leader, any -> new ArrayList<>()).add(leader));
        List<Leader> chosen = new ArrayList<>();
        for (List<Leader> peers : equals.values()) {
            if (chosen.size() < count) {
                dice.rank(label, peers, leader -> leader.id().name()).stream()
                        .limit(count - chosen.size())
                        .forEach(chosen::add);
            }
        }
        return chosen;
    }

    /** Returns the leader with the highest precedence, or the garrison if it fought alone. */
    static Force foremost(List<? extends Force> armies, Dice dice, String label) {
        List<Leader> leaders = armies.stream()
                .filter(Leader.class::isInstance)
                .map(Leader.class::cast)
                .toList();
        return leaders.isEmpty()
                ? armies.get(0)
                : first(1, leaders, dice, label).get(0);
    }
}
