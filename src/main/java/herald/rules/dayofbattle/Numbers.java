package herald.rules.dayofbattle;

import herald.game.Setup;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Spelling;

/**
 * The numbers and options of the rules, each of which is a setting. Distances are in inches.
 *
 * @param turnLimit 0 if there is none
 */
record Numbers(
        int turnLimit,
        Hiding hiding,
        double keepAway,
        double oasisDistance,
        double rallyDistance,
        int missileArc,
        int mostHorseArchers,
        int artilleryStrikes,
        int artilleryMorale,
        int initiativeAway) {
    static final int MOST = 1000;

    /** Which units may be hidden (B16). */
    enum Hiding {
        ANY,
        SKIRMISHERS,
        NONE;

        boolean allows(Kind kind) {
            return this == ANY || (this == SKIRMISHERS && kind.skirmishes());
        }
    }

    static Numbers read(Setup setup, Faults faults) {
        Cell limit = setup.setting(Columns.TURN_LIMIT);
        return new Numbers(
                Spelling.same(limit.text(), Columns.TURN_LIMIT.fallback()) ? 0 : limit.count(faults),
                setup.setting(Columns.HIDDEN_UNITS).choice(Hiding.class, faults),
                inches(setup.setting(Columns.KEEP_AWAY), 0, faults),
                inches(setup.setting(Columns.OASIS_DISTANCE), 0, faults),
                inches(setup.setting(Columns.RALLY_DISTANCE), 0, faults),
                setup.setting(Columns.MISSILE_ARC).whole(1, 360, faults),
                setup.setting(Columns.MOST_HORSE_ARCHERS).whole(1, MOST, faults),
                setup.setting(Columns.ARTILLERY_STRIKES).whole(0, MOST, faults),
                setup.setting(Columns.ARTILLERY_MORALE).whole(-MOST, 0, faults),
                setup.setting(Columns.INITIATIVE_AWAY).whole(0, MOST, faults));
    }

    static double inches(Cell cell, double least, Faults faults) {
        return cell.number(least, MOST, faults);
    }
}
