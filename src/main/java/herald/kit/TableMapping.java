package herald.kit;

import herald.game.board.Board;
import herald.game.board.Relations;
import herald.game.board.Roster;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.table.UniqueNames;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Reads the rows of a position's tables, and writes such tables. Whether the values make sense is for the rules to say. */
public record TableMapping(Tables tables, Board board, Roster roster, Faults faults) {
    public interface PlayerAndPlaceAction {
        void accept(PlayerId player, PlaceId place, RowReader row);
    }

    public List<RowReader> rows(TableSpec table) {
        return tables.rows(table).stream().map(row -> new RowReader(row, this)).toList();
    }

    /** Reads a table that has a row for each player. A row with an invalid player is reported as a fault and skipped. */
    public void forEachPlayer(TableSpec table, BiConsumer<PlayerId, RowReader> action) {
        rows(table).forEach(row -> row.player(Common.PLAYER).ifPresent(player -> action.accept(player, row)));
    }

    /** Reads a table that has a row for each place. A place that is unknown or listed twice is a fault. */
    public void forEachPlace(TableSpec table, BiConsumer<PlaceId, RowReader> action) {
        UniqueNames listed = new UniqueNames(faults);
        for (RowReader row : rows(table)) {
            row.place(Common.PLACE)
                    .filter(place -> listed.add(row.cell(Common.PLACE), place))
                    .ifPresent(place -> action.accept(place, row));
        }
    }

    /** Reads a table whose rows each name a player and a place. A row in which either is invalid is reported and skipped. */
    public void forEachPlayerAndPlace(TableSpec table, PlayerAndPlaceAction action) {
        for (RowReader row : rows(table)) {
            Optional<PlaceId> place = row.place(Common.PLACE);
            row.player(Common.PLAYER).ifPresent(player -> place.ifPresent(at -> action.accept(player, at, row)));
        }
    }

    /** Writes a table with a row for each item. */
    public static <T> Table write(TableSpec table, Collection<T> items, BiConsumer<T, TableWriter> cells) {
        TableWriter writer = new TableWriter(table);
        items.forEach(item -> cells.accept(item, writer.row()));
        return writer.table();
    }

    /** The table Players as a position exports it, with only {@code Player} and the columns that play changes. */
    public static TableSpec playersWith(Column... changing) {
        return TableSpec.of(Common.PLAYERS.name(), TableSpec.Role.POSITION, Common.PLAYER)
                .with(changing);
    }

    /** Writes the table Relations, which has the same three columns in every rule set. */
    public static Table relations(Collection<Relations.Bond> bonds) {
        return write(
                Common.RELATIONS,
                bonds,
                (bond, row) -> row.set(Common.PLAYER, bond.player())
                        .set(Common.WITH, bond.with())
                        .set(Common.STATUS, bond.status()));
    }
}
