package herald.engine.simulation;

import herald.engine.SetupTables;
import herald.engine.Umpire;
import herald.game.OwnRule;
import herald.game.RuleSet;
import herald.game.Step;
import herald.game.table.Faults;
import herald.game.table.Tables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Plays seeded random campaigns from one position. The seeds are consecutive, and each campaign depends only on its own seed.
 *
 * @param turns a campaign that has not ended after this many turns is abandoned
 */
public record Simulator(RuleSet rules, SetupTables setups, Step first, Tables start, int turns) {
    /** Campaigns are played in batches of this size and then summed, so that memory use stays low even for thousands. */
    private static final int BATCH = 32;

    /** Plays the campaigns, and tells {@code progress} how many have been played so far. */
    public Simulation run(long firstSeed, int campaigns, IntConsumer progress) {
        Simulation all = new Simulation(ownRules());
        for (int from = 0; from < campaigns; from += BATCH) {
            IntStream.range(from, Math.min(campaigns, from + BATCH))
                    .parallel()
                    .mapToObj(i -> new SimulatedCampaign(this, firstSeed + i).play())
                    .toList()
                    .forEach(all::add);
            progress.accept(all.campaigns());
        }
        return all;
    }

    int lastTurn() {
        return first.turn() + turns - 1;
    }

    /** The moderator's rules that are in force in any of the turns to be played. */
    private List<OwnRule> ownRules() {
        Umpire umpire = new Umpire(rules, setups, new Faults());
        Map<List<?>, OwnRule> byId = new LinkedHashMap<>();
        IntStream.rangeClosed(first.turn(), lastTurn())
                .mapToObj(umpire::referee)
                .distinct()
                .forEach(referee ->
                        referee.ownRules().forEach(rule -> byId.put(List.of(rule.kind(), rule.id()), rule)));
        // Conditions are left out, because random players never give an order that a condition forbids.
        return byId.values().stream()
                .filter(rule -> rule.kind() != OwnRule.Kind.CONDITION)
                .toList();
    }
}
