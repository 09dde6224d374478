package herald.rules.kingdoms;

import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An army on the map.
 *
 * @param size its points at full strength
 * @param strength its current points
 */
record Army(ForceId id, PlayerId player, PlaceId place, int size, int strength, Passes passes, Activity activity) {
    /**
     * The mountain provinces that an army may enter without a roll, because it failed an earlier roll for the pass
     * (K11).
     *
     * @param open the province that it may enter in the rest of this turn
     * @param next the province that it may enter in the next turn
     */
    record Passes(@Nullable PlaceId open, @Nullable PlaceId next) {
        static final Passes NONE = new Passes(null, null);
    }

    enum Status {
        READY,
        RETREATING,
        /** The army or its detachment is in a battle that was carried over. */
        LOCKED
    }

    /**
     * An army's activity in this turn or, if the army is locked, in the turn when its carried-over battle arose.
     *
     * @param cameFrom the province from which it set out, or null if it did not march. It is the army's own province if
     *     an enemy met it head-on there (K13), or if it invades the province in which it already stood (K16). An army
     *     that loses its claim to an enemy's province is halted, which clears this
     * @param supports the army to whose battle it sends a detachment
     * @param listedSecond whether an enemy whose order was listed earlier marched into the same province
     */
    record Activity(@Nullable PlaceId cameFrom, @Nullable ForceId supports, boolean listedSecond, Status status) {
        static final Activity NONE = new Activity(null, null, false, Status.READY);
    }

    static Army raised(ForceId id, PlayerId player, PlaceId place, int size) {
        return new Army(id, player, place, size, size, Passes.NONE, Activity.NONE);
    }

    /** Sets the message parameters {@code army}, {@code player} and {@code place}. */
    Message namedIn(Message message) {
        return message.with("army", id).with("player", player).with("place", place);
    }

    String name() {
        return id.name();
    }

    boolean moved() {
        return activity.cameFrom() != null;
    }

    boolean retreating() {
        return activity.status() == Status.RETREATING;
    }

    boolean locked() {
        return activity.status() == Status.LOCKED;
    }

    /** Returns the province that the army left this turn, if it is now in another one. */
    Optional<PlaceId> origin() {
        return Optional.ofNullable(activity.cameFrom()).filter(from -> !from.equals(place));
    }

    Army marchedTo(PlaceId to, boolean listedSecond) {
        return doing(to, new Activity(place, null, listedSecond, Status.READY));
    }

    /** Returns the army marked as invading the province in which it stands, unless it has already marched. */
    Army advancing() {
        return moved() ? this : marchedTo(place, /* listedSecond= */ false);
    }

    Army haltedIn(PlaceId to) {
        return doing(to, Activity.NONE);
    }

    Army halted() {
        return haltedIn(place);
    }

    Army supporting(ForceId other) {
        return doing(place, new Activity(null, other, false, Status.READY));
    }

    Army with(Status status) {
        return doing(place, new Activity(activity.cameFrom(), activity.supports(), activity.listedSecond(), status));
    }

    Army withPasses(@Nullable PlaceId open, @Nullable PlaceId next) {
        return new Army(id, player, place, size, strength, new Passes(open, next), activity);
    }

    Army withPoints(int full, int now) {
        return new Army(id, player, place, full, now, passes, activity);
    }

    Army serving(PlayerId other) {
        return new Army(id, other, place, size, strength, passes, activity);
    }

    private Army doing(PlaceId at, Activity now) {
        return new Army(id, player, at, size, strength, passes, now);
    }
}
