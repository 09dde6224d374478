package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.rules.diplomacy.judge.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a player who joins a running game his starting units, and home centres to build in. */
record DiplomacyNewcomer(DiplomacyState state, PlayerId player) {
    Reading<DiplomacyState> join() {
        List<Integer> centres = state.graph().centres();
        if (state.inGame(player)) {
            if (centres.stream().anyMatch(this::isHome)) {
                return Reading.of(state);
            }
            List<Integer> own = centres.stream()
                    .filter(centre ->
                            state.holds(player, centre) || state.standing().holds(player, centre))
                    .toList();
            return own.isEmpty() ? refused(1) : Reading.of(with(state.pieces(), state.holders(), own));
        }
        List<Integer> free = centres.stream()
                .filter(centre ->
                        state.holder(centre).isEmpty() && !state.standing().occupied(centre))
                .sorted(state.alphabetically())
                .toList();
        int due =
                Math.max(fewestHomes(), (int) free.stream().filter(this::isHome).count());
        return free.size() < due ? refused(due) : Reading.of(startIn(closestTogether(free, due)));
    }

    /** Returns how many home centres the map gives its smallest power. */
    private int fewestHomes() {
        return state.players().stream()
                .mapToInt(other -> (int) state.graph().centres().stream()
                        .filter(centre ->
                                other.equals(state.graph().province(centre).home()))
                        .count())
                .filter(homes -> homes > 0)
                .min()
                .orElse(1);
    }

    /** Chooses the free centres that are his homes on the map, and makes up the number with those that lie closest. */
    private List<Integer> closestTogether(List<Integer> free, int due) {
        List<Integer> best = List.of();
        long least = Long.MAX_VALUE;
        for (int middle : free) {
            int[] distances = state.graph().distances(List.of(middle));
            List<Integer> group = free.stream()
                    .sorted(Comparator.<Integer, Boolean>comparing(centre -> !isHome(centre))
                            .thenComparingInt(centre -> distances[centre]))
                    .limit(due)
                    .toList();
            long spread = group.stream().mapToLong(centre -> distances[centre]).sum();
            if (spread < least) {
                best = group;
                least = spread;
            }
        }
        return best.stream().sorted(state.alphabetically()).toList();
    }

    /** Puts a fleet in the first centre that can hold one, and armies in the others. */
    private DiplomacyState startIn(List<Integer> centres) {
        List<Piece> pieces = new ArrayList<>(state.pieces());
        List<@Nullable PlayerId> holders = new ArrayList<>(state.holders());
        boolean fleetDue = centres.size() > 1;
        for (int centre : centres) {
            List<Unit> options = new Adjustment(state, player).options(centre);
            Unit unit = options.get(fleetDue ? options.size() - 1 : 0);
            fleetDue &= !unit.isFleet();
            pieces.add(new Piece(unit, null, null));
            holders.set(centre, player);
        }
        return with(pieces, holders, centres);
    }

    private DiplomacyState with(List<Piece> pieces, List<@Nullable PlayerId> holders, List<Integer> homes) {
        Set<DiplomacyState.Home> added = new LinkedHashSet<>(state.addedHomes());
        homes.stream()
                .filter(centre -> !isHome(centre))
                .forEach(centre -> added.add(new DiplomacyState.Home(centre, player)));
        return DiplomacyState.of(state.setup(), pieces, holders, state.standOffs(), added, state.tallies());
    }

    private boolean isHome(int centre) {
        return state.isHome(player, centre);
    }

    private Reading<DiplomacyState> refused(int centres) {
        return Reading.refused(
                MESSAGES.of("setup.no-room").with("player", player).with("n", centres));
    }
}
