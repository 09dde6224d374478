package herald.rules.dayofbattle;

import herald.game.scene.Icon;

/** The kinds of force, with Herald's default values for the cells that a row of Forces leaves blank. */
enum UnitKind {
    HORSE_ARCHERS(Icon.HORSE_ARCHERS, 2, 14, "LH"),
    SKIRMISHERS(Icon.SKIRMISHERS, 2, 8, "Ps"),
    ARTILLERY(Icon.ARTILLERY, 2, 0, "Art"),
    FOOT(Icon.FOOT, 4, 6, "Sp"),
    HORSE(Icon.HORSE, 2, 10, "Cv"),
    LEADER(Icon.LEADER, 1, 12, ""),
    HERO(Icon.HERO, 1, 12, "");

    final Icon icon;
    final int usualFigures;
    final int usualMove;
    final String usualTroop;

    UnitKind(Icon icon, int usualFigures, int usualMove, String usualTroop) {
        this.icon = icon;
        this.usualFigures = usualFigures;
        this.usualMove = usualMove;
        this.usualTroop = usualTroop;
    }

    /** Returns the range of a force whose row gives none (B19). */
    int usualRange() {
        return skirmishes() ? 12 : 0;
    }

    boolean skirmishes() {
        return this == HORSE_ARCHERS || this == SKIRMISHERS;
    }

    /** Returns whether this is a leader or a hero, who is one man and can be attached to a unit. */
    boolean isCharacter() {
        return this == LEADER || this == HERO;
    }
}
