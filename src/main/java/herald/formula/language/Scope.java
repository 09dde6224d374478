package herald.formula.language;

import herald.formula.state.BattleColumns;
import herald.formula.state.GameColumn;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The variables that a formula may use besides the global names. Adding a variable returns a new scope. */
public final class Scope {
    /**
     * A name and the slot of an {@link Evaluation} that holds its value.
     *
     * @param column if not null, the name means that column of the row in the slot, as {@code Winner} does
     * @param secret the name of a secret column that its value came from
     */
    public record Variable(
            String name, int slot, ValueType type, @Nullable GameColumn column, Optional<String> secret) {}

    /** The state that all scopes of one rule share. */
    private static final class Shared {
        final Purpose purpose;
        int slots;

        Shared(Purpose purpose) {
            this.purpose = purpose;
        }
    }

    private enum Purpose {
        PLAY,
        QUERY,
        UNCALLED_RULE
    }

    private final Shared shared;
    private final Map<String, Variable> variables;
    private final boolean rolls;

    private Scope(Shared shared, Map<String, Variable> variables, boolean rolls) {
        this.shared = shared;
        this.variables = variables;
        this.rolls = rolls;
    }

    /** Creates the scope for an order or a rule, which is played once and may therefore roll dice. */
    public static Scope forPlay() {
        return new Scope(new Shared(Purpose.PLAY), Map.of(), true);
    }

    /** Creates the scope for a formula that is evaluated whenever its value is needed, and so may not roll dice. */
    public static Scope forQuery() {
        return new Scope(new Shared(Purpose.QUERY), Map.of(), false);
    }

    /** Creates a scope that accepts any name, for a rule that nothing calls and whose caller's variables are therefore unknown. */
    public static Scope withAnyName() {
        return new Scope(new Shared(Purpose.UNCALLED_RULE), Map.of(), true);
    }

    Scope withoutDice() {
        return new Scope(shared, variables, false);
    }

    boolean allowsDice() {
        return rolls;
    }

    boolean allowsAnyName() {
        return shared.purpose == Purpose.UNCALLED_RULE;
    }

    boolean allowsBefore() {
        return shared.purpose != Purpose.QUERY;
    }

    /** The slot that the next new name will get. */
    public int nextSlot() {
        return shared.slots;
    }

    public Scope with(String name, ValueType type) {
        return with(new Variable(name, shared.slots++, type, null, Optional.empty()));
    }

    public Scope with(Variable variable) {
        Map<String, Variable> more = new LinkedHashMap<>(variables);
        more.put(Spelling.key(variable.name()), variable);
        shared.slots = Math.max(shared.slots, variable.slot() + 1);
        return new Scope(shared, more, rolls);
    }

    /** Adds the names of a row that a rule or a column is about. They all share the {@linkplain #nextSlot next slot}. */
    public Scope about(GameTable table) {
        int slot = nextSlot();
        Scope scope = this;
        for (String name : namesOfRow(table)) {
            scope = scope.with(new Variable(name, slot, table.rowType(), null, Optional.empty()));
        }
        if (table.kind() == GameTable.Kind.BATTLES) {
            for (Column part : Stream.concat(BattleColumns.SIDES.stream(), Stream.of(Common.PLACE))
                    .toList()) {
                GameColumn column = table.column(part);
                scope = scope.with(new Variable(part.name(), slot, column.type(), column, Optional.empty()));
            }
        }
        return scope;
    }

    /** The names for a table's row. A row of Treaties can be called by its key's heading, "Treaty", "Treaties" or "it". */
    private static List<String> namesOfRow(GameTable table) {
        String singular = table.singular();
        return switch (table.kind()) {
            case GAME -> List.of(table.name());
            case CHANGING, LOOKUP ->
                List.of("it", table.name(), singular, table.key().name());
            default -> List.of(singular);
        };
    }

    /** Whether the scope already has the name that {@link #about} would give a row of that table. */
    public boolean isAbout(GameTable table) {
        List<String> names = namesOfRow(table);
        return find(names.get(names.size() - 1))
                .filter(one -> one.type().tables().contains(table))
                .isPresent();
    }

    /** Removes a variable that was added after {@code earlier}, and restores any that it shadowed. */
    public Scope ending(String name, Scope earlier) {
        Map<String, Variable> rest = new LinkedHashMap<>(variables);
        rest.compute(Spelling.key(name), (key, ended) -> earlier.variables.get(key));
        return new Scope(shared, rest, rolls);
    }

    public Optional<Variable> find(String name) {
        return Optional.ofNullable(variables.get(Spelling.key(name)));
    }

    List<String> names() {
        return variables.values().stream().map(Variable::name).toList();
    }
}
