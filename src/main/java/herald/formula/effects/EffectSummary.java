package herald.formula.effects;

import herald.formula.state.GameColumn;
import herald.formula.state.Secrecy;
import herald.formula.state.ValueType;
import herald.game.text.Spelling;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** The possible actions of one order's or rule's effects, as far as they are known at compile time. */
public final class EffectSummary {
    public enum Action {
        MOVES,
        FIGHTS,
        CREATES,
        REMOVES,
        /** Removes a force, as opposed to a row of another table. */
        REMOVES_FORCE,
        /** Tells a player the value of a secret column, or text that another player may have written. */
        CONFIDES
    }

    private final Set<Action> actions = EnumSet.noneOf(Action.class);
    private final Set<String> numberColumns = new HashSet<>();
    private final Set<String> newNames = new HashSet<>();
    private Secrecy writes = Secrecy.ALL;

    /** The strictest secrecy among the columns that the effects change. */
    public Secrecy writes() {
        return writes;
    }

    /** The names of the number columns that the effects change, each as a {@link Spelling#key}. */
    public Set<String> numberColumns() {
        return Collections.unmodifiableSet(numberColumns);
    }

    public boolean has(Action action) {
        return actions.contains(action);
    }

    /** Whether the named variable is used in the name of a new force or row. */
    public boolean namesSomethingNew(String name) {
        return newNames.contains(Spelling.key(name));
    }

    void addNewName(String formula) {
        Stream.of(formula.split("[^\\p{L}\\d_]+")).map(Spelling::key).forEach(newNames::add);
    }

    void add(Action action) {
        actions.add(action);
    }

    void add(GameColumn written) {
        if (written.type().is(ValueType.Kind.NUMBER)) {
            numberColumns.add(Spelling.key(written.name()));
        }
        writes =
                writes.stricter(written.seenBy()).stricter(written.table().key().seenBy());
    }
}
