package herald.rules.crusade;

import static java.util.Objects.requireNonNull;

import herald.game.battle.Contender;
import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.troops.Troops;

/**
 * A battle that is to be played.
 *
 * @param defender a leader, or a city whose garrison fights alone
 * @param share the part of the garrison that is lent to a defending leader (C20), which still belongs to the city
 * @param edge the edge on which the defender deploys
 * @param carriedOver whether the game is late, which locks the place until it has a result
 */
record Pairing(PlaceId place, ForceId attacker, ForceRef defender, Troops share, BoardEdge edge, boolean carriedOver) {
    Pairing late() {
        return new Pairing(place, attacker, defender, share, edge, true);
    }

    Force force(Role role, CrusadeState state) {
        return state.force(role == Role.ATTACKER ? ForceRef.of(attacker) : defender);
    }

    /** Returns all the troops that the side fields, including its share of the garrison. */
    Troops army(Role role, CrusadeState state) {
        return force(role, state).troops().plus(share(role));
    }

    Troops share(Role role) {
        return role == Role.DEFENDER ? share : Troops.NONE;
    }

    /** Whether the deployment is blind, which it is when both sides attack (C21). */
    boolean isBlind(CrusadeState state) {
        return state.front(place)
                .filter(front -> front.attacks(state.force(defender)))
                .isPresent();
    }

    PendingBattle fixture(CrusadeState state) {
        return new PendingBattle(place, contender(Role.ATTACKER, state), contender(Role.DEFENDER, state));
    }

    private Contender contender(Role role, CrusadeState state) {
        Force force = force(role, state);
        return force instanceof Leader leader
                ? Contender.of(leader.player(), leader.id())
                : Contender.of(
                        requireNonNull(force.player()), state.setup().board().place(place));
    }
}
