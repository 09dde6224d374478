package herald.rules.warlord.battles;

import static herald.kit.IllegalOrder.require;
import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSlots.COMMANDER;
import static herald.rules.warlord.WarlordSlots.PLACE;

import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.kit.OrderKinds;
import herald.kit.PhrasebookBuilder;
import herald.rules.warlord.Warlord;
import herald.rules.warlord.WarlordOrder;
import herald.rules.warlord.WarlordVocabulary;
import herald.rules.warlord.marches.MarchOrders.March;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;

/** The orders to stand and to give ground. */
public final class EncounterOrders {
    /** An order that decides whether a commander stays at his point or leaves it. */
    sealed interface Stance extends WarlordOrder.ForCommander {}

    record Stand(ForceId commander) implements Stance {
        @Override
        public Message reading() {
            return MESSAGES.of("order.stand").with("commander", commander);
        }
    }

    /**
     * An order to fall back before a battle or to retreat after one. Both are written alike, and the current step
     * determines which is meant.
     */
    record GiveGround(ForceId commander, Optional<PlaceId> place) implements Stance {
        @Override
        public Message reading() {
            return MESSAGES.of("order.give-ground").with("commander", commander).with("place", place);
        }

        /**
         * Returns the point that the order names, or the first option if it names none. Voids the order if that point
         * is not among the options.
         */
        PlaceId choose(List<PlaceId> options, String rule) {
            Optional<PlaceId> chosen =
                    place.or(() -> options.stream().findFirst()).filter(options::contains);
            return require(chosen, rule, MESSAGES.of("void.cannot-go").with("places", Listing.or(options)));
        }
    }

    private EncounterOrders() {}

    /** Names these orders and their parts for house rules. */
    public static void addKinds(OrderKinds<WarlordState> kinds) {
        kinds.add(Stand.class, "stand").force("Commander", Stand::commander);
        kinds.add(GiveGround.class, "retreat", "fall back")
                .force("Commander", GiveGround::commander)
                .place("To", GiveGround::place);
    }

    public static void addPhrases(PhrasebookBuilder<WarlordVocabulary, WarlordOrder> book) {
        book.during(Warlord.ENCOUNTERS, Warlord.RETREATS)
                .example("stand", "Hanno stands")
                .phrase(
                        "{commander} stands|defends|fights [and fights] [[at|in] {place}]",
                        match -> new Stand(match.get(COMMANDER)))
                .during(Warlord.ENCOUNTERS)
                .example("fall-back", "Hanno falls back to Lowford")
                .phrase(
                        "{commander} falls back [to|on {place}]",
                        match -> new GiveGround(match.get(COMMANDER), match.find(PLACE)))
                .or("{commander} gives ground [to {place}]")
                .during(Warlord.RETREATS)
                .example("retreat", "Hanno retreats to Lowford")
                .or("{commander} retreats|withdraws|retires [to {place}]");
    }

    /**
     * Reinterprets a march order that is sent after the marches: "holds" means to stand, and a move to one point means
     * to give ground.
     */
    public static WarlordOrder afterTheMarches(WarlordOrder command) {
        if (!(command instanceof March march)
                || march.manner() != Manner.USUAL
                || march.route().size() > 1) {
            return command;
        }
        Optional<PlaceId> goal = march.route().stream().findFirst();
        return goal.isEmpty() ? new Stand(march.commander()) : new GiveGround(march.commander(), goal);
    }

    /**
     * Reinterprets "falls back to Lowford" as a march, because before the marches there is no enemy to give ground to.
     */
    public static WarlordOrder beforeTheMarches(WarlordOrder command) {
        return command instanceof GiveGround order && order.place().isPresent()
                ? new March(order.commander(), List.of(order.place().get()), Manner.USUAL, false)
                : command;
    }
}
