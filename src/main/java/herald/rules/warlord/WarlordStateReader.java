package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.battle.Role;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Tables;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.Troops;
import herald.kit.RowReader;
import herald.kit.TableMapping;
import herald.rules.warlord.WarlordColumns.Forces;
import herald.rules.warlord.WarlordColumns.History;
import herald.rules.warlord.WarlordColumns.Holdings;
import herald.rules.warlord.WarlordColumns.Politics;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.WarlordRulebook;
import herald.rules.warlord.setup.WarlordSetup;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.state.Country;
import herald.rules.warlord.state.LateBattle;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.PlaceState.Defence;
import herald.rules.warlord.state.PlaceState.SiegeState;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarOrTreaty;
import herald.rules.warlord.state.WarlordHistory;
import herald.rules.warlord.state.WarlordHistory.Fallen;
import herald.rules.warlord.state.WarlordHistory.Fight;
import herald.rules.warlord.state.WarlordHistory.Party;
import herald.rules.warlord.state.WarlordHistory.Proclamation;
import herald.rules.warlord.state.WarlordHistory.War;
import herald.rules.warlord.state.WarlordState;
import herald.rules.warlord.state.WarsAndTreaties;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a set-up's or an export's tables into a {@link WarlordState}. */
final class WarlordStateReader {
    private final TableMapping tables;
    private final WarlordState state;
    private final Faults faults;

    WarlordStateReader(WarlordSetup setup, Tables position, int turn, Faults faults) {
        this.tables = new TableMapping(position, setup.board(), setup.roster(), faults);
        this.state = new WarlordState(setup, turn);
        this.faults = faults;
    }

    WarlordState read() {
        tables.forEachPlayer(
                Politics.PLAYERS, (player, row) -> state.countries().put(country(player, row)));
        tables.rows(Politics.RELATIONS).forEach(this::readRelation);
        readHoldings();
        new ForcesReader(state, faults).read(tables);
        ShipsReader ships = new ShipsReader(state, faults);
        ships.read(tables);
        tables.forEachPlace(History.LATE_BATTLES, this::readLateBattle);
        readHistory(state.history());
        matchWarsToRelations(state.history());
        // Only a set-up has a Places table. A set-up may overload a ship, but a ruling may not.
        if (tables.tables().get(WarlordSetup.PLACES).present()) {
            reviewSetUp();
        } else {
            ships.checkLoads(tables);
        }
        return state;
    }

    private static Country country(PlayerId player, RowReader row) {
        return new Country(
                player,
                row.choice(Politics.STATE, Country.Status.class),
                row.player(Politics.CONQUEROR).orElse(null),
                row.count(Politics.CONQUERED_IN),
                row.yes(Politics.ABSENT),
                row.count(Politics.TURNS_ABSENT));
    }

    /** Reads a row of Relations. A war or treaty that is listed from both sides counts once. */
    private void readRelation(RowReader row) {
        PlayerId player = row.player(Common.PLAYER).orElse(null);
        PlayerId other = row.player(Common.WITH).orElse(null);
        WarOrTreaty.Subject subject = Spelling.same(row.text(Politics.STATUS), "defense")
                ? WarOrTreaty.Subject.DEFENCE
                : row.choice(Politics.STATUS, WarOrTreaty.Subject.class);
        if (player == null || other == null) {
            return;
        }
        WarOrTreaty relation = new WarOrTreaty(player, other, subject, row.text(Politics.TERMS));
        WarsAndTreaties relations = state.relations();
        if (player.equals(other)) {
            row.fault(Common.WITH, MESSAGES.of("fault.bond-with-self").with("player", player));
        } else if (relations.between(player, other).stream().anyMatch(one -> one.isTreaty() != relation.isTreaty())) {
            Message both =
                    MESSAGES.of("fault.war-and-treaty").with("player", player).with("other", other);
            row.fault(Politics.STATUS, both);
        } else if (!relations.has(player, other, subject)) {
            relations.add(relation);
        }
    }

