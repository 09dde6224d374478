package herald.rules.kingdoms;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A province's owner and settlement.
 *
 * @param builder the kingdom that built or converted the settlement
 * @param explored whether the province's ruins have been searched
 * @param conceded whether the owner has given it up to this turn's invader
 */
record ProvinceState(
        PlaceId place,
        @Nullable PlayerId owner,
        Settlement settlement,
        @Nullable PlayerId builder,
        boolean explored,
        boolean conceded) {
    static ProvinceState unclaimed(PlaceId place) {
        return new ProvinceState(place, null, Settlement.NONE, null, false, false);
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

    /**
     * Returns the settlement that counts for income, armies and militia. An unconverted settlement counts as none (K8).
     */
    Settlement effectiveSettlement() {
        return unconverted() ? Settlement.NONE : settlement;
    }

    /**
     * Gives the province to another owner. A capital becomes a city, and a settlement that no kingdom built needs no
     * converting.
     */
    ProvinceState takenBy(@Nullable PlayerId player) {
        Settlement left = settlement == Settlement.CAPITAL ? Settlement.CITY : settlement;
        return new ProvinceState(place, player, left, settled() && builder == null ? player : builder, explored, false);
    }

    /** Replaces the settlement by one that the owner has built or converted, or by none. */
    ProvinceState with(Settlement built) {
        return new ProvinceState(place, owner, built, built == Settlement.NONE ? null : owner, explored, conceded);
    }

    /** Returns the province with the heir in place of the leaver, both as its owner and as its builder. */
    ProvinceState bequeathed(PlayerId leaver, PlayerId heir, boolean heirHasCapital) {
        boolean demoted = belongsTo(leaver) && settlement == Settlement.CAPITAL && heirHasCapital;
        return new ProvinceState(
                place,
                belongsTo(leaver) ? heir : owner,
                demoted ? Settlement.CITY : settlement,
                leaver.equals(builder) ? heir : builder,
                explored,
                conceded);
    }

    ProvinceState asCapital() {
        return new ProvinceState(place, owner, Settlement.CAPITAL, builder, explored, conceded);
    }

    ProvinceState searched() {
        return new ProvinceState(place, owner, settlement, builder, true, conceded);
    }

    ProvinceState conceding(boolean givenUp) {
        return new ProvinceState(place, owner, settlement, builder, explored, givenUp);
    }
}
