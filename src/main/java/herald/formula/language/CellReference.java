package herald.formula.language;

import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.PlayFault;
import java.util.List;

/**
 * The {@code X.Column} that an effect changes.
 *
 * @param columns the column in each table to which the row may belong
 */
public record CellReference(Formula row, List<GameColumn> columns) {
    public GameColumn columnOf(GameRow found) {
        for (GameColumn column : columns) {
            if (column.table().equals(found.table())) {
                return column;
            }
        }
        throw new PlayFault(
                MemberTerms.noColumn(found.table().rowType(), columns.get(0).name()));
    }
}
