package herald.rules.kingdoms;

import static herald.kit.IllegalOrder.require;
import static herald.rules.kingdoms.Kingdoms.MESSAGES;
import static herald.rules.kingdoms.KingdomsSections.EVENTS;

import herald.game.Sent;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.StepOrders;
import herald.rules.kingdoms.KingdomsOrder.Prefer;
import herald.rules.kingdoms.KingdomsOrder.Prefer.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Places the capitals and then assigns the starting provinces and towns, following the players' preference lists (K1).
 */
final class PlacementResolver {
    private static final String RULE = "K1";

    private final KingdomsContext context;
    private final KingdomsState state;

    private final CapitalSites capitals;
    private List<Sent<Prefer>> lists = List.of();

    /**
     * Whether an earlier player's choice is still awaited. Until he makes it, it is unknown whether a later player's
     * list will run out.
     */
    private boolean provisional;

    PlacementResolver(KingdomsContext context) {
        this.context = context;
        this.state = context.state();
        this.capitals = new CapitalSites(state);
    }

    void resolve() {
        StepOrders<KingdomsOrder> orders = context.orders();
        List<PlayerId> order = state.placementOrder();
        List<Sent<Prefer>> legal = orders.take(Prefer.class, sent -> {
            Optional<PlaceId> capital = state.capital(sent.player());
            require(capital.isEmpty(), RULE, MESSAGES.of("void.has-capital").with("place", capital));
        });
        lists = orders.unrivalled(
                legal,
                RULE,
                sent -> Optional.of(sent.command().choice())
                        .filter(choice -> choice != Choice.CLAIM)
                        .map(choice -> List.of(sent.player(), choice)));

        order.forEach(this::placeCapital);
        for (int i = order.size() - 1; i >= 0; i--) {
            PlayerId player = order.get(i);
            state.capital(player).ifPresent(capital -> settle(player, capital));
        }
        lists.forEach(this::judge);
    }

    private void placeCapital(PlayerId player) {

        List<PlaceId> free = capitals.free(player);
        if (free.isEmpty()) {
            new Conquests(context).putOut(player, RULE, MESSAGES.of("event.no-site"));
            return;
        }
        int distance = capitals.distance(free);
        if (distance < context.setup().number(KingdomsNumber.CAPITAL_DISTANCE)) {
            Message distanceShrinks =
                    MESSAGES.of("event.distance-shrinks").with("player", player).with("distance", distance);
            context.log().event(EVENTS, RULE, distanceShrinks);
        }
        List<PlaceId> sites = capitals.among(free);
        Optional<PlaceId> chosen =
                preferences(player, Choice.CAPITAL).filter(sites::contains).findFirst();
        if (chosen.isEmpty()) {
            await(player, Choice.CAPITAL);
        }
        PlaceId site =
                chosen.orElseGet(() -> context.lots().anyPlace("capital " + player.name(), sites, capitals::grade));
        capitals.found(player, site);

        Message event = MESSAGES.of(chosen.isPresent() ? "event.capital" : "event.capital-by-lot")
                .with("player", player)
                .with("place", site);
        context.log().event(EVENTS, RULE, event);
    }

    private void settle(PlayerId player, PlaceId capital) {
        List<PlaceId> free = context.setup().board().neighbours(capital).stream()
                .filter(place -> state.province(place).owner() == null)
                .sorted()
                .collect(Collectors.toCollection(ArrayList::new));
        int due = Math.min(free.size(), context.setup().number(KingdomsNumber.STARTING_PROVINCES));
        boolean hasChoice = free.size() > due;
        List<PlaceId> taken = Stream.concat(preferences(player, Choice.CLAIM), preferences(player, Choice.TOWN))
                .filter(free::contains)
                .distinct()
                .limit(due)
                .collect(Collectors.toCollection(ArrayList::new));
        free.removeAll(taken);
        boolean byLot = hasChoice && taken.size() < due;
        if (byLot) {
            await(player, Choice.CLAIM);
        }
        while (taken.size() < due) {
            PlaceId next =
                    byLot ? context.lots().anyPlace("claim " + player.name(), free, capitals::landYield) : free.get(0);
            free.remove(next);
            taken.add(next);
        }
        taken.forEach(place -> state.put(state.province(place).takenBy(player)));
        Optional<PlaceId> town = preferences(player, Choice.TOWN)
                .filter(place -> taken.contains(place) && !state.province(place).settled())
                .findFirst();
        if (town.isEmpty()
                && taken.stream().anyMatch(place -> !state.province(place).settled())) {
            await(player, Choice.TOWN);
        }
        town.ifPresent(place -> state.put(state.province(place).with(Settlement.TOWN)));
        if (!taken.isEmpty()) {
            Message claims = MESSAGES.of("event.claims")
                    .with("player", player)
                    .with("places", Listing.and(taken))
                    .with("lot", byLot ? 1 : 0)
                    .with("town", town);
            context.log().event(EVENTS, RULE, claims);
        }
    }

    /** Waits for a list that the player has not sent, or for more entries if his list has run out. */
    private void await(PlayerId player, Choice choice) {
        boolean unsent = preferences(player, choice).findAny().isEmpty();
        // A player who has sent nothing at all is asked only for his capital.
        boolean askedAlready =
                choice != Choice.CAPITAL && !context.answers().heardFrom().contains(player);
        if (!askedAlready && (unsent || !provisional)) {
            context.waits()
                    .forDecision(player, MESSAGES.of(unsent ? "wait" : "wait.more", choice), /* answered= */ false);
        }
        // An awaited town does not make later lists provisional, since it is never placed by lot and takes nothing from
        // a later player.
        provisional |= choice != Choice.TOWN && !context.answers().done().contains(player);
    }

    private Stream<PlaceId> preferences(PlayerId player, Choice choice) {
        return lists.stream()
                .filter(sent -> sent.player().equals(player) && sent.command().choice() == choice)
                .flatMap(sent -> sent.command().places().stream());
    }

    private void judge(Sent<Prefer> sent) {
        Choice choice = sent.command().choice();
        List<PlaceId> got = sent.command().places().stream()
                .distinct()
                .filter(place -> {
                    ProvinceState province = state.province(place);
                    return province.belongsTo(sent.player())
                            && switch (choice) {
                                case CAPITAL -> province.settlement() == Settlement.CAPITAL;
                                case CLAIM -> province.settlement() != Settlement.CAPITAL;
                                case TOWN -> province.settlement() == Settlement.TOWN;
                            };
                })
                .toList();
        if (got.isEmpty()) {
            context.orders().fail(sent, RULE, MESSAGES.of("failed", choice));
        } else {
            context.orders().done(sent, RULE, MESSAGES.of("done.gets").with("places", Listing.and(got)));
        }
    }
}
