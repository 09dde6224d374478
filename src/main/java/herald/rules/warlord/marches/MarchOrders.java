package herald.rules.warlord.marches;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSlots.COMMANDER;
import static herald.rules.warlord.WarlordSlots.PLACE;
import static herald.rules.warlord.WarlordSlots.ROUTE;

import herald.game.order.Match;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.kit.OrderKinds;
import herald.kit.PhrasebookBuilder;
import herald.rules.warlord.Warlord;
import herald.rules.warlord.WarlordOrder;
import herald.rules.warlord.WarlordVocabulary;
import herald.rules.warlord.state.Arrival.Manner;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;

/** The orders that move a commander on land. */
public final class MarchOrders {
    /**
     * An order to march or, with an empty route, to hold.
     *
     * @param findsWay whether the route is only a goal, to which Herald finds the quickest way
     */
    public record March(ForceId commander, List<PlaceId> route, Manner manner, boolean findsWay)
            implements WarlordOrder.ForCommander {
        @Override
        public Message reading() {
            Optional<Manner> unusual = Optional.of(manner).filter(one -> one != Manner.USUAL);
            return MESSAGES.of(route.isEmpty() ? "order.hold" : findsWay ? "order.head" : "order.march")
                    .with("commander", commander)
                    .with("route", Listing.of(Listing.Joint.THEN, route))
                    .with("manner", unusual.map(one -> MESSAGES.of("manner", one)));
        }
    }

    /** An order to scout. It changes nothing, because a force that moves scouts automatically (W15). */
    record Scout(ForceId commander) implements WarlordOrder.Confidential {
        @Override
        public Message reading() {
            return MESSAGES.of("order.scout").with("commander", commander);
        }
    }

    private static final String MOVES = "{commander} moves|marches|goes|advances|enters [to|into] {route}";

    private MarchOrders() {}

    /** Names these orders and their parts for house rules. */
    public static void addKinds(OrderKinds<WarlordState> kinds) {
        kinds.add(March.class, "march", "move")
                .when(march -> !march.route().isEmpty())
                .force("Commander", March::commander)
                .path(March::route);
        kinds.add(March.class, "hold").when(march -> march.route().isEmpty()).force("Commander", March::commander);
        kinds.add(Scout.class, "scout").force("Commander", Scout::commander);
    }

    public static void addPhrases(PhrasebookBuilder<WarlordVocabulary, WarlordOrder> book) {
        book.during(Warlord.ORDERS)
                .example("march", "Hanno moves to Lowford, Mount Sule")
                .phrase(MOVES, match -> march(match, Manner.USUAL))
                .or("move {commander} to {route}")
                .reword(
                        "{commander} moves|marches|goes|advances on|for|towards {place}",
                        "{commander} heads for {place}")
                .reword("{commander} joins {other} at {place}", "{commander} moves to {place}")
                .reword("{commander} moves [to] {place} via {route}", "{commander} moves to {route}, {place}")
                .reword("{commander} moves via {route} to {place}", "{commander} moves to {route}, {place}")
                .reword("{commander} moves to {place} to {route}", "{commander} moves to {place}, {route}")
                .reword(
                        "{commander} moves [to] {route} with {other}",
                        "{commander} moves to {route}",
                        "{other} moves to {route}")
                .example("head", "Hanno heads for Utica")
                .phrase(
                        "{commander} heads|makes for|to|towards {place}",
                        match -> new March(match.get(COMMANDER), List.of(match.get(PLACE)), Manner.USUAL, true))
                .example("hostile", "Hanno moves to Sule, hostile")
                .phrase(MOVES + " [as [an]] hostile|hostilely|enemy [entry]", match -> march(match, Manner.HOSTILE))
                .or("{commander} attacks|invades {route}")
                .reword(
                        "{commander} moves [to] {place} via {route} [as] hostile|enemy",
                        "{commander} attacks {route}, {place}")
                .reword("{commander} attacks {player} at {place}", "{commander} attacks {place}")
                .reword("{commander} attacks {place} via {route}", "{commander} attacks {route}, {place}")
                .reword("{commander} attacks {other} at {place}", "{commander} attacks {place}")
                .reword(
                        "{commander} moves [to|via] {route} and attacks {place}",
                        "{commander} attacks {route}, {place}")
                .reword("{commander} moves [to] {route} with hostile intent", "{commander} attacks {route}")
                .example("neutral", "Hanno moves to Sule, neutral")
                .phrase(MOVES + " [as [a]] neutral|peacefully [entry]", match -> march(match, Manner.NEUTRAL))
                .or(MOVES + " in peace")
                .reword(
                        "{commander} moves [to] {place} via {route} [as] neutral|peacefully",
                        "{commander} moves to {route}, {place}, neutral")
                .example("allied", "Hanno moves to Sule, allied")
                .phrase(MOVES + " [as [an]] allied|ally [entry]", match -> march(match, Manner.ALLIED))
                .reword("{commander} moves [to] {route} as friend", "{commander} moves to {route}, allied")
                .example("hold", "Hanno holds")
                .phrase("{commander} holds|stays|waits|remains [at|in {place}]", match -> hold(match, Manner.USUAL))
                .phrase("{commander} holds|stays [as [a]] neutral|peacefully", match -> hold(match, Manner.NEUTRAL))
                .phrase("{commander} scouts [{other}]", match -> new Scout(match.get(COMMANDER)))
                .or("{commander} scouts [{other} at] {place}");
    }

    private static WarlordOrder march(Match match, Manner manner) {
        return new March(match.get(COMMANDER), match.get(ROUTE), manner, false);
    }

    private static WarlordOrder hold(Match match, Manner manner) {
        return new March(match.get(COMMANDER), List.of(), manner, false);
    }
}
