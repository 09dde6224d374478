package herald.rules.crusade;

import herald.game.battle.Role;
import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import java.util.Optional;

/** Writes a position as the tables that {@link PositionReader} reads. */
record PositionWriter(State state) {
    Tables tables() {
        TableWriter players =
                new TableWriter(TableSpec.of(Columns.PLAYERS.name(), Columns.PLAYERS.role(), Common.PLAYER));
        state.realm().roster().ids().forEach(player -> players.row().set(Common.PLAYER, player));
        TableWriter holdings = new TableWriter(Columns.HOLDINGS);
        TableWriter claims = new TableWriter(Columns.CLAIMS);
        for (City city : state.cities()) {
            holdings.row()
                    .set(Common.PLACE, city.place())
                    .set(Common.PLAYER, city.player())
                    .set(Columns.GARRISON, city.troops().spelt())
                    .set(Columns.DINARS, city.dinars());
            city.claims()
                    .forEach(claim -> claims.row()
                            .set(Common.PLACE, city.place())
                            .set(Common.PLAYER, claim.player())
                            .set(Columns.AWARDS_TO, claim.awardsTo()));
        }
        TableWriter relations = new TableWriter(Columns.RELATIONS);
        state.relations()
                .bonds()
                .forEach(bond -> relations
                        .row()
                        .set(Common.PLAYER, bond.player())
                        .set(Common.WITH, bond.with())
                        .set(Columns.STATUS, bond.status()));
        return Tables.of(
                players.table(),
                holdings.table(),
                forces(),
                relations.table(),
                claims.table(),
                fronts(),
                pairings(),
                retreats());
    }

    private Table forces() {
        TableWriter table = new TableWriter(Columns.FORCES);
        for (Leader leader : state.leaders()) {
            Leader.Renown renown = leader.renown();
            table.row()
                    .set(Common.FORCE, leader.id())
                    .set(Common.PLAYER, leader.player())
                    .set(Columns.RANK, leader.rank())
                    .set(Columns.CHARISMA, renown.charisma())
                    .set(Columns.WINS, renown.wins())
                    .set(Columns.TITLES, renown.titles())
                    .set(Columns.STYLED, renown.styled())
                    .set(Columns.TROOPS, leader.troops().spelt())
                    .set(Columns.ELEMENTS, leader.troops().size())
                    .set(Columns.DINARS, leader.dinars());
            if (leader.station() instanceof Leader.Afield afield) {
                table.set(Common.PLACE, afield.place())
                        .set(Columns.CAME_FROM, afield.cameFrom())
                        .set(Columns.FOUGHT, afield.fought());
            }
            leader.captivity()
                    .ifPresent(captive ->
                            table.set(Columns.CAPTOR, captive.captor()).set(Columns.TAKEN_BY, taker(captive)));
        }
        return table.table();
    }

    private Table fronts() {
        TableWriter table = new TableWriter(Columns.FRONTS);
        for (Front front : state.fronts()) {
            for (Role side : Role.values()) {
                front.side(side)
                        .forEach(player -> table.row()
                                .set(Common.PLACE, front.place())
                                .set(Common.PLAYER, player)
                                .set(Columns.SIDE, side)
                                .set(Columns.ATTACKING, front.attacking()));
            }
        }
        return table.table();
    }

    private Table pairings() {
        TableWriter table = new TableWriter(Columns.PAIRINGS);
        state.pairings()
                .forEach(pairing -> table.row()
                        .set(Columns.ATTACKER, pairing.attacker())
                        .set(Columns.DEFENDER, pairing.defender().spelt())
                        .set(Columns.SHARE, pairing.share().spelt())
                        .set(Columns.EDGE, pairing.edge()));
        return table.table();
    }

    private Table retreats() {
        TableWriter table = new TableWriter(Columns.RETREATS);
        for (Retreat retreat : state.retreats()) {
            table.row().set(Columns.RETREATING, retreat.leader()).set(Columns.BACK_TO, retreat.backTo());
            Optional.ofNullable(retreat.pursuit())
                    .ifPresent(pursuit ->
                            table.set(Columns.PURSUER, pursuit.captor()).set(Columns.BEATEN_BY, taker(pursuit)));
        }
        return table.table();
    }

    private static String taker(Leader.Captive captive) {
        return Optional.ofNullable(captive.taker()).map(Party::spelt).orElse("");
    }
}
