package herald.game;

import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.TableSpec;
import herald.game.text.Narrator;
import herald.game.text.Spelling;
import java.util.stream.Stream;

/** Finds the explanations of a rule set's settings, tables and columns, as {@link Schema} lays them out. */
public record Help(String rules, Narrator narrator) {
    public String setting(Column setting) {
        return find("setting." + Spelling.slug(setting.name()));
    }

    public String table(TableSpec table) {
        return find("table." + Spelling.slug(table.name()));
    }

    public String column(TableSpec table, Column column) {
        String own = find("column." + Spelling.slug(table.name()) + "." + Spelling.slug(column.name()));
        return own.isEmpty() && column.equals(Common.FROM_TURN) ? find("column.from-turn") : own;
    }

    private String find(String key) {
        return Stream.of(rules + "." + key, "common." + key)
                .filter(narrator::knows)
                .findFirst()
                .map(narrator::say)
                .orElse("");
    }
}
