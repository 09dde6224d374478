package herald.rules.kingdoms;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What play has made of a place.
 *
 * @param builder whose people live in its settlement
 * @param explored whether its ruins have been searched
 * @param conceded whether its owner has given it up to this turn's invader
 */
record Province(
        PlaceId place,
        @Nullable PlayerId owner,
        Settlement settlement,
        @Nullable PlayerId builder,
        boolean explored,
        boolean conceded) {
    static Province wild(PlaceId place) {
        return new Province(place, null, Settlement.NONE, null, false, false);
    }

    boolean belongsTo(PlayerId player) {
        return player.equals(owner);
    }

    boolean settled() {
        return settlement != Settlement.NONE;
    }

    boolean unconverted() {
        return settled() && !Objects.equals(owner, builder);
    }

    /** The settlement as it counts for income, armies and militia (K8). */
    Settlement loyal() {
        return unconverted() ? Settlement.NONE : settlement;
    }

    /** A capital that changes hands is a mere city, and a settlement that no kingdom built welcomes its first holder. */
    Province takenBy(@Nullable PlayerId player) {
        return new Province(
                place,
                player,
                settlement == Settlement.CAPITAL ? Settlement.CITY : settlement,
                settled() && builder == null ? player : builder,
                explored,
                false);
    }

    /** With a settlement of the owner's own people, or with none. */
    Province with(Settlement built) {
        return new Province(place, owner, built, built == Settlement.NONE ? null : owner, explored, conceded);
    }

    Province asCapital() {
        return new Province(place, owner, Settlement.CAPITAL, builder, explored, conceded);
    }

    Province searched() {
        return new Province(place, owner, settlement, builder, true, conceded);
    }

    Province conceding(boolean givenUp) {
        return new Province(place, owner, settlement, builder, explored, givenUp);
    }
}
