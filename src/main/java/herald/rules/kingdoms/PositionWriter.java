package herald.rules.kingdoms;

import herald.game.board.Relations;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import java.util.Comparator;
import java.util.stream.Stream;

/** Exports a position as the tables of a set-up. */
record PositionWriter(State state) {
    Tables tables() {
        TableWriter works = new TableWriter(Columns.WORKS);
        state.works()
                .forEach(work -> works.row()
                        .set(Common.PLACE, work.place())
                        .set(Columns.WORK, work.kind())
                        .set(Common.PLAYER, work.player()));
        TableWriter fallen = new TableWriter(Columns.FALLEN);
        state.fallen().forEach(army -> fallen.row().set(Common.FORCE, army));
        return Tables.of(players(), holdings(), forces(), relations(), works.table(), fallen.table());
    }

    private Table players() {
        TableWriter table = new TableWriter(TableSpec.of(
                Columns.PLAYERS.name(),
                TableSpec.Role.POSITION,
                Common.PLAYER,
                Columns.GOLD,
                Columns.ARMOURY,
                Columns.OUT));
        for (PlayerId player : state.world().roster().ids()) {
            Kingdom kingdom = state.kingdom(player);
            table.row()
                    .set(Common.PLAYER, player)
                    .set(Columns.GOLD, kingdom.gold())
                    .set(Columns.ARMOURY, String.join(", ", kingdom.armoury()))
                    .set(Columns.OUT, kingdom.out());
        }
        return table.table();
    }

    private Table holdings() {
        TableWriter table = new TableWriter(Columns.HOLDINGS);
        for (Province province : state.provinces()) {
            if (!province.equals(Province.wild(province.place()))) {
                table.row()
                        .set(Common.PLACE, province.place())
                        .set(Common.PLAYER, province.owner())
                        .set(Columns.SETTLEMENT, province.settled() ? Column.spell(province.settlement()) : "")
                        .set(Columns.BUILT_BY, province.builder())
                        .set(Columns.EXPLORED, province.explored())
                        .set(Columns.CONCEDED, province.conceded());
            }
        }
        return table.table();
    }

    private Table forces() {
        TableWriter table = new TableWriter(Columns.FORCES);
        for (Army army : state.armies()) {
            table.row()
                    .set(Common.FORCE, army.id())
                    .set(Common.PLAYER, army.player())
                    .set(Common.PLACE, army.place())
                    .set(Columns.SIZE, army.size())
                    .set(Columns.STRENGTH, army.strength())
                    .set(Columns.PASS, army.pass())
                    .set(Columns.CAME_FROM, army.doings().cameFrom())
                    .set(Columns.SUPPORTS, army.doings().supports())
                    .set(Columns.RETREATING, army.retreating());
        }
        return table.table();
    }

    /** An alliance has a row for each partner, so that filtering by one player finds all of his. */
    private Table relations() {
        TableWriter table = new TableWriter(Columns.RELATIONS);
        state.relations().bonds().stream()
                .flatMap(bond ->
                        bond.status() == Relations.Status.ALLIED ? Stream.of(bond, bond.mirrored()) : Stream.of(bond))
                .sorted(Comparator.comparing(Relations.Bond::player).thenComparing(Relations.Bond::with))
                .forEach(bond -> table.row()
                        .set(Common.PLAYER, bond.player())
                        .set(Common.WITH, bond.with())
                        .set(Columns.STATUS, bond.status()));
        return table.table();
    }
}
