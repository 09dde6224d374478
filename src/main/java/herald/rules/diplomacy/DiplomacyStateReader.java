package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.board.BoardReader;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.rules.diplomacy.Piece.Dislodgement;
import herald.rules.diplomacy.Piece.LastSupport;
import herald.rules.diplomacy.judge.Province;
import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.ProvinceKind;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import herald.rules.diplomacy.orders.Coasts;
import herald.rules.diplomacy.orders.Phase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a position, and refuses positions that play could not reach. */
record DiplomacyStateReader(DiplomacySetup setup, ProvinceGraph graph, Faults faults) {
    /** The word that may end a list in the column {@code Retreats}. */
    static final String DISBAND = "disband";

    DiplomacyState read(Tables tables, Season next) {
        List<@Nullable PlayerId> holders = Arrays.asList(holders(tables.get(Common.HOLDINGS)));
        List<Piece> pieces = new ArrayList<>();
        Set<Integer> standing = new HashSet<>();
        Set<Integer> dislodged = new HashSet<>();
        for (Row row : tables.rows(DiplomacyColumns.FORCES)) {
            unit(row, holders).ifPresent(unit -> {
                Piece piece = new Piece(unit, lastSupport(row, unit), dislodgement(row, next));
                if ((piece.dislodged() ? dislodged : standing).add(piece.province())) {
                    pieces.add(piece);
                } else {
                    Message cause = MESSAGES.of("setup.two-units").with("place", graph.id(piece.province()));
                    faults.add(row.cell(Common.PLACE).at(), cause);
                }
            });
        }
        Set<Integer> standOffs = new TreeSet<>();
        for (Row row : tables.rows(DiplomacyColumns.STAND_OFFS)) {
            site(row.cell(Common.PLACE)).ifPresent(site -> standOffs.add(site.province()));
        }
        Set<DiplomacyState.Home> homes = new LinkedHashSet<>();
        for (Row row : tables.rows(DiplomacyColumns.HOMES)) {
            site(row.cell(Common.PLACE))
                    .ifPresent(site -> setup.powers()
                            .named(row.cell(Common.PLAYER), faults)
                            .ifPresent(player -> homes.add(new DiplomacyState.Home(site.province(), player))));
        }
        return DiplomacyState.of(setup, pieces, holders, standOffs, homes, tallies(tables));
    }

    private Tallies tallies(Tables tables) {
        Map<PlayerId, Integer> missed = new LinkedHashMap<>();
        for (Row row : tables.rows(DiplomacyColumns.MISSED_STEPS)) {
            row.cell(Common.PLAYER)
                    .named(setup.roster().names(), faults)
                    .ifPresent(player ->
                            missed.put(player, row.cell(DiplomacyColumns.STEPS).count(faults)));
        }
        int quietYears = tables.rows(DiplomacyColumns.QUIET_YEARS).stream()
                .mapToInt(row -> row.cell(DiplomacyColumns.YEARS).count(faults))
                .max()
                .orElse(0);
        return new Tallies(missed, quietYears);
    }

    /** Reads Holdings. If the table is absent, each player holds his home provinces. */
    private @Nullable PlayerId[] holders(Table table) {
        @Nullable PlayerId[] holders = new PlayerId[graph.size()];
        if (!table.present()) {
            Arrays.setAll(holders, province -> graph.province(province).home());
        }
        Set<Integer> listed = new HashSet<>();
        for (Row row : table.rows()) {
            Optional<PlayerId> player = setup.powers().named(row.cell(Common.PLAYER), faults);
            site(row.cell(Common.PLACE)).map(Site::province).ifPresent(province -> {
                if (!listed.add(province)) {
                    Message cause = Message.of("common.listed-twice").with("name", graph.id(province));
                    faults.add(row.cell(Common.PLACE).at(), cause);
                }
                player.ifPresent(holder -> holders[province] = holder);
            });
        }
        return holders;
    }

