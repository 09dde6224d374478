package herald.rules.dayofbattle;

import herald.game.report.Event;
import herald.game.text.ForceId;
import herald.game.text.Message;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides whether a piece of artillery that the enemy has reached is lost (B14). */
final class ArtilleryLoss {
    private ArtilleryLoss() {}

    /** Notes each enemy piece that a unit touches at the end of its charge, whether or not it was the first target. */
    static void noteCharge(DayOfBattleContext context, BattleUnit attacker) {
        context.state()
                .enemies(attacker.player())
                .filter(enemy -> enemy.kind() == UnitKind.ARTILLERY && attacker.distanceTo(enemy) == 0)
                .forEach(piece -> context.reached(piece).add(attacker.id()));
    }

    /**
     * Records which attacker reached each piece, for use in the results step. If several did, an attacker that the
     * piece did not fire at is preferred, because such a charge captures the piece (B14).
     */
    static void rememberCharges(DayOfBattleContext context) {
        for (BattleUnit piece : pieces(context.state())) {
            context.reached(piece).stream()
                    .min(Comparator.comparing(
                            attacker -> attacker.equals(piece.turn().firedAt())))
                    .ifPresent(attacker ->
                            context.state().put(piece.with(piece.turn().afterChargeBy(attacker))));
        }
    }

    /** Removes the pieces that are lost, once the results are in or the battle is over. */
    static void judge(DayOfBattleContext context) {
        DayOfBattleState state = context.state();
        // All the pieces are judged before any is removed, since one piece may be the enemy of another.
        Map<BattleUnit, ForceId> lost = new LinkedHashMap<>();
        pieces(state).forEach(piece -> captor(context, piece).ifPresent(captor -> lost.put(piece, captor)));
        lost.forEach((piece, captor) -> {
            Strength crew = piece.strength();
            boolean inSight = !state.where(unit -> unit.id().equals(captor) && !state.isHidden(unit))
                    .isEmpty();
            Message overrun = piece.message("event.overrun")
                    .with("attacker", Optional.of(captor).filter(any -> inSight));
            context.report(piece, Event.of("B14", overrun).headline());
            new CompanyRemoval(context).remove(piece.with(crew.losing(crew.standing())));
        });
    }

    private static Optional<ForceId> captor(DayOfBattleContext context, BattleUnit piece) {
        ForceId charger = piece.turn().chargedBy();
        if (charger != null && !charger.equals(piece.turn().firedAt())) {
            return Optional.of(charger);
        }
        return context.state()
                .enemies(piece.player())
                .filter(enemy -> piece.distanceTo(enemy) == 0)
                .filter(enemy -> enemy.id().equals(charger) || hasMoved(context, enemy))
                .map(BattleUnit::id)
                .findFirst();
    }

    private static boolean hasMoved(DayOfBattleContext context, BattleUnit unit) {
        BattleUnit was = context.before().get(unit.id());
        return !was.onTable() || !was.ground().equals(unit.ground());
    }

    private static List<BattleUnit> pieces(DayOfBattleState state) {
        return state.where(unit -> unit.kind() == UnitKind.ARTILLERY && unit.onTable());
    }
}
