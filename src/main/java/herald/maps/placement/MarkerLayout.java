package herald.maps.placement;

import static java.util.Objects.requireNonNull;

import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.maps.geometry.shapes.Vectors;
import herald.maps.svg.Box;
import herald.maps.text.Label;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Places each scene's markers on one board. It may be shared between threads. */
public final class MarkerLayout {
    /**
     * Everything that a marker's position depends on. If anything were missing, a private map's cached layout could affect a public map.
     */
    private record MarkerKey(
            Icon icon, int precedence, Box size, @Nullable ForceId name, String coast) {
        static MarkerKey of(Marker marker) {
            Box size = PlacedMarker.of(marker, 1).box();
            String coast = marker.at().coast();
            return new MarkerKey(marker.icon(), MarkerCluster.precedence(marker), size, marker.force(), coast);
        }
    }

    private record ClusterKey(PlaceId place, List<MarkerKey> markers, boolean closeUp) {}

    /** The highest straying cost that is accepted for a name added after the counters are placed. */
    private static final double SLIGHTLY_OUT = 120;

    private final BoardLayout layout;
    private final @Nullable Tabletop table;
    /** Caches each place's layout. Most places are unchanged between steps, and finding room is most of the work of drawing a map. */
    private final Map<ClusterKey, List<PlacedMarker>> cache = new ConcurrentHashMap<>();

    /** Creates a layout. Markers at measured points are placed only if there is a wargames table. */
    public MarkerLayout(BoardLayout layout, @Nullable Tabletop table) {
        this.layout = layout;
        this.table = table;
    }

    public List<PlacedMarker> of(List<Marker> markers) {
        return of(markers, false);
    }

    /** Places the markers. In a close-up the counters are smaller, and more of them show their names. */
    public List<PlacedMarker> of(List<Marker> markers, boolean closeUp) {
        CollisionIndex occupied = layout.occupied();
        List<PlacedMarker> pieces = new ArrayList<>();
        List<Marker> measured = new ArrayList<>();
        Map<PlaceId, List<Marker>> byPlace = new HashMap<>();
        for (Marker marker : markers) {
            Spot at = marker.at();
            (at.point() != null ? measured : byPlace.computeIfAbsent(at.place(), place -> new ArrayList<>()))
                    .add(marker);
        }
        if (table != null) {
            pieces.addAll(new TableMarkerLayout(table, occupied).of(measured));
        }
        for (PlaceLayout placeLayout : layout.places()) {
            List<Marker> here = byPlace.get(placeLayout.id());
            if (here != null) {
                here.sort(Comparator.comparingInt(MarkerCluster::precedence));
                for (PlacedMarker piece : placeCluster(here, placeLayout, occupied, closeUp)) {
                    pieces.add(piece);
                    occupied.claim(piece.extent());
                }
            }
        }
        return pieces.stream()
                .map(piece -> nameIfThereIsRoom(piece, occupied, closeUp))
                .toList();
    }

    /** Moves the names of forces out of the way of arrows, where there is room. The arrows are given as small boxes. */
    public List<PlacedMarker> clearOf(List<Box> arrows, List<PlacedMarker> pieces) {
        if (arrows.isEmpty() || pieces.stream().allMatch(piece -> piece.name() == null)) {
            return pieces;
        }
        CollisionIndex crossed = new CollisionIndex(layout.bounds());
        arrows.forEach(crossed::claim);
        CollisionIndex occupied = layout.occupied();
        arrows.forEach(occupied::claim);
        Predicate<PlacedMarker> inTheWay =
                piece -> piece.name() != null && crossed.collides(piece.name().box());
        for (PlacedMarker piece : pieces) {
            occupied.claim(piece.box().grown(table == null ? 0 : TableMarkerLayout.FRONT_POINT));
            // On a wargames table, a name in an arrow's way always finds a new position, so its old one is not
            // reserved.
            if (piece.name() != null && (table == null || !inTheWay.test(piece))) {
                occupied.claim(piece.name().box());
            }
        }
        return pieces.stream()
                .map(piece -> inTheWay.test(piece) ? renamed(piece, occupied) : piece)
                .toList();
    }

