package herald.game;

import herald.game.report.Viewer;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sheet that a step asks for, independent of any file format.
 *
 * @param hints the headings of columns that only inform the moderator, and are never read back
 */
public record Form(List<Message> hints, List<Line> lines) {
    public static final Form EMPTY = new Form(List.of(), List.of());

    /**
     * A decision that is owed. Its player may be shown the whole line in his order template.
     *
     * @param player who owes it; on a sheet of orders this fills the {@code Player} column
     * @param hints one value for each of the form's hint columns
     * @param draft how the order begins, for the player's template, such as {@code Bohemond moves to}
     */
    public record Line(@Nullable PlayerId player, List<Value> hints, String draft, List<Field> fields) {
        /** A line on a sheet of orders, with a drop-down of whole orders. Any other order may be typed too. */
        public static Line order(PlayerId player, List<Value> hints, String draft, List<String> offers) {
            return new Line(player, List.copyOf(hints), draft, List.of(Field.offering(Common.ORDER, offers)));
        }

        /** Returns the line's field for that column, or a blank field if the line has none. */
        public Field field(Column column) {
            return fields.stream()
                    .filter(field -> Spelling.same(field.column(), column.name()))
                    .findFirst()
                    .orElseGet(() -> Field.filled(column, ""));
        }
    }

    /** A cell that is filled in already, or has a drop-down of its own. */
    public record Field(String column, String text, List<String> offers) {
        public static Field filled(Column column, String text) {
            return new Field(column.name(), text, List.of());
        }

        public static Field offering(Column column, List<String> offers) {
            return new Field(column.name(), "", List.copyOf(offers));
        }
    }

    public Form seenBy(Viewer viewer) {
        return new Form(
                hints,
                lines.stream()
                        .filter(line -> line.player() == null ? viewer.moderator() : viewer.speaksFor(line.player()))
                        .toList());
    }
}
