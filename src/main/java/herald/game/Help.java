package herald.game;

import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.TableSpec;
import herald.game.text.Narrator;
import herald.game.text.Spelling;
import java.util.stream.Stream;

/** Finds the help text for a rule set's settings, tables and columns, under the wording keys that {@link Schema} describes. */
public record Help(String rules, Narrator narrator) {
    public String setting(Column setting) {
        return find("setting." + Spelling.slug(setting.name()));
    }

    public String table(TableSpec table) {
        return find(table, "table." + Spelling.slug(table.name()));
    }

    public String column(TableSpec table, Column column) {
        String own = find(table, "column." + Spelling.slug(table.name()) + "." + Spelling.slug(column.name()));
        return own.isEmpty() && column.equals(Common.FROM_TURN) ? find("column.from-turn") : own;
    }

    /**
     * Finds the explanation of a table or one of its columns. The sheets of a moderator's own rules share their
     * explanations under every rule set. The table is needed because one of those sheets is called Orders, like a
     * step's sheet.
     */
    private String find(TableSpec table, String key) {
        boolean ownRules = table.holdsRules() && narrator.knows("formula." + key);
        return ownRules ? narrator.say("formula." + key) : find(key);
    }

    private String find(String key) {
        return Stream.of(rules + "." + key, "common." + key)
                .filter(narrator::knows)
                .findFirst()
                .map(narrator::say)
                .orElse("");
    }
}
