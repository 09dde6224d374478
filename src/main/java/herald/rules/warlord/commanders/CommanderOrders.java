package herald.rules.warlord.commanders;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSlots.COMMANDER;
import static herald.rules.warlord.WarlordSlots.NAME;
import static herald.rules.warlord.WarlordSlots.OTHER;
import static herald.rules.warlord.WarlordSlots.PLACE;
import static herald.rules.warlord.WarlordSlots.ROUTE;
import static herald.rules.warlord.WarlordSlots.SHIPS;
import static herald.rules.warlord.WarlordSlots.SUM;
import static herald.rules.warlord.WarlordSlots.TEXT;
import static herald.rules.warlord.WarlordSlots.TROOPS;
import static herald.rules.warlord.WarlordSlots.TYPES;

import herald.game.order.Match;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Words;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.kit.OrderKinds;
import herald.kit.PhrasebookBuilder;
import herald.rules.warlord.Warlord;
import herald.rules.warlord.WarlordOrder;
import herald.rules.warlord.WarlordVocabulary;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;

/** The orders that manage commanders and their troops. */
public final class CommanderOrders {
    /** An order that transfers troops. Transfers are carried out in the order given. */
    sealed interface Transfer extends WarlordOrder.OfTroops {
        ForceId commander();
    }

    record Give(ForceId commander, Troops troops, ForceId receiver) implements Transfer {
        @Override
        public Message reading() {
            return MESSAGES.of("order.give")
                    .with("commander", commander)
                    .with("troops", troops.describe())
                    .with("other", receiver);
        }
    }

    record Leave(ForceId commander, Troops troops, Optional<PlaceId> place) implements Transfer {
        @Override
        public Message reading() {
            return MESSAGES.of("order.leave")
                    .with("commander", commander)
                    .with("troops", troops.describe())
                    .with("place", place);
        }
    }

    /** An order to take troops from a garrison. If it names no troops, it takes the whole garrison. */
    record Attach(ForceId commander, Optional<Troops> troops, Optional<PlaceId> place) implements Transfer {
        @Override
        public Message reading() {
            return MESSAGES.of("order.attach")
                    .with("commander", commander)
                    .with("troops", troops.map(Troops::describe))
                    .with("place", place);
        }
    }

    record Prefer(ForceId commander, List<TroopType> types) implements WarlordOrder.Confidential {
        @Override
        public Message reading() {
            Listing codes = Listing.ofWords(
                    Listing.Joint.COMMA, types.stream().map(TroopType::code).toList());
            return MESSAGES.of("order.prefer").with("commander", commander).with("types", codes);
        }
    }

