package herald.rules.warlord;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.Sent;
import herald.game.board.Spot;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.troops.TroopType;
import herald.kit.IllegalOrder;
import herald.kit.StepContext;
import herald.kit.StepOrders;
import herald.kit.StepStart;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordOrder.ForCommander;
import herald.rules.warlord.commanders.ExcessTroops;
import herald.rules.warlord.setup.RouteGraph;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.WarlordRulebook;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds the state and helpers that the rules share while a step is resolved. Its checks throw {@link IllegalOrder}. */
public final class WarlordContext extends StepContext<WarlordState, WarlordOrder> {
    private record Answer(PlayerId player, Decision.Subject subject) {}

    private final WarlordAccounts accounts = new WarlordAccounts();
    private final Set<Answer> answered = new HashSet<>();
    private final Map<PlayerId, Set<PlayerId>> cityTakers = new HashMap<>();

    public WarlordContext(WarlordState state, StepStart start, List<Sent<WarlordOrder>> orders) {
        super(state.copy(), start, new StepOrders<>(orders, start.answers(), WarlordContext::wrongStep));
        for (Sent<WarlordOrder> order : orders) {
            WarlordOrder command = order.command();

            if (command instanceof WarlordOrder.Confidential
                    || (troopsAreSecret() && command instanceof WarlordOrder.OfTroops)) {
                orders().keepSecret(order);
            }
        }
    }

    /**
     * Voids an order that was sent in the wrong step. The verdict is secret, because the order may reveal a plan for a
     * later step.
     */
    private static Verdict wrongStep(Sent<WarlordOrder> order) {
        return order.voided("", MESSAGES.of("void.other-step")).secret();
    }

    /**
     * Ends the step by enforcing every commander's troop limit (W17), recording the conquerors and exporting the
     * accounts.
     */
    @Override
    protected void finish() {
        ExcessTroops.holdToLimits(this);
        noteConquerors();
        exportExtra(accounts.table());
    }

    public void noteCityLost(PlayerId loser, PlayerId taker) {
        cityTakers.computeIfAbsent(loser, any -> new LinkedHashSet<>()).add(taker);
    }

    /**
     * Records who will conquer each player who has no city left (W35). If several players took his last cities
     * together, they draw lots.
     */
    public void noteConquerors() {
        for (PlayerId player : state().inPlay()) {
            Set<PlayerId> takers = cityTakers.getOrDefault(player, Set.of());
            if (!state().land().citiesOf(player).isEmpty()) {
                state().countries().update(player, country -> country.beatenBy(null));
            } else if (!takers.isEmpty()) {
                PlayerId victor = dice().rank("conqueror " + player.name(), takers, PlayerId::name)
                        .get(0);
                state().countries().update(player, country -> country.beatenBy(victor));
            }
        }
        cityTakers.clear();
    }

    public WarlordRulebook rules() {
        return state().rules();
    }

    public double number(WarlordNumber key) {
        return rules().number(key);
    }

    public int whole(WarlordNumber key) {
        return rules().whole(key);
    }

    public boolean troopsAreSecret() {
        return rules().options().scouting();
    }

    public WarlordAccounts accounts() {
        return accounts;
    }

    public static void requireHeld(boolean held, String rule, PlaceId place) {
        require(held, rule, MESSAGES.of("void.not-held").with("place", place));
    }

    /**
     * Voids the order if its route has a gap. The message gets the two ends of the first gap as {@code from} and
     * {@code to}.
     */
    public static void requireJoined(RouteGraph graph, PlaceId start, List<PlaceId> route, String rule, String key) {
        int joined = graph.along(start, route).size();
        if (joined < route.size()) {
            PlaceId from = RouteGraph.end(start, route.subList(0, joined));
            throw new IllegalOrder(rule, MESSAGES.of(key).with("from", from).with("to", route.get(joined)));
        }
    }

