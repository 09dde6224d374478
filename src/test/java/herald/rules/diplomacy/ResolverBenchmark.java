package herald.rules.diplomacy;

import herald.rules.diplomacy.judge.Command;
import herald.rules.diplomacy.judge.Deployment;
import herald.rules.diplomacy.orders.Instruction;
import herald.rules.diplomacy.orders.Phase;
import herald.testing.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The movement steps of whole random games, one after another. They are the dearest, so retreats and builds are left out. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class ResolverBenchmark {
    private static final int GAMES = 10;
    private static final int YEARS = 12;

    private record Movement(Theatre theatre, Deployment units, List<Command> commands, List<String> lines) {}

    private final List<Movement> steps = new ArrayList<>();
    private int next;

    @Setup
    public void play() {
        for (int seed = 1; seed <= GAMES; seed++) {
            Random random = new Random(seed);
            Game game = Game.starter(new Diplomacy(), 0, seed).unchecked();
            while (!game.ended() && game.step().turn() <= YEARS) {
                if (Season.of(game.step()).phase == Phase.MOVEMENT) {
                    Deployment units = ((Situation) game.open().position()).standing();
                    List<Command> commands = RandomOrders.of(units, random);
                    steps.add(new Movement(
                            (Theatre) game.referee(),
                            units,
                            commands,
                            commands.stream()
                                    .map(command -> RandomOrders.written(command, units.chart()))
                                    .toList()));
                }
                game.orders(RandomOrders.lines(game, random).toArray(String[]::new));
            }
        }
    }

    @Benchmark
    public Deployment resolved() {
        Movement step = step();
        return step.theatre.judge().resolve(step.units, step.commands).after();
    }

    @Benchmark
    public Deployment parsedAndResolved() {
        Movement step = step();
        List<Command> commands = new ArrayList<>();
        for (String line : step.lines) {
            for (Instruction read :
                    step.theatre.reader().read(line, Phase.MOVEMENT).found().orElseThrow()) {
                commands.add(((Instruction.Direct) read).command());
            }
        }
        return step.theatre.judge().resolve(step.units, commands).after();
    }

    private Movement step() {
        next = (next + 1) % steps.size();
        return steps.get(next);
    }
}
