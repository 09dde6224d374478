package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.board.Point;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A unit, a leader or a hero, as listed in one row of the Forces table.
 *
 * @param at its centre, or null while it is off the table
 * @param attachedTo the unit that a leader or hero is with, or with which he left the table
 */
record BattleUnit(
        Profile profile,
        @Nullable Point at,
        double facing,
        Strength strength,
        Condition condition,
        @Nullable ForceId attachedTo,
        boolean hidden,
        ThisTurn turn) {
    /**
     * The facts about a force that play does not change.
     *
     * @param range the range of its missiles. With 0, artillery reaches the whole table and other troops cannot shoot (B19)
     * @param troop its type of element in a map campaign
     */
    record Profile(
            ForceId id,
            PlayerId player,
            UnitKind kind,
            Point size,
            int armour,
            double move,
            double range,
            boolean trained,
            String troop) {}

    /**
     * The effects of this turn's orders that the results still need.
     *
     * @param firedAt the target of a piece of artillery
     * @param chargedBy a unit whose charge reached the piece, and if possible one at which the piece did not fire (B14)
     */
    record ThisTurn(
            boolean regrouped,
            boolean underFire,
            int strikes,
            @Nullable ForceId firedAt,
            @Nullable ForceId chargedBy) {
        static final ThisTurn NONE = new ThisTurn(false, false, 0, null, null);

        ThisTurn afterRegrouping() {
            return new ThisTurn(true, underFire, strikes, firedAt, chargedBy);
        }

        ThisTurn afterFire(int more) {
            return new ThisTurn(regrouped, true, strikes + more, firedAt, chargedBy);
        }

        ThisTurn afterFiringAt(ForceId target) {
            return new ThisTurn(regrouped, underFire, strikes, target, chargedBy);
        }

        ThisTurn afterChargeBy(ForceId attacker) {
            return new ThisTurn(regrouped, underFire, strikes, firedAt, attacker);
        }
    }

    ForceId id() {
        return profile.id();
    }

    PlayerId player() {
        return profile.player();
    }

    UnitKind kind() {
        return profile.kind();
    }

    /** Returns the message for the key, with the parameter {@code force} set to this force. */
    Message message(String key) {
        return MESSAGES.of(key).with("force", id());
    }

    int companies() {
        return strength.companies();
    }

    boolean isCharacter() {
        return kind().isCharacter();
    }

    boolean canShoot() {
        return kind() == UnitKind.ARTILLERY || profile.range() > 0;
    }

    /** Returns how many companies an oasis can give back, which are only those that were lost as casualties (B9). */
    int restorable() {
        int missing = strength.full() - strength.companies();
        return Math.max(
                0, kind() == UnitKind.HORSE_ARCHERS ? Math.min(missing, strength.lost()) : missing - strength.fled());
    }

    boolean onTable() {
        return at != null;
    }

    /** Returns whether these are horse archers with no company left. */
    boolean isDispersed() {
        return kind() == UnitKind.HORSE_ARCHERS && strength.companies() == 0;
    }

    boolean isSweptAwayCharacter() {
        return kind().isCharacter() && condition == Condition.SWEPT_AWAY;
    }

    /** Returns the centre of a unit, which must be on the table. */
    Point centre() {
        return requireNonNull(at);
    }

    GroundArea ground() {
        return new GroundArea(
                centre(), facing, profile.size().x(), profile.size().y());
    }

    double distanceTo(BattleUnit other) {
        return ground().distanceTo(other.ground());
    }

    BattleUnit placed(@Nullable Point point, double degrees) {
        return new BattleUnit(profile, point, degrees, strength, condition, attachedTo, hidden, turn);
    }

    BattleUnit with(Strength other) {
        return new BattleUnit(profile, at, facing, other, condition, attachedTo, hidden, turn);
    }

    BattleUnit with(ThisTurn other) {
        return new BattleUnit(profile, at, facing, strength, condition, attachedTo, hidden, other);
    }

    BattleUnit in(Condition other) {
        return new BattleUnit(profile, at, facing, strength, other, attachedTo, hidden, turn);
    }

    BattleUnit attached(@Nullable ForceId host) {
        return new BattleUnit(profile, at, facing, strength, condition, host, hidden, turn);
    }

    BattleUnit ownedBy(PlayerId heir) {
        Profile handed = new Profile(
                id(),
                heir,
                kind(),
                profile.size(),
                profile.armour(),
                profile.move(),
                profile.range(),
                profile.trained(),
                profile.troop());
        return new BattleUnit(handed, at, facing, strength, condition, attachedTo, hidden, turn);
    }

    BattleUnit concealed() {
        return new BattleUnit(profile, at, facing, strength, condition, attachedTo, true, turn);
    }

    BattleUnit revealed() {
        return new BattleUnit(profile, at, facing, strength, condition, attachedTo, false, turn);
    }

    /** Returns the companies in each rank, from the front, for a unit of that kind and size (B2). */
    static List<Integer> ranks(UnitKind kind, int companies) {
        if (kind != UnitKind.HORSE_ARCHERS) {
            return List.of(companies);
        }
        return switch (companies) {
            case 0, 1 -> List.of(1);
            case 2 -> List.of(1, 1);
            case 3 -> List.of(2, 1);
            case 4 -> List.of(2, 2);
            default -> List.of(companies / 2, 1, (companies - 1) / 2);
        };
    }
}
