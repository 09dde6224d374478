package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.order.Intent;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Optional;

/** A parsed Kingdoms order. */
sealed interface KingdomsOrder extends Intent {

    /** Returns the name of the step in which the order may be given. */
    default String step() {
        return Kingdoms.ORDERS;
    }

    /** An order to one army. */
    sealed interface ToArmy extends KingdomsOrder {
        ForceId army();
    }

    /** An order to move, hold or support. An army obeys one such order in a turn. */
    sealed interface Duty extends ToArmy {}

    /** An order that spends RP. */
    sealed interface Purchase extends KingdomsOrder {}

    record Move(ForceId army, PlaceId to) implements Duty {
        @Override
        public Message reading() {
            return MESSAGES.of("order.move").with("army", army).with("place", to);
        }
    }

    record Hold(ForceId army) implements Duty {
        @Override
        public Message reading() {
            return MESSAGES.of("order.hold").with("army", army);
        }
    }

    record Support(ForceId army, ForceId other, Optional<PlaceId> into) implements Duty {
        @Override
        public Message reading() {
            return MESSAGES.of("order.support")
                    .with("army", army)
                    .with("other", other)
                    .with("place", into);
        }
    }

    record GiveWay(ForceId army, PlayerId to) implements ToArmy {
        @Override
        public Message reading() {
            return MESSAGES.of("order.yield").with("army", army).with("player", to);
        }
    }

    record Raise(int size, Optional<ForceId> name, PlaceId place) implements Purchase {
        @Override
        public Message reading() {
            return MESSAGES.of("order.raise")
                    .with("size", size)
                    .with("army", name)
                    .with("place", place);
        }
    }

    record Upgrade(ForceId army, int size) implements Purchase, ToArmy {
        @Override
        public Message reading() {
            return MESSAGES.of("order.upgrade").with("army", army).with("size", size);
        }
    }

    record Reinforce(ForceId army) implements Purchase, ToArmy {
        @Override
        public Message reading() {
            return MESSAGES.of("order.reinforce").with("army", army);
        }
    }

    record Disband(List<ForceId> armies) implements KingdomsOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.disband").with("armies", Listing.commas(armies));
        }
    }

    record StartWork(Work.Kind work, PlaceId place) implements KingdomsOrder {
        @Override
        public Message reading() {
            return work.at(place);
        }
    }

    record Concede(List<PlaceId> places) implements KingdomsOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.concede").with("places", Listing.and(places));
        }
    }

    record Treaty(PlayerId with, boolean allied) implements KingdomsOrder {
        @Override
        public Message reading() {
            return MESSAGES.of(allied ? "order.ally" : "order.break").with("player", with);
        }
    }

    /** A list of places for the step {@code placement}, in order of preference. */
    record Prefer(Choice choice, List<PlaceId> places) implements KingdomsOrder {
        enum Choice {
            CAPITAL,
            CLAIM,
            TOWN
        }

        @Override
        public Message reading() {
            return MESSAGES.of("order", choice).with("places", Listing.commas(places));
        }

        @Override
        public String step() {
            return Kingdoms.PLACEMENT;
        }
    }

    record Retreat(ForceId army, List<PlaceId> places) implements ToArmy {
        @Override
        public Message reading() {
            return MESSAGES.of("order.retreat").with("army", army).with("places", Listing.or(places));
        }

        @Override
        public String step() {
            return Kingdoms.RETREATS;
        }
    }
}
