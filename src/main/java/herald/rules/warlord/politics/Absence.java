package herald.rules.warlord.politics;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.POLITICS;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.IllegalOrder;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.economy.Cession;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.politics.PoliticalOrders.Annex;
import herald.rules.warlord.politics.PoliticalOrders.Mark;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.WarlordRulebook;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Country;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.WarOrTreaty.Subject;
import herald.rules.warlord.state.WarlordState;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Applies disorder and civil war to the country of an absent player (W36). */
public final class Absence {
    private Absence() {}

    /** Applies the moderator's marks of absence, and voids the orders of absent and conquered players. */
    public static void applyMarks(WarlordContext context) {
        WarlordState state = context.state();
        context.orders().all().stream()
                .filter(order -> state.isConquered(order.player()))
                .forEach(order -> refuseInSecret(context, order, "W35", "void.conquered"));
        for (Sent<Mark> order : context.take(Mark.class)) {
            Country country = state.countries().get(order.player());
            state.countries().put(country.marked(order.command().absent(), country.turnsAbsent()));
        }
        context.orders().all().stream()
                .filter(order -> state.absences().isAbsent(order.player())
                        && !state.isConquered(order.player())
                        && !(order.command() instanceof Mark))
                .forEach(order -> refuseInSecret(context, order, "W36", "void.absent"));
    }

    private static void refuseInSecret(WarlordContext context, Sent<?> order, String rule, String whyKey) {
        context.orders().judge(order, order.voided(rule, MESSAGES.of(whyKey)).secret());
    }

    /** Adds this turn to each player's absence, and applies the penalties if the turn is the first of a meeting. */
    public static void count(WarlordContext context) {
        WarlordState state = context.state();
        for (PlayerId player : state.inPlay()) {
            Country country = state.countries().get(player);
            state.countries()
                    .put(country.marked(
                            country.absent(), state.absences().inDisorder(player) ? country.turnsAbsent() + 1 : 0));
            if (!country.absent() && country.turnsAbsent() > 0) {
                context.log()
                        .headline(POLITICS, "W36", MESSAGES.of("event.returns").with("player", player));
            } else if (state.absences().isAbsent(player) && !state.absences().inDisorder(player)) {
                Message regency = MESSAGES.of("event.regency")
                        .with("player", player)
                        .with("partners", Listing.or(state.absences().regents(player)));
                context.log().event(POLITICS, "W36", regency);
            } else if (opensMeeting(state, player, 0)) {
                missMeeting(context, player);
            }
        }
    }

    private static boolean opensMeeting(WarlordState state, PlayerId player, int uncounted) {
        int missed = state.countries().get(player).turnsAbsent() + uncounted - 1;
        return state.absences().inDisorder(player) && missed % state.rules().whole(WarlordNumber.TURNS_A_MEETING) == 0;
    }

    public static boolean inCivilWar(WarlordState state, PlayerId player) {
        return inCivilWar(state, player, 0);
    }

    private static boolean inCivilWar(WarlordState state, PlayerId player, int uncounted) {
        WarlordRulebook rules = state.rules();
        int grace = (rules.whole(WarlordNumber.CIVIL_WAR_MEETINGS) - 1) * rules.whole(WarlordNumber.TURNS_A_MEETING);
        return state.absences().inDisorder(player)
                && state.countries().get(player).turnsAbsent() + uncounted > grace;
    }

    private static void missMeeting(WarlordContext context, PlayerId player) {
        WarlordState state = context.state();
        List<PlayerId> enemies = state.relations().others(player, Subject.WAR);
        double bounty = context.number(WarlordNumber.DISORDER_BOUNTY);
        enemies.forEach(enemy -> new Treasury(context, enemy).receive(bounty, Item.DIPLOMACY));
        boolean civilWar = inCivilWar(state, player);
        Message event = MESSAGES.of(civilWar ? "event.civil-war" : "event.disorder")
                .with("player", player)
                .with("enemies", Listing.and(enemies))
                .with("sum", bounty);
        context.log().headline(POLITICS, "W36", event);
        if (civilWar) {
            recallAll(context, player);
        }
    }

    private static void recallAll(WarlordContext context, PlayerId player) {
        WarlordState state = context.state();
        List<PlaceId> strongholds = strongholds(state, player);
        for (Commander commander : state.commanders().of(player)) {
            nearest(state, commander.place(), strongholds)
                    .filter(place -> !state.isLocked(commander))
                    .ifPresent(place -> {
                        state.put(commander.at(place, Arrival.late(state.turn())));
                        state.navy().disembark(commander);
                        reportReturn(context, commander.id(), place);
                    });
        }
        List<PlaceId> ports = state.land().homePorts(player).stream()
                .filter(strongholds::contains)
                .toList();
        for (ForceId fleet : state.navy().fleetsOf(player)) {
            nearest(state, state.navy().fleet(fleet).get(0).place(), ports).ifPresent(port -> {
                state.navy().moveFleet(fleet, port);
                reportReturn(context, fleet, port);
            });
        }
    }