    private PlacedMarker renamed(PlacedMarker piece, CollisionIndex occupied) {
        return table != null && piece.marker().at().point() != null
                ? new TableMarkerLayout(table, occupied).name(piece)
                : beside(piece, requireNonNull(piece.name()), occupied).orElse(piece);
    }

    /** Moves place names out from under units and arrows. This is needed only on a wargames table, where those cannot be moved. */
    public List<Label> namesAmong(List<PlacedMarker> pieces, List<Box> arrows) {
        CollisionIndex occupied = new CollisionIndex(layout.bounds());
        arrows.forEach(occupied::claim);
        for (PlacedMarker piece : pieces) {
            occupied.claim(piece.box().grown(TableMarkerLayout.FRONT_POINT));
            Stream.ofNullable(piece.name()).map(Label::box).forEach(occupied::claim);
        }
        List<Label> names = new ArrayList<>();
        for (PlaceLayout placeLayout : layout.places()) {
            Label name = nameAmong(placeLayout, occupied);
            occupied.claim(name.box());
            names.add(name);
        }
        return names;
    }

    private static Label nameAmong(PlaceLayout placeLayout, CollisionIndex occupied) {
        Box usual = placeLayout.name().box();
        if (!occupied.collides(usual)) {
            return placeLayout.name();
        }
        ToDoubleFunction<Box> straying =
                box -> SLIGHTLY_OUT * (1 - placeLayout.room().share(box));
        BestPosition clear = BestPosition.near(usual, 2, SLIGHTLY_OUT, straying, occupied::cost);
        return placeLayout.name().at(clear.box().centre());
    }

    /** Places markers as on an empty board, which can be cached, unless a neighbour's counters are in the way. */
    private List<PlacedMarker> placeCluster(
            List<Marker> markers, PlaceLayout placeLayout, CollisionIndex occupied, boolean closeUp) {
        ClusterKey key = new ClusterKey(
                placeLayout.id(), markers.stream().map(MarkerKey::of).toList(), closeUp);
        List<PlacedMarker> alone = cache.computeIfAbsent(
                key, first -> new MarkerCluster(layout, placeLayout, layout.occupied(), closeUp).of(markers));
        return alone.stream().anyMatch(piece -> occupied.collides(piece.extent()))
                ? new MarkerCluster(layout, placeLayout, occupied, closeUp).of(markers)
                : IntStream.range(0, markers.size())
                        .mapToObj(i -> alone.get(i).showing(markers.get(i)))
                        .toList();
    }

    private PlacedMarker nameIfThereIsRoom(PlacedMarker piece, CollisionIndex occupied, boolean closeUp) {
        ForceId force = piece.marker().force();
        PlaceId place = piece.marker().at().place();
        if (piece.name() != null || force == null || place == null) {
            return piece;
        }
        return beside(piece, ForceLabels.brief(force, layout.scale(), layout.smallestName(), closeUp), occupied)
                .orElse(piece);
    }

    /** Puts a name below, beside or above its counter, wherever it is clear and still in the counter's place. */
    private Optional<PlacedMarker> beside(PlacedMarker piece, Label name, CollisionIndex occupied) {
        Box counter = piece.box();
        double across = (counter.width() + name.box().width()) / 2 + 1;
        double down = (counter.height() + name.box().height()) / 2;
        PlaceBounds bounds = layout.boundsOf(requireNonNull(piece.marker().at().place()));
        Optional<Label> clear = Stream.of(
                        new Point(0, down), new Point(across, 0), new Point(-across, 0), new Point(0, -down - 3))
                .map(offset -> name.at(Vectors.shifted(counter.centre(), offset.x(), offset.y())))
                .filter(label -> !occupied.collides(label.box()) && bounds.cost(label.box()) <= SLIGHTLY_OUT)
                .findFirst();
        clear.ifPresent(label -> occupied.claim(label.box()));
        return clear.map(piece::named);
    }
}
