package herald.maps.geometry.layout;

import java.util.List;
import java.util.Random;
import org.locationtech.jts.geom.Envelope;

/** Moves places at random by simulated annealing, until routes do not cross and every place has room. */
final class Annealing {
    private static final double CROSSING = 2.5;
    private static final double STRETCH = 0.42;
    private static final double CROWDING = 5;
    private static final double NEAR_ROUTE = 8;
    private static final double PLACE_CLEARANCE = 1.1;
    private static final double ROUTE_CLEARANCE = 0.55;

    private final DraftLayout draft;
    private final int[] part;
    private final int[] from;
    private final int[] to;
    private final int[] nearPlaces;
    private final int[] nearEdges;
    private int placesNear;
    private int edgesNear;

    Annealing(DraftLayout draft, int[] part) {
        this.draft = draft;
        this.part = part;
        List<BoardGraph.Edge> edges = draft.graph.edges(part);
        from = edges.stream().mapToInt(BoardGraph.Edge::from).toArray();
        to = edges.stream().mapToInt(BoardGraph.Edge::to).toArray();
        nearPlaces = new int[part.length];
        nearEdges = new int[from.length];
    }

    /**
     * Runs the annealing. {@code heat} is the starting temperature: how much worse a move may make the layout. Near zero, no new crossings
     * appear.
     */
    void run(int sweeps, double heat, Random random) {
        for (int sweep = 0; sweep < sweeps; sweep++) {
            double left = 1 - (double) sweep / sweeps;
            for (int place : part) {
                if (!draft.pinned.get(place)) {
                    tryMove(place, heat * left * left, 0.1 + 0.4 * left, random);
                }
            }
        }
    }

    private void tryMove(int place, double heat, double stride, Random random) {
        double oldX = draft.x[place];
        double oldY = draft.y[place];
        int[] neighbours = draft.graph.neighbours(place);
        // One move in four jumps to a neighbour's side, since small steps cannot take a place across a route.
        boolean leap = neighbours.length > 0 && random.nextInt(4) == 0;
        int base = leap ? neighbours[random.nextInt(neighbours.length)] : place;
        double reach = leap ? 1.2 * draft.graph.length(place, base) : stride;
        double newX = draft.x[base] + reach * (2 * random.nextDouble() - 1);
        double newY = draft.y[base] + reach * (2 * random.nextDouble() - 1);
        findNearby(place, newX, newY);
        double allowed = cost(place, Double.MAX_VALUE) - heat * StrictMath.log(1 - random.nextDouble());
        draft.put(place, newX, newY);
        if (cost(place, allowed) > allowed) {
            draft.put(place, oldX, oldY);
        }
    }

    /** Lists the places and routes that are near enough to affect the cost, before or after the move. */
    private void findNearby(int place, double newX, double newY) {
        double[] x = draft.x;
        double[] y = draft.y;
        Envelope near = new Envelope(x[place], newX, y[place], newY);
        near.expandBy(PLACE_CLEARANCE);
        for (int next : draft.graph.neighbours(place)) {
            near.expandToInclude(x[next], y[next]);
        }
        placesNear = 0;
        for (int other : part) {
            if (near.intersects(x[other], y[other]) && other != place) {
                nearPlaces[placesNear++] = other;
            }
        }
        edgesNear = 0;
        for (int edge = 0; edge < from.length; edge++) {
            int a = from[edge];
            int b = to[edge];
            boolean clear = (x[a] < near.getMinX() && x[b] < near.getMinX())
                    || (x[a] > near.getMaxX() && x[b] > near.getMaxX())
                    || (y[a] < near.getMinY() && y[b] < near.getMinY())
                    || (y[a] > near.getMaxY() && y[b] > near.getMaxY());
            if (!clear && a != place && b != place) {
                nearEdges[edgesNear++] = edge;
            }
        }
    }

    /** Adds up the penalties for a place's position, and stops counting once they pass the limit. */
    private double cost(int place, double limit) {
        double sum = 0;
        for (int i = 0; i < placesNear; i++) {
            sum += CROWDING * shortfall(draft.distance(place, nearPlaces[i]), PLACE_CLEARANCE);
        }
        for (int i = 0; i < edgesNear && sum <= limit; i++) {
            sum += nearRouteCost(place, from[nearEdges[i]], to[nearEdges[i]]);
        }
        for (int next : draft.graph.neighbours(place)) {
            double stretch = draft.distance(place, next) - draft.graph.length(place, next);
            // The penalty for a long route grows only linearly, so that the route can go around the outside of the
            // board.
            sum += STRETCH * stretch * stretch / Math.sqrt(1 + stretch * stretch);
            for (int i = 0; i < placesNear && sum <= limit; i++) {
                sum += nearPlaces[i] == next ? 0 : nearRouteCost(nearPlaces[i], place, next);
            }
            for (int i = 0; i < edgesNear && sum <= limit; i++) {
                sum += draft.cross(place, next, from[nearEdges[i]], to[nearEdges[i]]) ? CROSSING : 0;
            }
        }
        return sum;
    }

    private double nearRouteCost(int place, int start, int end) {
        double squared = draft.squaredDistanceToLine(place, start, end);
        return squared < ROUTE_CLEARANCE * ROUTE_CLEARANCE
                ? NEAR_ROUTE * shortfall(Math.sqrt(squared), ROUTE_CLEARANCE)
                : 0;
    }

    private static double shortfall(double distance, double wanted) {
        return distance < wanted ? (wanted - distance) * (wanted - distance) : 0;
    }
}
