package herald.rules.diplomacy.orders;

/** The three kinds of step. A few words read differently in each: "A Par" holds in one, and is built in another. */
public enum Phase {
    MOVEMENT,
    RETREATS,
    ADJUSTMENTS
}
