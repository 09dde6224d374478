package herald.rules.warlord;

import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.kit.TableMapping;
import herald.rules.warlord.WarlordColumns.Forces;
import herald.rules.warlord.WarlordColumns.History;
import herald.rules.warlord.WarlordColumns.Holdings;
import herald.rules.warlord.WarlordColumns.Politics;
import herald.rules.warlord.WarlordColumns.Ships;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commission;
import herald.rules.warlord.state.Country;
import herald.rules.warlord.state.LateBattle;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Prisoner;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Cargo;
import herald.rules.warlord.state.Ship.Repair;
import herald.rules.warlord.state.WarOrTreaty;
import herald.rules.warlord.state.WarlordHistory;
import herald.rules.warlord.state.WarlordHistory.Fallen;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordHistory.Proclamation;
import herald.rules.warlord.state.WarlordHistory.War;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a state as the tables that {@link WarlordStateReader} reads back. */
record WarlordStateWriter(WarlordState state) {
    Tables tables() {
        WarlordHistory history = state.history();
        List<PlaceState> holdings =
                state.holdings().all().stream().filter(this::isListed).toList();
        return Tables.of(
                TableMapping.write(Politics.EXPORTED_PLAYERS, state.countries().all(), WarlordStateWriter::country),
                TableMapping.write(Politics.RELATIONS, state.relations().all(), WarlordStateWriter::relation),
                TableMapping.write(Holdings.TABLE, holdings, this::holding),
                forces(),
                TableMapping.write(Ships.TABLE, state.ships().all(), WarlordStateWriter::ship),
                TableMapping.write(History.FIGHTS, history.fights(), WarlordStateWriter::fight),
                TableMapping.write(History.WARS, history.wars(), WarlordStateWriter::war),
                TableMapping.write(History.FALLEN, history.fallen(), WarlordStateWriter::fallen),
                TableMapping.write(History.PROCLAMATIONS, history.proclamations(), WarlordStateWriter::proclamation),
                TableMapping.write(History.SKIES, state.weatherByZone().entrySet(), WarlordStateWriter::weather),
                TableMapping.write(History.LATE_BATTLES, state.lateBattles().values(), WarlordStateWriter::lateBattle));
    }

    /**
     * Returns whether the point needs a row in Holdings. A home point is listed even when nobody holds it, because it
     * would otherwise be read back as held by its home player.
     */
    private boolean isListed(PlaceState holding) {
        return !holding.equals(PlaceState.unheld(holding.place()))
                || state.point(holding.place()).home() != null
                || state.grantedHomes().containsKey(holding.place());
    }

    private static void country(Country country, TableWriter row) {
        row.set(Common.PLAYER, country.player())
                .set(Politics.ABSENT, country.absent())
                .set(Politics.TURNS_ABSENT, country.turnsAbsent())
                .set(Politics.STATE, country.status())
                .set(Politics.CONQUEROR, country.conqueror())
                .set(Politics.CONQUERED_IN, country.conqueredIn());
    }

    private static void relation(WarOrTreaty relation, TableWriter row) {
        row.set(Common.PLAYER, relation.player())
                .set(Common.WITH, relation.with())
                .set(Politics.STATUS, relation.subject())
                .set(Politics.TERMS, relation.terms());
    }

    private void holding(PlaceState holding, TableWriter row) {
        row.set(Common.PLACE, holding.place())
                .set(Common.PLAYER, holding.holder())
                .set(Holdings.EP, holding.ep())
                .set(Holdings.GARRISON, holding.garrison().all().spelt())
                .set(Holdings.HIRED, holding.garrison().hired().spelt())
                .set(Holdings.OUTPOST, holding.outpost())
                .set(Holdings.RAZED_UNTIL, holding.razedUntil())
                .set(Holdings.KEEPS, holding.keeps())
                .set(Holdings.INVESTED_BY, holding.siege().investor())
                .set(Holdings.STARVED_IN, holding.siege().starvedIn())
                .set(Holdings.DEFENCE, holding.siege().defence())
                .set(Holdings.HOME_OF, state.grantedHomes().get(holding.place()));
    }

    private Table forces() {
        TableWriter table = new TableWriter(Forces.TABLE);
        state.commanders().all().forEach(commander -> commander(commander, table.row()));
        for (Prisoner prisoner : state.prisoners().all()) {
            commander(prisoner.commander(), table.row());
            table.set(Forces.CAPTOR, prisoner.captor()).set(Forces.FATE_PENDING, prisoner.fatePending());
            prisoner.asked().ifPresent(price -> table.set(Forces.RANSOM, price));
        }
        return table.table();
    }

