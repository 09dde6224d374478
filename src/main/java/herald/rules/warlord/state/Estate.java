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
public record Estate(
        PlaceId place,
        @Nullable PlayerId holder,
        double ep,
        double keeps,
        Muster garrison,
        boolean outpost,
        int razedUntil,
        Siege siege) {
    /** How a city's defenders meet the enemy in this turn (W23). */
    public enum Defence {
        WALLS,
        SORTIE,
        OPEN_BATTLE
    }

    /**
     * How a city stands to the enemy at its gates.
     *
     * @param starvedIn the turn in which its store ran out, or 0
     */
    public record Siege(@Nullable PlayerId investor, int starvedIn, Defence defence) {
        public static final Siege NONE = new Siege(null, 0, Defence.WALLS);

        public Siege metBy(Defence other) {
            return new Siege(investor, starvedIn, other);
        }
    }

    public static Estate unheld(PlaceId place) {
        return new Estate(place, null, 0, 0, Muster.NONE, false, 0, Siege.NONE);
    }

    public boolean heldBy(PlayerId player) {
        return player.equals(holder);
    }

    public boolean invested() {
        return siege.investor() != null;
    }

    public Estate passedTo(@Nullable PlayerId player) {
        return new Estate(place, player, ep, 0, garrison, outpost, razedUntil, Siege.NONE);
    }

    /** Sums are kept to a millionth, so that they read back from a sheet as they were. */
    public Estate storing(double sum) {
        return new Estate(place, holder, Math.rint(sum * 1e6) / 1e6, keeps, garrison, outpost, razedUntil, siege);
    }

    public Estate keeping(double sum) {
        return new Estate(place, holder, ep, sum, garrison, outpost, razedUntil, siege);
    }

    public Estate garrisonedBy(Muster troops) {
        return new Estate(place, holder, ep, keeps, troops, outpost, razedUntil, siege);
    }

    public Estate withOutpost(boolean built) {
        return new Estate(place, holder, ep, built ? keeps : 0, garrison, built, razedUntil, siege);
    }

    public Estate razed(int until) {
        return new Estate(place, holder, ep, keeps, garrison, outpost, until, siege);
    }

    public Estate under(Siege other) {
        return new Estate(place, holder, ep, keeps, garrison, outpost, razedUntil, other);
    }
}
