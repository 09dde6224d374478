package herald.rules.warlord.marches;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.MARCHES;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Eliminates the elements that a point cannot feed, starting with the force that arrived last (W14). */
public final class Forage {
    private Forage() {}

    public static void starve(WarlordContext context) {
        WarlordState state = context.state();
        for (MapPoint point : state.setup().all()) {
            int feeds = context.rules().terrain(point.kind()).feeds();
            if (feeds > 0
                    && !state.isLocked(point.id())
                    && (!state.armies().ashore(point.id()).isEmpty()
                            || state.holding(point.id()).garrison().size() > feeds)) {
                starve(context, point.id(), feeds);
            }
        }
    }

    private static void starve(WarlordContext context, PlaceId place, int feeds) {
        WarlordState state = context.state();
        PointClaims.drawLots(context, place);
        List<Commander> byArrival = new ArrayList<>(state.armies().forcesAt(place));
        Collections.reverse(byArrival);
        for (Commander commander : byArrival) {
            int excess = excess(state, place, commander.player(), feeds);
            TroopMix lost = context.expendable(commander.troops(), excess, commander.losesFirst());
            context.lose(commander.id(), lost);
            report(context, commander.id(), place, feeds, lost);
        }
        PlaceState holding = state.holding(place);
        PlayerId holder = holding.holder();
        if (holder != null && !holding.garrison().isEmpty()) {
            TroopMix lost = context.expendable(holding.garrison(), excess(state, place, holder, feeds), List.of());
            context.lose(place, lost);
            report(context, MESSAGES.of("garrison-of").with("place", place), place, feeds, lost);
        }
    }

    /**
     * Returns how many elements the point cannot feed. Only the elements of players who are not at war with this player
     * count, because besiegers and besieged are fed separately.
     */
    private static int excess(WarlordState state, PlaceId place, PlayerId player, int feeds) {
        PlaceState holding = state.holding(place);
        int elements = state.armies().ashore(place).stream()
                .filter(other -> !state.relations().atWar(player, other.player()))
                .mapToInt(Commander::size)
                .sum();
        boolean hostile = state.relations().atWar(player, holding.holder());
        return Math.max(0, elements + (hostile ? 0 : holding.garrison().size()) - feeds);
    }

    private static void report(WarlordContext context, Value force, PlaceId place, int feeds, TroopMix lost) {
        if (!lost.isEmpty()) {
            Message starved = MESSAGES.of("event.starved")
                    .with("force", force)
                    .with("place", place)
                    .with("feeds", feeds)
                    .with("troops", context.describe(lost));
            context.log().event(MARCHES, "W14", starved);
        }
    }
}
