package herald.formula.own;

import static java.util.Objects.requireNonNull;

import herald.formula.effects.StepRun;
import herald.formula.rulebook.ResultCells;
import herald.formula.state.BattleColumns;
import herald.formula.state.CellValues;
import herald.formula.state.Datum;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.PlayFault;
import herald.game.Wait;
import herald.game.battle.BattleSheet;
import herald.game.battle.PendingBattle;
import herald.game.battle.ResultLine;
import herald.game.battle.ResultRow;
import herald.game.battle.Role;
import herald.game.dice.Dice;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.report.Event;
import herald.game.report.Reporter;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A step of battles: it announces those that are due, reads their results and runs the rules for each. */
final class OwnBattlesStep {
    static final Message SECTION = Message.of("own.section.battles");

    private final BattleReferee rules;
    private final StepRun run;
    private final GameState state;
    private final OwnBattleSheet sheet;
    private final Reporter reporter;

    OwnBattlesStep(BattleReferee rules, StepRun run, Reporter reporter) {
        this.rules = rules;
        this.run = run;
        this.state = run.state();
        this.sheet = new OwnBattleSheet(rules, run.evaluation());
        this.reporter = reporter;
    }

    void announce(TableSpec spec) {
        TableSpec results = new TableSpec(
                spec.name(),
                spec.role(),
                spec.key(),
                spec.columns().stream()
                        .filter(column -> column.content() != Column.Content.PLAYER
                                || BattleColumns.SPEC.column(column.name()).isEmpty())
                        .toList());
        sheet.due()
                .forEach((fixture, battle) -> reporter.add(
                        SECTION,
                        sheet.entry(
                                battle,
                                Stream.concat(
                                                sheet.field(battle).stream(),
                                                Stream.of(howToReport(fixture, battle, results)))
                                        .toList(),
                                null)));
        if (rules.mode() == OwnSettings.BattleMode.REPORTED) {
            reporter.add(
                    SECTION,
                    Event.of("", Message.of("own.battle.how-to-report").with("line", ResultLine.blank("", spec))));
        }
        announceStakes();
    }

    /** Announces the consequences of a result once for all battles, using the text of the battle rules. */
    private void announceStakes() {
        boolean open = rules.mode() == OwnSettings.BattleMode.REPORTED;
        List<Audience> readers = sheet.due().values().stream()
                .map(run.evaluation().visibility()::ofEvent)
                .toList();
        Audience audience = open || readers.stream().anyMatch(Audience::everyone)
                ? Audience.PUBLIC
                : Audience.only(readers.stream()
                        .flatMap(some -> some.players().stream())
                        .distinct()
                        .toList());
        if (open || !readers.isEmpty()) {
            rules.book().battleRules().stream()
                    .filter(rule -> !rule.text().isBlank())
                    .forEach(rule -> reporter.add(
                            SECTION,
                            Event.of(rule.id(), Message.of("formula.words").with("text", rule.text()))
                                    .seenBy(audience)));
        }
    }

    private Message howToReport(PendingBattle fixture, GameRow battle, TableSpec results) {
        return run.evaluation().visibility().ofEvent(battle).everyone()
                ? fixture.howToReport(results)
                : Message.of("own.battle.how-to-report-hidden").with("line", ResultLine.blank(fixture.id(), results));
    }

    /** Plays the results in the order of their rows, and returns what is still awaited. */
    List<Wait> resolve(List<Row> rows, Dice dice, Faults faults) {
        Map<PendingBattle, GameRow> due = sheet.due();
        boolean reported = rules.mode() == OwnSettings.BattleMode.REPORTED;
        Set<Row> forDue = dueRows(rows, due.keySet(), reported);
        Map<Row, ResultRow> results = new HashMap<>();
        BattleSheet.match(
                        List.copyOf(due.keySet()),
                        rows.stream().filter(forDue::contains).toList(),
                        faults)
                .values()
                .forEach(result -> results.put(result.row(), result));
        for (Row row : rows) {
            ResultRow result = results.get(row);
            if (result != null && result.decision() != ResultRow.Decision.BLANK) {
                play(requireNonNull(due.remove(result.fixture())), result, dice, faults);
            } else if (!forDue.contains(row)) {
                playReported(row, dice, faults);
            }
        }
        List<Wait> waits = new ArrayList<>(
                due.values().stream().map(sheet::awaited).distinct().toList());
        if (reported) {
            waits.add(new Wait(List.of(), Message.of("own.battle.wait-reports"), true));
        }
        return waits;
    }

