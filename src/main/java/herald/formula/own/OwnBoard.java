package herald.formula.own;

import static java.util.Objects.requireNonNull;

import herald.formula.state.ColumnsSheet;
import herald.formula.state.Secrecy;
import herald.game.Setup;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Route;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.UniqueNames;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The map of an own game, from Places and Routes or from the sheet Grid.
 *
 * @param places the table Places as formulas see it, with a row and a name for every place
 * @param routes the table Routes as formulas see it
 */
record OwnBoard(Board board, Table places, Table routes) {
    private static final Column REGION = Column.text("Region");
    private static final Pattern CELL = Pattern.compile("([A-Z]{1,3})(\\d{1,8})");

    /** A grid has at most this many columns, and as many rows. */
    private static final int GRID_SIDE = 200;

    /**
     * Reads the board from the set-up.
     *
     * @param listsGridRoutes whether formulas need a row of Routes for each pair of adjacent cells
     */
    static OwnBoard read(Setup setup, boolean listsGridRoutes, Faults faults) {
        Cell shape = setup.setting(OwnSettings.GRID);
        Table routes = setup.tables().get(Common.ROUTES);
        if (shape.isBlank()) {
            Table places = named(setup.tables().get(Common.PLACES));
            Board board = places.rows().isEmpty() && routes.rows().isEmpty()
                    ? new Board(Layout.AREAS, List.of(), List.of())
                    : board(setup, Layout.AREAS, !routes.rows().isEmpty(), faults);
            return new OwnBoard(board, places, routes);
        }
        boolean hexes = !Spelling.same(shape.text(), "squares");
        Table places = named(gridPlaces(setup, faults));
        Board cells = board(
                new Setup(setup.settings(), setup.tables().with(places)),
                hexes ? Layout.HEXES : Layout.SQUARES,
                false,
                faults);
        List<Route> borders = borders(cells, hexes);
        Stream<Row> listed = !listsGridRoutes
                ? Stream.empty()
                : Table.of(
                        routes.name(),
                        Common.ROUTES.headings(),
                        borders.stream()
                                .map(route ->
                                        List.of(route.from().code(), route.to().code()))
                                .toList())
                        .rows()
                        .stream();
        return new OwnBoard(
                new Board(
                        cells.layout(),
                        cells.places(),
                        Stream.concat(cells.routes().stream(), borders.stream()).toList()),
                places,
                routes.withRows(Stream.concat(routes.rows().stream(), listed).toList()));
    }

    /**
     * Builds the board from Places and Routes.
     *
     * @param joined whether every place should be reachable, so that an unreachable one gets a warning
     */
    private static Board board(Setup setup, Layout layout, boolean joined, Faults faults) {
        boolean grid = !layout.equals(Layout.AREAS);
        boolean regions = listsRegions(setup);
        Faults found = joined ? faults : new Faults();
        Board board = BoardReader.read(
                setup.tables(),
                layout,
                (row, place) -> (grid ? place.placed(point(place.id().code()).orElse(Point.ORIGIN), null) : place)
                        .ofKind(row.text(Common.KIND))
                        .inRegion(regions ? row.text(REGION) : ""),
                (row, route) -> grid ? route.drawnAs(Route.Style.ROAD) : route,
                found);
        found.all().forEach(fault -> faults.add(fault.at(), fault.cause()));
        return board;
    }

    /** Whether Columns lists Region as a public column of Places. Maps draw regions only in that case. */
    private static boolean listsRegions(Setup setup) {
        return setup.rows(ColumnsSheet.SPEC).stream()
                .anyMatch(row -> Spelling.same(row.text(ColumnsSheet.TABLE), Common.PLACES.name())
                        && Spelling.same(row.text(ColumnsSheet.COLUMN), REGION.name())
                        && (!row.has(ColumnsSheet.SEEN_BY)
                                || Spelling.same(row.text(ColumnsSheet.SEEN_BY), Secrecy.ALL.name())));
    }

    private static Table named(Table places) {
        return places.withRows(places.rows().stream()
                .map(row -> row.has(Common.NAME) ? row : row.with(Common.NAME.name(), row.cell(Common.PLACE)))
                .toList());
    }

    /** A row for each cell of the grid, with whatever Places adds to it. */
    private static Table gridPlaces(Setup setup, Faults faults) {
        Table grid = setup.tables().get(OwnSettings.GRID_SHEET);
        Map<String, Row> cells = new LinkedHashMap<>();
        for (Row row : grid.rows()) {
            if (point(row.text(Common.PLACE))
                    .filter(at -> at.x() < GRID_SIDE && at.y() < GRID_SIDE)
                    .isEmpty()) {
                faults.add(
                        row.cell(Common.KIND).at(),
                        Message.of("own.grid.too-large").with("most", GRID_SIDE));
                break;
            }
            cells.put(Spelling.key(row.text(Common.PLACE)), row);
        }
        UniqueNames listed = new UniqueNames(faults);
        for (Row row : setup.rows(Common.PLACES)) {
            Cell id = row.cell(Common.PLACE);
            Row cell = cells.get(Spelling.key(id.text()));
            if (cell == null) {
                faults.add(id.at(), Message.of("own.grid.no-cell").with("text", id.text()));
            } else if (listed.add(id)) {
                cells.put(
                        Spelling.key(id.text()),
                        cell.overlaidWith(row).with(Common.PLACE.name(), cell.cell(Common.PLACE)));
            }
        }
        return new Table(
                Common.PLACES.name(), new Header(Common.PLACES.headings()), List.copyOf(cells.values()), grid.at());
    }

    /** The column and the row of a cell such as B3, each counted from 0. */
    private static Optional<Point> point(String id) {
        Matcher cell = CELL.matcher(id);
        return cell.matches()
                ? Optional.of(new Point(
                        cell.group(1).chars().reduce(0, (column, letter) -> column * 26 + letter - 'A' + 1) - 1,
                        Integer.parseInt(cell.group(2)) - 1))
                : Optional.empty();
    }

    /** Joins each cell to the one below it and to those on its right. The hexes of columns B, D and so on lie half a cell lower. */
    private static List<Route> borders(Board cells, boolean hexes) {
        Map<Point, PlaceId> byPoint = new HashMap<>();
        cells.places().forEach(place -> byPoint.put(requireNonNull(place.at()), place.id()));
        List<Route> borders = new ArrayList<>();
        for (Place place : cells.places()) {
            Point at = requireNonNull(place.at());
            Stream.of(
                            new Point(at.x(), at.y() + 1),
                            new Point(at.x() + 1, at.y()),
                            new Point(at.x() + 1, at.y() + (at.x() % 2 == 0 ? -1 : 1)))
                    .limit(hexes ? 3 : 2)
                    .flatMap(next -> Stream.ofNullable(byPoint.get(next)))
                    .filter(next -> !cells.adjacent(place.id(), next))
                    .forEach(next -> borders.add(new Route(place.id(), "", next, "", Route.Style.BORDER)));
        }
        return borders;
    }
}
