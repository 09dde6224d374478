package herald.rules.warlord.state;

import herald.game.battle.Role;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.state.WarlordHistory.Fight;
import java.util.List;

/**
 * A battle that has been carried over. Its sides stay as they were drawn up, whatever the players' relations become.
 *
 * @param turn the turn in which the sides met
 * @param withGarrison whether the point's garrison fights for the defender
 */
public record LateBattle(PlaceId place, int turn, Fight.Kind kind, Army attacker, Army defender, boolean withGarrison) {
    /** A side's leading player and its commanders. */
    public record Army(PlayerId player, List<ForceId> commanders) {
        public static Army of(BattleSide side) {
            return new Army(side.player(), side.commanderIds());
        }
    }

    /** Returns the side in its current state. A ruling may have removed one of its commanders. */
    public BattleSide side(WarlordState state, Role role) {
        Army army = role == Role.ATTACKER ? attacker : defender;
        List<Commander> present = state.armies().ashore(place).stream()
                .filter(one -> army.commanders().contains(one.id()))
                .toList();
        TroopMix garrison =
                role == Role.DEFENDER && withGarrison ? state.holding(place).garrison() : TroopMix.NONE;
        return new BattleSide(army.player(), place, present, garrison);
    }

    /** Whether the player leads, commands or has lent troops on that side. */
    public boolean involves(WarlordState state, Role role, PlayerId player) {
        BattleSide side = side(state, role);
        return side.players().contains(player)
                || side.commanders().stream().anyMatch(one -> one.sovereign().equals(player));
    }

    public boolean involves(WarlordState state, PlayerId player) {
        return involves(state, Role.ATTACKER, player) || involves(state, Role.DEFENDER, player);
    }
}
