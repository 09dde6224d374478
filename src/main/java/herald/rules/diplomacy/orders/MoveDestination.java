package herald.rules.diplomacy.orders;

import static java.util.Objects.requireNonNull;

import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The destination of a move, and whether the order asks for a convoy, as "Bel via convoy" and "Nth - Bel" do. It lists the fleets that are
 * said to carry the army.
 */
record MoveDestination(Site to, boolean bySea, List<Integer> fleets) {
    static @Nullable MoveDestination read(TokenCursor in, ProvinceGraph graph) {
        List<Integer> fleets = new ArrayList<>(0);
        boolean bySea = readsConvoyRoute(in, graph, fleets);
        if (bySea) {
            in.takeTo();
        }
        // The destination may be named by its unit, as in "attacks the army in Burgundy".
        in.takeUnitKind();
        Site to = in.place();
        while (to != null && !in.separated() && in.kindAt(0).leadsTo()) {
            if (!graph.isWater(to)) {
                return null;
            }
            in.next();
            to = in.place();
            bySea = true;
        }
        return to == null ? null : new MoveDestination(to, readsConvoyRoute(in, graph, fleets) || bySea, fleets);
    }

    private static boolean readsConvoyRoute(TokenCursor in, ProvinceGraph graph, List<Integer> fleets) {
        int ahead = in.is(TokenKind.BY) ? 1 : 0;
        boolean said = in.kindAt(ahead) == TokenKind.CONVOY && (ahead > 0 || in.unitLength(1) == 0);
        if (said) {
            in.take(TokenKind.BY);
            in.next();
        }
        if (!(in.is(TokenKind.BY) || (said && !in.separated())) || !atSea(in, graph, in.is(TokenKind.BY) ? 1 : 0)) {
            return said;
        }
        in.take(TokenKind.BY);
        do {
            fleets.add(requireNonNull(in.unit()).province());
        } while (atSea(in, graph, 0) && !in.atNewOrder());
        return true;
    }

    private static boolean atSea(TokenCursor in, ProvinceGraph graph, int ahead) {
        Token place = in.peek(in.kindAt(ahead).isUnitKind() ? ahead + 1 : ahead);
        return place.kind() == TokenKind.PLACE && graph.isWater(place.site());
    }
}
