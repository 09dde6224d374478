package herald.rules.diplomacy;

import herald.game.text.PlayerId;
import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A unit, together with its last support and any dislodgement, which the rules remember between steps. */
record Piece(
        Unit unit,
        @Nullable LastSupport lastSupport,
        @Nullable Dislodgement dislodgement) {
    /**
     * The support that the unit gave in the last movement step (D6).
     *
     * @param province where the supported unit stands
     * @param into where that unit was ordered to move, or {@link ProvinceGraph#NOWHERE}
     */
    record LastSupport(int province, PlayerId owner, int into) {
        boolean isOf(Unit unit) {
            return unit.province() == province && unit.owner().equals(owner);
        }
    }

    /** The province from which a dislodged unit was attacked, and the private list of retreats that was sent ahead (D7). */
    record Dislodgement(int attackedFrom, List<Site> preferences, boolean elseDisband) {}

    boolean dislodged() {
        return dislodgement != null;
    }

    boolean isNeutral() {
        return owner().equals(Powers.NOBODY);
    }

    int province() {
        return unit.province();
    }

    PlayerId owner() {
        return unit.owner();
    }
}
