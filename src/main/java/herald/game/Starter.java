package herald.game;

import herald.game.table.Tables;

/**
 * The set-up of a new campaign.
 *
 * @param world the name of a folder of CSV tables among the resources, {@code herald/worlds/NAME/}, or blank
 * @param tables further tables, which replace the world's tables of the same name. Settings need not give {@code Rules}
 *     or {@code Title}
 */
public record Starter(String world, Tables tables) {
    /**
     * The moderator's options for a new campaign.
     *
     * @param players the number of players, or 0 for the rule set's usual world
     * @param seed the random seed; the same seed gives the same world
     */
    public record Wish(int players, long seed) {}

    public static Starter world(String name) {
        return new Starter(name, Tables.NONE);
    }
}
