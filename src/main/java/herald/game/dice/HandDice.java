package herald.game.dice;

import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The rows of a turn's dice sheet that no step has used yet. */
public record HandDice(List<Row> rows) {
    public static final HandDice NONE = new HandDice(List.of());

    public static HandDice read(Table sheet) {
        return new HandDice(
                sheet.rows().stream().filter(row -> row.has(Common.VALUE)).toList());
    }

    /** Returns the salt for that step, which is a number that was rolled in public, or a blank if the dice sheet gives none. */
    public String salt(String step) {
        return labelled("salt " + step).stream().map(Cell::text).collect(Collectors.joining(" "));
    }

    /** Returns the rows that remain unused after these rolls. */
    public HandDice after(List<Roll> rolls) {
        List<Row> left = new ArrayList<>(rows);
        for (Roll roll : rolls) {
            if (roll.byHand()) {
                left.stream()
                        .filter(row -> isFor(row, roll.label()))
                        .findFirst()
                        .ifPresent(left::remove);
            }
        }
        return new HandDice(List.copyOf(left));
    }

    /** The values under a label, in row order. */
    public List<Cell> labelled(String label) {
        return rows.stream()
                .filter(row -> isFor(row, label))
                .map(row -> row.cell(Common.VALUE))
                .toList();
    }

    private static boolean isFor(Row row, String label) {
        return Spelling.same(row.text(Common.FOR), label);
    }
}
