package herald.rules.warlord.fleets;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Sent;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.fleets.FleetOrders.Sail;
import herald.rules.warlord.setup.Leg;
import herald.rules.warlord.state.Ship;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A fleet's course through the bounds of one turn. Every fleet has one, even if it does not move. */
final class Voyage {
    private final ForceId fleet;
    private final PlayerId player;
    private final List<PlaceId> trail = new ArrayList<>();
    private final Deque<Leg> legs = new ArrayDeque<>();
    private final @Nullable Sent<Sail> order;
    private int arrivedOn;

    Voyage(Ship any, @Nullable Sent<Sail> order) {
        this.order = order;
        fleet = any.fleet();
        player = any.player();
        trail.add(any.place());
    }

    ForceId fleet() {
        return fleet;
    }

    PlayerId player() {
        return player;
    }

    List<PlaceId> trail() {
        return trail;
    }

    /** The bound on which the fleet came to its point, or 0 if it has not moved. */
    int arrivedOn() {
        return arrivedOn;
    }

    PlaceId place() {
        return trail.get(trail.size() - 1);
    }

    boolean hasMoved() {
        return trail.size() > 1;
    }

    /** The fleet's previous point, or its present one if it has not moved. */
    PlaceId cameFrom() {
        return trail.get(Math.max(0, trail.size() - 2));
    }

    /** Whether the fleet is on station, with orders to chase an enemy that breaks off (W32). */
    boolean pursues() {
        return order != null && order.command().pursues() && legs.isEmpty();
    }

    /**
     * Sets a new course that starts after {@code passed} bounds. Legs that would end after the turn's last bound are
     * dropped.
     */
    void steer(List<Leg> course, int passed, int bounds) {
        legs.clear();
        course.stream()
                .map(leg -> new Leg(leg.to(), leg.bound() + passed))
                .filter(leg -> leg.bound() <= bounds)
                .forEach(legs::add);
    }

    List<Leg> course() {
        return List.copyOf(legs);
    }

    Optional<PlaceId> dueAt(int bound) {
        return Optional.ofNullable(legs.peek())
                .filter(leg -> leg.bound() == bound)
                .map(Leg::to);
    }

    void advance() {
        Leg leg = legs.remove();
        trail.add(leg.to());
        arrivedOn = leg.bound();
    }

    /** Ends the voyage short of its goal, and gives the reason in the order's verdict. */
    void abandon(WarlordContext context, String rule, Message why) {
        legs.clear();
        if (order != null) {
            context.orders().fail(order, rule, why);
        }
    }

    static Message stops(PlaceId place, Message why) {
        return MESSAGES.of("done.stops").with("place", place).with("why", why);
    }
}
