package herald.game.battle;

/** How a tabletop game ended, as given in the column {@code Ending}. */
public enum BattleEnding {
    FOUGHT,
    WITHDREW,
    UNFINISHED
}
