package herald.rules.warlord.economy;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSlots.COMMANDER;
import static herald.rules.warlord.WarlordSlots.COUNT;
import static herald.rules.warlord.WarlordSlots.FLEET;
import static herald.rules.warlord.WarlordSlots.PLACE;
import static herald.rules.warlord.WarlordSlots.SHIPS;
import static herald.rules.warlord.WarlordSlots.SUM;
import static herald.rules.warlord.WarlordSlots.TROOPS;

import herald.game.order.Match;
import herald.game.order.Slot;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.troops.Troops;
import herald.kit.OrderKinds;
import herald.kit.PhrasebookBuilder;
import herald.rules.warlord.Warlord;
import herald.rules.warlord.WarlordOrder;
import herald.rules.warlord.WarlordSlots;
import herald.rules.warlord.WarlordVocabulary;
import herald.rules.warlord.state.Ship.Hull;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;

/** The orders that spend and store EP. */
public final class EconomyOrders {
    /** An order to raise natives, either for a commander or at a point. */
    record Raise(Troops troops, Optional<ForceId> commander, Optional<PlaceId> place) implements WarlordOrder.OfTroops {
        @Override
        public Message reading() {
            return MESSAGES.of("order.raise")
                    .with("troops", troops.describe())
                    .with("commander", commander)
                    .with("place", place);
        }
    }

    record Hire(Troops troops, Optional<ForceId> commander, Optional<PlaceId> place) implements WarlordOrder.OfTroops {
        @Override
        public Message reading() {
            return MESSAGES.of("order.hire")
                    .with("troops", troops.describe())
                    .with("commander", commander)
                    .with("place", place);
        }
    }

