package herald.engine.simulation;

import herald.engine.StepInput;
import herald.engine.Umpire;
import herald.engine.history.Outcome;
import herald.game.Ending;
import herald.game.Step;
import herald.game.Survey;
import herald.game.dice.HandDice;
import herald.game.dice.Secret;
import herald.game.report.Figure;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One random campaign, which is played through the same {@link Umpire} as a real one, and what happened in it. */
final class SimulatedCampaign {
    /** How many times a random result that the rules refuse is corrected before the refusal counts as a fault. */
    private static final int MOST_MENDS = 5;

    private final Simulator simulator;
    private final long seed;
    private final Umpire umpire;
    private final Random random;
    private final List<List<Figure>> standings = new ArrayList<>();
    private final ValueHistory values = new ValueHistory();
    private final RuleUse use = new RuleUse();
    private final List<SimulationFault> faults = new ArrayList<>();
    private Step step;
    private Tables position;
    private Table sheet = Table.absent("", Location.ofFile(""));
    private @Nullable Ending ending;

    SimulatedCampaign(Simulator simulator, long seed) {
        this.simulator = simulator;
        this.seed = seed;
        umpire = new Umpire(simulator.rules(), simulator.setups(), new Faults());
        // The seed is mixed first, because Random's first numbers are very similar for consecutive seeds.
        random = new Random(new SplittableRandom(seed).nextLong());
        step = simulator.first();
        position = simulator.start();
    }

    /** Plays until the campaign ends, meets a fault or runs out of turns. */
    SimulatedCampaign play() {
        Faults found = new Faults();
        try {
            endTurn(umpire.read(position, step, found).survey());
            step = umpire.reached(step, position, found);
            while (ending == null && !found.any() && step.turn() <= simulator.lastTurn()) {
                playStep(found);
            }
        } catch (RuntimeException e) {
            found.add(
                    Location.ofFile(simulator.rules().name()),
                    Message.of("simulate.fault.crash").with("cause", e.toString()));
        }
        found.all().forEach(fault -> faults.add(new SimulationFault(seed, step, fault, sheet)));
        return this;
    }

    private void playStep(Faults found) {
        Secret secret = new Secret("simulation " + seed).ofTurn(step.turn(), 0);
        sheet = sheet.withRows(List.of());
        Umpire.OpenStep open = umpire.open(step, position, secret, HandDice.NONE, found);
        if (found.any()) {
            return;
        }
        Umpire.Played played =
                umpire.spec(step).takesOrders() ? playOrders(open, secret, found) : playResults(open, secret, found);
        played.waiting().stream()
                .filter(wait -> !wait.hasDefault() && !found.any())
                .forEach(wait ->
                        found.add(sheet.at(), Message.of("simulate.fault.stuck").with("what", wait.what())));
        if (!found.any()) {
            use.count(open.notices().plus(played.outcome().report()));
            advance(played.outcome(), found);
        }
    }

    private Umpire.Played playOrders(Umpire.OpenStep open, Secret secret, Faults found) {
        // A step in which nobody owes anything closes by itself, so nobody could send an order for it.
        List<PlayerId> players = open.waiting().isEmpty()
                ? List.of()
                : umpire.referee(step.turn()).roster().playing();
        sheet = new RandomOrderSheet(open.position(), step, random).of(players);
        return playSheet(open, secret, found);
    }

    private Umpire.Played playResults(Umpire.OpenStep open, Secret secret, Faults found) {
        RandomResultSheet results =
                new RandomResultSheet(umpire.spec(step).sheet(), umpire.referee(step.turn()), position, random);
        results.fill(umpire.form(open), open.waiting());
        for (int mends = 0; ; mends++) {
            Faults trial = new Faults();
            sheet = results.table();
            Umpire.Played played = playSheet(open, secret, trial);
            if (mends == MOST_MENDS || !results.mend(trial.all())) {
                found.addAll(trial);
                return played;
            }
        }
    }

    private Umpire.Played playSheet(Umpire.OpenStep open, Secret secret, Faults found) {
        return umpire.play(open, new StepInput(List.of(sheet), List.of(), HandDice.NONE), secret, null, found);
    }

    private void advance(Outcome outcome, Faults found) {
        position = outcome.position();
        ending = outcome.ending();
        Step next = ending == null ? umpire.reached(umpire.following(step), position, found) : step;
        if (ending != null || next.turn() > step.turn()) {
            endTurn(outcome.after());
        }
        step = found.any() ? step : next;
    }

    private void endTurn(Survey survey) {
        standings.add(survey.figures());
        values.add(position);
    }

    long seed() {
        return seed;
    }

    /** How many turns were played to their end, or to the campaign's. */
    int turns() {
        return Math.max(0, standings.size() - 1);
    }

    Optional<Ending> ending() {
        return Optional.ofNullable(ending);
    }

    /** The standings at the start, and after each turn. */
    List<List<Figure>> standings() {
        return standings;
    }

    ValueHistory values() {
        return values;
    }

    RuleUse use() {
        return use;
    }

    List<SimulationFault> faults() {
        return faults;
    }
}
