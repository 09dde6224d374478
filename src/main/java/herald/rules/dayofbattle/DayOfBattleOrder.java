package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.board.Point;
import herald.game.order.Intent;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A parsed Day of Battle order. */
sealed interface DayOfBattleOrder extends Intent {
    /** Returns the named forces that must belong to the order's player. */
    default List<ForceId> own() {
        return List.of();
    }

    /** Returns the forces that count as having an order for the turn once this order is sent. */
    default List<ForceId> ordered() {
        return own();
    }

    default List<ForceId> targets() {
        return List.of();
    }

    /** The cards that are played, and how they were written. */
    record Hand(List<PlayingCard> cards, Listing typed) {}

    /** The rally point at which regrouped horse archers are to return to the table (B7). */
    sealed interface Rally {
        record Anywhere() implements Rally {}

        record Camp() implements Rally {}

        /** A table corner that lies on all the listed edges. An empty list means either of the side's own corners. */
        record Corner(List<TableEdge> edges) implements Rally {}

        record At(Point point) implements Rally {}
    }

    /** An order that is addressed to one force. */
    sealed interface ToForce extends DayOfBattleOrder {
        ForceId force();

        @Override
        default List<ForceId> own() {
            return List.of(force());
        }

        default Message reading(String verb) {
            return MESSAGES.of("order." + verb).with("force", force());
        }
    }

    /** An order that takes a force across the table. A force has one such order in a turn. */
    sealed interface Movement extends ToForce {}

    /** A move through the waypoints in {@code stages}. If there are none, the force turns on the spot. */
    record Move(ForceId force, List<Point> stages, Optional<Double> facing) implements Movement {
        @Override
        public Message reading() {
            List<Message> points = stages.stream().map(ForceDescriptions::point).toList();
            return reading(stages.isEmpty() ? "turn" : "move")
                    .with("stages", Listing.of(Listing.Joint.THEN, points))
                    .with("facing", facing.map(degrees -> MESSAGES.of("degrees").with("degrees", degrees)));
        }
    }

    /** A charge at the first of the targets. The charging unit may also come close to the other targets. */
    record Charge(ForceId force, List<ForceId> targets, boolean counter) implements Movement {
        @Override
        public Message reading() {
            return reading(counter ? "countercharge" : "charge").with("targets", Listing.and(targets));
        }
    }

    record Join(ForceId force, ForceId host) implements Movement {
        @Override
        public List<ForceId> own() {
            return List.of(force, host);
        }

        @Override
        public List<ForceId> ordered() {
            return List.of(force);
        }

        @Override
        public Message reading() {
            return reading("join").with("host", host);
        }
    }

    /** An order to flee, reveal or hold, which needs no argument besides its force. */
    record Simple(ForceId force, Verb verb) implements ToForce {
        enum Verb {
            FLEE,
            REVEAL,
            HOLD
        }

        @Override
        public Message reading() {
            return MESSAGES.of("order", verb).with("force", force);
        }
    }

    record Fire(ForceId force, ForceId target, Optional<Integer> targetNumber) implements ToForce {
        @Override
        public List<ForceId> targets() {
            return List.of(target);
        }

        @Override
        public Message reading() {
            return reading("fire").with("target", target).with("number", targetNumber.map(Amount::new));
        }
    }

    record Regroup(ForceId leader, ForceId force, Rally where, Hand hand) implements ToForce {
        @Override
        public List<ForceId> own() {
            return List.of(leader, force);
        }

        @Override
        public Message reading() {
            return reading("regroup").with("leader", leader).with("cards", hand.typed());
        }
    }

    /** Cards played at an oasis. A joker among them may be meant for a leader or hero who was swept away. */
    record Replenish(ForceId leader, ForceId force, Hand hand, Optional<ForceId> returning) implements ToForce {
        @Override
        public List<ForceId> own() {
            return Stream.concat(Stream.of(leader, force), returning.stream()).toList();
        }

        @Override
        public Message reading() {
            return reading("replenish")
                    .with("leader", leader)
                    .with("cards", hand.typed())
                    .with("returning", returning);
        }
    }

    record Concede() implements DayOfBattleOrder {
        @Override
        public Message reading() {
            return MESSAGES.of("order.concede");
        }
    }
}
