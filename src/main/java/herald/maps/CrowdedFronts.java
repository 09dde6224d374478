package herald.maps;

import herald.game.board.Board;
import herald.game.board.Layout;
import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.scene.Arrow;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.maps.geometry.shapes.Vectors;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the crowded fronts of a scene, which get close-ups. It avoids loading the geography, because every run calls it for every step of
 * the campaign.
 */
public final class CrowdedFronts {
    /** On a smaller board, the whole map is as clear as a close-up. */
    private static final int FEWEST_PLACES = 24;

    /** A front has at least this many counters, battles and arrowheads in a place and its neighbours. */
    private static final int CROWDED = 10;

    /** The threshold is lower on point-to-point maps and wargames tables, where counters have less room than in a province. */
    private static final int CROWDED_WITHOUT_BORDERS = 7;

    /** Units on a table are at one front if they are within this many inches. */
    private static final double INCHES = 8;

    private static final int BATTLE = 3;

    /** The sides present in one spot, and the total weight of its markers and arrowheads. */
    private static final class Crowd {
        final Spot spot;
        final Set<PlayerId> sides = new HashSet<>();
        final List<Crowd> neighbours = new ArrayList<>();
        int weight;

        Crowd(Spot spot) {
            this.spot = spot;
        }

        /** Scores this spot by its own and its neighbours' weight. The score is zero unless it is crowded and two sides meet here. */
        int pressure(int crowded) {
            int all = weight;
            boolean contested = sides.size() > 1;
            for (Crowd near : neighbours) {
                all += near.weight;
                contested |= near.weight > 0 && !sides.isEmpty() && !sides.containsAll(near.sides);
            }
            return contested && weight > 0 && all >= crowded ? all + weight : 0;
        }
    }

    private final Map<Spot, Crowd> crowds = new LinkedHashMap<>();

    private CrowdedFronts(Scene scene, Board board) {
        for (Marker marker : scene.markers()) {
            add(marker.at(), marker.player(), weight(marker.icon()));
        }
        for (Arrow arrow : scene.arrows()) {
            add(arrow.path().get(arrow.path().size() - 1), arrow.player(), arrow.failed() ? 2 : 1);
        }
        crowds.values().forEach(crowd -> link(crowd, board));
    }

    /** Lists the busiest fronts, each as the spots to show, with its centre first. No spot is in two of them. */
    public static List<List<Spot>> in(Scene scene, Board board, int most) {
        if (board.places().size() < FEWEST_PLACES && board.layout().style() != Layout.Style.TABLE) {
            return List.of();
        }
        Layout.Style style = board.layout().style();
        int crowded = style == Layout.Style.POINTS || style == Layout.Style.TABLE ? CROWDED_WITHOUT_BORDERS : CROWDED;
        Collection<Crowd> crowds = new CrowdedFronts(scene, board).crowds.values();
        List<List<Spot>> fronts = new ArrayList<>();
        while (fronts.size() < most && !crowds.isEmpty()) {
            Crowd centre = Collections.max(crowds, Comparator.comparingInt(crowd -> crowd.pressure(crowded)));
            if (centre.pressure(crowded) == 0) {
                break;
            }
            List<Crowd> front = Stream.concat(Stream.of(centre), centre.neighbours.stream())
                    .filter(crowd -> crowd.weight > 0)
                    .toList();
            fronts.add(front.stream().map(crowd -> crowd.spot).toList());
            // The spots next to a front appear in its close-up too, so they do not count towards another front.
            front.forEach(crowd -> crowd.neighbours.forEach(near -> near.weight = 0));
            centre.weight = 0;
        }
        return fronts;
    }

    private void add(Spot at, @Nullable PlayerId side, int weight) {
        if (weight > 0) {
            Crowd crowd = crowds.computeIfAbsent(at.place() == null ? at : Spot.of(at.place()), Crowd::new);
            crowd.weight += weight;
            if (side != null) {
                crowd.sides.add(side);
            }
        }
    }

    private void link(Crowd crowd, Board board) {
        PlaceId place = crowd.spot.place();
        Point point = crowd.spot.point();
        if (point != null) {
            for (Crowd other : crowds.values()) {
                Point there = other.spot.point();
                if (there != null && !other.equals(crowd) && Vectors.distance(point, there) <= INCHES) {
                    crowd.neighbours.add(other);
                }
            }
        } else if (place != null && board.has(place)) {
            for (PlaceId next : board.neighbours(place)) {
                Optional.ofNullable(crowds.get(Spot.of(next))).ifPresent(crowd.neighbours::add);
            }
        } else {
            crowd.weight = 0;
        }
    }

    private static int weight(Icon icon) {
        return switch (icon) {
            case BATTLE, SIEGE -> BATTLE;
            case INCOME, VALUE, TOWN, CITY, CAPITAL, RAZED, MUD, SNOW, SANDSTORM, STORM -> 0;
            default -> 1;
        };
    }
}
