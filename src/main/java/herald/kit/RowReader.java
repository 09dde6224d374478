package herald.kit;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Row;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.Troops;
import java.util.Optional;

/** Reads the cells of one row. An unreadable cell is reported as a fault, and yields an empty result or a harmless value. */
public final class RowReader {
    private final Row row;
    private final TableMapping source;

    RowReader(Row row, TableMapping source) {
        this.row = row;
        this.source = source;
    }

    public Cell cell(Column column) {
        return row.cell(column);
    }

    /** Whether something was typed in the column. */
    public boolean has(Column column) {
        return row.has(column);
    }

    /** Whether the sheet has this column at all. This matters where a blank cell and a missing column mean different things. */
    public boolean hasColumn(Column column) {
        return row.header().indexOf(column.name()) >= 0;
    }

    public String text(Column column) {
        return row.text(column);
    }

    public Optional<PlayerId> player(Column column) {
        return cell(column).named(source.roster().names(), source.faults());
    }

    public Optional<PlaceId> place(Column column) {
        return cell(column).named(source.board().names(), source.faults());
    }

    /** The name in the cell, with no check that there is such a force. */
    public ForceId force(Column column) {
        return new ForceId(text(column));
    }

    public boolean yes(Column column) {
        return cell(column).yes(source.faults());
    }

    /** A whole number that is not negative. */
    public int count(Column column) {
        return cell(column).count(source.faults());
    }

    /** A whole number that is not negative, for a column whose default depends on the other cells. */
    public int count(Column column, int ifBlank) {
        return has(column) ? count(column) : ifBlank;
    }

    public <E extends Enum<E>> E choice(Column column, Class<E> kind) {
        return cell(column).choice(kind, source.faults());
    }

    public Troops troops(Column column, TroopCatalogue catalogue) {
        return catalogue.read(cell(column), source.faults());
    }

    /** Reports a fault in that cell. */
    public void fault(Column column, Message cause) {
        source.faults().add(cell(column).at(), cause);
    }
}
