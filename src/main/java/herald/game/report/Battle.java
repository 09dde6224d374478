package herald.game.report;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The notice of a battle to be played or, once it has a result, the record of one.
 *
 * @param id as in the {@code Battle} column of the results sheet
 * @param terms sentences on the board, deployment and the like, or on how the battle went
 */
public record Battle(
        String id,
        Message title,
        @Nullable PlaceId place,
        List<Side> sides,
        List<Message> terms,
        @Nullable Message result,
        Audience audience)
        implements Entry {
    /**
     * One army in the battle.
     *
     * @param role the army's role, such as attacker
     * @param details the army, and whatever else its player must know
     */
    public record Side(Message role, @Nullable PlayerId player, Value name, List<Message> details) {}
}