    /**
     * Reads the Holdings table. An unlisted home point belongs to its home player, and a player whose rows give no EP
     * gets the starting sum (W4).
     */
    private void readHoldings() {
        for (MapPoint point : state.setup().all()) {
            state.update(point.id(), holding -> holding.passedTo(point.home()));
        }
        Set<PlayerId> funded = new HashSet<>();
        tables.forEachPlace(Holdings.TABLE, (place, row) -> {
            if (state.isWater(place)) {
                Message water = MESSAGES.of("fault.water-held").with("place", place);
                faults.doubt(row.cell(Common.PLACE).at(), water);
                return;
            }
            PlaceState holding = holding(place, row);
            state.put(holding);
            row.player(Holdings.HOME_OF)
                    .ifPresent(player -> state.grantedHomes().put(place, player));
            if (holding.holder() != null && row.has(Holdings.EP)) {
                funded.add(holding.holder());
            }
        });
        double startingSum = state.rules().number(WarlordNumber.STARTING_EP);
        state.inPlay().stream()
                .filter(player -> !funded.contains(player))
                .flatMap(player -> state.land().homeCities(player).stream().limit(1))
                .forEach(capital -> state.put(capital.storing(startingSum)));
    }

    private PlaceState holding(PlaceId place, RowReader row) {
        boolean outpost = row.yes(Holdings.OUTPOST);
        if (outpost && state.isCity(place)) {
            row.fault(Holdings.OUTPOST, MESSAGES.of("fault.outpost-in-city").with("place", place));
        }
        TroopCatalogue catalogue = state.rules().troopTraits().catalogue();
        Troops garrison = row.troops(Holdings.GARRISON, catalogue);
        Troops hired = row.troops(Holdings.HIRED, catalogue);
        if (!garrison.contains(hired)) {
            faults.doubt(row.cell(Holdings.HIRED).at(), MESSAGES.of("fault.hired-not-in-garrison"));
        }
        Troops natives = garrison.minus(hired);
        PlayerId holder = row.hasColumn(Common.PLAYER)
                ? row.player(Common.PLAYER).orElse(null)
                : state.point(place).home();
        return new PlaceState(
                place,
                holder,
                WarlordRulebook.ep(row.cell(Holdings.EP), faults),
                WarlordRulebook.ep(row.cell(Holdings.KEEPS), faults),
                new TroopMix(natives, garrison.minus(natives)),
                outpost,
                row.count(Holdings.RAZED_UNTIL),
                new SiegeState(
                        row.player(Holdings.INVESTED_BY).orElse(null),
                        row.count(Holdings.STARVED_IN),
                        row.choice(Holdings.DEFENCE, Defence.class)));
    }

    private void readHistory(WarlordHistory history) {
        tables.rows(History.FIGHTS).forEach(row -> history.fights().add(fight(row)));
        tables.rows(History.WARS).forEach(row -> history.wars().add(war(row)));
        tables.rows(History.FALLEN).forEach(row -> history.fallen().add(fallen(row)));
        tables.rows(History.PROCLAMATIONS)
                .forEach(row -> history.proclamations().add(proclamation(row)));
        for (RowReader row : tables.rows(History.SKIES)) {
            state.weatherByZone().put(row.text(History.ZONE), row.choice(History.WEATHER, Weather.class));
        }
    }

    /**
     * Reads a player's name in a chronicle. It is not checked against the roster, because the player may have since
     * left it.
     */
    private static PlayerId pastPlayer(RowReader row, Column column) {
        return new PlayerId(row.text(column));
    }

    private static Fight fight(RowReader row) {
        return new Fight(
                row.count(Common.TURN),
                new PlaceId(row.text(Common.PLACE)),
                row.choice(History.KIND, Fight.Kind.class),
                new Party(pastPlayer(row, History.ATTACKER), row.count(History.ATTACKER_LOST)),
                new Party(pastPlayer(row, History.DEFENDER), row.count(History.DEFENDER_LOST)),
                row.has(History.WINNER) ? pastPlayer(row, History.WINNER) : null,
                names(row, History.PRISONERS));
    }

