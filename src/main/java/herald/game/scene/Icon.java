package herald.game.scene;

/** The picture with which a marker is drawn. */
public enum Icon {
    ARMY,
    FLEET,
    LEADER,
    /** A prince, a monarch or a warlord. */
    SOVEREIGN,
    GARRISON,
    OUTPOST,
    TOWN,
    CITY,
    CAPITAL,
    RAZED,
    INCOME,
    BATTLE,
    SIEGE,
    BLOCKADE,
    STAND_OFF,
    MUD,
    SNOW,
    SANDSTORM,
    STORM,
    FOOT,
    HORSE,
    HORSE_ARCHERS,
    SKIRMISHERS,
    ARTILLERY,
    HERO,
    /** A value of the place, such as its income or its armies. Only the badge is drawn. */
    VALUE
}
