package herald.engine.simulation;

import herald.game.OwnRule;
import herald.game.report.Audience;
import herald.game.report.Figure;
import herald.game.table.Location;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The combined results of a number of random campaigns. */
public final class Simulation {
    /** A fault as it was first met, and how many campaigns it stopped. */
    public record Stoppage(SimulationFault first, int campaigns) {
        /** Says how to reproduce the fault: its seed and step. */
        public Message when() {
            return Message.of("simulate.fault.when")
                    .with("count", campaigns)
                    .with("seed", Long.toString(first.seed()))
                    .with("step", first.step().toString());
        }
    }

    private record Series(PlayerId player, Message name) {}

    private final List<OwnRule> ownRules;
    private final List<Integer> lengths = new ArrayList<>();
    private final Map<PlayerId, Integer> wins = new HashMap<>();
    private final RuleUse use = new RuleUse();
    private final Map<List<String>, ValueRange> values = new LinkedHashMap<>();
    private final Map<List<?>, Stoppage> stoppages = new LinkedHashMap<>();
    private final List<Map<Series, DoubleSummaryStatistics>> standings = new ArrayList<>();
    private int campaigns;
    private int stopped;
    private int unwon;

    Simulation(List<OwnRule> ownRules) {
        this.ownRules = ownRules;
    }

    void add(SimulatedCampaign campaign) {
        campaigns++;
        stopped += campaign.faults().isEmpty() ? 0 : 1;
        campaign.ending().ifPresent(ending -> {
            lengths.add(campaign.turns());
            ending.winners().forEach(winner -> wins.merge(winner, 1, Integer::sum));
            unwon += ending.winners().isEmpty() ? 1 : 0;
        });
        use.add(campaign.use());
        campaign.values()
                .ranges(campaign.seed())
                .forEach(range -> values.merge(List.of(range.table(), range.column()), range, ValueRange::plus));
        addFaults(campaign.faults());
        addStandings(campaign.standings());
    }

    /** Groups faults by kind and cell, so that one mistake is listed once. The row is ignored in a generated sheet or an export. */
    private void addFaults(List<SimulationFault> faults) {
        Set<List<?>> met = new HashSet<>();
        for (SimulationFault found : faults) {
            Location at = found.fault().at();
            boolean typed = !at.sheet().isEmpty() || at.file().contains("/");
            List<?> kind = List.of(
                    typed ? at : at.at(0, at.column()), found.fault().cause().key());
            if (met.add(kind)) {
                stoppages.merge(
                        kind, new Stoppage(found, 1), (old, again) -> new Stoppage(old.first(), old.campaigns() + 1));
            }
        }
    }

    private void addStandings(List<List<Figure>> byTurn) {
        for (int turn = 0; turn < byTurn.size(); turn++) {
            if (standings.size() == turn) {
                standings.add(new LinkedHashMap<>());
            }
            for (Figure figure : byTurn.get(turn)) {
                standings
                        .get(turn)
                        .computeIfAbsent(
                                new Series(figure.player(), figure.series()), any -> new DoubleSummaryStatistics())
                        .accept(figure.amount());
            }
        }
    }

    public int campaigns() {
        return campaigns;
    }

    /** How many campaigns a fault stopped. */
    public int stopped() {
        return stopped;
    }

    /** How many campaigns ran out of turns. */
    public int unfinished() {
        return campaigns - stopped - lengths.size();
    }

    /** How many campaigns ended with no winner. */
    public int unwon() {
        return unwon;
    }

    /** The turns that each campaign took to end, shortest first. */
    public List<Integer> lengths() {
        return lengths.stream().sorted().toList();
    }

    /** How many campaigns the player won, alone or with others. */
    public int wins(PlayerId player) {
        return wins.getOrDefault(player, 0);
    }

    public List<OwnRule> ownRules() {
        return ownRules;
    }

    /** The moderator's rules that never did anything, or his orders that were never carried out. */
    public List<OwnRule> unused(OwnRule.Kind kind) {
        return ownRules.stream()
                .filter(rule -> rule.kind() == kind && use.of(rule) == 0)
                .toList();
    }

    public RuleUse use() {
        return use;
    }

    /** The columns whose numbers ever differed. */
    public List<ValueRange> values() {
        return values.values().stream()
                .filter(range -> range.least() < range.most())
                .toList();
    }

    public List<ValueRange> runaways() {
        return values().stream().filter(range -> range.runaways() > 0).toList();
    }

    public List<Stoppage> stoppages() {
        return List.copyOf(stoppages.values());
    }

    /** The standings at the start and after each turn, averaged over the campaigns that lasted so long. */
    public List<List<Figure>> meanStandings() {
        return standings.stream()
                .map(turn -> turn.entrySet().stream().map(Simulation::mean).toList())
                .toList();
    }

    private static Figure mean(Map.Entry<Series, DoubleSummaryStatistics> amounts) {
        double mean = Math.round(10 * amounts.getValue().getAverage()) / 10.0;
        return new Figure(
                amounts.getKey().player(), amounts.getKey().name(), Figure.Measure.OTHER, mean, Audience.MODERATOR);
    }
}
