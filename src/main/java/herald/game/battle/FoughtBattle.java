package herald.game.battle;

import herald.game.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * A battle that a step has settled.
 *
 * @param row its row of the sheet, with each side's actual losses in that side's own column
 * @param winner null in a draw
 */
public record FoughtBattle(
        PendingBattle battle, Row row, @Nullable Role winner) {}
