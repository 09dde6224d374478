package herald.maps.placement;

import herald.game.board.Point;
import herald.game.board.Symbol;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.maps.svg.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Arranges the markers of one place. Where it is crowded, they first lose their names and then shrink, but stay readable. */
record MarkerCluster(BoardLayout layout, PlaceLayout placeLayout, CollisionIndex occupied, boolean closeUp) {
    /** A counter size, with or without names, and the penalty for choosing it. */
    private record Form(double size, boolean named, double handicap) {}

    private record Trial(List<PlacedMarker> pieces, double penalty) {}

    /** The smallest size of a battle's sign, which is what a reader looks for first in a crowded place. */
    private static final double SMALLEST_BATTLE = 0.72;

    /** A size larger than any board's {@link BoardLayout#counterScale}. It is clamped to that scale when used. */
    private static final double LARGEST = 2;

    private static final List<Form> WHOLE_MAP = List.of(
            new Form(LARGEST, true, 0),
            new Form(1, true, 22),
            new Form(LARGEST, false, 34),
            new Form(1, false, 60),
            new Form(0.85, false, 88),
            new Form(0.72, false, 115),
            new Form(0.6, false, 145),
            new Form(0.5, false, 185),
            new Form(0.4, false, 280));

    /** A close-up enlarges everything, so its counters can be small and keep their names. */
    private static final List<Form> CLOSE_UP = List.of(
            new Form(1, true, 0),
            new Form(0.8, true, 40),
            new Form(0.65, true, 110),
            new Form(0.65, false, 220),
            new Form(0.5, false, 420));

    private static final double SEARCH_LIMIT = 400;
    private static final double NEAR_ITS_POINT = 1.5 * BoardLayout.COUNTER;

    /**
     * Returns a marker's rank in the order of placement. An income comes first and stays by its symbol. Live forces come next, so that they
     * do not move when a step's signs are added.
     */
    static int precedence(Marker marker) {
        boolean leaving = marker.state() == Marker.State.LOST || marker.state() == Marker.State.RETREATING;
        return switch (marker.icon()) {
            case TOWN, CITY, CAPITAL, RAZED, GARRISON, OUTPOST -> 2;
            case BATTLE, SIEGE, BLOCKADE, STAND_OFF -> 3;
            case INCOME, VALUE -> -1;
            case MUD, SNOW, SANDSTORM, STORM -> 4;
            default -> leaving ? 1 : 0;
        };
    }

    /** Places each marker, and returns them in the same order. */
    List<PlacedMarker> of(List<Marker> markers) {
        boolean anyNamed = markers.stream().anyMatch(marker -> marker.force() != null);
        Trial best = new Trial(List.of(), Double.MAX_VALUE);
        for (Form form : closeUp ? CLOSE_UP : WHOLE_MAP) {
            if ((anyNamed || !form.named() || closeUp) && form.handicap() < best.penalty()) {
                best = attempt(markers, form, best.penalty()).orElse(best);
            }
            if (!closeUp && !form.named() && form.size() * layout.scale() <= layout.smallestCounter()) {
                break;
            }
        }
        return best.pieces();
    }

    /** Tries one form, and gives up as soon as it is no better than the best so far. */
    private Optional<Trial> attempt(List<Marker> markers, Form form, double toBeat) {
        // Markers that the moderator has nudged may leave their place.
        PlaceBounds bounds = layout.boundsOf(placeLayout.id())
                .withStrictness(placeLayout.place().nudges().markers().equals(Point.ORIGIN) ? 1 : 0);
        CollisionIndex here = new CollisionIndex(occupied);
        List<PlacedMarker> placed = new ArrayList<>();
        // Around a point there is always more room further out, so small counters are avoided.
        double handicap = form.handicap() * (layout.isPointToPoint() && form.size() < 0.8 ? 4 : 1);
        double penalty = handicap;
        for (int i = 0; i < markers.size() && penalty < toBeat; i++) {
            Marker marker = markers.get(i);
            PlacedMarker piece = PlacedMarker.of(marker, size(marker, form));
            if (form.named() && marker.force() != null) {
                piece = piece.over(ForceLabels.brief(marker.force(), layout.scale(), layout.smallestName(), closeUp));
            }
            Point preferred = preferred(marker);
            Box box = piece.extent().moved(preferred.x(), preferred.y());
            // The search skips positions that would make this form worse than the best so far.
            double limit = layout.isPointToPoint() ? toBeat - handicap + NEAR_ITS_POINT : SEARCH_LIMIT;
            // A pinned counter that juts out of its place shrinks, but does not move.
            boolean pinned = i == 0 && layout.isPinned(placeLayout.id());
            BestPosition position = BestPosition.near(
                    box, layout.scale(), limit, bounds.withStrictness(pinned ? 0 : 1)::cost, here::cost);
            double jutting = pinned ? bounds.cost(position.box()) : 0;
            placed.add(piece.in(position.box()));
            here.claim(position.box());
            // On a point-to-point map, distance is penalised because only nearness shows which point a counter belongs
            // to.
            double remoteness = layout.isPointToPoint() ? Math.max(0, position.distance() - NEAR_ITS_POINT) : 0;
            penalty = Math.max(penalty, handicap + position.penalty() + remoteness + jutting);
        }
        return penalty < toBeat ? Optional.of(new Trial(placed, penalty)) : Optional.empty();
    }

    /** Only forces grow beyond the board's scale, so that they stand out from towns and signs. */
    private double size(Marker marker, Form form) {
        boolean force = precedence(marker) == 0 || precedence(marker) == 1;
        double largest = force ? layout.counterScale() : layout.scale();
        double size = layout.scale() * Math.max(form.size(), marker.icon() == Icon.BATTLE ? SMALLEST_BATTLE : 0);
        boolean toBeRead = !closeUp && (force || !marker.badge().isBlank());
        return Math.min(largest, Math.max(size, toBeRead ? layout.smallestCounter() : 0));
    }

    private Point preferred(Marker marker) {
        Point nudge = placeLayout.place().nudges().markers();
        Point coast = placeLayout.site().coasts().get(marker.at().coast());
        if (coast != null) {
            return layout.nudged(coast, nudge);
        }
        boolean besideSymbol = layout.isPointToPoint()
                || (precedence(marker) != 0
                        && placeLayout.symbol() != null
                        && placeLayout.place().symbol() != Symbol.SUPPLY_CENTRE);
        return besideSymbol ? layout.nudged(placeLayout.anchor(), nudge) : placeLayout.counterPoint();
    }
}