    record BuildOutpost(PlaceId place) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.outpost").with("place", place);
        }
    }

    record BuildShips(int count, Hull hull, PlaceId port, Optional<String> fleet) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.build", hull).with("n", count).with("place", port);
        }
    }

    record RepairShips(List<String> vessels) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.repair").with("ships", Listing.ofWords(Listing.Joint.AND, vessels));
        }
    }

    record Store(double sum, PlaceId place) implements WarlordOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.store").with("sum", sum).with("place", place);
        }
    }

    private static final Slot<WarlordVocabulary, Hull> HULL = Slot.of("hull", (vocabulary, text) -> oneShip(text));

    /** A slot for troops that the order calls mercenaries. They are hired, whichever verb the order uses. */
    private static final Slot<WarlordVocabulary, Troops> HIRELINGS = Slot.of(
            "hirelings",
            (vocabulary, text) -> WarlordSlots.MERCENARIES
                    .reader()
                    .apply(vocabulary, Spelling.key(text).contains("merc") ? text : ""));

    public static final List<Slot<WarlordVocabulary, ?>> SLOTS =
            List.of(HULL, Slot.of("other-hull", HULL.reader()), Slot.count("number"), HIRELINGS);

    private EconomyOrders() {}

    /** Names these orders and their parts for house rules. */
    public static void addKinds(OrderKinds<WarlordState> kinds) {
        kinds.add(Raise.class, "raise", "recruit")
                .troops(Raise::troops)
                .force("Commander", Raise::commander)
                .place("Where", Raise::place);
        kinds.add(Hire.class, "hire")
                .troops(Hire::troops)
                .force("Commander", Hire::commander)
                .place("Where", Hire::place);
        kinds.add(BuildOutpost.class, "outpost").place("Where", BuildOutpost::place);
        kinds.add(BuildShips.class, "ships", "build")
                .number("Number", BuildShips::count)
                .text("Kind", BuildShips::hull)
                .place("Where", BuildShips::port);
        kinds.add(RepairShips.class, "repair");
        kinds.add(Store.class, "store").number("EP", Store::sum).place("Where", Store::place);
    }

    public static void addPhrases(PhrasebookBuilder<WarlordVocabulary, WarlordOrder> book) {
        book.during(Warlord.ORDERS)
                .example("raise", "raise 5 Sp for Hanno")
                .phrase(
                        "raise|recruit {troops} for {commander} [at|in {place}]",
                        match -> new Raise(match.get(TROOPS), match.find(COMMANDER), match.find(PLACE)))
                .or("raise|recruit {troops} at|in {place} [for {commander}]")
                .or("{commander} raises|recruits {troops}")
                .reword("raise {troops} under {commander}", "raise {troops} for {commander}")
                .reword("add {troops} to {commander} [army|force]", "raise {troops} for {commander}")
                .reword("reinforce|strengthen {commander} with {troops}", "raise {troops} for {commander}")
                .reword("raise {troops} for {place} garrison", "raise {troops} at {place}")
                .reword("{commander} adds {troops} to army", "raise {troops} for {commander}")
                .example("hire", "hire 2 Ps at Utica")
                .phrase(
                        "hire {mercenaries} at|in {place} [for {commander}]",
                        match ->
                                new Hire(match.get(WarlordSlots.MERCENARIES), match.find(COMMANDER), match.find(PLACE)))
                .or("hire {mercenaries} for {commander} [at|in {place}]")
                .or("{commander} hires {mercenaries} [at|in {place}]")
                .reword(
                        "raise|recruit {hirelings} [at {place}] [for {commander}]",
                        "hire {hirelings} [at {place}] [for {commander}]")
                .reword(
                        "mercenaries {mercenaries} at {place} [for {commander}]",
                        "hire {mercenaries} [at {place}] [for {commander}]")
                .reword("{commander} raises|recruits {hirelings}", "hire {hirelings} for {commander}")
                .during(Warlord.ORDERS, Warlord.RETREATS)
                .example("outpost", "build outpost at Lowford")
                .phrase(
                        "[{commander}] build [an] outpost at|in|on {place}",
                        match -> new BuildOutpost(match.get(PLACE)))
                .reword("[{commander}] fortify {place} with outpost", "build outpost at {place}")
                .during(Warlord.ORDERS)
                .example("galley", "build 2 galleys at Carthage")
                .phrase("build {count} galley at|in {place} [for {fleet}]", match -> ships(match, Hull.GALLEY))
                .phrase("build [a|one] {hull} at|in {place} [for {fleet}]", match -> ships(match, match.get(HULL)))
                .reword("build {hull} for {place}", "build {hull} at {place}")
                .reword("build {count} galley for {place}", "build {count} galley at {place}")
                .example("cargo-ship", "build cargo ship at Carthage for Blue Fleet")
                .phrase("build {count} cargo [ship] at|in {place} [for {fleet}]", match -> ships(match, Hull.CARGO))
                .reword(
                        "build {count} galley and {number} cargo [ship] at {place}",
                        "build {count} galley at {place}",
                        "build {number} cargo at {place}")
                .reword(
                        "build {count} galley and {hull} at {place}",
                        "build {count} galley at {place}",
                        "build {hull} at {place}")
                .reword(
                        "build {hull} and {other-hull} at {place}",
                        "build {hull} at {place}",
                        "build {other-hull} at {place}")
                .reword(
                        "{count} new|more galley at {place} [for {fleet}]",
                        "build {count} galley at {place} [for {fleet}]")
                .reword(
                        "{count} new|more cargo [ship] at {place} [for {fleet}]",
                        "build {count} cargo at {place} [for {fleet}]")
                .example("repair", "repair Blue Fleet")
                .phrase("repair {ships} [at|in {place}]", match -> new RepairShips(match.get(SHIPS)))
                .reword("repair {ships} in|of|from {fleet}", "repair {ships}")
                .example("store", "store 5 EP at Lowford")
                .phrase("store|keep {sum} [EP] at|in {place}", match -> new Store(match.get(SUM), match.get(PLACE)));
    }

    private static WarlordOrder ships(Match match, Hull hull) {
        return new BuildShips(match.find(COUNT).orElse(1), hull, match.get(PLACE), match.find(FLEET));
    }

    /** Reads a kind of ship in the singular, since "build galleys" does not say how many. */
    private static Reading<Hull> oneShip(String text) {
        return switch (Spelling.key(text)) {
            case "galley", "wargalley", "warship", "trireme", "quinquereme" -> Reading.of(Hull.GALLEY);
            case "cargo", "cargoship", "transport", "transportship", "merchantship" -> Reading.of(Hull.CARGO);
            default -> Reading.refused(MESSAGES.of("fault.which-ships").with("text", text));
        };
    }
}
