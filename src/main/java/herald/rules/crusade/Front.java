package herald.rules.crusade;

import herald.game.battle.Role;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The two sides that face each other in a place (C22).
 *
 * @param victors the players who have won a battle of this fight, even with a leader who was then destroyed (C28)
 */
record Front(
        PlaceId place, List<PlayerId> attackers, List<PlayerId> defenders, Attacking attacking, Set<PlayerId> victors) {
    Front(PlaceId place, List<PlayerId> attackers, List<PlayerId> defenders, Attacking attacking) {
        this(place, attackers, defenders, attacking, Set.of());
    }

    /** Which leaders at a front count as attacking (C21). */
    enum Attacking {
        ONE_SIDE,
        /** The attackers, and any leader of the other side who marched in during this turn. */
        ALL_WHO_MOVED,
        /** A repeat of a battle in which both sides attacked. */
        BOTH_SIDES
    }

    List<PlayerId> side(Role role) {
        return role == Role.ATTACKER ? attackers : defenders;
    }

    Optional<Role> sideOf(@Nullable PlayerId player) {
        return Stream.of(Role.values())
                .filter(role -> player != null && side(role).contains(player))
                .findFirst();
    }

    Front joinedBy(PlayerId player, Role role) {
        List<PlayerId> more =
                Stream.concat(side(role).stream(), Stream.of(player)).toList();
        return role == Role.ATTACKER
                ? new Front(place, more, defenders, attacking, victors)
                : new Front(place, attackers, more, attacking, victors);
    }

    Front with(Attacking now) {
        return new Front(place, attackers, defenders, now, victors);
    }

    Front wonBy(PlayerId player) {
        Set<PlayerId> more = new HashSet<>(victors);
        more.add(player);
        return new Front(place, attackers, defenders, attacking, Set.copyOf(more));
    }

    boolean attacks(Force force) {
        return force instanceof Leader leader
                && (attackers.contains(leader.player())
                        || attacking == Attacking.BOTH_SIDES
                        || (attacking == Attacking.ALL_WHO_MOVED
                                && leader.cameFrom().isPresent()));
    }
}
