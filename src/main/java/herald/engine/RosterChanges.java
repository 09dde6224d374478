package herald.engine;

import herald.game.Opened;
import herald.game.Position;
import herald.game.Referee;
import herald.game.Schema;
import herald.game.Step;
import herald.game.board.Roster;
import herald.game.dice.Dice;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.report.Reporter;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Lets players join and leave as a turn opens, by the set-up's rows with that {@code From turn}.
 *
 * @param before the players of the turn before
 */
record RosterChanges(Schema schema, SetupTables setups, Referee referee, Roster before, int turn) {
    private static final Message SECTION = Message.of("common.section.players");

    boolean any() {
        return !referee.roster().playing().equals(before.playing())
                || !leavers().isEmpty()
                || schema.tables().stream()
                        .anyMatch(spec -> !setups.arriving(spec, turn).isEmpty());
    }

    boolean isInArrivingRow(Location at) {
        return schema.tables().stream()
                .flatMap(spec -> setups.arriving(spec, turn).stream())
                .anyMatch(row -> row.at().equals(at.at(at.row(), 0)));
    }

    /** Adds the turn's rows to the position. A row for a place or a force that is already there updates the existing row. */
    Tables addRows(Tables position) {
        Tables changed = position;
        for (TableSpec spec : schema.tables()) {
            List<Row> rows = new ArrayList<>(position.rows(spec));
            for (Row arriving : setups.arriving(spec, turn)) {
                int index = rows.stream().map(row -> key(row, spec)).toList().indexOf(key(arriving, spec));
                // The changed row goes last, so that a clash with another row is reported at the moderator's cell.
                rows.add(index < 0 ? arriving : rows.remove(index).overlaidWith(arriving));
            }
            changed = position.get(spec).present()
                    ? changed.with(position.get(spec).withRows(rows))
                    : changed;
        }
        return changed;
    }

    /** Hands the leavers' sides to their heirs, gives the newcomers their starting positions, and announces both. */
    Opened apply(Position start, Step step, Dice dice, Faults faults) {
        Position position = start;
        Reporter notices = new Reporter();
        for (PlayerId leaver : leavers()) {
            Optional<PlayerId> heir = referee.roster().heirOf(leaver);
            if (heir.isPresent()) {
                position = faults.take(cell(leaver, Common.HANDED_TO), position.handOver(leaver, heir.get()))
                        .orElse(position);
            }
            notices.add(
                    SECTION,
                    Event.of(
                                    "",
                                    Message.of(heir.isPresent() ? "common.players.handed-on" : "common.players.neutral")
                                            .with("player", leaver)
                                            .with("heir", heir))
                            .headline());
        }
        for (PlayerId player : referee.roster().playing()) {
            if (!before.has(player) || before.hasLeft(player)) {
                position = faults.take(cell(player, Common.FROM_TURN), position.join(player, step, dice))
                        .orElse(position);
                notices.add(
                        SECTION,
                        Event.of("", Message.of("common.players.joins").with("player", player))
                                .headline());
            }
        }
        schema.tables().stream()
                .filter(TableSpec::holdsPosition)
                .forEach(spec -> setups.arriving(spec, turn)
                        .forEach(row -> notices.add(
                                SECTION,
                                Event.of(
                                                "",
                                                Message.of("common.players.row")
                                                        .with("table", spec.name())
                                                        .with(
                                                                "row",
                                                                String.join(
                                                                        ", ",
                                                                        spec.key().stream()
                                                                                .map(row::text)
                                                                                .toList())))
                                        .seenBy(Audience.MODERATOR))));
        return new Opened(position, notices.report());
    }

    private List<PlayerId> leavers() {
        Roster roster = referee.roster();
        return roster.ids().stream()
                .filter(player -> roster.hasLeft(player)
                        && (!before.hasLeft(player)
                                || (before.heirOf(player).isEmpty()
                                        && roster.heirOf(player).isPresent())))
                .toList();
    }

    private Location cell(PlayerId player, Column column) {
        return setups.in(turn).rows(Common.PLAYERS).stream()
                .filter(row -> row.text(Common.PLAYER).equals(player.name()))
                .findFirst()
                .orElseThrow()
                .cell(column)
                .at();
    }

    private List<String> key(Row row, TableSpec spec) {
        return spec.key().stream()
                .map(column -> referee.board()
                        .names()
                        .lookUp(row.text(column))
                        .filter(any -> column.content() == Column.Content.PLACE)
                        .map(PlaceId::code)
                        .orElse(row.text(column)))
                .map(Spelling::key)
                .toList();
    }
}