    record PassRelic(ForceId commander, ForceId receiver) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.relic").with("commander", commander).with("other", receiver);
        }
    }

    record BreakUp(ForceId commander) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.break-up").with("commander", commander);
        }
    }

    record Honour(ForceId commander, String title) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.honour").with("commander", commander).with("title", title);
        }
    }

    public record Replace(ForceId dead, Optional<String> name, Optional<PlaceId> place) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.replace")
                    .with("commander", dead)
                    .with("name", name.map(Words::new))
                    .with("place", place);
        }
    }

    record OfferRansom(ForceId commander, Optional<Double> price) implements WarlordOrder.ForCommander {
        @Override
        public Message reading() {
            return MESSAGES.of("order.offer-ransom")
                    .with("commander", commander)
                    .with("price", price.map(sum -> MESSAGES.of("ep").with("sum", sum)));
        }
    }

    record PayInShips(ForceId prisoner, List<String> vessels) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.pay-ransom")
                    .with("commander", prisoner)
                    .with("goods", Listing.ofWords(Listing.Joint.AND, vessels));
        }
    }

    record PayInLand(ForceId prisoner, List<PlaceId> places) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.pay-ransom").with("commander", prisoner).with("goods", Listing.and(places));
        }
    }

    private CommanderOrders() {}

    /** Names these orders and their parts for house rules. */
    public static void addKinds(OrderKinds<WarlordState> kinds) {
        kinds.add(Give.class, "give")
                .force("Commander", Give::commander)
                .troops(Give::troops)
                .force("Receiver", Give::receiver);
        kinds.add(Leave.class, "leave")
                .force("Commander", Leave::commander)
                .troops(Leave::troops)
                .place("Where", Leave::place);
        kinds.add(Attach.class, "attach")
                .force("Commander", Attach::commander)
                .troops(Attach::troops)
                .place("Where", Attach::place);
        kinds.add(Prefer.class, "prefer").force("Commander", Prefer::commander);
        kinds.add(PassRelic.class, "relic")
                .force("Commander", PassRelic::commander)
                .force("Receiver", PassRelic::receiver);
        kinds.add(BreakUp.class, "break up").force("Commander", BreakUp::commander);
        kinds.add(Honour.class, "honour").force("Commander", Honour::commander);
        kinds.add(Replace.class, "replace").place("Where", Replace::place);
        kinds.add(OfferRansom.class, "ransom")
                .force("Commander", OfferRansom::commander)
                .number("EP", OfferRansom::price);
        kinds.add(PayInShips.class, "pay in ships").force("Commander", PayInShips::prisoner);
        kinds.add(PayInLand.class, "pay in land")
                .force("Commander", PayInLand::prisoner)
                .places(PayInLand::places);
    }

    public static void addPhrases(PhrasebookBuilder<WarlordVocabulary, WarlordOrder> book) {
        book.during(Warlord.ORDERS, Warlord.RETREATS)
                .example("give", "Hanno gives 2 Sp to Mago")
                .phrase(
                        "{commander} gives|transfers {troops} to {other}",
                        match -> new Give(match.get(COMMANDER), match.get(TROOPS), match.get(OTHER)))
                .example("leave", "Hanno leaves 2 Sp at Lowford")
                .phrase("{commander} leaves|detaches {troops} [as garrison] [at|in {place}]", CommanderOrders::leave)
                .example("attach", "Hanno takes 2 Sp from the garrison")
                .phrase(
                        "{commander} takes|attaches {troops} [from [the] garrison] [from|at {place}]",
                        CommanderOrders::attach)
                .phrase("{commander} garrisons {place} with {troops}", CommanderOrders::leave)
                .phrase("{commander} takes|attaches [the] garrison [of|from|at {place}]", CommanderOrders::attach)
                .reword("{commander} takes {place} garrison", "{commander} takes the garrison of {place}")
                .reword("{commander} takes {troops} from {place} garrison", "{commander} takes {troops} from {place}")
                .reword("{commander} takes {troops} from {other}", "{other} gives {troops} to {commander}")
                .reword("transfer|give {troops} from {commander} to {other}", "{commander} gives {troops} to {other}")
                .reword(
                        "{commander} puts|places|assigns {troops} to|under {other}",
                        "{commander} gives {troops} to {other}")
                .reword("{troops} go|pass from {commander} to {other}", "{commander} gives {troops} to {other}")
                .reword("garrison {place} with {troops} from {commander}", "{commander} leaves {troops} at {place}")
                .reword("garrison joins {commander}", "{commander} takes the garrison")
                .reword("{commander} adds garrison to army", "{commander} takes the garrison")
                .reword("attach|add garrison to {commander}", "{commander} takes the garrison")
                .reword("{place} garrison joins {commander}", "{commander} takes the garrison of {place}")
                .reword("attach|add {place} garrison to {commander}", "{commander} takes the garrison of {place}")
                .reword("attach|add garrison of|at {place} to {commander}", "{commander} takes the garrison of {place}")
                .reword(
                        "{commander} leaves {troops} to garrison|guard|hold {place}",
                        "{commander} leaves {troops} at {place}")
                .during()
                .example("prefer", "Hanno loses Ps, Ax first")
                .phrase("{commander} loses {types} first", match -> new Prefer(match.get(COMMANDER), match.get(TYPES)))
                .during(Warlord.ORDERS, Warlord.RETREATS)
                .example("relic", "Hanno gives the relic to Hamilcar")
                .phrase(
                        "{commander} gives|passes [the] relic|standard to {other}",
                        match -> new PassRelic(match.get(COMMANDER), match.get(OTHER)))
                .example("break-up", "Hanno breaks up his troops")
                .phrase("{commander} breaks up [his troops|army|force]", match -> new BreakUp(match.get(COMMANDER)))
                .example("honour", "honour Hanno as Victor of Utica")
                .phrase(
                        "honour|honor {commander} as {text}",
                        match -> new Honour(match.get(COMMANDER), match.get(TEXT)))
                .during(Warlord.ORDERS)
                .example("replace", "replace Hanno with Gisgo at Carthage")
                .phrase(
                        "replace {commander} [with|by {name}] [at|in {place}]",
                        match -> new Replace(match.get(COMMANDER), match.find(NAME), match.find(PLACE)))
                .during(Warlord.ORDERS, Warlord.RETREATS)
                .example("offer-ransom", "offer ransom for Juba at 15 EP")
                .phrase(
                        "offer [a] ransom for|of {commander} [at {sum} [EP]]",
                        match -> new OfferRansom(match.get(COMMANDER), match.find(SUM)))
                .or("pay [the] ransom for|of {commander}")
                .or("[offer to] ransom {commander} [for|at {sum} [EP]]")
                .during(Warlord.ORDERS)
                .example("pay-in-ships", "pay ransom for Hanno with CG1, CG2")
                .phrase(
                        "pay [ransom] for {commander} with {ships}",
                        match -> new PayInShips(match.get(COMMANDER), match.get(SHIPS)))
                .example("pay-in-land", "pay ransom for Hanno with Lowford")
                .phrase(
                        "pay [ransom] for {commander} with {route}",
                        match -> new PayInLand(match.get(COMMANDER), match.get(ROUTE)));
    }

    private static WarlordOrder attach(Match match) {
        return new Attach(match.get(COMMANDER), match.find(TROOPS), match.find(PLACE));
    }

    private static WarlordOrder leave(Match match) {
        return new Leave(match.get(COMMANDER), match.get(TROOPS), match.find(PLACE));
    }
}
