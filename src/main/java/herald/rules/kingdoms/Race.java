package herald.rules.kingdoms;

/**
 * A player's race and its special rules.
 *
 * @param hiddenHolds whether entering a mountain province still needs a roll for the pass when this race has a
 *     settlement there (K11)
 * @param borrowedMachines the troops that the race fields in place of free war machines, if it has none of its own
 *     (K15)
 */
record Race(String name, boolean hiddenHolds, String borrowedMachines) {
    static final Race UNKNOWN = new Race("", false, "");
}
