package herald.game;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import java.util.List;

/** The set-up as it stands in one turn: {@code From turn} applied, and default and built-in tables filled in. */
public record Setup(Row settings, Tables tables) {
    public Cell setting(Column setting) {
        return settings.cell(setting);
    }

    public List<Row> rows(TableSpec table) {
        return tables.rows(table);
    }
}
