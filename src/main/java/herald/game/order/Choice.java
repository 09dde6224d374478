package herald.game.order;

import herald.game.board.Spot;
import herald.game.report.Audience;
import herald.game.report.Confided;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.List;
import java.util.stream.Stream;

/**
 * An order that a player may give now. If he sends it alone, it is never void for a reason that he could know.
 *
 * @param subject the force, place or player that the order is about; a form lists a subject's choices together
 * @param path where the order leads on the map, beginning at the subject; empty if there is nothing to draw
 * @param order the text that Herald reads as exactly this order
 * @param audience who may see the choice, which is its player alone if it depends on one of his secrets
 */
public record Choice(Value subject, Kind kind, List<Spot> path, String order, Audience audience, Decision decision)
        implements Confided {
    /** The decision that a choice makes for its subject. Two choices that make the same decision exclude each other. */
    public enum Decision {
        /** The subject's action in this step, such as a move or a hold. */
        ACTION,
        /** The subject's target. A subject may shoot as well as move. */
        SHOT,
        /** The choice excludes no other order. Gifts and purchases are examples. */
        NONE
    }

    public enum Kind {
        HOLD,
        MOVE,
        ATTACK,
        SUPPORT,
        CONVOY,
        RETREAT,
        BUILD,
        REMOVE,
        DIPLOMACY,
        OTHER
    }

    /**
     * Makes a choice whose decision follows from its kind. A hold, move, attack, support, convoy or retreat is its
     * subject's {@link Decision#ACTION}.
     */
    public Choice(Value subject, Kind kind, List<Spot> path, String order, Audience audience) {
        this(
                subject,
                kind,
                path,
                order,
                audience,
                switch (kind) {
                    case HOLD, MOVE, ATTACK, SUPPORT, CONVOY, RETREAT -> Decision.ACTION;
                    case BUILD, REMOVE, DIPLOMACY, OTHER -> Decision.NONE;
                });
    }

    /** Makes a public choice whose path runs through the given places. */
    public static Choice of(Value subject, Kind kind, String order, PlaceId... path) {
        return new Choice(subject, kind, Stream.of(path).map(Spot::of).toList(), order, Audience.PUBLIC);
    }

    public Choice seenOnlyBy(PlayerId player) {
        return new Choice(subject, kind, path, order, Audience.only(player), decision);
    }

    public Choice deciding(Decision what) {
        return new Choice(subject, kind, path, order, audience, what);
    }

    /** Returns the orders for one subject's drop-down list. */
    public static List<String> orders(List<Choice> choices, Value subject) {
        return choices.stream()
                .filter(choice -> choice.subject().equals(subject))
                .map(Choice::order)
                .toList();
    }
}
