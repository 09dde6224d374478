package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.Step;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Roster;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.diplomacy.judge.Province;
import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.ProvinceKind;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.orders.DiplomacyOrderReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts of a game that play does not change: the map, the players, the options, and an order reader for the campaign's names. */
public record DiplomacySetup(
        Board board,
        ProvinceGraph graph,
        Powers powers,
        DiplomacyOptions options,
        DiplomacyOrderReader reader,
        List<Integer> garrisons,
        String credit) {

    static DiplomacySetup read(Setup input, boolean standardMap, Faults faults) {
        Powers powers = new Powers(Roster.read(input.tables(), faults), standardMap);
        List<Province> provinces = new ArrayList<>();
        Map<PlaceId, Integer> numbers = new HashMap<>();
        List<Crossings.Border> borders = new ArrayList<>();
        List<Integer> garrisons = new ArrayList<>();
        Board board = BoardReader.read(
                input.tables(),
                standardMap ? Layout.atlas("europe") : Layout.AREAS,
                (row, place) -> {
                    Province province = province(row, place.id(), powers, faults);
                    numbers.put(place.id(), provinces.size());
                    if (row.cell(DiplomacyColumns.GARRISON).yes(faults)
                            && province.ground().bearsArmies()) {
                        garrisons.add(provinces.size());
                    }
                    provinces.add(province);
                    Symbol symbol = province.centre() ? Symbol.SUPPLY_CENTRE : Symbol.NONE;
                    return place.drawnAs(terrain(province.ground()), symbol);
                },
                (row, route) -> {
                    Site from = new Site(requireNonNull(numbers.get(route.from())), route.fromCoast());
                    Site to = new Site(requireNonNull(numbers.get(route.to())), route.toCoast());
                    borders.add(new Crossings.Border(from, to, row));
                    return route;
                },
                faults);
        Crossings.FleetMoves fleetMoves =
                input.setting(DiplomacyColumns.FLEET_MOVES).choice(Crossings.FleetMoves.class, faults);
        ProvinceGraph graph = Crossings.graph(provinces, borders, fleetMoves, faults);
        Map<String, String> powerNames = new LinkedHashMap<>();
        for (Row row : input.rows(DiplomacyColumns.PLAYERS)) {
            String player = row.text(Common.PLAYER);
            powerNames.put(player, player);
            row.cell(DiplomacyColumns.ADJECTIVE)
                    .list()
                    .forEach(adjective -> powerNames.putIfAbsent(adjective.text(), player));
        }
        DiplomacyOptions options =
                DiplomacyOptions.read(input, VictoryConditions.read(input, board, graph, powers, faults), faults);
        return new DiplomacySetup(
                board,
                graph,
                powers,
                options,
                new DiplomacyOrderReader(board, graph, powerNames),
                List.copyOf(garrisons),
                input.setting(DiplomacyColumns.CREDIT).text());
    }

    private static Province province(Row row, PlaceId id, Powers powers, Faults faults) {
        ProvinceKind ground = row.cell(DiplomacyColumns.GROUND).choice(ProvinceKind.class, faults);
        boolean centre = row.cell(DiplomacyColumns.CENTRE).yes(faults);
        if (centre && ground == ProvinceKind.IMPASSABLE) {
            Message cause = MESSAGES.of("setup.impassable-centre").with("place", id);
            faults.doubt(row.cell(DiplomacyColumns.CENTRE).at(), cause);
        }
        PlayerId home = powers.named(row.cell(DiplomacyColumns.HOME), faults).orElse(null);
        return new Province(id, ground, centre, home);
    }

    private static Terrain terrain(ProvinceKind ground) {
        return switch (ground) {
            case LAND -> Terrain.PLAIN;
            case SEA -> Terrain.SEA;
            case ISLAND -> Terrain.ISLAND;
            case IMPASSABLE -> Terrain.IMPASSABLE;
        };
    }

    DiplomacySetup withoutFog() {
        return new DiplomacySetup(board, graph, powers, options.withoutFog(), reader, garrisons, credit);
    }

    Roster roster() {
        return powers.roster();
    }

    Message title(Step step) {
        return MESSAGES.of("step." + step.name()).with("year", options.years().name(step));
    }
}
