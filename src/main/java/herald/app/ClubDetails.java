package herald.app;

import herald.campaign.RuleSets;
import herald.engine.SetupTables;
import herald.game.RuleSet;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.publish.markup.Profile;
import java.util.List;
import java.util.Map;

/**
 * The details of his own club that a moderator gives when he starts a campaign.
 *
 * @param settings such as the title, the forum and the schedule. A blank value keeps the world's own setting
 * @param handles for each side, the forum names and addresses that may send its orders
 */
public record ClubDetails(Map<Column, String> settings, Map<PlayerId, String> handles) {
    public static final ClubDetails NONE = new ClubDetails(Map.of(), Map.of());

    /** The forums that Herald writes for, as the setting {@code Forum} names them. */
    public static List<String> forums() {
        return Profile.FORUMS;
    }

    /** Returns the set-up with these details in it. */
    Tables addedTo(Tables setup, RuleSet rules) {
        Tables tables = withSettings(setup);
        if (handles.values().stream().allMatch(String::isBlank)) {
            return tables;
        }
        // The players may come from a built-in world, and then need a sheet of their own to hold the handles.
        Table players = new SetupTables(rules, tables, world -> RuleSets.world(rules, world), new Faults())
                .all()
                .get(Common.PLAYERS);
        List<Row> rows = players.rows().stream()
                .map(row -> row.with(
                        Common.HANDLES.name(),
                        new Cell(handles.getOrDefault(new PlayerId(row.text(Common.PLAYER)), ""), row.at())))
                .toList();
        return rows.isEmpty()
                ? tables
                : tables.with(new Table(players.name(), rows.get(0).header(), rows, players.at()));
    }

    private Tables withSettings(Tables setup) {
        List<Column> given = settings.keySet().stream()
                .filter(setting -> !settings.getOrDefault(setting, "").isBlank())
                .toList();
        TableWriter writer = new TableWriter(Common.SETTINGS);
        setup.rows(Common.SETTINGS).stream()
                .filter(row -> given.stream().noneMatch(one -> Spelling.same(one.name(), row.text(Common.SETTING))))
                .forEach(row -> writer.row()
                        .set(Common.SETTING, row.text(Common.SETTING))
                        .set(Common.VALUE, row.text(Common.VALUE)));
        given.forEach(setting ->
                writer.row().set(Common.SETTING, setting.name()).set(Common.VALUE, settings.getOrDefault(setting, "")));
        return setup.with(writer.table());
    }
}
