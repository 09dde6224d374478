package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.order.Intent;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.Troops;
import java.util.List;
import java.util.Optional;

/** The meaning of a Crusade order. */
sealed interface CrusadeOrder extends Intent {
    /** An order that the step {@code orders} takes. The others concern a battle. */
    sealed interface OnTheMap extends CrusadeOrder {}

    record Move(ForceId leader, List<PlaceId> path) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of(path.isEmpty() ? "order.hold" : "order.move")
                    .with("leader", leader)
                    .with("path", Listing.of(Listing.Joint.THEN, path));
        }
    }

    record Recruit(ForceRef buyer, Troops troops) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of("order.recruit").with("buyer", buyer.name()).with("troops", troops.describe());
        }
    }

    record Disband(ForceRef owner, Troops troops) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of("order.disband").with("owner", owner.name()).with("troops", troops.describe());
        }
    }

    record Give(ForceRef giver, Goods goods, ForceRef receiver) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of("order.give")
                    .with("giver", giver.name())
                    .with("goods", goods.describe())
                    .with("receiver", receiver.name());
        }
    }

    record Cede(PlaceId city, PlayerId to, boolean withGarrison) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of(withGarrison ? "order.cede-with-garrison" : "order.cede")
                    .with("city", city)
                    .with("player", to);
        }
    }

    record Award(PlaceId city, PlayerId to) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of("order.award").with("city", city).with("player", to);
        }
    }

    record Ally(PlayerId with) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of("order.ally").with("player", with);
        }
    }

    record DeclareWar(PlayerId on) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of("order.war").with("player", on);
        }
    }

    /**
     * Hires a leader. His name is plain text, since he does not exist until the order is carried out.
     *
     * @param where the place in which he is to appear, or the leader beside whom he is to appear
     */
    record Hire(String name, ForceRef where, Optional<ForceRef> payer) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of(where instanceof ForceRef.OfCity ? "order.hire" : "order.hire-beside")
                    .with("name", name)
                    .with("where", where.name());
        }
    }

    record Ransom(ForceId prisoner, int dinars, Optional<ForceRef> payer, Optional<ForceRef> where)
            implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of("order.ransom")
                    .with("leader", prisoner)
                    .with("dinars", dinars)
                    .with("payer", payer.map(ForceRef::name));
        }
    }

    record Release(ForceId prisoner, int dinars) implements OnTheMap {
        @Override
        public Message reading() {
            return MESSAGES.of("order.release").with("leader", prisoner).with("dinars", dinars);
        }
    }

    record Fight(List<ForceId> leaders) implements CrusadeOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.fight").with("leaders", Listing.and(leaders));
        }
    }

    record Deploy(ForceRef army, BoardEdge edge) implements CrusadeOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.deploy").with("army", army.name()).with("edge", edge.describe());
        }
    }

    record FallBack(ForceId leader, List<PlaceId> path) implements CrusadeOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.retreat")
                    .with("leader", leader)
                    .with("path", Listing.of(Listing.Joint.THEN, path));
        }
    }
}
