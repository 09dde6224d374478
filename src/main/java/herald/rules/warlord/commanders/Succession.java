package herald.rules.warlord.commanders;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.COMMANDERS;
import static herald.rules.warlord.WarlordSections.POLITICS;

import herald.game.Sent;
import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.WarlordVocabulary;
import herald.rules.warlord.commanders.CommanderOrders.Replace;
import herald.rules.warlord.economy.Treasury;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.Commission;
import herald.rules.warlord.state.Country;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarOrTreaty;
import herald.rules.warlord.state.WarlordHistory.Fallen;
import herald.rules.warlord.state.WarlordState;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Handles a warlord's death and succession (W18), and the replacement of dead commanders (W8). */
public final class Succession {
    private Succession() {}

    static void begin(WarlordContext context, PlayerId player) {
        WarlordState state = context.state();
        if (state.isConquered(player)) {
            return;
        }
        List<PlayerId> partners = state.relations().treatyPartners(player);
        state.relations().of(player).stream().filter(WarOrTreaty::isTreaty).forEach(state.relations()::remove);
        state.countries().update(player, country -> country.under(Country.Status.INTERREGNUM));
        Message interregnum =
                MESSAGES.of("event.interregnum").with("player", player).with("partners", Listing.and(partners));
        context.log().headline(POLITICS, "W18", interregnum);
    }

    public static boolean isRecalled(WarlordState state, Commander commander) {
        return state.countries().get(commander.player()).status() == Country.Status.INTERREGNUM;
    }

    /**
     * Finds the quickest route to the commander's home country that is not blocked by an enemy. The list is empty if he
     * is already there, and there is no result if he has no route.
     */
    public static Optional<List<PlaceId>> wayHome(WarlordState state, Commander commander) {
        Threats threats = new Threats(state, commander.player());
        if (state.isWater(commander.place())
                || state.isLocked(commander)
                || (threats.besieged(commander.place()) && !state.isHomeOf(commander.place(), commander.player()))) {
            return Optional.empty();
        }
        return state.setup()
                .byLand()
                .avoiding(place -> threats.enemyOccupies(place) || state.isLocked(place))
                .quickest(commander.place(), place -> state.isHomeOf(place, commander.player()));
    }

    /**
     * Ends an interregnum once every commander who has a route home has arrived. The senior commander then becomes the
     * warlord.
     */
    public static void settle(WarlordContext context) {
        WarlordState state = context.state();
        for (Country country : state.countries().all()) {
            List<Commander> commanders = state.commanders().of(country.player());
            if (country.status() == Country.Status.INTERREGNUM
                    && commanders.stream()
                            .allMatch(commander ->
                                    wayHome(state, commander).map(List::isEmpty).orElse(true))) {
                commanders.stream()
                        .filter(commander -> commander.commission().lender() == null)
                        .findFirst()
                        .ifPresent(heir -> promoteToWarlord(context, heir));
            }
        }
    }

    private static void promoteToWarlord(WarlordContext context, Commander heir) {
        WarlordState state = context.state();
        String code =
                CommandLimits.freeCode(context.rules(), CommandLimits.officers(state, heir.player()), Rank.WARLORD);
        state.put(heir.withCommission(heir.commission().promoted(Rank.WARLORD, code)));
        state.countries().update(heir.player(), country -> country.under(Country.Status.SOVEREIGN));
        Message succeeds =
                MESSAGES.of("event.succeeds").with("commander", heir.id()).with("player", heir.player());
        context.log().headline(POLITICS, "W18", succeeds);
    }

    public static void replaceCommanders(WarlordContext context) {
        context.takeAtNewYear(Replace.class, order -> replace(context, order));
    }

    /** The replacements that the player may order, if he can pay. */
    public static Stream<Choice> choices(WarlordState state, PlayerId player) {
        return state.history().fallen().stream()
                .filter(dead -> dead.player().equals(player)
                        && !dead.replaced()
                        && rankInPlaceOf(state, dead).isPresent()
                        && musters(state, player).findAny().isPresent())
                .map(dead -> Choice.of(
                        player, Choice.Kind.BUILD, "replace " + dead.id().name()));
    }

    /**
     * The rank of a dead commander's replacement, which is the highest free rank that is not above the dead man's. A
     * warlord cannot be bought, only succeeded, so his replacement gets a lesser rank.
     */
    private static Optional<Rank> rankInPlaceOf(WarlordState state, Fallen dead) {
        return CommandLimits.vacancy(state, dead.player(), dead.rank() == Rank.WARLORD ? Rank.ARMY : dead.rank());
    }

    /**
     * Returns the new commander's name: the one in the order, or else the dead commander's name with a number. The
     * result is empty if the name in the order is taken.
     */
    public static Optional<ForceId> nameFor(WarlordState state, Replace order) {
        return freeName(
                state,
                order.name()
                        .map(Stream::of)
                        .orElseGet(() -> Stream.iterate(2, n -> n + 1)
                                .map(n -> order.dead().name() + " " + n)));
    }

    /** The first of the names that no commander has had. */
    public static Optional<ForceId> freeName(WarlordState state, Stream<String> names) {
        Names<ForceId> known = WarlordVocabulary.of(state, List.of()).commanders();
        return names.filter(one -> known.lookUp(one).isEmpty()).findFirst().map(ForceId::new);
    }

    private static Stream<PlaceId> musters(WarlordState state, PlayerId player) {
        return state.land().homeCityIds(player).stream()
                .filter(city -> !state.holding(city).invested() && !state.isLocked(city));
    }

    private static void replace(WarlordContext context, Sent<Replace> order) {
        WarlordState state = context.state();
        PlayerId player = order.player();
        Replace wanted = order.command();
        Stream<Fallen> vacancies = state.history().fallen().stream()
                .filter(one -> one.id().equals(wanted.dead()) && one.player().equals(player) && !one.replaced());
        Fallen dead = require(vacancies.findFirst(), "W8", MESSAGES.of("void.no-vacancy"));
        List<Commander> officers = CommandLimits.officers(state, player);
        Rank rank = require(rankInPlaceOf(state, dead), "W17", MESSAGES.of("void.no-vacancy"));
        PlaceId place = require(
                musters(state, player)
                        .filter(city -> city.equals(wanted.place().orElse(city)))
                        .findFirst(),
                "W8",
                MESSAGES.of("void.not-home-city"));
        ForceId id = require(nameFor(state, wanted), "W8", MESSAGES.of("void.name-taken"));
        new Treasury(context, player).buy(order, context.number(WarlordNumber.COMMANDER_COST), "W8");

        String code = CommandLimits.freeCode(context.rules(), officers, rank);
        Commission commission = new Commission(rank, code, null, "", "");
        state.put(new Commander(
                id, player, place, commission, TroopMix.NONE, 0, List.of(), Arrival.LONG_AGO, Posture.READY));
        Collections.replaceAll(
                state.history().fallen(), dead, new Fallen(dead.id(), player, dead.rank(), dead.turn(), true));
        Message appointed = MESSAGES.of("event.appointed").with("commander", id).with("rank", rank.label());
        context.log().event(COMMANDERS, "W8", appointed.with("place", place).with("dead", dead.id()));
    }
}