    private static List<ForceId> names(RowReader row, Column column) {
        return Stream.of(row.text(column).split("; "))
                .filter(name -> !name.isEmpty())
                .map(ForceId::new)
                .toList();
    }

    /** Reads a carried-over battle. The battle is cancelled if a ruling has left one of its sides without troops. */
    private void readLateBattle(PlaceId place, RowReader row) {
        PlayerId attacker = row.player(History.ATTACKER).orElse(null);
        PlayerId defender = row.player(History.DEFENDER).orElse(null);
        if (attacker == null || defender == null) {
            return;
        }
        LateBattle battle = new LateBattle(
                place,
                row.count(Common.TURN),
                row.choice(History.KIND, Fight.Kind.class),
                new LateBattle.Army(attacker, names(row, History.ATTACKERS)),
                new LateBattle.Army(defender, names(row, History.DEFENDERS)),
                row.yes(History.WITH_GARRISON));
        if (Stream.of(Role.values()).allMatch(role -> battle.side(state, role).size() > 0)) {
            state.lateBattles().put(place, battle);
        }
    }

    private static War war(RowReader row) {
        PlayerId attacker = pastPlayer(row, History.ATTACKER);
        PlayerId defender = pastPlayer(row, History.DEFENDER);
        return new War(
                attacker, defender, row.count(History.BEGAN), row.count(History.ENDED), row.text(Politics.TERMS));
    }

    private static Fallen fallen(RowReader row) {
        PlayerId player = pastPlayer(row, Common.PLAYER);
        Rank rank = row.choice(Forces.RANK, Rank.class);
        return new Fallen(row.force(Common.FORCE), player, rank, row.count(Common.TURN), row.yes(History.REPLACED));
    }

    private static Proclamation proclamation(RowReader row) {
        PlayerId player = pastPlayer(row, Common.PLAYER);
        return new Proclamation(row.count(History.NUMBER), player, row.count(Common.TURN), row.text(History.TEXT));
    }

    /**
     * Updates the chronicle of wars to match Relations, because a set-up or a ruling may begin or end a war in that
     * table alone.
     */
    private void matchWarsToRelations(WarlordHistory history) {
        for (War war : List.copyOf(history.wars())) {
            if (war.ended() == 0 && !state.relations().atWar(war.player(), war.with())) {
                history.endWar(war.player(), war.with(), state.turn(), war.terms());
            }
        }
        for (WarOrTreaty relation : state.relations().all()) {
            if (!relation.isTreaty()
                    && history.wars().stream()
                            .noneMatch(war -> war.isOngoingBetween(relation.player(), relation.with()))) {
                history.wars().add(new War(relation.player(), relation.with(), 0, 0, relation.terms()));
            }
        }
    }

    /**
     * Reports each side's income, so that the moderator can check the balance (W4), and stops a new campaign whose
     * starting forces exceed the limit on mercenaries.
     */
    private void reviewSetUp() {
        Location forces = tables.tables().get(Forces.TABLE).at();
        double share = state.rules().number(WarlordNumber.STARTING_MERCENARY_SHARE);
        boolean shareApplies = state.turn() == 1 && state.rules().options().renaissance();
        for (RowReader row : tables.rows(Common.PLAYERS)) {
            PlayerId player = new PlayerId(row.text(Common.PLAYER));
            TroopMix troops = state.armies().troopsOf(player);
            Message income = MESSAGES.of("remark.income")
                    .with("player", player)
                    .with("income", state.land().income(player))
                    .with("elements", troops.size())
                    .with("ships", state.ships().of(player).size());
            faults.remark(row.cell(Common.PLAYER).at(), income);
            if (shareApplies && troops.hired().size() * 100.0 > share * troops.size()) {
                Message tooMany = MESSAGES.of("fault.starting-mercenaries")
                        .with("player", player)
                        .with("share", share);
                faults.doubt(forces, tooMany);
            }
        }
    }
}
