package herald.engine;

import herald.game.Schema;
import herald.game.Setup;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds the tables that Herald exports: the position and the public rule book. */
public final class Exports {
    private Exports() {}

    /**
     * Returns the position's tables in a form that a new set-up can use. Players gains the columns that play does not
     * change.
     */
    public static Tables setUp(Schema schema, Tables setup, Tables position) {
        TableSpec spec = schema.table(Common.PLAYERS.name()).orElse(Common.PLAYERS);
        Table played = position.get(spec);
        Map<String, Row> byPlayer = new HashMap<>();
        played.rows().forEach(row -> byPlayer.put(row.text(Common.PLAYER), row));
        TableWriter players = new TableWriter(spec);
        for (Row fixed : setup.rows(spec)) {
            players.row();
            Row changed = byPlayer.getOrDefault(fixed.text(Common.PLAYER), fixed);
            spec.columns()
                    .forEach(column -> players.set(
                            column, (played.header().indexOf(column.name()) >= 0 ? changed : fixed).text(column)));
        }
        return position.with(players.table());
    }

    /**
     * Returns the public part of a set-up, which is its settings and rule tables without the moderator's own columns.
     */
    public static Setup rulebook(Schema schema, Setup setup) {
        List<Table> tables = new ArrayList<>();
        for (TableSpec spec :
                schema.tables().stream().filter(TableSpec::holdsRules).toList()) {
            TableWriter table = new TableWriter(spec);
            for (Row row : setup.rows(spec)) {
                table.row();
                spec.columns().forEach(column -> table.set(column, row.text(column)));
            }
            tables.add(table.table());
        }
        return new Setup(setup.settings(), new Tables(tables));
    }
}
