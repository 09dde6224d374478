package herald.rules.warlord.state;

import herald.game.text.PlayerId;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.WarlordRulebook;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The limits on a player's commanders: how many he may have, their codes, and how many elements they can lead (W17).
 */
public final class CommandLimits {
    private CommandLimits() {}

    public static int limit(WarlordState state, Commander commander) {
        return state.rules().rankLimits(commander.rank()).elements();
    }

    /** How many more elements these commanders can lead together. It is negative if they have too many. */
    public static int room(WarlordState state, List<Commander> together) {
        return together.stream()
                .mapToInt(commander -> limit(state, commander) - commander.size())
                .sum();
    }

    /** How many more elements the commander can lead by himself. */
    public static int spare(WarlordState state, Commander commander) {
        return state.isExile(commander) ? 0 : Math.max(0, limit(state, commander) - commander.size());
    }

    /**
     * Returns how many more elements the commander and his player's other commanders at the point can lead, with their
     * limits pooled.
     */
    public static int pooledRoom(WarlordState state, Commander commander) {
        return room(state, pool(state, commander));
    }

    /** The commanders with whom this one pools his limit, himself included. An exile pools with nobody (W35). */
    public static List<Commander> pool(WarlordState state, Commander commander) {
        return state.armies().commandersOf(commander.player(), commander.place()).stream()
                .filter(other ->
                        other.id().equals(commander.id()) || !(state.isExile(other) || state.isExile(commander)))
                .toList();
    }

    /** Returns the player's own commanders, including those on loan and in captivity. */
    public static List<Commander> officers(WarlordState state, PlayerId player) {
        return Stream.concat(
                        state.commanders().all().stream(),
                        state.prisoners().of(player).stream().map(Prisoner::commander))
                .filter(commander -> commander.sovereign().equals(player))
                .toList();
    }

    public static boolean hasVacancy(WarlordRulebook rules, List<Commander> officers, Rank rank) {
        return officers.stream().filter(officer -> officer.rank() == rank).count()
                < rules.rankLimits(rank).most();
    }

    /** The highest rank, from that one down, in which the player may have one more commander. */
    public static Optional<Rank> vacancy(WarlordState state, PlayerId player, Rank highest) {
        List<Commander> officers = officers(state, player);
        return Stream.of(Rank.values())
                .filter(rank -> rank.compareTo(highest) >= 0 && hasVacancy(state.rules(), officers, rank))
                .findFirst();
    }

    /** Returns the first code of the rank that none of the officers has, or a blank if all are taken. */
    public static String freeCode(WarlordRulebook rules, List<Commander> officers, Rank rank) {
        List<String> taken =
                officers.stream().map(one -> one.commission().code()).toList();
        return rules.rankLimits(rank).codes().stream()
                .filter(code -> !taken.contains(code))
                .findFirst()
                .orElse("");
    }
}
