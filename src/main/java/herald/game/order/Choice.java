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
 * Something that a player may order now. Sent alone, it is never void for a reason that he could know.
 *
 * @param subject the force, place or player that the order is about; a form lists a subject's choices together
 * @param path where the order leads on the map, beginning at the subject; empty if there is nothing to draw
 * @param order the text that Herald reads as exactly this order
 * @param audience who may see the choice, which is its player alone if it rests on a secret of his
 */
public record Choice(Value subject, Kind kind, List<Spot> path, String order, Audience audience, Decision decision)
        implements Confided {
    /** What a choice decides for its subject. Two choices that decide the same thing exclude each other. */
    public enum Decision {
        /** How it spends the step. */
        ACTION,
        /** What it shoots at, which it may do besides moving. */
        SHOT,
        /** Nothing that excludes another order, as with a gift or a purchase. */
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

    /** A public choice along those places. */
    public static Choice of(Value subject, Kind kind, String order, PlaceId... path) {
        return new Choice(subject, kind, Stream.of(path).map(Spot::of).toList(), order, Audience.PUBLIC);
    }

    public Choice seenOnlyBy(PlayerId player) {
        return new Choice(subject, kind, path, order, Audience.only(player), decision);
    }

    public Choice deciding(Decision what) {
        return new Choice(subject, kind, path, order, audience, what);
    }

    /** Returns the drop-down for one subject. */
    public static List<String> orders(List<Choice> choices, Value subject) {
        return choices.stream()
                .filter(choice -> choice.subject().equals(subject))
                .map(Choice::order)
                .toList();
    }
}
