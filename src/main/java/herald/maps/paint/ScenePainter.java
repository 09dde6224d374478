package herald.maps.paint;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.board.Layout;
import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.board.Symbol;
import herald.game.scene.Arrow;
import herald.game.scene.Footprint;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.maps.geometry.Geography;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.placement.BoardLayout;
import herald.maps.placement.MarkerLayout;
import herald.maps.placement.PlaceLayout;
import herald.maps.placement.PlacedMarker;
import herald.maps.placement.Tabletop;
import herald.maps.style.NeutralColours;
import herald.maps.style.PlayerStyle;
import herald.maps.style.PlayerStyles;
import herald.maps.svg.Box;
import herald.maps.svg.PathData;
import herald.maps.svg.SvgTag;
import herald.maps.text.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paints scenes on one board. The static parts are drawn only once. It may be shared between threads. */
public final class ScenePainter {
    private static final double LEADER_LINE_BEYOND = 46;
    /** At this zoom or more, the counters are laid out again to make room for their names. */
    private static final double ROOMY_ZOOM = 1.25;
    /** With more sides than this, colours and patterns are not enough, and held places also show an emblem. */
    private static final int MOST_SIDES_WITHOUT_EMBLEMS = 16;

    /** The cache key for a counter's drawing: everything that affects its appearance except its position. */
    private record CounterLook(
            Icon icon,
            String badge,
            Marker.State state,
            @Nullable PlayerStyle side) {}

    private record SymbolLook(Symbol symbol, @Nullable PlayerStyle side) {}

    private final Board board;
    private final Narrator narrator;
    private final @Nullable Tabletop table;
    private final BoardLayout layout;
    private final MarkerLayout markerLayout;
    private final BoardPainter boardPainter;
    private final String credit;
    private final NamePainter names;
    private final PlaceTitles titles;
    private final Map<CounterLook, Layer> counters = new ConcurrentHashMap<>();
    private final Map<SymbolLook, Layer> symbols = new ConcurrentHashMap<>();

    public ScenePainter(Geography geography, Board board, Narrator narrator) {
        this.board = board;
        this.narrator = narrator;
        credit = geography.features().credit();
        titles = new PlaceTitles(narrator);
        table = geography.style() == Layout.Style.TABLE ? Tabletop.of(board.layout()) : null;
        layout = new BoardLayout(table == null ? geography : table.geography(board), board);
        markerLayout = new MarkerLayout(layout, table);
        boardPainter = switch (geography.style()) {
            case TABLE -> new TablePainter(requireNonNull(table), layout);
            case POINTS -> new PointPainter(geography, board, layout);
            case AREAS -> new AreaPainter(geography, board, layout);
            case HEXES, SQUARES -> new GridPainter(geography, board, layout);
        };
        names = new NamePainter(layout, geography.hasBackdrop());
    }

    /** Finds where an arrow to that spot would end, in the coordinates of the whole board's map. */
    public Optional<Point> locate(Spot spot) {
        return new ArrowRouter(layout, table, List.of(), layout.scale()).locate(spot);
    }

    /** Paints a close-up that shows the focus, or the whole board if the focus is empty. */
    public String paint(String title, String subtitle, Scene scene, PlayerStyles styles, List<Spot> focus) {
        MapFrame frame = new Framing(layout, table).around(focus);
        Box view = frame.view();
        boolean roomy = frame.zoom() >= ROOMY_ZOOM && table == null;
        List<PlacedMarker> placed = markerLayout.of(near(view, scene.markers()), roomy);
        double arrowScale = layout.scale() * (roomy ? 0.8 : 1);
        List<RoutedArrow> arrows = new ArrowRouter(layout, table, placed, arrowScale)
                .route(scene.arrows()).stream()
                        .filter(arrow -> Box.holding(arrow.course().points()).touches(view))
                        .toList();
        List<Box> trails = arrows.stream().flatMap(RoutedArrow::trail).toList();
        List<PlacedMarker> pieces = markerLayout.clearOf(trails, placed);
        List<Label> placeNames = table == null ? names.usual() : markerLayout.namesAmong(pieces, trails);
        List<PlacedMarker> seen =
                pieces.stream().filter(piece -> piece.extent().touches(view)).toList();

        HoldingPainter holdings = new HoldingPainter(scene, styles, titles);
        Layer map = new Layer();
        boardPainter.paint(map, holdings, view);
        if (table != null) {
            arcs(map, pieces, styles, table);
        } else {
            leaderLines(map, seen);
        }
        // Supply centre dots and incomes go under the arrows, since hiding an arrowhead would make its order
        // unreadable.
        symbols(map, view, holdings, styles, symbol -> symbol == Symbol.SUPPLY_CENTRE);
        Predicate<PlacedMarker> isIncome = piece -> piece.marker().icon() == Icon.INCOME;
        seen.stream().filter(isIncome).forEach(piece -> piece(map, piece, styles));
        arrows(map, arrows, obstacles(placeNames, seen), styles);
        symbols(map, view, holdings, styles, symbol -> symbol != Symbol.SUPPLY_CENTRE);
        seen.stream().filter(isIncome.negate()).forEach(piece -> piece(map, piece, styles));
        map.within(
                SvgTag.group().ignorePointer(),
                () -> map.add(names.places(placeNames, view)).add(names.forces(seen)));

        List<String> captions = new ArrayList<>();
        scene.captions().forEach(caption -> captions.add(narrator.text(caption.text())));
        if (table != null) {
            captions.add(narrator.text(Message.of("map.grid").with("inches", TablePainter.square(table))));
        }
        if (focus.isEmpty()) {
            offMap(scene, seen).ifPresent(note -> captions.add(narrator.text(note)));
        }
        return frame.print(
                title,
                subtitle,
                map,
                new MapLegend(map, board, styles, captions, narrator, frame.legendWidth()),
                credit);
    }