    /**
     * Selects the rows that are results of pending battles. If battles are {@code reported}, as on a club night, only the first row that
     * matches a declared battle is its result, and any other row is a separate battle.
     */
    static Set<Row> dueRows(List<Row> rows, Set<PendingBattle> due, boolean reported) {
        if (!reported) {
            return Set.copyOf(rows);
        }
        return BattleSheet.match(List.copyOf(due), rows, new Faults()).values().stream()
                .map(ResultRow::row)
                .collect(Collectors.toSet());
    }

    private void playReported(Row row, Dice dice, Faults faults) {
        List<GameRow> sides = new ArrayList<>();
        for (Column column : List.of(BattleSheet.ATTACKER, BattleSheet.DEFENDER, BattleSheet.WINNER)) {
            Cell cell = row.cell(column);
            if (cell.isBlank()) {
                faults.add(cell.at(), Message.of("common.cell.required").with("name", column.name()));
                return;
            } else if (!column.equals(BattleSheet.WINNER)) {
                faults.take(cell.at(), rules.roster().names().find(cell.text()))
                        .flatMap(player -> state.find(state.model().players(), player.name()))
                        .ifPresent(sides::add);
            }
        }
        if (sides.size() == 2 && sides.get(0).equals(sides.get(1))) {
            faults.add(row.cell(BattleSheet.DEFENDER).at(), Message.of("own.battle.against-himself"));
        } else if (sides.size() == 2) {
            Datum place = CellValues.read(
                    row.cell(Common.PLACE), state.model().places().rowType(), state, faults);
            GameRow battle = BattleColumns.add(state, sides.get(0), sides.get(1), place, BattleColumns.State.DECLARED);
            PendingBattle fixture = sheet.fixture(battle);
            Row named = row.with(BattleSheet.BATTLE.name(), new Cell(fixture.id(), row.at()));
            BattleSheet.match(List.of(fixture), List.of(named), faults)
                    .values()
                    .forEach(result -> play(battle, result, dice, faults));
        }
    }

    private void play(GameRow battle, ResultRow result, Dice dice, Faults faults) {
        if (result.decision() == ResultRow.Decision.CARRIED_OVER) {
            BattleColumns.mark(state, battle, BattleColumns.State.CARRIED_OVER);
            reporter.add(
                    SECTION,
                    Event.of("", BattleColumns.describe("own.battle.carried-over", state, battle))
                            .seenBy(run.evaluation().visibility().ofEvent(battle)));
            return;
        }
        Faults found = new Faults();
        sheet.resultColumns()
                .forEach(column -> result.typed(column.name())
                        .filled()
                        .ifPresent(cell -> state.set(
                                battle, column, ResultCells.read(cell, battle, column, run.evaluation(), found))));
        faults.addAll(found);
        try {
            record(battle, result, dice);
            if (!found.any()) {
                rules.book().playBattle(battle, run);
            }
        } catch (PlayFault fault) {
            throw fault.during(Message.of("own.during.result")
                    .with("battle", result.fixture().id())
                    .with("where", result.row().at().toString()));
        }
    }

    private void record(GameRow battle, ResultRow result, Dice dice) {
        List<Message> terms = new ArrayList<>(sheet.details(battle, sheet.resultColumns()));
        Optional<Role> winner = result.winner();
        if (result.decision() == ResultRow.Decision.DICE) {
            BattleDice.Settled settled = rules.battleDice().settle(result.fixture(), battle, run.evaluation(), dice);
            winner = Optional.of(settled.winner());
            terms.add(settled.audience().everyone() ? settled.account() : Message.of("own.battle.by-dice"));
            if (!settled.audience().everyone()) {
                run.log().explain(settled.account());
            }
        }
        if (state.model().battles().column(BattleSheet.REPORT.name()).isEmpty()) {
            result.report().ifPresent(terms::add);
        }
        winner.ifPresent(role -> {
            state.set(battle, BattleColumns.WINNER, sheet.side(battle, role));
            state.set(battle, BattleColumns.LOSER, sheet.side(battle, role.other()));
        });
        BattleColumns.mark(state, battle, BattleColumns.State.FOUGHT);
        Message outcome = BattleColumns.describe(
                        winner.isPresent() ? "own.battle.won" : "own.battle.drawn", state, battle)
                .with("winner", state.get(battle, BattleColumns.WINNER).describe())
                .with("loser", state.get(battle, BattleColumns.LOSER).describe());
        Battle fought = sheet.entry(battle, terms, outcome);
        reporter.add(SECTION, fought);
        reporter.add(SECTION, Event.of("", outcome).recap().seenBy(fought.audience()));
    }
}
