package herald.rules.diplomacy.judge;

/** When an army that could walk to a province goes by sea instead. The playing sites differ on this (D1). */
public enum ConvoyToNeighbour {
    /** If its order says so, or one of its player's own fleets convoys it. With no convoy it then stays put. */
    BY_INTENT,
    /** The same, but it walks after all if no chain of fleets is ordered to carry it. */
    BY_INTENT_OR_LAND,
    /** Only if its order says so. */
    ONLY_IF_ORDERED
}
