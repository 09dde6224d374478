package herald.game;

import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Settings;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A rule set's own settings, and all its tables but Settings and Deadlines.
 *
 * <p>Each is explained in the wording, under {@code RULES.setting.NAME}, {@code RULES.table.TABLE} and {@code RULES.column.TABLE.NAME},
 * with names as {@link Spelling#slug} writes them. A shared setting, table or column falls back on the key that has {@code common} in place
 * of the rule set's name.
 *
 * @param defaults the rows of rule tables that apply where the moderator makes no such table
 */
public record Schema(List<Column> settings, List<TableSpec> tables, Tables defaults) {
    public List<Column> allSettings() {
        return Stream.concat(Settings.ALL.stream(), settings.stream()).toList();
    }

    public List<TableSpec> allTables() {
        return Stream.of(List.of(Common.SETTINGS), tables, List.of(Common.DEADLINES))
                .flatMap(List::stream)
                .toList();
    }

    public Optional<TableSpec> table(String name) {
        return allTables().stream()
                .filter(table -> Spelling.same(table.name(), name))
                .findFirst();
    }
}
