package herald.rules.warlord.state;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * The state of a point on land.
 *
 * @param keeps the EP that a {@code store} order holds back here
 * @param razedUntil the last turn in which it yields nothing, or 0
 */
public record PlaceState(
        PlaceId place,
        @Nullable PlayerId holder,
        double ep,
        double keeps,
        TroopMix garrison,
        boolean outpost,
        int razedUntil,
        SiegeState siege) {
    /** How a city's defenders meet the enemy in this turn (W23). */
    public enum Defence {
        WALLS,
        SORTIE,
        OPEN_BATTLE
    }

    /**
     * The progress of a city's siege.
     *
     * @param starvedIn the turn in which its store ran out, or 0
     */
    public record SiegeState(@Nullable PlayerId investor, int starvedIn, Defence defence) {
        public static final SiegeState NONE = new SiegeState(null, 0, Defence.WALLS);
    }

    public static PlaceState unheld(PlaceId place) {
        return new PlaceState(place, null, 0, 0, TroopMix.NONE, false, 0, SiegeState.NONE);
    }

    public boolean heldBy(PlayerId player) {
        return player.equals(holder);
    }

    public boolean invested() {
        return siege.investor() != null;
    }

    public PlaceState passedTo(@Nullable PlayerId player) {
        return new PlaceState(place, player, ep, 0, garrison, outpost, razedUntil, SiegeState.NONE);
    }

    /**
     * Returns the point with the given EP in store. The sum is rounded to a millionth, so that it reads back from a
     * sheet unchanged.
     */
    public PlaceState storing(double sum) {
        return new PlaceState(place, holder, Math.rint(sum * 1e6) / 1e6, keeps, garrison, outpost, razedUntil, siege);
    }

    public PlaceState keeping(double sum) {
        return new PlaceState(place, holder, ep, sum, garrison, outpost, razedUntil, siege);
    }

    public PlaceState garrisonedBy(TroopMix troops) {
        return new PlaceState(place, holder, ep, keeps, troops, outpost, razedUntil, siege);
    }

    public PlaceState reinforcedBy(TroopMix troops) {
        return garrisonedBy(garrison.plus(troops));
    }

    public PlaceState withOutpost(boolean built) {
        return new PlaceState(place, holder, ep, built ? keeps : 0, garrison, built, razedUntil, siege);
    }

    public PlaceState razed(int until) {
        return new PlaceState(place, holder, ep, keeps, garrison, outpost, until, siege);
    }

    public PlaceState defendedBy(Defence defence) {
        return under(new SiegeState(siege.investor(), siege.starvedIn(), defence));
    }

    public PlaceState under(SiegeState other) {
        return new PlaceState(place, holder, ep, keeps, garrison, outpost, razedUntil, other);
    }
}
