package herald.rules.kingdoms;

import static herald.kit.IllegalOrder.require;
import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.EVENTS;

import herald.game.Sent;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.kit.StepOrders;
import herald.rules.kingdoms.KingdomsOrder.Retreat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Carries out the retreats (K17). Ordered retreats come first, then retreats to the province that an army came from,
 * and then the rest.
 */
record KingdomsRetreats(KingdomsContext context, RetreatTargets targets) {
    static final String RULE = "K17";

    void resolve() {
        obeyOrders();
        Comparator<Army> precedence = Comparator.<Army>comparingInt(
                        army -> targets.of(army).size())
                .thenComparingInt(army -> -army.strength());
        // Two armies can have come from one province if the battle of either was carried over.
        targets.retreating().stream()
                .filter(army -> army.origin().filter(targets.of(army)::contains).isPresent())
                .collect(Collectors.groupingBy(
                        army -> army.origin().orElseThrow(), LinkedHashMap::new, Collectors.toList()))
                .forEach((origin, armies) -> enter(
                        context.lots().firstArmy("retreat", armies, precedence).id(),
                        origin,
                        /* toldByOrder= */ false));
        List<Army> rivals = withRivals(targets.retreating());
        while (!rivals.isEmpty()) {
            Army next = context.lots().firstArmy("retreat", rivals, precedence);
            rivals.remove(next);
            retreatUnordered(next);
        }
        targets.retreating().forEach(this::retreatUnordered);
    }

    private void obeyOrders() {
        StepOrders<KingdomsOrder> orders = context.orders();
        List<Sent<Retreat>> legal = orders.take(Retreat.class, sent -> {
            Army army = context.legality().ownArmy(sent.player(), sent.command().army(), RULE);
            require(army.retreating(), RULE, MESSAGES.of("void.not-retreating"));
            List<PlaceId> open = targets.listed(army);
            Message why = MESSAGES.of("void.no-refuge").with("places", Listing.or(open));
            require(!Collections.disjoint(open, sent.command().places()), RULE, why);
        });
        for (Sent<Retreat> sent : orders.onePer(Retreat::army, legal, RULE)) {
            ForceId army = sent.command().army();
            List<PlaceId> wanted = sent.command().places().stream()
                    .distinct()
                    .filter(targets.of(context.state().army(army))::contains)
                    .toList();
            if (wanted.isEmpty()) {
                orders.fail(sent, RULE, MESSAGES.of("failed.refuge-taken"));
            } else if (wanted.stream()
                    .noneMatch(
                            place -> enter(army, place, sent.command().places().size() == 1))) {
                orders.fail(sent, "K11", MESSAGES.of("failed.refuge-barred"));
            }
        }
    }

    /**
     * Returns the armies that could retreat to the same province as another army. The other armies can retreat in any
     * order, so no lot is drawn for them.
     */
    private List<Army> withRivals(List<Army> armies) {
        Map<PlaceId, Integer> seekers = new HashMap<>();
        armies.forEach(army -> targets.of(army).forEach(place -> seekers.merge(place, 1, Integer::sum)));
        return armies.stream()
                .filter(army -> targets.of(army).stream().anyMatch(place -> seekers.getOrDefault(place, 0) > 1))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void retreatUnordered(Army army) {
        for (List<PlaceId> open = targets.of(army); !open.isEmpty(); open = targets.of(army)) {
            PlaceId refuge = open.size() == 1
                    ? open.get(0)
                    : context.lots().firstPlace("refuge " + army.name(), open, targets.preference(army));
            if (enter(army.id(), refuge, /* toldByOrder= */ false)) {
                return;
            }
        }
        context.destroy(army, RULE, MESSAGES.of("event.trapped"));
    }

    /**
     * Moves the army unless it fails its roll for a pass (K11), and returns whether it moved.
     *
     * @param toldByOrder whether the army's order names only this place, so that its verdict already reports the
     *     retreat
     */
    private boolean enter(ForceId id, PlaceId place, boolean toldByOrder) {
        Army army = context.state().army(id);
        int needs = RetreatTargets.cameFrom(army, place) ? 0 : context.state().passNeeded(army, place);
        int roll = needs == 0 ? 0 : context.dice().roll("pass " + army.name(), 6);
        boolean found = roll >= needs;
        Message told = MESSAGES.of(found ? "event.retreats" : "event.no-pass")
                .with("army", id)
                .with("from", army.place())
                .with("place", place);
        Arrow arrow = Arrow.along(Arrow.Kind.RETREAT, List.of(army.place(), place), army.player(), told);
        if (!toldByOrder || !found) {
            context.log().event(EVENTS, found ? RULE : "K11", told);
        }
        context.log().draw(found ? arrow : arrow.failing());
        if (found) {
            targets.enter(army, place);
        } else {
            targets.bar(army, place);
            context.state()
                    .put(army.withPasses(
                            army.passes().open(),
                            Objects.requireNonNullElse(army.passes().next(), place)));
        }
        return found;
    }
}
