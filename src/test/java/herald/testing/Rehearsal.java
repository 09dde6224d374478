package herald.testing;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import herald.engine.StepInput;
import herald.engine.Umpire;
import herald.engine.Umpire.OpenStep;
import herald.engine.Umpire.Played;
import herald.game.RuleSet;
import herald.game.StepSpec;
import herald.game.Wait;
import herald.game.dice.HandDice;
import herald.game.dice.Secret;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step that can be tried again and again, since nothing is closed. It is opened once, for the fuzzer's sake. */
public final class Rehearsal {
    private static final Secret SECRET = new Secret("a secret for rehearsals");
    private final RuleSet rules;
    private final Game game;
    private final Table sheet;

    /** Null if the set-up has faults. */
    private final @Nullable OpenStep open;

    /**
     * @param game set up to start at that step
     * @param sheet sound answers for it
     */
    public Rehearsal(RuleSet rules, Game game, Table sheet) {
        this.rules = rules;
        this.game = game;
        this.sheet = sheet;
        open = opened(game);
    }

    private static @Nullable OpenStep opened(Game game) {
        Stage stage = game.stage();
        if (!stage.describe(stage.faults().all()).isEmpty()) {
            return null;
        }
        Faults faults = new Faults();
        OpenStep open = stage.umpire().open(game.step(), game.position(), SECRET, HandDice.NONE, faults);
        if (!stage.describe(faults.all()).isEmpty()) {
            return null;
        }
        new Telling(stage.narrator()).checkWording(open);
        return open;
    }

    public RuleSet rules() {
        return rules;
    }

    public Game game() {
        return game;
    }

    public Table sheet() {
        return sheet;
    }

    public OpenStep open() {
        return requireNonNull(open);
    }

    public StepSpec spec() {
        return game.stage().umpire().spec(game.step());
    }

    /** Every table of the set-up, with those that the rule set supplies. */
    public Tables setUp() {
        return game.stage().setups().in(game.step().turn()).tables();
    }

    /** Plays these answers in place of the sound ones. */
    public void attempt(Table answers) {
        play(answers, List.of());
    }

    /** Plays the sound answers, and then this ruling. */
    public void rule(String ruling) {
        play(
                sheet,
                Table.of("Rulings", List.of("Ruling", "Reason"), List.of(List.of(ruling, "A reason")))
                        .rows());
    }

    /** Either there are faults, all worded, or the step can be told and, if it can close, leaves a position that reads. */
    private void play(Table answers, List<Row> rulings) {
        if (open == null) {
            return;
        }
        Stage stage = game.stage();
        Umpire umpire = stage.umpire();
        Faults faults = new Faults();
        Played played =
                umpire.play(open, new StepInput(List.of(answers), rulings, HandDice.NONE), SECRET, null, faults);
        if (stage.describe(faults.all()).isEmpty()) {
            new Telling(stage.narrator())
                    .checkWording(rules, stage.umpire().referee(stage.first().turn()), played);
        }
        if (!faults.any() && played.waiting().stream().allMatch(Wait::hasDefault)) {
            umpire.reached(umpire.following(open.step()), played.outcome().position(), faults);
            assertThat(stage.describe(faults.all()))
                    .as("faults in the position after %s", open.step())
                    .isEmpty();
        }
    }
}
