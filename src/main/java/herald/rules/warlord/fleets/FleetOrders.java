package herald.rules.warlord.fleets;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSlots.COMMANDER;
import static herald.rules.warlord.WarlordSlots.COUNT;
import static herald.rules.warlord.WarlordSlots.FLEET;
import static herald.rules.warlord.WarlordSlots.NAME;
import static herald.rules.warlord.WarlordSlots.PLACE;
import static herald.rules.warlord.WarlordSlots.ROUTE;
import static herald.rules.warlord.WarlordSlots.SHIPS;
import static herald.rules.warlord.WarlordSlots.SUM;

import herald.game.order.Match;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Words;
import herald.kit.OrderKinds;
import herald.kit.PhrasebookBuilder;
import herald.rules.warlord.Warlord;
import herald.rules.warlord.WarlordOrder;
import herald.rules.warlord.WarlordVocabulary;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The orders for ships. An order that takes a fleet's name also accepts the name of a single ship. */
public final class FleetOrders {
    /** An order to sail or patrol. If the route is empty, the fleet stays where it is. */
    public record Sail(String vessels, List<PlaceId> route, boolean patrols, boolean pursues) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of(pursues ? "order.pursue" : patrols ? "order.patrol" : "order.sail")
                    .with("fleet", new ForceId(vessels))
                    .with("route", Listing.of(Listing.Joint.THEN, route));
        }
    }

    record Embark(ForceId commander, String vessels) implements WarlordOrder.ForCommander {
        @Override
        public Message reading() {
            return MESSAGES.of("order.embark").with("commander", commander).with("fleet", vessels);
        }
    }

    record Land(ForceId commander, PlaceId place) implements WarlordOrder.ForCommander {
        @Override
        public Message reading() {
            return MESSAGES.of("order.land").with("commander", commander).with("place", place);
        }
    }

    record LoadEp(String vessels, double sum) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.load").with("fleet", vessels).with("sum", sum);
        }
    }

    /** An order for ships to join the named fleet, which is created if it does not exist. */
    public record Regroup(List<String> vessels, String fleet) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.regroup")
                    .with("ships", Listing.ofWords(Listing.Joint.AND, vessels))
                    .with("fleet", new ForceId(fleet));
        }
    }

    /**
     * A standing order to break off after a number of losses. With no fleet it applies to all the player's fleets, and
     * with no number it means to fight to the end.
     */
    record BreakOff(Optional<String> vessels, OptionalInt losses) implements WarlordOrder.Confidential {
        @Override
        public Message reading() {
            return MESSAGES.of(losses.isPresent() ? "order.break-off" : "order.fight-on")
                    .with("fleet", vessels.map(Words::new))
                    .with("n", losses.orElse(0));
        }
    }

    record Avoid(String vessels, boolean avoids) implements WarlordOrder.Confidential {
        @Override
        public Message reading() {
            return MESSAGES.of(avoids ? "order.avoid" : "order.intercept").with("fleet", vessels);
        }
    }

    private FleetOrders() {}

    /** Names these orders and their parts for house rules. */
    public static void addKinds(OrderKinds<WarlordState> kinds) {
        kinds.add(Sail.class, "sail").text("Fleet", Sail::vessels).path(Sail::route);
        kinds.add(Embark.class, "embark").force("Commander", Embark::commander).text("Fleet", Embark::vessels);
        kinds.add(Land.class, "land").force("Commander", Land::commander).place("Where", Land::place);
        kinds.add(LoadEp.class, "load").text("Fleet", LoadEp::vessels).number("EP", LoadEp::sum);
        kinds.add(Regroup.class, "form", "join").text("Fleet", Regroup::fleet);
        kinds.add(BreakOff.class, "break off").text("Fleet", BreakOff::vessels);
        kinds.add(Avoid.class, "avoid").when(Avoid::avoids).text("Fleet", Avoid::vessels);
    }

    public static void addPhrases(PhrasebookBuilder<WarlordVocabulary, WarlordOrder> book) {
        book.during(Warlord.ORDERS)
                .example("sail", "Blue Fleet sails to Gulf, Cape")
                .phrase("{fleet} sails|moves [to] {route}", match -> sail(match, false, false))
                .or("sail {fleet} to {route}")
                .reword("{fleet} sails|moves [to] {place} via {route}", "{fleet} sails to {route}, {place}")
                .or("{fleet} holds|stays|anchors")
                .example("patrol", "Blue Fleet patrols Gulf")
                .phrase("{fleet} patrols|blockades [{route}]", match -> sail(match, true, false))
                .example("pursue", "Blue Fleet patrols Gulf and pursues")
                .phrase("{fleet} patrols [{route}] and pursues", match -> sail(match, true, true))
                .example("embark", "Hanno boards Blue Fleet")
                .phrase(
                        "{commander} boards|embarks [on|in] {fleet}",
                        match -> new Embark(match.get(COMMANDER), match.get(FLEET)))
                .or("{fleet} carries|embarks|loads {commander}")
                .or("{commander} sails with|on|in {fleet}")
                .or("embark|load {commander} on|onto|in {fleet}")
                .reword("{fleet} takes {commander} aboard", "{commander} boards {fleet}")
                .reword("{fleet} takes {commander} on board", "{commander} boards {fleet}")
                .reword("put {commander} on {fleet}", "{commander} boards {fleet}")
                .reword(
                        "{commander} sails with|on|aboard {fleet} to {route}",
                        "{commander} boards {fleet}",
                        "{fleet} sails to {route}")
                .reword(
                        "ship|ferry|transport|carry {commander} to {route} with|on|aboard|using {fleet}",
                        "{commander} boards {fleet}",
                        "{fleet} sails to {route}")
                .reword(
                        "{fleet} carries|ferries|takes {commander} to {route}",
                        "{commander} boards {fleet}",
                        "{fleet} sails to {route}")
                .reword(
                        "{fleet} carries|ferries|takes {commander} to {place} via {route}",
                        "{commander} boards {fleet}",
                        "{fleet} sails to {route}, {place}")
                .phrase("[{fleet}] lands|disembarks {commander} at|on|in {place}", FleetOrders::land)
                .phrase("load {sum} EP on|onto|in {fleet}", match -> new LoadEp(match.get(FLEET), match.get(SUM)))
                .phrase("{fleet} sails|moves [to] {route} and patrols|blockades", match -> sail(match, true, false))
                .reword(
                        "{commander} boards {fleet} which takes|carries|ferries him to {route}",
                        "{commander} boards {fleet}",
                        "{fleet} sails to {route}")
                .reword(
                        "{commander} boards {fleet} which takes|carries|ferries him to {place} via {route}",
                        "{commander} boards {fleet}",
                        "{fleet} sails to {route}, {place}")
                .example("land", "Hanno lands at Utica")
                .phrase("{commander} lands|disembarks at|on|in {place}", FleetOrders::land)
                .example("load", "Blue Fleet loads 5 EP")
                .phrase("{fleet} loads|carries {sum} EP", match -> new LoadEp(match.get(FLEET), match.get(SUM)))
                .example("join", "CG1 joins Blue Fleet")
                .phrase("{ships} joins {fleet}", match -> new Regroup(match.get(SHIPS), match.get(FLEET)))
                .example("form", "CG1, CG2 form West Squadron")
                .phrase("{ships} forms {name}", match -> new Regroup(match.get(SHIPS), match.get(NAME)))
                .example("break-off", "Blue Fleet breaks off after losing 2")
                .phrase(
                        "[{fleet}] breaks off after losing {count} [ships|galleys]",
                        match -> new BreakOff(match.find(FLEET), OptionalInt.of(match.get(COUNT))))
                .example("fight-on", "Blue Fleet fights to the end")
                .phrase("{fleet} fights to the end|last", match -> new BreakOff(match.find(FLEET), OptionalInt.empty()))
                .example("avoid", "Blue Fleet avoids battle")
                .phrase("{fleet} avoids battle", match -> new Avoid(match.get(FLEET), true))
                .example("intercept", "Blue Fleet intercepts")
                .phrase("{fleet} intercepts", match -> new Avoid(match.get(FLEET), false));
    }

    private static WarlordOrder sail(Match match, boolean patrols, boolean pursues) {
        return new Sail(match.get(FLEET), match.find(ROUTE).orElse(List.of()), patrols, pursues);
    }

    private static WarlordOrder land(Match match) {
        return new Land(match.get(COMMANDER), match.get(PLACE));
    }
}
