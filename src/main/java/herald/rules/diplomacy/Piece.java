package herald.rules.diplomacy;

import herald.game.text.PlayerId;
import herald.rules.diplomacy.judge.Chart;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A unit, with what the rules remember of it between steps. */
record Piece(Unit unit, @Nullable Backing backing, @Nullable Rout rout) {
    /**
     * The support that it gave in the last movement step (D6).
     *
     * @param province where the supported unit now is
     * @param into where that unit was to move, or {@link Chart#NOWHERE}
     */
    record Backing(int province, PlayerId owner, int into) {
        boolean isOf(Unit unit) {
            return unit.province() == province && unit.owner().equals(owner);
        }
    }

    /** What bears on its retreat: where it was attacked from, and the private list that its player sent ahead (D7). */
    record Rout(int attackedFrom, List<Site> wishes, boolean elseDisband) {}

    static Piece of(Unit unit) {
        return new Piece(unit, null, null);
    }

    boolean dislodged() {
        return rout != null;
    }

    int province() {
        return unit.province();
    }

    PlayerId owner() {
        return unit.owner();
    }

    /**
     * The pieces after some have moved or left the board, each still backing the same unit.
     *
     * @param fates what becomes of each unit; one that is absent is gone
     */
    static List<Piece> following(Map<Unit, Piece> fates) {
        Map<Backing, Unit> whereabouts = new HashMap<>();
        fates.forEach(
                (was, now) -> whereabouts.put(new Backing(was.province(), was.owner(), Chart.NOWHERE), now.unit()));
        return fates.values().stream()
                .map(piece -> piece.backing == null ? piece : piece.follow(piece.backing, whereabouts))
                .toList();
    }

    private Piece follow(Backing old, Map<Backing, Unit> whereabouts) {
        Unit backed = whereabouts.get(new Backing(old.province(), old.owner(), Chart.NOWHERE));
        if (backed == null) {
            return new Piece(unit, null, rout);
        }
        return old.isOf(backed)
                ? this
                : new Piece(unit, new Backing(backed.province(), backed.owner(), Chart.NOWHERE), rout);
    }
}