    private static void commander(Commander commander, TableWriter row) {
        Commission commission = commander.commission();
        Arrival arrival = commander.arrival();
        List<String> losesFirst =
                commander.losesFirst().stream().map(TroopType::code).toList();
        row.set(Common.FORCE, commander.id())
                .set(Common.PLAYER, commander.player())
                .set(Common.PLACE, commander.place())
                .set(Forces.RANK, commission.rank())
                .set(Forces.CODE, commission.code())
                .set(Forces.TROOPS, commander.troops().natives().spelt())
                .set(Forces.MERCENARIES, commander.troops().hired().spelt())
                .set(Forces.ELEMENTS, commander.size())
                .set(Forces.RELIC, commission.relic())
                .set(Forces.WOUNDED, commander.wounded())
                .set(Forces.LENT_BY, commission.lender())
                .set(Forces.HONOURS, commission.honours())
                .set(Forces.LOSES_FIRST, String.join(", ", losesFirst))
                .set(Forces.ARRIVED, arrival.turn())
                .set(Forces.BOUND, arrival.bound())
                .set(Forces.LOT, arrival.lot() == 0 ? "" : String.valueOf(arrival.lot()))
                .set(Forces.CAME_FROM, arrival.from())
                .set(Forces.ENTRY, arrival.manner())
                .set(Forces.BY_SEA, arrival.bySea())
                .set(Forces.POSTURE, commander.posture());
    }

    private static void ship(Ship ship, TableWriter row) {
        row.set(Ships.SHIP, ship.name())
                .set(Common.PLAYER, ship.player())
                .set(Ships.FLEET, ship.fleet())
                .set(Common.PLACE, ship.place())
                .set(Ships.KIND, ship.hull())
                .set(Ships.DAMAGED, ship.damaged())
                .set(Ships.CARGO, cargo(ship.cargo()))
                .set(Ships.PRIZE, ship.repair() == Repair.PRIZE)
                .set(Ships.AVOIDS, ship.tactics().avoids())
                .set(Ships.PASSING, ship.tactics().passing());
        ship.tactics().breaksOff().ifPresent(losses -> row.set(Ships.BREAKS_OFF, losses));
    }

    private static String cargo(Cargo cargo) {
        List<String> items =
                new ArrayList<>(cargo.passengers().stream().map(ForceId::name).toList());
        items.add(cargo.unled().natives().spelt());
        Troops hired = cargo.unled().hired();
        hired.counts()
                .forEach((type, count) ->
                        items.add(Ships.HIRED + Troops.of(count, type).spelt()));
        items.add(cargo.ep() == 0 ? "" : new Amount(cargo.ep()).spelt() + " EP");
        items.removeIf(String::isEmpty);
        return String.join("; ", items);
    }

    private static void fight(Fight fight, TableWriter row) {

        row.set(Common.TURN, fight.turn())
                .set(Common.PLACE, fight.place())
                .set(History.KIND, fight.kind())
                .set(History.ATTACKER, fight.attacker().player())
                .set(History.DEFENDER, fight.defender().player())
                .set(History.WINNER, fight.winner())
                .set(History.ATTACKER_LOST, fight.attacker().losses())
                .set(History.DEFENDER_LOST, fight.defender().losses())
                .set(History.PRISONERS, names(fight.prisoners()));
    }

    private static String names(List<ForceId> commanders) {
        return String.join("; ", commanders.stream().map(ForceId::name).toList());
    }

    private static void lateBattle(LateBattle battle, TableWriter row) {
        row.set(Common.PLACE, battle.place())
                .set(Common.TURN, battle.turn())
                .set(History.KIND, battle.kind())
                .set(History.ATTACKER, battle.attacker().player())
                .set(History.DEFENDER, battle.defender().player())
                .set(History.ATTACKERS, names(battle.attacker().commanders()))
                .set(History.DEFENDERS, names(battle.defender().commanders()))
                .set(History.WITH_GARRISON, battle.withGarrison());
    }

    private static void war(War war, TableWriter row) {
        row.set(History.ATTACKER, war.player())
                .set(History.DEFENDER, war.with())
                .set(History.BEGAN, war.began())
                .set(History.ENDED, war.ended())
                .set(Politics.TERMS, war.terms());
    }

    private static void fallen(Fallen dead, TableWriter row) {
        row.set(Common.FORCE, dead.id())
                .set(Common.PLAYER, dead.player())
                .set(Forces.RANK, dead.rank())
                .set(Common.TURN, dead.turn())
                .set(History.REPLACED, dead.replaced());
    }

    private static void proclamation(Proclamation proclamation, TableWriter row) {
        row.set(History.NUMBER, proclamation.number())
                .set(Common.PLAYER, proclamation.player())
                .set(Common.TURN, proclamation.turn())
                .set(History.TEXT, proclamation.text());
    }

    private static void weather(Map.Entry<String, Weather> zone, TableWriter row) {
        row.set(History.ZONE, zone.getKey()).set(History.WEATHER, zone.getValue());
    }
}
