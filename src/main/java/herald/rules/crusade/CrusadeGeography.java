package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import herald.kit.NumberSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * The map as the rules see it.
 *
 * @param provinces the cities of each province that has any, in the order of the Places table
 */
record CrusadeGeography(Board board, Map<PlaceId, Site> sites, Map<String, List<PlaceId>> provinces) {
    enum Kind {
        CAPITAL,
        CITY,
        AREA
    }

    /**
     * A place's details from the Places table.
     *
     * @param battleBoard the terrain on which battles there are fought, or blank
     */
    record Site(Kind kind, String battleBoard, Location row) {}

    private static final List<Terrain> DRAWN =
            List.of(Terrain.FOREST, Terrain.HILLS, Terrain.MOUNTAINS, Terrain.MARSH, Terrain.DESERT, Terrain.OASIS);

    static CrusadeGeography read(Setup setup, NumberSettings<CrusadeNumber> numbers, Faults faults) {
        Map<PlaceId, Site> sites = new LinkedHashMap<>();
        Map<String, String> spellings = new HashMap<>();
        Map<String, List<PlaceId>> provinces = new LinkedHashMap<>();
        BiFunction<Row, Place, Place> eachPlace = (row, place) -> {
            Site site = new Site(
                    row.cell(CrusadeColumns.KIND).choice(Kind.class, faults),
                    row.text(CrusadeColumns.BOARD),
                    row.cell(Common.PLACE).at());
            String province = spellings.computeIfAbsent(
                    Spelling.key(row.text(CrusadeColumns.PROVINCE)), key -> row.text(CrusadeColumns.PROVINCE));
            sites.put(place.id(), site);
            if (site.kind() != Kind.AREA && !province.isEmpty()) {
                provinces.computeIfAbsent(province, name -> new ArrayList<>()).add(place.id());
            }
            return drawn(place, site).inRegion(province);
        };
        CrusadeGeography geography = new CrusadeGeography(
                BoardReader.read(setup.tables(), Layout.AREAS, eachPlace, (row, route) -> route, faults),
                sites,
                provinces);
        int needed = numbers.whole(CrusadeNumber.SIEGE_AREAS);
        for (PlaceId city : geography.cities()) {
            int areas = geography.areasAround(city).size();
            if (areas < needed) {
                Message why = MESSAGES.of("fault.no-siege").with("city", city).with("areas", areas);
                faults.warn(geography.site(city).row(), why.with("needed", needed));
            }
        }
        return geography;
    }

    Site site(PlaceId place) {
        return requireNonNull(sites.get(place));
    }

    boolean isCity(PlaceId place) {
        return site(place).kind() != Kind.AREA;
    }

    boolean isCapital(PlaceId place) {
        return site(place).kind() == Kind.CAPITAL;
    }

    List<PlaceId> cities() {
        return sites.keySet().stream().filter(this::isCity).toList();
    }

    List<PlaceId> areasAround(PlaceId city) {
        return board.neighbours(city).stream().filter(place -> !isCity(place)).toList();
    }

    /** The cities of the province in which that place lies. */
    List<PlaceId> citiesOfProvince(PlaceId place) {
        return provinces.getOrDefault(board.place(place).region(), List.of());
    }

    private static Place drawn(Place place, Site site) {
        Terrain terrain = DRAWN.stream()
                .filter(one -> Spelling.same(one.name(), site.battleBoard()))
                .findFirst()
                .orElse(Terrain.PLAIN);
        return place.drawnAs(
                terrain,
                switch (site.kind()) {
                    case CAPITAL -> Symbol.CAPITAL;
                    case CITY -> Symbol.CITY;
                    case AREA -> Symbol.NONE;
                });
    }
}
