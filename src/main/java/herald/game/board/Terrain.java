package herald.game.board;

/** How a place's ground is drawn. The rule set decides what effect the ground has on an army. */
public enum Terrain {
    PLAIN,
    FOREST,
    HILLS,
    MOUNTAINS,
    MARSH,
    DESERT,
    OASIS,
    ISLAND,
    RIVER,
    COASTAL_WATER,
    SEA,
    IMPASSABLE,
    SAND_HILL,
    CAMP;

    public boolean isWater() {
        return this == SEA || this == COASTAL_WATER;
    }
}
