package herald.formula.house;

import herald.formula.effects.StepRun;
import herald.formula.rulebook.ResultCells;
import herald.formula.state.BattleColumns;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.PlayFault;
import herald.game.Answers;
import herald.game.GivenOrder;
import herald.game.Position;
import herald.game.Resolution;
import herald.game.RuleSet;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Wait;
import herald.game.battle.BattleSheet;
import herald.game.battle.Contender;
import herald.game.battle.FoughtBattle;
import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.dice.Dice;
import herald.game.report.Reporter;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Plays a sheet of results: the game's battles, the {@code each battle} rules for them, and then the battles that rules have declared. */
record HouseBattles(HouseReferee rules, Position game, Step step, Answers answers, StepRun run, Faults faults)
        implements HousePlay {
    /** The column by which a rule can tell a battle that the game has resolved from one whose consequences are left to the rules. */
    private static final Column BUILT_IN = Column.yesNo("Built in").remembered();

    static boolean isOfBattles(StepSpec step) {
        return Stream.of(BattleSheet.ATTACKER, BattleSheet.DEFENDER, BattleSheet.WINNER)
                .allMatch(column -> step.sheet().column(column.name()).isPresent());
    }

    /** The table Battles, with the columns of the game's own sheet of results. */
    static TableSpec table(RuleSet game) {
        return BattleColumns.SPEC
                .with(BUILT_IN)
                .with(game.steps().stream()
                        .filter(HouseBattles::isOfBattles)
                        .flatMap(step -> step.sheet().columns().stream())
                        .filter(column -> column.is(Column.Trait.ANSWER)
                                && BattleColumns.SPEC.column(column.name()).isEmpty())
                        .toArray(Column[]::new));
    }

    /** Adds the columns that Columns lists for Battles to a sheet of results, before its report and note. */
    static StepSpec withListedColumns(StepSpec step, List<Row> listings) {
        if (!isOfBattles(step)) {
            return step;
        }
        TableSpec sheet = step.sheet();
        Stream<Column> listed = listings.stream()
                .filter(row -> Spelling.same(row.text(ColumnsSheet.TABLE), BattleColumns.SPEC.name())
                        && row.has(ColumnsSheet.COLUMN)
                        && !row.has(ColumnsSheet.FORMULA))
                .map(row -> ColumnsSheet.declared(row).answer())
                .filter(column -> sheet.column(column.name()).isEmpty()
                        && BattleColumns.SPEC.column(column.name()).isEmpty());
        List<Column> columns = Stream.of(
                        sheet.with(listed.toArray(Column[]::new)).columns())
                .flatMap(List::stream)
                .sorted(Comparator.comparing(column -> column.is(Column.Trait.COSMETIC)))
                .toList();
        return new StepSpec(
                step.name(), new TableSpec(sheet.name(), sheet.role(), sheet.key(), columns), step.schedule());
    }

    @Override
    public Resolution builtIn(Predicate<GivenOrder> admitted, Dice dice) {
        List<Row> rest = new ArrayList<>(answers.results());
        rest.removeAll(declaredResults());
        return game.resolve(
                step,
                new Answers(answers.orders(), answers.done(), answers.heardFrom(), rest, answers.secondOrder()),
                dice,
                faults);
    }

    @Override
    public Resolution own(Resolution played, Reporter reporter, Dice dice) {
        play(played.battles());
        List<Wait> declared = rules.declared().resolve(declaredResults(), run, reporter, dice, faults);
        return played.waitingFor(
                Stream.concat(played.waiting().stream(), declared.stream()).toList());
    }

    private List<Row> declaredResults() {
        return rules.declared()
                .resultsAmong(
                        answers.results(), rules.book().query(run.evaluation().before()));
    }

    /** Runs the {@code each battle} rules for the battles, in the order of the sheet's rows. */
    private void play(List<FoughtBattle> battles) {
        for (FoughtBattle fought : battles.stream()
                .sorted(Comparator.comparingInt(one -> one.row().at().row()))
                .toList()) {
            Faults found = new Faults();
            GameRow battle = add(fought, found);
            faults.addAll(found);
            try {
                if (!found.any()) {
                    rules.book().playBattle(battle, run);
                }
            } catch (PlayFault fault) {
                throw fault.during(Message.of("own.during.result")
                        .with("battle", fought.battle().id())
                        .with("where", fought.row().at().toString()));
            }
        }
    }

    private GameRow add(FoughtBattle fought, Faults found) {
        GameState state = run.state();
        PendingBattle pending = fought.battle();
        GameRow place =
                state.find(state.model().places(), pending.place().code()).orElseThrow();
        Function<Role, GameRow> side = role -> side(pending.side(role), place);
        GameRow battle = BattleColumns.add(
                state, side.apply(Role.ATTACKER), side.apply(Role.DEFENDER), place, BattleColumns.State.FOUGHT);
        state.set(battle, BattleColumns.ATTACKING_PLAYER, player(pending.attacker()));
        state.set(battle, BattleColumns.DEFENDING_PLAYER, player(pending.defender()));
        state.set(battle, BUILT_IN, Datums.YES);
        Role winner = fought.winner();
        if (winner != null) {
            state.set(battle, BattleColumns.WINNER, side.apply(winner));
            state.set(battle, BattleColumns.LOSER, side.apply(winner.other()));
        }
        for (GameColumn column : battle.table().columns()) {
            if (!column.isComputed() && BattleColumns.SPEC.column(column.name()).isEmpty()) {
                // Faults in the game's own columns are ignored: the game has checked them, and may accept wordings that
                // formulas do not.
                Faults its = column.isListed() ? found : new Faults();
                fought.row()
                        .typed(column.name())
                        .filled()
                        .ifPresent(cell -> state.set(
                                battle, column, ResultCells.read(cell, battle, column, run.evaluation(), its)));
            }
        }
        return battle;
    }

    /** Returns the row for a side: its first force, even if the battle destroyed it, or the place for a garrison or a militia. */
    private GameRow side(Contender side, GameRow place) {
        GameState before = run.evaluation().before();
        return Optional.of(side)
                .filter(any -> !(side.shown() instanceof PlaceId))
                .flatMap(any -> before.find(before.model().forces(), side.spelt()))
                .orElse(place);
    }

    private Datum player(Contender side) {
        return run.state()
                .find(run.state().model().players(), side.player().name())
                .orElseThrow();
    }
}