    public static void requireUnlocked(WarlordState state, Commander commander) {
        require(!state.isLocked(commander), "W22", locked(commander.place()));
    }

    public static void requireUnlocked(WarlordState state, PlaceId place) {
        require(!state.isLocked(place), "W22", locked(place));
    }

    private static Message locked(PlaceId place) {
        return MESSAGES.of("void.locked").with("place", place);
    }

    /**
     * Draws lots among orders that compete for the same prize. It returns the winners and fails the other orders (W38).
     */
    public <K extends WarlordOrder> List<Sent<K>> drawAmong(
            List<Sent<K>> rivals, String label, Function<K, String> prize) {
        Map<String, List<Sent<K>>> byPrize = rivals.stream()
                .collect(Collectors.groupingBy(
                        order -> prize.apply(order.command()), LinkedHashMap::new, Collectors.toList()));
        List<Sent<K>> winners = new ArrayList<>();
        byPrize.forEach((name, wanting) -> {
            List<Sent<K>> drawn = dice().rank(
                            label + " " + name, wanting, order -> order.player().name());
            winners.add(drawn.get(0));
            drawn.stream()
                    .skip(1)
                    .forEach(order -> orders().fail(
                                    order,
                                    "W38",
                                    MESSAGES.of("failed.lost-lot")
                                            .with("player", drawn.get(0).player())));
        });
        return winners;
    }

    public void requireNotAboard(Commander commander) {
        require(state().navy().shipCarrying(commander).isEmpty(), "W28", MESSAGES.of("void.at-sea"));
    }

    /**
     * Takes the orders of one kind for a rule to carry out. An order answers a commander's decision only once it is
     * taken, so an order sent early for a later step cannot close this step.
     */
    public <K extends WarlordOrder> List<Sent<K>> take(Class<K> kind) {
        List<Sent<K>> taken = orders().take(kind);
        for (Sent<ForCommander> order : Sent.all(ForCommander.class, taken)) {
            answer(order, Decision.Subject.of(order.command().commander()));
        }
        return taken;
    }

    /** Takes the orders of one kind, applies the rule to each, and returns those that it does not void. */
    public <K extends WarlordOrder> List<Sent<K>> take(Class<K> kind, Consumer<Sent<K>> rule) {
        return take(kind).stream()
                .filter(order -> orders().attempt(order, () -> rule.accept(order)))
                .toList();
    }

    /**
     * Takes the orders that pass the check. If several have the same subject, the setting {@code Second order} decides
     * which one is kept.
     */
    public <K extends WarlordOrder> List<Sent<K>> takeOnePer(
            Function<Sent<K>, ?> subject, Class<K> kind, Consumer<Sent<K>> check) {
        return orders().unrivalled(take(kind, check), "", order -> Optional.of(subject.apply(order)));
    }

    /** Applies a rule to orders that are void except in a year's first turn (W8). */
    public <K extends WarlordOrder> void takeAtNewYear(Class<K> kind, Consumer<Sent<K>> rule) {
        take(kind, order -> {
            require(state().turnOfYear() == 1, "W8", MESSAGES.of("void.not-new-year"));
            rule.accept(order);
        });
    }

    /** Takes the legal orders of one kind, keeping at most one for each commander. */
    public <K extends ForCommander> Map<ForceId, Sent<K>> takeByCommander(
            Class<K> kind, BiConsumer<Sent<K>, Commander> check) {
        Function<Sent<K>, ForceId> name = order -> order.command().commander();
        Map<ForceId, Sent<K>> byCommander = new LinkedHashMap<>();
        takeOnePer(name, kind, order -> check.accept(order, commander(order, name.apply(order))))
                .forEach(order -> byCommander.put(name.apply(order), order));
        return byCommander;
    }

    /**
     * Returns whether the order's player may give orders for the owner, who must be the player himself or an absent
     * partner (W36).
     */
    public boolean speaksFor(Sent<?> order, @Nullable PlayerId owner) {
        return owner != null
                && (owner.equals(order.player())
                        || state().absences().regents(owner).contains(order.player()));
    }