    /** Leaves out the markers of places far from the view, since finding room for them is slow. */
    private List<Marker> near(Box view, List<Marker> markers) {
        Box around = view.grown(BoardLayout.COUNTER * layout.scale());
        return markers.stream()
                .filter(marker -> layout.at(marker.at().place())
                        .map(place -> place.room().bounds().touches(around)
                                || !place.place().nudges().markers().equals(Point.ORIGIN))
                        .orElse(true))
                .toList();
    }

    private void symbols(Layer map, Box view, HoldingPainter holdings, PlayerStyles styles, Predicate<Symbol> drawn) {
        layout.places().stream()
                .filter(place -> drawn.test(place.place().symbol())
                        && place.room().bounds().touches(view))
                .forEach(place -> symbol(map, place, holdings, styles));
    }

    private Obstacles obstacles(List<Label> placeNames, List<PlacedMarker> pieces) {
        Stream<Box> fixed =
                table == null ? layout.writing().stream() : placeNames.stream().map(Label::box);
        Stream<Box> ofForces = pieces.stream()
                .flatMap(piece -> Stream.ofNullable(piece.name()))
                .map(Label::box);
        List<Box> counters = Stream.concat(
                        pieces.stream().map(PlacedMarker::box),
                        layout.places().stream().flatMap(place -> Stream.ofNullable(place.symbol())))
                .toList();
        return new Obstacles(Stream.concat(fixed, ofForces).toList(), List.of(), counters);
    }

    private void arrows(Layer map, List<RoutedArrow> arrows, Obstacles obstacles, PlayerStyles styles) {
        for (RoutedArrow routed : arrows) {
            Arrow arrow = routed.arrow();
            PlayerStyle side = styles.of(arrow.player());
            map.show(side);
            SvgTag group = SvgTag.group().set("data-order", arrow.player().name());
            map.within(group.titled(narrator.text(arrow.title())), () -> routed.draw(map, side.colour(), obstacles));
        }
        // The crosses are drawn last, since one hidden by another arrow would make its order look successful.
        arrows.stream().filter(routed -> routed.arrow().failed()).forEach(routed -> {
            SvgTag group =
                    SvgTag.group().set("data-failed", routed.arrow().player().name());
            map.within(group.titled(narrator.text(routed.arrow().title())), () -> routed.crossOut(map, obstacles));
        });
    }

