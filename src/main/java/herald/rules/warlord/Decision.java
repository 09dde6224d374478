package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.order.Choice;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Ship;
import java.util.List;

/**
 * A choice that a player has to make after the turn's first step.
 *
 * @param subject the commander, ship or point that an order must concern in order to answer the decision
 * @param what the description of the decision in reminders
 * @param draft the start of an order, with which the form is prefilled
 * @param offers the orders that answer the decision
 */
public record Decision(
        PlayerId player, Subject subject, PlaceId place, Message what, String draft, List<Choice> offers) {
    /**
     * The commander, ship or point that a decision is about. The kind distinguishes subjects that have the same name.
     */
    public record Subject(Kind kind, List<String> names) {
        enum Kind {
            COMMANDER,
            SHIP,
            POINT
        }

        public static Subject of(ForceId commander) {
            return new Subject(Kind.COMMANDER, List.of(commander.name()));
        }

        public static Subject of(Ship ship) {
            return new Subject(Kind.SHIP, List.of(ship.name()));
        }

        /**
         * Returns the subject of a decision about a point. It includes the owner, because a regent may have two
         * decisions at one point: his own and his partner's.
         */
        public static Subject of(PlaceId point, PlayerId owner) {
            return new Subject(Kind.POINT, List.of(point.code(), owner.name()));
        }
    }

    /** A decision about a commander. */
    public static Decision about(Commander commander, String key, String draft, List<Choice> offers) {
        Message what = MESSAGES.of(key).with("commander", commander.id());
        return new Decision(commander.player(), Subject.of(commander.id()), commander.place(), what, draft, offers);
    }

    /** A player's decision about a point. */
    public static Decision about(PlaceId place, PlayerId player, String key, String draft, List<Choice> offers) {
        Message what = MESSAGES.of(key).with("place", place);
        return new Decision(player, Subject.of(place, player), place, what, draft, offers);
    }

    Decision takenBy(PlayerId decider) {
        return new Decision(decider, subject, place, what, draft, offers);
    }
}