    private static List<PlaceId> strongholds(WarlordState state, PlayerId player) {
        Stream<PlaceId> outposts =
                state.holdings().of(player).stream().filter(PlaceState::outpost).map(PlaceState::place);
        return Stream.concat(state.land().homeCityIds(player).stream(), outposts)
                .filter(place -> !state.isLocked(place))
                .toList();
    }

    /** Whether civil war will bring one of the holder's forces back to the point. */
    private static boolean awaitsForce(WarlordState state, PlaceState holding) {
        PlayerId holder = requireNonNull(holding.holder());
        return state.commanders().of(holder).stream()
                .filter(Commander::isForce)
                .anyMatch(force -> nearest(state, force.place(), strongholds(state, holder))
                        .equals(Optional.of(holding.place())));
    }

    private static void reportReturn(WarlordContext context, ForceId force, PlaceId place) {
        Message goesHome = MESSAGES.of("event.goes-home").with("force", force).with("place", place);
        context.log().event(POLITICS, "W36", goesHome);
    }

    /** Returns the nearest of the places, or empty if the force is already at one of them. */
    private static Optional<PlaceId> nearest(WarlordState state, PlaceId from, List<PlaceId> places) {
        Map<PlaceId, Integer> distances = state.setup().board().distances(List.of(from));
        return places.stream()
                .min(Comparator.comparingInt(place -> distances.getOrDefault(place, Integer.MAX_VALUE)))
                .filter(place -> !place.equals(from));
    }

    /**
     * Applies the annexations. In the first turn of a meeting, each neighbour of a country in civil war may take one
     * undefended point on his border.
     */
    public static void annex(WarlordContext context) {
        WarlordState state = context.state();

        Function<Sent<Annex>, PlayerId> holder =
                order -> requireNonNull(state.holder(order.command().place()));
        List<Sent<Annex>> legal = context.takeOnePer(
                one -> List.of(one.player(), holder.apply(one)),
                Annex.class,
                one -> checkAnnex(state, one.player(), one.command().place(), 0));
        for (Sent<Annex> order :
                context.drawAmong(legal, "annex", annex -> annex.place().code())) {
            PlaceId place = order.command().place();
            Message annexed = MESSAGES.of("event.annexed")
                    .with("player", order.player())
                    .with("place", place)
                    .with("other", holder.apply(order));
            context.log().headline(POLITICS, "W36", annexed);
            Cession.handOver(context, place, order.player());
        }
    }

    /** Lists the points that the player may annex in the current turn, provided that their holder stays absent. */
    public static Stream<Choice> annexations(WarlordState state, PlayerId player) {
        return state.inPlay().stream()
                .filter(state.absences()::inDisorder)
                .flatMap(absentee -> state.holdings().of(absentee).stream())
                .filter(holding -> IllegalOrder.objection(() -> checkAnnex(state, player, holding.place(), 1))
                                .isEmpty()
                        && !awaitsForce(state, holding))
                .map(PlaceState::place)
                .map(place -> Choice.of(player, Choice.Kind.OTHER, "annex " + state.nameOf(place), place));
    }

    /**
     * Checks an annexation.
     *
     * @param uncounted the turns of absence that have yet to be counted, which is 1 until the step is played
     */
    private static void checkAnnex(WarlordState state, PlayerId player, PlaceId place, int uncounted) {
        PlayerId holder = state.holder(place);
        boolean civilWar =
                holder != null && inCivilWar(state, holder, uncounted) && opensMeeting(state, holder, uncounted);
        boolean borders = state.setup().board().neighbours(place).stream()
                .anyMatch(next -> state.holding(next).heldBy(player));
        boolean undefended = state.holding(place).garrison().isEmpty()
                && state.armies().forcesAt(place).stream()
                        .noneMatch(commander -> commander.player().equals(holder));
        require(civilWar, "W36", MESSAGES.of("void.no-civil-war"));
        require(borders, "W36", MESSAGES.of("void.not-a-neighbour"));
        WarlordContext.requireUnlocked(state, place);
        require(undefended, "W36", MESSAGES.of("void.still-occupied").with("place", place));
    }
}
