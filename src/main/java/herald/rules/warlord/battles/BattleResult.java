package herald.rules.warlord.battles;

import static java.util.Objects.requireNonNull;

import herald.game.battle.FoughtBattle;
import herald.game.battle.ResultRow;
import herald.game.battle.Role;
import herald.game.table.Column;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.rules.warlord.WarlordColumns.Results;
import herald.rules.warlord.state.TroopMix;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The result of a battle.
 *
 * @param holdsField the winner or, after an undecided game, the side that stays
 * @param account the sentences that explain the result
 */
public record BattleResult(
        Role holdsField,
        boolean decided,
        Map<Role, TroopMix> losses,
        Map<ForceId, Mishap> mishaps,
        List<Role> relicsLost,
        List<Message> account) {
    enum Mishap {
        KILLED,
        WOUNDED,
        CAPTURED;

        Column column() {
            return switch (this) {
                case KILLED -> Results.KILLED;
                case WOUNDED -> Results.WOUNDED;
                case CAPTURED -> Results.CAPTURED;
            };
        }
    }

    public FoughtBattle fought(ResultRow row) {
        return row.fought(
                Optional.of(holdsField).filter(winner -> decided),
                role -> lostBy(role).all().spelt());
    }

    TroopMix lostBy(Role role) {
        return requireNonNull(losses.get(role));
    }
}
