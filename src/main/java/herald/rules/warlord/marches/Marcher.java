package herald.rules.warlord.marches;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.MARCHES;

import herald.game.Sent;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.marches.MarchOrders.March;
import herald.rules.warlord.setup.Leg;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A marching commander. He stays at his current point until he has paid the full movement cost of the next one. */
final class Marcher {
    private final Commander commander;
    private final @Nullable Sent<March> order;
    private final List<PlaceId> route;
    private final Deque<Leg> legs = new ArrayDeque<>();
    private final List<PlaceId> trail = new ArrayList<>();
    private @Nullable Message hindrance;
    private String rule = "W11";

    /** Creates a marcher. The order is null if the rules force the commander to march. */
    Marcher(Commander commander, @Nullable Sent<March> order, List<PlaceId> route) {
        this.commander = commander;
        this.order = order;
        this.route = route;
        trail.add(commander.place());
    }

    ForceId id() {
        return commander.id();
    }

    PlayerId player() {
        return commander.player();
    }

    List<PlaceId> route() {
        return route;
    }

    List<PlaceId> trail() {
        return trail;
    }

    PlaceId place() {
        return trail.get(trail.size() - 1);
    }

    Manner manner() {
        return order == null ? Manner.USUAL : order.command().manner();
    }

    /**
     * Plans the legs of the march, keeping as much of the route as the commander has movement points for and may
     * legally travel.
     */
    void setOut(WarlordState state) {
        Commander now = state.commander(id());
        int points = MarchRates.points(state, now);
        Threats threats = new Threats(state, player());
        for (Leg leg : MarchRates.graph(state, now).along(place(), route)) {
            if (leg.bound() > points) {
                hindrance = MESSAGES.of("halt.spent").with("points", points);
                return;
            }
            if (threats.shielded(leg.to())) {
                hindrance = MESSAGES.of("halt.shielded").with("place", leg.to());
                rule = "W36";
                return;
            }
            if (state.isLocked(leg.to())) {
                hindrance = MESSAGES.of("halt.locked").with("place", leg.to());
                rule = "W22";
                return;
            }
            legs.add(leg);
        }
        if (legs.size() < route.size()) {
            hindrance = MESSAGES.of("halt.frozen");
            rule = "W16";
        }
    }

    boolean isUnderWay() {
        return !legs.isEmpty();
    }

    boolean isDueAt(int bound) {
        return isUnderWay() && next().bound() == bound;
    }

    Leg next() {
        return legs.element();
    }

    /** The two ends of the road that he takes next. */
    List<PlaceId> road() {
        return List.of(place(), next().to());
    }

    void advance() {
        trail.add(legs.remove().to());
    }

    boolean hasArrived() {
        return trail.size() > route.size();
    }

    void halt(Message why) {
        if (!legs.isEmpty()) {
            legs.clear();
            hindrance = why;
            rule = "W12";
        }
    }

    void report(WarlordContext context) {
        context.drawRoute(Arrow.Kind.MOVE, trail, player(), id());
        if (order != null && hindrance != null) {
            Message outcome = MESSAGES.of("done.stops").with("place", place()).with("why", hindrance);
            if (trail.size() > 1 && rule.equals("W11")) {
                context.orders().done(order, rule, outcome);
            } else {
                context.orders().fail(order, rule, outcome);
            }
        }
        if (order == null && trail.size() > 1) {
            boolean wounded = commander.wounded() > 0;
            Message event = MESSAGES.of(wounded ? "event.carried" : "event.homeward")
                    .with("commander", id())
                    .with("place", place());
            context.log().event(MARCHES, wounded ? "W19" : "W18", event);
        }
    }
}
