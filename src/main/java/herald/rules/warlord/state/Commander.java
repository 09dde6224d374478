package herald.rules.warlord.state;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopType;
import herald.rules.warlord.setup.Rank;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * A commander and his troops.
 *
 * @param player the player who gives him orders and pays him
 * @param wounded the turns of rest that he still needs
 * @param losesFirst the types that he would rather lose
 */
public record Commander(
        ForceId id,
        PlayerId player,
        PlaceId place,
        Commission commission,
        TroopMix troops,
        int wounded,
        List<TroopType> losesFirst,
        Arrival arrival,
        Posture posture) {
    /** Orders commanders by rank, then a player's own before those on loan, and then by code. */
    public static final Comparator<Commander> SENIORITY = Comparator.comparing(Commander::rank)
            .thenComparing(commander -> commander.commission().lender() != null)
            .thenComparing(commander -> commander.commission().code());

    public enum Posture {
        READY,
        /** The commander is outside a friendly city, because the enemy reached it before him. */
        RELIEVING,
        /** The commander must retreat at the end of the turn. */
        RETREATING,
        /**
         * The commander must retreat to a point of his own at the end of the turn, because his investment has been
         * lifted.
         */
        LIFTING,
        /** The commander holds the field of an undecided battle, and may choose to leave it. */
        FREE_TO_GO,
        /** The commander has won a landing, and may build an outpost at once. */
        BEACHHEAD
    }

    public Rank rank() {
        return commission.rank();
    }

    /** The player to whom the commander belongs, even while he is on loan to another. */
    public PlayerId sovereign() {
        return Objects.requireNonNullElse(commission.lender(), player);
    }

    public boolean mustRetreat() {
        return posture == Posture.RETREATING || posture == Posture.LIFTING;
    }

    public boolean hasRelic() {
        return !commission.relic().isEmpty();
    }

    public int size() {
        return troops.size();
    }

    /** Returns whether the commander has troops. Without troops he does not count as a force (W37). */
    public boolean isForce() {
        return !troops.isEmpty();
    }

    /** Returns the commander with another record of his arrival, and the same place and posture. */
    public Commander arrived(Arrival how) {
        return at(place, how).in(posture);
    }

    public Commander leading(TroopMix others) {
        return new Commander(id, player, place, commission, others, wounded, losesFirst, arrival, posture);
    }

    public Commander plus(TroopMix more) {
        return leading(troops.plus(more));
    }

    public Commander minus(TroopMix fewer) {
        return leading(troops.minus(fewer));
    }

    public Commander at(PlaceId point, Arrival how) {
        return new Commander(id, player, point, commission, troops, wounded, losesFirst, how, Posture.READY);
    }

    public Commander in(Posture other) {
        return new Commander(id, player, place, commission, troops, wounded, losesFirst, arrival, other);
    }

    public Commander carrying(String relic) {
        return withCommission(commission.carrying(relic));
    }

    public Commander withCommission(Commission other) {
        return new Commander(id, player, place, other, troops, wounded, losesFirst, arrival, posture);
    }

    /** Puts the commander in that player's service, which is a loan unless the player is his sovereign. */
    public Commander serving(PlayerId master) {
        Commission lent = commission.lentBy(master.equals(sovereign()) ? null : sovereign());
        return new Commander(id, master, place, lent, troops, wounded, losesFirst, arrival, posture);
    }

    public Commander needingRest(int turns) {
        return new Commander(id, player, place, commission, troops, turns, losesFirst, arrival, posture);
    }

    public Commander preferringToLose(List<TroopType> types) {
        return new Commander(id, player, place, commission, troops, wounded, types, arrival, posture);
    }
}
