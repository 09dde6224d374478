package herald.maps.geometry.drawing;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.board.Point;
import herald.game.table.Faults;
import herald.game.text.PlaceId;
import herald.maps.geometry.shapes.Artwork;
import herald.maps.geometry.shapes.ArtworkOptions;
import herald.maps.geometry.shapes.CanvasSize;
import herald.maps.geometry.shapes.FacingEdges;
import herald.maps.geometry.shapes.KeyColours;
import herald.maps.geometry.shapes.Lettering;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.NaturalFeatures;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Shapes;
import herald.maps.svg.Box;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.w3c.dom.Element;

/** The moderator's own SVG drawing. */
public final class OwnDrawing {
    /** Shapes this close together are neighbours in any drawing, in the map's pixels. */
    private static final double ALWAYS_TOUCHING = 11;

    private final SvgFile file;
    private final Board board;
    private final SvgStyles styles;
    private final ShapeNames places;
    private final CanvasSize canvas;
    private final UnitDots dots;
    private final List<SvgShape> texts = new ArrayList<>();
    private final Map<PlaceId, List<SvgShape>> parts = new LinkedHashMap<>();

    public OwnDrawing(SvgFile file, Board board) {
        this.file = file;
        this.board = board;
        styles = new SvgStyles(file.styleSheet());
        places = new ShapeNames(board);
        dots = new UnitDots(places);
        canvas = CanvasSize.shaped(file.page().getWidth(), file.page().getHeight(), board);
        for (SvgShape drawn : SvgShape.withTexts(file, canvas.width(), styles::of)) {
            if (drawn.isText()) {
                texts.add(drawn);
            } else if (!dots.take(drawn)) {
                // An open line with no fill is a river or a road in the place's group, and not part of its area.
                places.among(drawn.names())
                        .filter(place ->
                                drawn.filled() || drawn.lines().stream().allMatch(LineString::isClosed))
                        .ifPresent(place -> parts.computeIfAbsent(place, id -> new ArrayList<>())
                                .add(drawn));
            }
        }
    }

    /** Returns the shapes that are named after places, which may be none. */
    public MapShapes shapes() {
        Geometry page = Shapes.box(canvas.width(), canvas.height());
        Map<PlaceId, Geometry> areas = new LinkedHashMap<>();
        parts.forEach((place, pieces) -> areas.put(
                place,
                Shapes.within(Shapes.union(pieces.stream().map(SvgShape::area).toList()), page)));
        double gap = FacingEdges.usualGap(areas);
        SortedMap<PlaceId, PlaceShape> shapesByPlace = new TreeMap<>();
        Overlaps.settle(areas, gap)
                .forEach((place, shape) -> shapesByPlace.put(place, PlaceShape.of(shape, Shapes.NOTHING)));
        dots.moveAnchors(shapesByPlace, page);
        double tolerance = Math.min(FacingEdges.WIDEST_GAP, Math.max(ALWAYS_TOUCHING, 3 * gap));
        return new MapShapes(canvas.width(), canvas.height(), shapesByPlace, NaturalFeatures.NONE, tolerance);
    }

    /** Returns the points of the places whose X and Y, in the drawing's own units, lie on the page. */
    public MapShapes points() {
        AffineTransform fit = file.scaledTo(canvas.width());
        return canvas.points(board, at -> {
            Point2D pixels = fit.transform(new Point2D.Double(at.x(), at.y()), null);
            return new Point(pixels.getX(), pixels.getY());
        });
    }

    /** Returns the drawing for display, without its key colours and without the labels that Herald redraws itself. */
    public Artwork artwork(MapShapes shapes, ArtworkOptions options, Faults faults) {
        OwnLabels labels = new OwnLabels(options.names() ? texts : List.of(), shapes, board, places);
        List<Box> writing = texts.stream()
                .filter(text -> text.isVisible() && !labels.takes(text.element()))
                .map(text -> text.outline().getBounds2D())
                .map(box -> new Box(box.getX(), box.getY(), box.getWidth(), box.getHeight()))
                .toList();
        Map<PlaceId, Colour> colours = colours();
        Set<PlaceId> keyed = options.toRepaint(colours, board);
        Map<Element, Colour> fills = new HashMap<>();
        for (PlaceId place : keyed) {
            requireNonNull(parts.get(place)).stream()
                    .filter(part -> part.fill().equals(Optional.ofNullable(colours.get(place))))
                    .forEach(part -> fills.put(part.element(), KeyColours.plain(board.place(place))));
        }
        String markup =
                new SvgSanitiser(file, styles, labels::takes, fills).rebuild(canvas.width(), canvas.height(), faults);
        return new Artwork(
                markup,
                (options.names() ? new Lettering(labels.wording(), writing) : Lettering.onlyOwn(board, writing))
                        .with(dots.pinned(shapes), options),
                keyed);
    }

    /** Returns each place's colour, taken from its largest flat-filled shape, since its other shapes may be woods or hills. */
    private Map<PlaceId, Colour> colours() {
        Map<PlaceId, Colour> colours = new HashMap<>();
        parts.forEach((place, pieces) -> pieces.stream()
                .filter(part -> part.fill().isPresent())
                .max(Comparator.comparingDouble(part -> {
                    Rectangle2D box = part.outline().getBounds2D();
                    return box.getWidth() * box.getHeight();
                }))
                .flatMap(SvgShape::fill)
                .ifPresent(colour -> colours.put(place, colour)));
        return colours;
    }
}
