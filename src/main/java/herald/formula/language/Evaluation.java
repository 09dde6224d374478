package herald.formula.language;

import static java.util.Objects.requireNonNull;

import herald.formula.state.CellValues;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.ItemList;
import herald.formula.state.PlayFault;
import herald.formula.state.Secrecy;
import herald.formula.state.UnitList;
import herald.formula.state.Visibility;
import herald.formula.syntax.FormulaLimit;
import herald.game.dice.Dice;
import herald.game.report.Audience;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The context in which formulas are evaluated: a state, the values of variables, dice and a work budget. */
public final class Evaluation {
    /** A value, and the audience that may see everything from which it was computed. */
    public record Observed(Datum value, Audience audience) {}

    private final ColumnFormulas columns;
    private final @Nullable RuleDice dice;
    private final GameState present;
    private GameState state;
    private GameState before;
    private Datum[] slots = {};
    private long workLeft;
    private Audience seenBy = Audience.PUBLIC;
    private boolean watchesFog;
    private @Nullable Map<String, Datum> notes;
    private RuleInvocation invocation = RuleInvocation.of("", List.of(), Audience.MODERATOR, Secrecy.ALL);

    /** Creates an evaluation. {@code dice} may be null if no formula that rolls will be evaluated. */
    public Evaluation(GameState state, ColumnFormulas columns, @Nullable Dice dice) {
        this.present = state;
        this.state = state;
        this.before = state;
        this.columns = columns;
        this.dice = dice == null ? null : new RuleDice(dice);
        this.workLeft = FormulaLimit.WORK.most() + (long) FormulaLimit.WORK_PER_ROW.most() * state.size();
    }

    public GameState state() {
        return state;
    }

    public Visibility visibility() {
        return new Visibility(state);
    }

    public ColumnFormulas columns() {
        return columns;
    }

    RuleDice dice() {
        return requireNonNull(dice);
    }

    public RuleInvocation invocation() {
        return invocation;
    }

    public void during(RuleInvocation next, Runnable work) {
        RuleInvocation outer = invocation;
        invocation = next;
        try {
            work.run();
        } finally {
            invocation = outer;
        }
    }

    public void spend(int work) {
        workLeft -= work;
        if (workLeft < 0) {
            throw new PlayFault(FormulaLimit.WORK.exceeded());
        }
    }

    public boolean isExhausted() {
        return workLeft < 0;
    }

    /** Takes a snapshot of the current state for {@code BEFORE} to read. */
    public void markBefore() {
        before = state.copy();
    }

    /** The state that {@code BEFORE} reads. */
    public GameState before() {
        return before;
    }

    Datum inThePast(Computation code) {
        return in(before, code);
    }

    /** Reads the state as it is now, even within {@code BEFORE}. */
    Datum inThePresent(Computation code) {
        return in(present, code);
    }

    private Datum in(GameState other, Computation code) {
        GameState now = state;
        state = other;
        try {
            return code.on(this);
        } finally {
            state = now;
        }
    }

    public Datum get(int slot) {
        Datum value = slot < slots.length ? slots[slot] : null;
        return value == null ? Datums.BLANK : value;
    }

    public void bind(int slot, Datum value) {
        if (slot >= slots.length) {
            slots = Arrays.copyOf(slots, slot + 8);
        }
        slots[slot] = value;
    }

    /** Clears the variables in that slot and all later ones. */
    public void clearFrom(int slot) {
        Arrays.fill(slots, Math.min(slot, slots.length), slots.length, null);
    }

    /** Runs the work with the current variables, and restores them afterwards. */
    public void keepingNames(Runnable work) {
        Datum[] kept = slots.clone();
        work.run();
        slots = kept;
    }

    /** Evaluates a formula with only these values in its first slots. */
    public Datum apply(Formula formula, Datum... arguments) {
        Datum[] outer = slots;
        slots = arguments;
        try {
            return formula.on(this);
        } finally {
            slots = outer;
        }
    }

    /** Reads a cell, and records who may see it. */
    public Datum read(GameRow row, GameColumn column) {
        if (watchesFog || row.table().key().seenBy() != Secrecy.ALL) {
            restrict(
                    watchesFog
                            ? visibility().ofRow(row)
                            : visibility().of(row, row.table().key().seenBy()));
        }
        if (column.seenBy() != Secrecy.ALL) {
            restrict(visibility().of(row, column.seenBy()));
        }
        if (!column.isComputed()) {
            return state.get(row, column);
        }
        Observed result = state.cache().get(column, row, Observed.class, () -> compute(row, column));
        if (!result.audience().everyone() && column.listed(ColumnsSheet.SEEN_BY).isEmpty()) {
            restrict(result.audience());
        }
        return result.value();
    }

    /** Reads a cell for display. A failing formula gives a blank here; its fault is reported when the step is played. */
    public Datum readOrBlank(GameRow row, GameColumn column) {
        try {
            return read(row, column);
        } catch (PlayFault reportedInPlay) {
            return Datums.BLANK;
        }
    }

    private Observed compute(GameRow row, GameColumn column) {
        boolean watched = watchesFog;
        Map<String, Datum> noted = notes;
        watchesFog = false;
        notes = null;
        try {
            return observe(any -> state.has(row) || row.is(GameTable.Kind.FORCES)
                    ? keep(CellValues.stored(column, apply(columns.formula(column), row)))
                    : Datums.BLANK);
        } finally {
            watchesFog = watched;
            notes = noted;
        }
    }

    /** Charges the work budget for a text or army list that will be stored and exported, which limits the position's memory use. */
    public Datum keep(Datum value) {
        spend(value instanceof Datum.Num ? 0 : 4 * value.text().length());
        return value;
    }

    /** Evaluates the code, and finds who may see the columns that it read. */
    public Observed observe(Computation code) {
        Audience outer = seenBy;
        seenBy = Audience.PUBLIC;
        try {
            Datum value = code.on(this);
            return new Observed(value, seenBy);
        } finally {
            seenBy = outer;
        }
    }

    /** Works like {@link #observe}, but also takes account of forces that {@code Sight} hides. */
    public Observed observeThroughFog(Computation code) {
        boolean outer = watchesFog;
        watchesFog = state.model().hasFog() || state.model().hiding().isPresent();
        try {
            return observe(code);
        } finally {
            watchesFog = outer;
        }
    }

    boolean watchesFog() {
        return watchesFog;
    }

    void restrict(Audience audience) {
        seenBy = Visibility.both(seenBy, audience);
    }

    /** Returns the value as text. The text reveals any hidden row that it names, so the audience is restricted to match. */
    String spell(Datum value) {
        if (watchesFog || value instanceof GameRow) {
            restrict(visibility().ofEvent(value));
        }
        String text = value.text();
        spend(text.length());
        return text;
    }

    /** Adds one army list to another, or subtracts it. */
    public Datum combine(Datum army, Datum other, boolean adds) {
        UnitList units = UnitList.of(army);
        UnitList more = UnitList.of(other);
        spend(10 * (units.groups().size() + more.groups().size()));
        UnitList result = adds ? units.plus(more) : units.minus(more);
        PlayFault.check(FormulaLimit.UNITS, result.size());
        PlayFault.check(FormulaLimit.TEXT, result.spelt().length());
        return new ItemList(result);
    }

    /** Collects the values of the names and functions that are evaluated from now on, for an explanation. */
    public void noteInto(@Nullable Map<String, Datum> values) {
        notes = values;
    }

    public Datum note(String name, Datum value) {
        if (notes != null) {
            notes.remove(name);
            notes.put(name, value);
        }
        return value;
    }
}
