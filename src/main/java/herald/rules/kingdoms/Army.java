package herald.rules.kingdoms;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An army.
 *
 * @param size its full points
 * @param strength its points now
 * @param pass the province into which it last sought a pass in vain, and may enter with no roll (K11)
 */
record Army(
        ForceId id,
        PlayerId player,
        PlaceId place,
        int size,
        int strength,
        @Nullable PlaceId pass,
        Doings doings) {
    /**
     * What it has done this turn.
     *
     * @param cameFrom where it set out; its own place if it was met head-on there, or has turned on its host
     * @param supports the army to whose battle it sends a detachment
     */
    record Doings(@Nullable PlaceId cameFrom, @Nullable ForceId supports, boolean retreating) {
        static final Doings NONE = new Doings(null, null, false);
    }

    static Army raised(ForceId id, PlayerId player, PlaceId place, int size) {
        return new Army(id, player, place, size, size, null, Doings.NONE);
    }

    boolean moved() {
        return doings.cameFrom() != null;
    }

    boolean retreating() {
        return doings.retreating();
    }

    /** The province that it left this turn, if it is now in another. */
    Optional<PlaceId> origin() {
        return Optional.ofNullable(doings.cameFrom()).filter(from -> !from.equals(place));
    }

    Army marchedTo(PlaceId to) {
        return new Army(id, player, to, size, strength, pass, new Doings(place, null, false));
    }

    Army haltedIn(PlaceId to) {
        return new Army(id, player, to, size, strength, pass, Doings.NONE);
    }

    Army supporting(ForceId other) {
        return new Army(id, player, place, size, strength, pass, new Doings(null, other, false));
    }

    Army inRetreat() {
        return new Army(id, player, place, size, strength, pass, new Doings(doings.cameFrom(), null, true));
    }

    Army knowingPass(@Nullable PlaceId into) {
        return new Army(id, player, place, size, strength, into, doings);
    }

    Army withPoints(int full, int now) {
        return new Army(id, player, place, full, now, pass, doings);
    }
}