    private Optional<Unit> unit(Row row, List<@Nullable PlayerId> holders) {
        Optional<PlayerId> named = setup.powers().owner(row.cell(Common.PLAYER), faults);
        Optional<Unit.Kind> typed =
                row.cell(DiplomacyColumns.KIND).filled().map(cell -> cell.choice(Unit.Kind.class, faults));
        Cell place = row.cell(Common.PLACE);
        return site(place).flatMap(site -> {
            boolean afloat = graph.ground(site.province()) == ProvinceKind.SEA
                    || !site.coast().isEmpty();
            Unit.Kind kind = typed.orElse(afloat ? Unit.Kind.FLEET : Unit.Kind.ARMY);
            Optional<PlayerId> owner = row.has(Common.PLAYER) ? named : unnamedOwner(row, site.province(), holders);
            return owner.flatMap(player -> faults.take(place.at(), standingSite(kind, site))
                    .map(standingSite -> new Unit(player, kind, standingSite)));
        });
    }

    /**
     * Returns the owner of a unit whose Player cell is blank. The unit is neutral only on a centre that has no home player and no holder.
     * Elsewhere the blank is more likely to be a mistake, and is a fault.
     */
    private Optional<PlayerId> unnamedOwner(Row row, int at, List<@Nullable PlayerId> holders) {
        Province province = graph.province(at);
        if (province.centre()
                && province.home() == null
                && holders.get(at) == null
                && setup.powers().allowsNeutrals()) {
            return Optional.of(Powers.NOBODY);
        }
        faults.add(row.cell(Common.PLAYER).at(), MESSAGES.of("setup.whose-unit").with("place", province.id()));
        return Optional.empty();
    }

    private Reading<Site> standingSite(Unit.Kind kind, Site site) {
        int province = site.province();
        boolean fleet = kind == Unit.Kind.FLEET;
        if (fleet ? !graph.bearsFleets(province) : !graph.ground(province).bearsArmies()) {
            return Reading.refused(MESSAGES.of(fleet ? "setup.fleet-inland" : "setup.army-at-sea")
                    .with("place", graph.id(province)));
        }
        List<String> coasts = fleet ? graph.coasts(province) : List.of();
        if (coasts.isEmpty()) {
            return Reading.of(Site.of(province));
        }
        return Coasts.among(coasts, site.coast().isEmpty() && coasts.size() == 1 ? coasts.get(0) : site.coast())
                .map(coast -> Reading.of(new Site(province, coast)))
                .orElseGet(() -> Reading.refused(Crossings.whichCoast(graph.id(province), coasts)));
    }

    private @Nullable LastSupport lastSupport(Row row, Unit unit) {
        Optional<PlayerId> owner = setup.powers()
                .owner(row.cell(DiplomacyColumns.SUPPORTED_PLAYER), faults)
                .or(() -> Optional.of(unit.owner()).filter(Powers.NOBODY::equals));
        int backed = province(row.cell(DiplomacyColumns.SUPPORTED_UNIT));
        return backed == ProvinceGraph.NOWHERE || owner.isEmpty()
                ? null
                : new LastSupport(backed, owner.get(), province(row.cell(DiplomacyColumns.SUPPORTED_INTO)));
    }

    private @Nullable Dislodgement dislodgement(Row row, Season next) {
        if (!row.cell(DiplomacyColumns.DISLODGED).yes(faults)) {
            return null;
        }
        if (next.phase != Phase.RETREATS) {
            faults.add(row.cell(DiplomacyColumns.DISLODGED).at(), MESSAGES.of("setup.dislodged-too-late"));
        }
        List<Cell> listed = row.cell(DiplomacyColumns.RETREATS).list();
        List<Cell> places = listed.stream()
                .filter(cell -> !Spelling.same(cell.text(), DISBAND))
                .toList();
        return new Dislodgement(
                province(row.cell(DiplomacyColumns.ATTACKED_FROM)),
                places.stream().flatMap(cell -> site(cell).stream()).toList(),
                places.size() < listed.size());
    }

    private int province(Cell cell) {
        return site(cell).map(Site::province).orElse(ProvinceGraph.NOWHERE);
    }

    private Optional<Site> site(Cell cell) {
        return BoardReader.spot(cell, setup.board().names(), faults)
                .map(spot -> new Site(graph.number(requireNonNull(spot.place())), spot.coast()));
    }
}
