package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.Step;
import herald.game.battle.Role;
import herald.game.board.Relations;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Tables;
import herald.game.table.UniqueNames;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.troops.Troops;
import herald.kit.RowReader;
import herald.kit.TableMapping;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a set-up or an exported position. A battle or a retreat that a ruling has made impossible, by moving or removing
 * its leader, is dropped.
 */
final class CrusadeStateReader {
    private final CrusadeSetup setup;
    private final TableMapping tables;
    private final Faults faults;
    private final Names<ForceRef> forceNames;
    private final CrusadeState state;

    CrusadeStateReader(CrusadeSetup setup, Tables position, Faults faults) {
        this.setup = setup;
        this.tables = new TableMapping(position, setup.board(), setup.roster(), faults);
        this.faults = faults;
        this.forceNames = ForceRef.names(
                setup.geography(),
                tables.rows(CrusadeColumns.FORCES).stream()
                        .map(row -> row.force(Common.FORCE))
                        .toList());
        this.state = new CrusadeState(setup, Relations.byFaction(setup.roster()));
    }

    CrusadeState read(Step next) {
        readRelations();
        readCities();
        readLeaders();
        tables.forEachPlayerAndPlace(CrusadeColumns.CLAIMS, this::readClaim);
        tables.forEachPlayerAndPlace(CrusadeColumns.FRONTS, this::readFront);
        tables.rows(CrusadeColumns.PAIRINGS).forEach(this::readPairing);
        tables.rows(CrusadeColumns.RETREATS).forEach(this::readRetreat);
        tables.rows(CrusadeColumns.BESIEGERS).forEach(this::readBesieger);
        // The fronts are worked out again only before the leaders are paired. After that, the sides are fixed until the
        // turn ends.
        if (List.of(Crusade.ORDERS, Crusade.PREPARATION).contains(next.name())) {
            new Fronts(state).reviewAll();
        }
        return state;
    }

    private void readRelations() {
        Map<Relations.Bond, Location> typed = new LinkedHashMap<>();
        for (RowReader row : tables.rows(CrusadeColumns.RELATIONS)) {
            Relations.Status status = row.choice(CrusadeColumns.STATUS, Relations.Status.class);
            Optional<PlayerId> with = row.player(Common.WITH);
            row.player(Common.PLAYER)
                    .ifPresent(one -> with.ifPresent(other -> typed.put(
                            new Relations.Bond(one, other, status),
                            row.cell(Common.WITH).at())));
        }
        Set<Relations.Bond> bonds = new LinkedHashSet<>();
        Relations relations = new Relations(setup.roster(), bonds);
        typed.forEach((bond, at) -> {
            PlayerId one = bond.player();
            PlayerId other = bond.with();
            boolean ally = bond.status() == Relations.Status.ALLIED
                    || (bond.status() == Relations.Status.OFFERED
                            && typed.containsKey(new Relations.Bond(other, one, bond.status())));
            if (one.equals(other)) {
                faults.add(at, MESSAGES.of("fault.own-relation").with("player", one));
            } else if (ally
                    && (typed.containsKey(new Relations.Bond(one, other, Relations.Status.ENEMY))
                            || typed.containsKey(new Relations.Bond(other, one, Relations.Status.ENEMY)))) {
                faults.add(
                        at,
                        MESSAGES.of("fault.two-relations").with("player", one).with("other", other));
            } else if (ally != relations.allied(one, other)) {
                bonds.add(new Relations.Bond(one, other, ally ? Relations.Status.ALLIED : Relations.Status.ENEMY));
            }
            if (!ally && bond.status() == Relations.Status.OFFERED) {
                bonds.add(bond);
            }
        });
        state.put(relations);
    }

    private void readCities() {
        setup.geography().cities().forEach(place -> state.put(new City(place, null, Goods.NONE, List.of())));
        tables.forEachPlace(CrusadeColumns.HOLDINGS, (place, row) -> {
            PlayerId holder = row.player(Common.PLAYER).orElse(null);
            Goods goods = goods(row, CrusadeColumns.GARRISON);
            if (!setup.geography().isCity(place)) {
                heldArea(row, place);
            } else if (!row.has(Common.PLAYER) && !goods.troops().isEmpty()) {
                row.fault(
                        Common.PLAYER, MESSAGES.of("fault.masterless-garrison").with("city", place));
            } else {
                state.put(new City(place, holder, goods, List.of()));
            }
        });
    }

    /**
     * Reports a Holdings row that names an open area. It is a doubt in a set-up, which is the only position with a
     * Places table. In any other position the row comes from a ruling, and is a fault.
     */
    private void heldArea(RowReader row, PlaceId area) {
        Message cause = MESSAGES.of("fault.held-area").with("place", area);
        if (tables.tables().get(CrusadeColumns.PLACES).present()) {
            faults.doubt(row.cell(Common.PLACE).at(), cause);
        } else {
            row.fault(Common.PLACE, cause);
        }
    }

    private void readLeaders() {
        UniqueNames seen = new UniqueNames(faults);
        for (RowReader row : tables.rows(CrusadeColumns.FORCES)) {
            Cell name = row.cell(Common.FORCE);
            Optional<PlaceId> namesake = setup.board().names().lookUp(name.text());
            if (seen.add(name) && namesake.filter(setup.geography()::isCity).isPresent()) {
                faults.add(name.at(), MESSAGES.of("fault.named-as-city").with("name", name.text()));
            }
            Leader.Rank rank = row.choice(CrusadeColumns.RANK, Leader.Rank.class);
            int wins = row.cell(CrusadeColumns.WINS).whole(faults);
            Leader.Renown renown = new Leader.Renown(
                    row.count(CrusadeColumns.CHARISMA, setup.firstCharisma(rank)),
                    wins,
                    row.count(CrusadeColumns.TITLES, Math.max(wins, 0) / setup.number(CrusadeNumber.WINS_PER_TITLE)),
                    row.text(CrusadeColumns.STYLED));
            Goods goods = goods(row, CrusadeColumns.TROOPS);
            Optional<? extends Leader.Whereabouts> whereabouts = whereabouts(row);
            row.player(Common.PLAYER)
                    .ifPresent(player -> whereabouts.ifPresent(where ->
                            state.put(new Leader(new ForceId(name.text()), player, rank, renown, goods, where))));
        }
    }

