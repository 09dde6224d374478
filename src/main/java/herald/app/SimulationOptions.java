package herald.app;

/**
 * The options of a simulation.
 *
 * @param seed the first campaign's seed; the others take the numbers that follow
 * @param turns a campaign that has not ended after this many turns is abandoned
 * @param fromNow whether the campaigns begin at the open step, and not at the campaign's start
 */
public record SimulationOptions(int campaigns, long seed, int turns, boolean fromNow) {}
