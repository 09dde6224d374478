package herald.formula.state;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Row;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A column as formulas see it. Columns are compared by identity.
 *
 * <p>The table Places has the columns of both the sheets Places and Holdings, so a column also knows its sheet.
 */
public final class GameColumn {
    /**
     * The definition of a column before it is added to a table.
     *
     * @param sheet the table of the set-up or the position that holds its values
     * @param changes whether play may change it
     * @param listing its row of the sheet Columns, if it has one
     */
    public record Definition(
            String sheet,
            String name,
            ValueType type,
            boolean changes,
            Secrecy seenBy,
            @Nullable Row listing) {}

    private final GameTable table;
    private final Definition definition;
    private final int index;
    private final int id;
    private final boolean computed;

    GameColumn(GameTable table, Definition definition, int index, int id) {
        this.table = table;
        this.definition = definition;
        this.index = index;
        this.id = id;
        this.computed = listed(ColumnsSheet.FORMULA).isPresent();
    }

    public GameTable table() {
        return table;
    }

    public String sheet() {
        return definition.sheet();
    }

    public String name() {
        return definition.name();
    }

    public ValueType type() {
        return definition.type();
    }

    public Secrecy seenBy() {
        return definition.seenBy();
    }

    public boolean changes() {
        return definition.changes();
    }

    public boolean isKey() {
        return index == 0;
    }

    /** Whether the column has a {@code Formula}. */
    public boolean isComputed() {
        return computed;
    }

    public boolean isListed() {
        return definition.listing() != null;
    }

    /** A cell of this column's row in the sheet Columns, or empty if that cell is blank. */
    public Optional<Cell> listed(Column heading) {
        return Optional.ofNullable(definition.listing())
                .flatMap(row -> row.typed(heading.name()).filled());
    }

    int index() {
        return index;
    }

    /** A number that no other column of the game has. */
    int id() {
        return id;
    }
}
