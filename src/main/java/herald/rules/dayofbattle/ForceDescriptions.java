package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.board.Point;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Describes a force for the roster, the forms and the map. */
record ForceDescriptions(DayOfBattleState state) {
    static Message point(Point point) {
        return MESSAGES.of("point").with("x", point.x()).with("y", point.y());
    }

    static Message where(BattleUnit unit) {
        if (unit.onTable()) {
            return MESSAGES.of("where").with("at", point(unit.centre())).with("facing", unit.facing());
        }
        boolean mayReturn = unit.companies() > 0 || unit.kind() == UnitKind.HORSE_ARCHERS;
        return MESSAGES.of(mayReturn ? "where.off" : "where.lost");
    }

    /** Adds the parameters {@code strength} and {@code state} to a message. */
    static Message withStrength(Message message, BattleUnit unit) {
        Value strength = unit.isCharacter() ? Words.NONE : unit.strength().message();
        return message.with("strength", strength).with("state", unit.condition().message());
    }

    /** Returns the four hints on the unit's line of a form. */
    List<Value> hints(BattleUnit unit, Value first) {
        return List.of(first, where(unit), withStrength(MESSAGES.of("hint.strength"), unit), notes(unit));
    }

    /**
     * Returns the visible units that touch an enemy, can shoot or be shot at, or have a modifier from being under fire.
     * Their attached leaders and heroes are included.
     */
    List<BattleUnit> inAction() {
        List<BattleUnit> inSight = state.where(unit -> unit.onTable() && !state.isHidden(unit));
        Set<ForceId> acting = new HashSet<>();
        for (BattleUnit unit : inSight) {
            List<ForceId> targets = Shooting.targetsInReach(state, unit);
            acting.addAll(targets);
            if (!targets.isEmpty() || !touching(unit).isEmpty() || unit.turn().underFire()) {
                acting.add(unit.id());
            }
        }
        return inSight.stream()
                .filter(unit -> acting.contains(unit.id()) || acting.contains(unit.attachedTo()))
                .toList();
    }

    /** Returns the unit's row in the table of units in action, which the results step announces. */
    List<Value> figures(BattleUnit unit) {
        Value armour =
                unit.isCharacter() ? Words.NONE : new Amount(unit.profile().armour());
        return List.of(
                unit.id(),
                unit.player(),
                where(unit),
                withStrength(MESSAGES.of("hint.strength"), unit),
                armour,
                notes(unit));
    }

    private List<ForceId> touching(BattleUnit unit) {
        return state.enemiesInSight(unit.player()).stream()
                .filter(enemy -> unit.attachedTo() == null && unit.ground().isWithin(0, enemy.ground()))
                .map(BattleUnit::id)
                .toList();
    }

    /** Lists the unit's dice, what it can shoot at, and the modifiers that apply to it next. */
    Value notes(BattleUnit unit) {
        List<Message> notes = new ArrayList<>();
        if (unit.onTable()) {
            noteShooting(unit, notes);
            noteSituation(unit, notes);
        } else if (state.isAway(unit) && unit.kind() == UnitKind.LEADER) {
            notes.add(modifier("note.initiative", DayOfBattleNumber.INITIATIVE_AWAY));
        }
        return notes.isEmpty() ? Words.NONE : Listing.of(Listing.Joint.SEMICOLON, notes);
    }

    private void noteShooting(BattleUnit unit, List<Message> notes) {
        if (unit.kind() == UnitKind.HORSE_ARCHERS) {
            int dice = unit.companies();
            notes.add(MESSAGES.of("note.horse-archers").with("shoot", dice).with("melee", Math.floorDiv(dice, 2)));
        } else if (unit.kind() == UnitKind.ARTILLERY) {
            notes.add(MESSAGES.of("note.artillery"));
        }
        List<ForceId> targets = Shooting.targetsInReach(state, unit);
        if (!targets.isEmpty()) {
            notes.add(MESSAGES.of("note.in-range").with("enemies", Listing.and(targets)));
        }
    }

    private void noteSituation(BattleUnit unit, List<Message> notes) {
        if (unit.attachedTo() != null) {
            notes.add(MESSAGES.of("note.attached").with("host", unit.attachedTo()));
        }
        if (unit.turn().strikes() > 0) {
            notes.add(MESSAGES.of("note.strikes").with("strikes", unit.turn().strikes()));
        }
        if (unit.turn().underFire() && !unit.profile().trained()) {
            notes.add(modifier("note.morale", DayOfBattleNumber.ARTILLERY_MORALE));
        }
        if (unit.turn().chargedBy() != null) {
            notes.add(MESSAGES.of(
                    unit.turn().chargedBy().equals(unit.turn().firedAt()) ? "note.at-risk" : "note.overrun"));
        }
        if (unit.turn().regrouped()) {
            notes.add(MESSAGES.of("note.only-react"));
        }
        List<ForceId> touching = touching(unit);
        if (!touching.isEmpty()) {
            notes.add(MESSAGES.of("note.contact").with("enemies", Listing.and(touching)));
        }
    }

    private Message modifier(String key, DayOfBattleNumber number) {
        return MESSAGES.of(key).with("modifier", state.setup().numbers().get(number));
    }
}
