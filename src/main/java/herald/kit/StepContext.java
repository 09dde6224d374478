package herald.kit;

import herald.game.Answers;
import herald.game.Ending;
import herald.game.Position;
import herald.game.Resolution;
import herald.game.Step;
import herald.game.battle.FoughtBattle;
import herald.game.dice.Dice;
import herald.game.order.Intent;
import herald.game.report.Reporter;
import herald.game.report.Verdict;
import herald.game.table.Faults;
import herald.game.table.Table;
import herald.game.table.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Holds the state, orders and log while one step is resolved. A rule set extends it with whatever else its rules share, such as accounts.
 *
 * @param <S> the rule set's state
 * @param <C> what its orders ask for
 */
public abstract class StepContext<S, C extends Intent> {
    private final StepStart start;
    private final StepOrders<C> orders;
    private final StepWaits waits;
    private final List<FoughtBattle> battles = new ArrayList<>();
    private S state;
    private Optional<Ending> ending = Optional.empty();
    private Tables extras = Tables.NONE;

    /** Creates a context. The rules may change {@code state}, so a mutable state must be a copy of the position's. */
    protected StepContext(S state, StepStart start, StepOrders<C> orders) {
        this.state = state;
        this.start = start;
        this.orders = orders;
        this.waits = new StepWaits(start.answers());
    }

    /** The working state, which becomes the position after the step. */
    public final S state() {
        return state;
    }

    /** Replaces the working state, for a rule set whose state is immutable. */
    public final void replaceState(S next) {
        state = next;
    }

    public final Step step() {
        return start.step();
    }

    public final Answers answers() {
        return start.answers();
    }

    public final Dice dice() {
        return start.dice();
    }

    public final Faults faults() {
        return start.faults();
    }

    public final StepLog log() {
        return start.log();
    }

    public final StepOrders<C> orders() {
        return orders;
    }

    public final StepWaits waits() {
        return waits;
    }

    /** Ends the campaign with this step. */
    public final void endCampaign(Ending how) {
        ending = Optional.of(how);
    }

    /** Records a battle that has been settled, so that house rules can act on it. */
    public final void recordBattle(FoughtBattle battle) {
        battles.add(battle);
    }

    /** Adds a table that is not part of the position to the moderator's folder. */
    public final void exportExtra(Table table) {
        extras = extras.with(table);
    }

    /** Runs at the end of every step, after the step's handler. A rule set may override it. */
    protected void finish() {}

    /** Sorts the verdicts for the report. They arrive in the order in which the orders were sent, which the default keeps. */
    protected List<Verdict> arrange(List<Verdict> verdicts) {
        return verdicts;
    }

    final Resolution resolution(Function<S, Position> positionOf) {
        finish();
        arrange(orders.close()).forEach(verdict -> log().add(Reporter.ORDERS, verdict));
        return Resolution.of(positionOf.apply(state), log().report(), log().scene(), waits.all())
                .endingIn(ending)
                .exporting(extras)
                .settling(battles);
    }
}
