package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Ending;
import herald.game.board.Roster;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The victory conditions (K18). */
record KingdomsVictory(KingdomsState state) {
    /** Returns the kingdoms that can still win. A kingdom whose player has left stays on the map, but cannot win. */
    List<PlayerId> contenders() {
        return state.inPlay().stream()
                .filter(player -> !state.setup().roster().hasLeft(player))
                .toList();
    }

    /** Whether no kingdom has an enemy. */
    boolean allAllied() {
        List<PlayerId> left = contenders();
        return left.stream()
                .allMatch(
                        one -> left.stream().allMatch(other -> state.relations().allied(one, other)));
    }

    /**
     * Whether one kingdom or alliance is left. Until some kingdom has been conquered, a general peace is only a truce.
     */
    boolean oneSideLeft() {
        Roster roster = state.setup().roster();
        boolean conquest = roster.ids().stream()
                .anyMatch(player ->
                        state.kingdom(player).out() && roster.heirOf(player).isEmpty());
        return (conquest || (contenders().size() < 2 && roster.ids().size() > 1)) && allAllied();
    }

    /**
     * Counts the player's rivals who are out, have left or are allied with him. Allies are not counted during a truce.
     */
    long rivalsOvercome(PlayerId player) {
        List<PlayerId> left = contenders();
        boolean truce = allAllied() && !oneSideLeft();
        long standing = left.stream()
                .filter(other ->
                        !other.equals(player) && (truce || !state.relations().allied(player, other)))
                .count();
        return state.setup().roster().ids().size() - 1 - standing;
    }

    /** Returns how the campaign ends, if it ends with this turn. */
    Optional<Ending> judge(int turn) {
        List<PlayerId> left = contenders();
        if (oneSideLeft()) {
            return Optional.of(new Ending(
                    left,
                    MESSAGES.of(left.isEmpty() ? "end.nobody" : "end.last-standing")
                            .with("players", Listing.and(left))));
        }
        int lastTurn = state.setup().lastTurn();
        if (lastTurn == 0 || turn < lastTurn) {
            return Optional.empty();
        }
        Comparator<PlayerId> rank = Comparator.<PlayerId>comparingInt(
                        player -> state.provincesOf(player).size())
                .thenComparingInt(state::settlements);
        return left.stream().max(rank).map(best -> {
            List<PlayerId> winners = left.stream()
                    .filter(player -> rank.compare(player, best) == 0)
                    .toList();
            Message how = MESSAGES.of("end.last-turn")
                    .with("players", Listing.and(winners))
                    .with("provinces", state.provincesOf(best).size());
            return new Ending(winners, how.with("settlements", state.settlements(best)));
        });
    }
}
