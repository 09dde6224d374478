package herald.formula.effects;

import static java.util.Objects.requireNonNull;

import herald.formula.language.ColumnFormulas;
import herald.formula.language.Comparisons;
import herald.formula.language.Evaluation;
import herald.formula.language.RuleInvocation;
import herald.formula.state.BattleColumns;
import herald.formula.state.CellValues;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.PlayFault;
import herald.formula.state.Secrecy;
import herald.formula.state.ValueType;
import herald.formula.syntax.SourceText;
import herald.game.Ending;
import herald.game.dice.Dice;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.table.Common;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays one step's orders and rules on a state, making and logging each change. */
public final class StepRun {
    private static final int LONGEST_NAME = 80;

    /**
     * A force's move, or its arrival as a new force.
     *
     * @param from blank for a new force
     * @param path the places that it entered, of which the last is where it ended
     */
    public record Move(GameRow force, Datum from, List<GameRow> path) {
        public GameRow to() {
            return path.get(path.size() - 1);
        }
    }

    public record Win(PlayerId player, String rule) {}

    private final GameState state;
    private final Evaluation evaluation;
    private final ChangeLog log;
    private final List<Move> moves = new ArrayList<>();
    private final List<Win> wins = new ArrayList<>();
    private final ChangeSources sources = new ChangeSources();
    private boolean inOrder;

    /** Starts a run that changes the state in place. {@code BEFORE} reads the state as it is at this call. */
    public StepRun(GameState state, ColumnFormulas columns, Dice dice) {
        this.state = state;
        this.evaluation = new Evaluation(state, columns, dice);
        this.log = new ChangeLog(evaluation);
        evaluation.markBefore();
    }

    public GameState state() {
        return state;
    }

    public Evaluation evaluation() {
        return evaluation;
    }

    public ChangeLog log() {
        return log;
    }

    /** The moves so far, in the order in which they were made. */
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    /** Returns the moves so far, and forgets them. */
    public List<Move> takeMoves() {
        List<Move> taken = List.copyOf(moves);
        moves.clear();
        return taken;
    }

    public List<Win> wins() {
        return List.copyOf(wins);
    }

    /** Announces the winners, if this run or the one that opened its step has named any. */
    public Optional<Ending> ending(List<Win> earlier) {
        List<Win> all = Stream.concat(earlier.stream(), wins.stream()).toList();
        List<PlayerId> winners = all.stream().map(Win::player).distinct().toList();
        if (winners.isEmpty()) {
            return Optional.empty();
        }
        Message how = Message.of("formula.ending").with("winners", Listing.and(winners));
        log.add(Event.of(all.get(0).rule(), how).headline());
        return Optional.of(new Ending(winners, how));
    }

    /** Which lines of which effects have changed the state. */
    public ChangeSources sources() {
        return sources;
    }

    /** Plays a rule or a part of an order, with these values in its first slots. */
    public void play(RuleInvocation invocation, List<? extends Datum> names, Runnable work) {
        evaluation.clearFrom(0);
        for (int slot = 0; slot < names.size(); slot++) {
            evaluation.bind(slot, names.get(slot));
        }
        log.forgetValues();
        evaluation.during(invocation, work);
    }

    /** Runs an order's effect. If a new name is taken or invalid, undoes all of the effect's changes and returns the reason. */
    public Optional<NameTaken> attempt(Effect effect) {
        int movesBefore = moves.size();
        int winsBefore = wins.size();
        Runnable unsay = log.checkpoint();
        List<NameTaken> objections = new ArrayList<>();
        inOrder = true;
        state.attempt(() -> {
            try {
                effect.run(this);
            } catch (NameTaken taken) {
                objections.add(taken);
                moves.subList(movesBefore, moves.size()).clear();
                wins.subList(winsBefore, wins.size()).clear();
                unsay.run();
            }
            return objections.isEmpty();
        });
        inOrder = false;
        return objections.stream().findFirst();
    }

    void line(SourceText source, Effect effect) {
        try {
            evaluation.spend(30);
            log.atLine(source);
            sources.atLine(source);
            effect.run(this);
        } catch (PlayFault fault) {
            throw fault.in(source);
        }
    }

    /** Runs the work for one list item, which is bound to {@code slot}. The variables from that slot on are cleared first. */
    void forItem(int slot, Datum item, Runnable work) {
        evaluation.spend(15);
        evaluation.clearFrom(slot);
        evaluation.bind(slot, item);
        Map<String, Datum> outer = log.valuesRead().latest();
        evaluation.during(evaluation.invocation().about(item), () -> naming(work));
        log.valuesRead().resume(outer);
    }

    /** Runs the work, and adds the current rule and its subjects to any fault. */
    void naming(Runnable work) {
        try {
            work.run();
        } catch (PlayFault fault) {
            RuleInvocation invocation = evaluation.invocation();
            throw fault.inRule(invocation.rule(), invocation.subjects());
        }
    }