    /** Names the holdings and markers that could not be drawn, so that a map never leaves one out silently. */
    private Optional<Message> offMap(Scene scene, List<PlacedMarker> seen) {
        Set<Marker> drawn = seen.stream().map(PlacedMarker::marker).collect(Collectors.toSet());
        Stream<Value> markers = scene.markers().stream()
                .filter(marker -> !drawn.contains(marker))
                .map(Marker::title);
        List<Value> missing =
                Stream.concat(HoldingPainter.offMap(scene, layout), markers).toList();
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("map.off-map").with("items", Listing.of(Listing.Joint.SEMICOLON, missing)));
    }

    /** Draws a thin line to its place from each counter that found no room in or beside it. */
    private void leaderLines(Layer map, List<PlacedMarker> pieces) {
        PathData lines = new PathData();
        for (PlacedMarker piece : pieces) {
            layout.at(piece.marker().at().place())
                    .filter(place -> isDetached(piece.centre(), place))
                    .ifPresent(place -> lines.move(place.anchor()).line(piece.centre()));
        }
        if (layout.isPointToPoint() || !lines.toString().isEmpty()) {
            map.add(SvgTag.path(lines.toString())
                    .line(NeutralColours.WHITE, 2 * layout.scale())
                    .ignorePointer());
        }
    }

    private boolean isDetached(Point counter, PlaceLayout place) {
        return layout.isPointToPoint()
                ? Vectors.distance(place.anchor(), counter) > LEADER_LINE_BEYOND * layout.scale()
                : place.room().share(Box.around(counter, 4, 4)) == 0;
    }

    private void symbol(Layer map, PlaceLayout placeLayout, HoldingPainter holdings, PlayerStyles styles) {
        PlaceId place = placeLayout.id();
        List<PlayerStyle> sides = holdings.sides(place);
        PlayerStyle side = sides.size() == 1 && holdings.tenure(place) != Holding.Tenure.DISPUTED ? sides.get(0) : null;
        Box box = placeLayout.symbol();
        if (box != null) {
            SvgTag group = SvgTag.group().at(box.centre(), layout.scale());
            Symbol own = placeLayout.place().symbol();
            Symbol symbol = own == Symbol.NONE && placeLayout.terrain().isWater() ? Symbol.SEA_CIRCLE : own;
            boolean point = layout.isPointToPoint();
            map.within(point ? holdings.identify(group, placeLayout.place()) : group.ignorePointer(), () -> {
                if (point) {
                    holdings.outline(map, place, 0.9, () -> SvgTag.circle(Point.ORIGIN, 19));
                }
                map.add(symbols.computeIfAbsent(
                        new SymbolLook(symbol, side),
                        first -> Layer.of(layer -> CounterPainter.symbol(layer, symbol, side))));
            });
        } else if (side != null && styles.sides().size() > MOST_SIDES_WITHOUT_EMBLEMS) {
            Colour ink = NeutralColours.darker(side.colour(), 0.55);
            CounterPainter.emblem(map, side, placeLayout.counterPoint(), layout.scale() * 1.9, ink);
        }
    }

    private void piece(Layer map, PlacedMarker piece, PlayerStyles styles) {
        Marker marker = piece.marker();
        SvgTag group = SvgTag.group().titled(narrator.text(marker.title()));
        if (marker.player() != null) {
            group.set("data-player", marker.player().name());
        }
        if (marker.force() != null) {
            group.set("data-force", marker.force().name());
        }
        if (marker.at().place() != null) {
            group.set("data-at", marker.at().place().code());
        }
        PlayerStyle side = marker.player() == null ? null : styles.of(marker.player());
        Footprint ground = marker.footprint();
        if (table != null && ground != null && marker.at().point() != null) {
            double inch = table.inch();
            map.within(group, () -> UnitPainter.unit(map, piece, ground, side, inch));
        } else {
            Point centre = piece.centre();
            CounterPainter.painted(group, CounterPainter.colour(marker, side));
            group.at(new Point(Math.rint(centre.x()), Math.rint(centre.y())), piece.scale());
            Layer counter = counters.computeIfAbsent(
                    new CounterLook(marker.icon(), marker.badge(), marker.state(), side),
                    first -> Layer.of(layer -> CounterPainter.counter(layer, marker, side)));
            map.within(group, () -> map.add(counter));
        }
    }

    private static void arcs(Layer map, List<PlacedMarker> pieces, PlayerStyles styles, Tabletop table) {
        map.clipped("table", table.surface(), () -> {
            for (PlacedMarker piece : pieces) {
                Footprint ground = piece.marker().footprint();
                PlayerId player = piece.marker().player();
                if (ground != null
                        && ground.arc() > 0
                        && ground.range() > 0
                        && piece.marker().state() != Marker.State.LOST) {
                    // The arc of fire is measured from the unit's centre, and the range from its front edge.
                    double reach = (ground.range() + ground.depth() / 2) * table.inch();
                    Colour colour = player == null
                            ? NeutralColours.FADED
                            : styles.of(player).colour();
                    UnitPainter.arc(map, piece.centre(), ground.facing(), ground.arc(), reach, colour);
                }
            }
        });
    }
}