    private Optional<? extends Leader.Whereabouts> whereabouts(RowReader row) {
        if (row.has(CrusadeColumns.CAPTOR)) {
            if (Spelling.same(row.text(CrusadeColumns.CAPTOR), row.text(Common.PLAYER))) {
                row.fault(
                        CrusadeColumns.CAPTOR,
                        MESSAGES.of("fault.own-prisoner").with("leader", row.text(Common.FORCE)));
            }
            return captive(row, CrusadeColumns.CAPTOR, CrusadeColumns.TAKEN_BY);
        }
        if (!row.has(Common.PLACE)) {
            row.fault(Common.PLACE, MESSAGES.of("fault.nowhere").with("leader", row.text(Common.FORCE)));
        }
        return row.place(Common.PLACE)
                .map(place -> new Leader.AtLarge(
                        place,
                        neighbour(row, CrusadeColumns.CAME_FROM, place),
                        row.yes(CrusadeColumns.FOUGHT),
                        row.count(CrusadeColumns.ARRIVED, 0)));
    }

    private void readClaim(PlayerId player, PlaceId place, RowReader row) {
        PlayerId awardsTo = row.player(CrusadeColumns.AWARDS_TO).orElse(null);
        state.city(place).ifPresent(city -> state.put(city.with(new City.Claim(player, awardsTo))));
    }

    private void readFront(PlayerId player, PlaceId place, RowReader row) {
        Front.Attacking attacking = row.choice(CrusadeColumns.ATTACKING, Front.Attacking.class);
        Front front = state.front(place).orElse(new Front(place, List.of(), List.of(), attacking));
        if (front.sideOf(player).isEmpty()) {
            Front joined = front.joinedBy(player, row.choice(CrusadeColumns.SIDE, Role.class));
            state.put(row.yes(CrusadeColumns.WON) ? joined.wonBy(player) : joined);
        }
    }

    private void readPairing(RowReader row) {
        Optional<Leader> attacker = freeLeader(row, CrusadeColumns.ATTACKER);
        Optional<Force> defender =
                ref(row, CrusadeColumns.DEFENDER).flatMap(state::find).filter(Force::isFree);
        if (attacker.isEmpty() || defender.isEmpty() || !faceEachOther(attacker.get(), defender.get())) {
            return;
        }
        PlaceId place = attacker.get().place();
        Troops unlent = state.pairings().stream()
                .filter(other -> other.place().equals(place))
                .map(Pairing::share)
                .reduce(state.city(place).map(City::troops).orElse(Troops.NONE), Troops::minus);
        Troops share = row.troops(CrusadeColumns.SHARE, setup.lists().catalogue());
        BoardEdge edge = row.choice(CrusadeColumns.EDGE, BoardEdge.class);
        state.add(new Pairing(
                place,
                attacker.get().id(),
                defender.get().ref(),
                unlent.among(share),
                edge,
                row.yes(CrusadeColumns.CARRIED_OVER)));
    }

    private boolean faceEachOther(Leader attacker, Force defender) {
        return attacker.place().equals(defender.place())
                && state.front(attacker.place())
                        .filter(front -> front.attackers().contains(attacker.player())
                                && front.sideOf(defender.player()).equals(Optional.of(Role.DEFENDER)))
                        .isPresent();
    }

    private void readRetreat(RowReader row) {
        freeLeader(row, CrusadeColumns.LEADER)
                .filter(leader -> state.front(leader.place()).isPresent())
                .ifPresent(leader -> state.add(new PendingRetreat(
                        leader.id(),
                        neighbour(row, CrusadeColumns.BACK_TO, leader.place()),
                        captive(row, CrusadeColumns.PURSUER, CrusadeColumns.BEATEN_BY)
                                .orElse(null))));
    }

    private void readBesieger(RowReader row) {
        row.place(Common.PLACE)
                .ifPresent(city -> state.putBesiegersWhenCeded(
                        city,
                        Stream.concat(
                                        state.besiegersWhenCeded(city).stream(),
                                        Stream.of(row.force(CrusadeColumns.LEADER)))
                                .toList()));
    }

    private Optional<Leader.Captive> captive(RowReader row, Column captor, Column taker) {
        return row.player(captor)
                .map(player -> new Leader.Captive(player, ref(row, taker).orElse(null)));
    }

    private Goods goods(RowReader row, Column troops) {
        return new Goods(row.troops(troops, setup.lists().catalogue()), row.count(CrusadeColumns.DINARS));
    }

    private @Nullable PlaceId neighbour(RowReader row, Column column, PlaceId of) {
        return row.place(column)
                .filter(place -> setup.board().adjacent(of, place))
                .orElse(null);
    }

    private Optional<ForceRef> ref(RowReader row, Column column) {
        return row.cell(column).filled().flatMap(cell -> forceNames.lookUp(cell.text()));
    }

    private Optional<Leader> freeLeader(RowReader row, Column column) {
        return state.find(row.force(column)).filter(Leader::isFree);
    }
}
