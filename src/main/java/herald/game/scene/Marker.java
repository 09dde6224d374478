package herald.game.scene;

import herald.game.board.Spot;
import herald.game.report.Audience;
import herald.game.report.Confided;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import org.jspecify.annotations.Nullable;

/**
 * A piece or a sign on the map.
 *
 * @param badge a few characters drawn on it, such as its strength
 * @param title the tooltip
 * @param force the force's name, which is drawn beside it where there is room
 */
public record Marker(
        Spot at,
        Icon icon,
        @Nullable PlayerId player,
        Value title,
        String badge,
        @Nullable ForceId force,
        State state,
        @Nullable Footprint footprint,
        Audience audience)
        implements Confided {
    public enum State {
        NORMAL,
        /** Raised or built in this step. */
        NEW,
        /** Dislodged or beaten, and about to retreat. */
        RETREATING,
        /** Disordered, shaken, wounded, damaged or unconverted. */
        IMPAIRED,
        /** Destroyed or disbanded in this step. */
        LOST,
        HIDDEN
    }

    public static Marker of(Spot at, Icon icon, @Nullable PlayerId player, Value title) {
        return new Marker(at, icon, player, title, "", null, State.NORMAL, null, Audience.PUBLIC);
    }

    /** A short value written on a place, such as {@code 12}. The title says what it is. */
    public static Marker value(PlaceId place, String text, Value title) {
        return of(Spot.of(place), Icon.VALUE, null, title).badged(text);
    }

    public Marker badged(String text) {
        return new Marker(at, icon, player, title, text, force, state, footprint, audience);
    }

    public Marker named(ForceId name) {
        return new Marker(at, icon, player, title, badge, name, state, footprint, audience);
    }

    public Marker in(State condition) {
        return new Marker(at, icon, player, title, badge, force, condition, footprint, audience);
    }

    public Marker covering(Footprint ground) {
        return new Marker(at, icon, player, title, badge, force, state, ground, audience);
    }

    public Marker seenBy(Audience others) {
        return new Marker(at, icon, player, title, badge, force, state, footprint, others);
    }
}