    /** Returns the named commander, or voids the order if he is gone or the order's player may not command him. */
    public Commander commander(Sent<?> order, ForceId name) {
        Commander commander = require(state().commanders().find(name), "W17", MESSAGES.of("void.commander-gone"));
        require(speaksFor(order, commander.player()), "W17", MESSAGES.of("void.not-his"));
        return commander;
    }

    /**
     * Returns the named fleet's ships, or the named ship. Voids the order if there are none or the order's player may
     * not command them.
     */
    public List<Ship> ships(Sent<?> order, String name) {
        List<Ship> fleet = state().navy().fleet(new ForceId(name));
        List<Ship> ships = fleet.isEmpty()
                ? List.of(require(state().ships().find(name), "W27", MESSAGES.of("void.no-ships")))
                : fleet;
        require(speaksFor(order, ships.get(0).player()), "W27", MESSAGES.of("void.not-his"));
        return ships;
    }

    public List<Ship> ships(Sent<?> order, List<String> names) {
        return names.stream()
                .flatMap(name -> ships(order, name).stream())
                .distinct()
                .toList();
    }

    /** Notes that the order, whether legal or not, answers its player's decision about that subject. */
    public void answer(Sent<?> order, Decision.Subject subject) {
        answered.add(new Answer(order.player(), subject));
    }

    boolean hasAnswered(PlayerId player, List<Decision.Subject> subjects) {
        return subjects.stream().allMatch(subject -> answered.contains(new Answer(player, subject)));
    }

    /** Describes troops in public: by type, or only by number while {@code Scouting} is on. */
    public Value describe(TroopMix troops) {
        return troopsAreSecret()
                ? MESSAGES.of("elements").with("n", troops.size())
                : troops.all().describe();
    }

    /** Chooses which elements of the troops are lost first (W14). */
    public TroopMix expendable(TroopMix troops, int elements, List<TroopType> preferred) {
        return troops.expendable(elements, preferred, rules().troopTraits());
    }

    /** Draws a force's journey on the map of orders, if it went anywhere. */
    public void drawRoute(Arrow.Kind kind, List<PlaceId> trail, PlayerId player, ForceId force) {
        if (trail.size() > 1) {
            Message title = MESSAGES.of("map.journey")
                    .with("force", force)
                    .with("route", Listing.of(Listing.Joint.THEN, trail));
            log().draw(Arrow.along(kind, trail, player, title));
        }
    }

    public void drawMarker(PlaceId place, Icon icon, Value title) {
        log().draw(Marker.of(Spot.of(place), icon, null, title));
    }

    /** Removes troops from a commander and records them as casualties. */
    public void lose(ForceId name, TroopMix lost) {
        state().update(name, commander -> commander.minus(lost));
        accounts.enter(state().commander(name).player(), Item.CASUALTIES, -lost.size());
    }

    /** Removes troops from a garrison and records them as casualties. */
    public void lose(PlaceId place, TroopMix lost) {
        state().update(place, holding -> holding.garrisonedBy(holding.garrison().minus(lost)));
        accounts.enter(state().holder(place), Item.CASUALTIES, -lost.size());
    }

    /** Takes a side's losses from its commanders in their order, and from its garrison last. */
    public void lose(BattleSide side, TroopMix lost) {
        TroopMix left = lost;
        for (Commander member : side.commanders()) {
            TroopMix rest = left.minus(state().commander(member.id()).troops());
            lose(member.id(), left.minus(rest));
            left = rest;
        }
        lose(side.place(), left);
    }

    /** Empties a point's store. */
    public void waste(PlaceId place) {
        PlaceState holding = state().holding(place);
        accounts.enter(holding.holder(), Item.WASTE, -holding.ep());
        state().put(holding.storing(0));
    }
}
