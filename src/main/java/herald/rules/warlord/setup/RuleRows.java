package herald.rules.warlord.setup;

import herald.game.Setup;
import herald.game.table.Column;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Merges a moderator's rows with the default rows of a rule table. */
final class RuleRows {
    private RuleRows() {}

    /**
     * Returns the moderator's rows, with each blank filled from the default row of the same key, followed by the
     * default rows that he left out.
     */
    static List<Row> over(Table defaults, TableSpec spec, Setup setup) {
        Column key = spec.key().get(0);
        Map<String, Row> unlisted = new LinkedHashMap<>();
        defaults.rows().forEach(row -> unlisted.put(Spelling.key(row.text(key)), row));
        List<Row> rows = new ArrayList<>();
        for (Row typed : setup.rows(spec)) {
            Row usual = unlisted.remove(Spelling.key(typed.text(key)));
            Row row = typed;
            for (Column column : spec.columns()) {
                if (usual != null && !typed.has(column)) {
                    row = row.with(column.name(), usual.cell(column));
                }
            }
            rows.add(row);
        }
        rows.addAll(unlisted.values());
        return rows;
    }
}