    void set(GameRow row, GameColumn column, Datum wanted) {
        if (row.is(GameTable.Kind.FORCES)
                && column.name().equals(Common.PLACE.name())
                && wanted instanceof GameRow place) {
            move(row, List.of(place));
            return;
        }
        if (row.is(GameTable.Kind.FORCES) && column.name().equals(Common.PLAYER.name()) && wanted.isBlank()) {
            throw new PlayFault(Message.of("formula.play.no-player").with("force", row.describe()));
        }
        Datum old = state.get(row, column);
        Datum value = CellValues.stored(column, evaluation.columns().clamp(row, column, wanted, evaluation));
        if (!old.equals(value) && !old.text().equals(value.text())) {
            Audience before = evaluation.visibility().ofChange(row, column);
            state.set(row, column, evaluation.keep(value));
            sources.note(row, column);
            log.changed(
                    row,
                    column,
                    old,
                    before,
                    Comparisons.equal(wanted, value) ? Optional.empty() : Optional.of(wanted));
        }
    }

    void move(GameRow force, List<GameRow> path) {
        Move move = new Move(force, state.get(force, Common.PLACE), path);
        evaluation.spend(100 + path.size());
        if (!move.from().equals(move.to())) {
            state.set(force, Common.PLACE, move.to());
            moves.add(move);
            sources.note(force, force.table().column(Common.PLACE));
            log.moved(move);
        }
    }

    void remove(GameRow row) {
        evaluation.spend(20);
        log.removed(row);
        state.remove(row);
        sources.note(row, row.table().key());
    }

    GameRow createForce(String name, Datum player, Datum place) {
        GameRow force = create(state.model().forces(), name);
        state.set(force, Common.PLAYER, player);
        state.set(force, Common.PLACE, place);
        force.table().column(ColumnsSheet.FROM.name()).ifPresent(from -> state.set(force, from, place));
        if (place instanceof GameRow at) {
            moves.add(new Move(force, Datums.BLANK, List.of(at)));
        }
        log.raised(force);
        return force;
    }

    /** Creates a row. If no key is given, {@link #freeKey} supplies a numbered one. */
    Datum createRow(GameTable table, Map<GameColumn, Datum> values) {
        Datum key = values.containsKey(table.key())
                ? values.getOrDefault(table.key(), Datums.BLANK)
                : freeKey(table, values);
        if (key.isBlank()) {
            return Datums.BLANK;
        }
        GameRow row = create(table, key.text());
        state.set(row, table.key(), key);
        List<GameColumn> given =
                values.keySet().stream().filter(column -> !column.isKey()).toList();
        for (GameColumn column : given) {
            state.set(
                    row,
                    column,
                    evaluation.keep(
                            evaluation.columns().clamp(row, column, requireNonNull(values.get(column)), evaluation)));
        }
        log.created(row, given);
        return row;
    }

    /** Returns an unused numbered key. Secret rows are numbered per owner, since a shared count would reveal how many the others have. */
    private Datum freeKey(GameTable table, Map<GameColumn, Datum> values) {
        Optional<Datum> owner =
                table.ownerColumn().map(values::get).filter(any -> table.key().seenBy() == Secrecy.OWNER);
        String stem = owner.map(player -> player.text() + " ").orElse("")
                + table.key().name();
        for (int number = owner.isPresent() ? 1 : state.list(table).items().size() + 1; ; number++) {
            Datum key = table.key().type().is(ValueType.Kind.NUMBER) ? Datum.of(number) : Datum.of(stem + " " + number);
            evaluation.spend(10);
            if (state.find(table, key.text()).isEmpty()) {
                return key;
            }
        }
    }

    private GameRow create(GameTable table, String name) {
        evaluation.spend(100 + state.list(table).items().size() / 8);
        boolean usable = name.length() <= LONGEST_NAME && name.chars().anyMatch(Character::isLetterOrDigit);
        Optional<GameRow> holder = state.find(table, name);
        if (!usable || holder.isPresent()) {
            Message why = Message.of(usable ? "formula.void.name-taken" : "formula.void.bad-name")
                    .with("name", name.substring(0, Math.min(name.length(), LONGEST_NAME)))
                    .with("most", LONGEST_NAME);
            throw inOrder
                    ? new NameTaken(
                            why, holder.map(evaluation.visibility()::ofRow).orElse(Audience.PUBLIC))
                    : new PlayFault(Message.of("formula.play.cannot-create").with("why", why));
        }
        table.columns().forEach(column -> evaluation.keep(state.start(column)));
        GameRow row = state.create(table, name);
        sources.note(row, table.key());
        return row;
    }

    /** Declares a battle. If no place is given, the defender's place is used, or else the attacker's. */
    void declareBattle(GameRow attacker, GameRow defender, Datum given) {
        Datum place = Stream.of(given, placeOf(defender), placeOf(attacker))
                .filter(one -> !one.isBlank())
                .findFirst()
                .orElse(Datums.BLANK);
        evaluation.spend(100);
        Optional<GameRow> due = BattleColumns.due(state, attacker, defender, place);
        if (due.isPresent()) {
            BattleColumns.mark(state, due.get(), BattleColumns.State.DECLARED);
        } else {
            log.battleDue(BattleColumns.add(state, attacker, defender, place, BattleColumns.State.DECLARED));
        }
    }

    private Datum placeOf(GameRow side) {
        return side.is(GameTable.Kind.PLAYERS) ? Datums.BLANK : state.get(side, Common.PLACE);
    }

    /** Records a winner, unless the player has left the game. */
    void win(PlayerId player) {
        if (!state.model().basis().roster().hasLeft(player)
                && wins.stream().noneMatch(win -> win.player().equals(player))) {
            wins.add(new Win(player, evaluation.invocation().rule()));
        }
    }
}
