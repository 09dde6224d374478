package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.syntax.Syntax;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Compiles the parts of one formula, and records what they use. */
final class TermCompiler {
    /** An {@link ItemFormula} that is being compiled. Slots below its own hold values from outside it. */
    private static final class Loop {
        final int slot;
        final List<Computation> inputs = new ArrayList<>();
        boolean repeatable = true;

        Loop(int slot) {
            this.slot = slot;
        }
    }

    private final FormulaCompiler compiler;
    private final Conversions conversions = new Conversions(this);
    private final MemberTerms members = new MemberTerms(this);
    private final Deque<Loop> loops = new ArrayDeque<>();
    private Optional<String> secret = Optional.empty();
    private final Set<Integer> slots = new HashSet<>();
    private boolean rolls;
    private int count;
    private int secretNamesUsed;
    private boolean notes = true;

    TermCompiler(FormulaCompiler compiler) {
        this.compiler = compiler;
    }

    GameModel model() {
        return compiler.model();
    }

    Conversions conversions() {
        return conversions;
    }

    MemberTerms members() {
        return members;
    }

    SpellingCheck spellings() {
        return compiler.spellings();
    }

    FormulaUses uses() {
        return new FormulaUses(secret, Set.copyOf(slots), rolls, count);
    }

    /** How often the formula has so far used a name whose value came from a secret column. */
    int secretNamesUsed() {
        return secretNamesUsed;
    }

    /** Compiles a part whose values are left out of explanations, because they are not the current values. */
    Term unnoted(Supplier<Term> part) {
        boolean outer = notes;
        notes = false;
        Term term = part.get();
        notes = outer;
        return term;
    }

    /** Whether the syntax is a table's name that is also the name of a row variable in scope. */
    boolean namesTable(Syntax syntax, Scope scope) {
        return syntax instanceof Syntax.Name
                && model().table(syntax.spelt()).isPresent()
                && scope.find(syntax.spelt())
                        .filter(variable -> variable.type().is(ValueType.Kind.ROW))
                        .isPresent();
    }

    Term mistake(Syntax at, Message cause) {
        at.source().mistake(cause, compiler.faults());
        return unknown(at);
    }

    static Term unknown(Syntax at) {
        return Term.constant(at, ValueType.UNKNOWN, Datums.BLANK);
    }

    /** Notes that the formula reads a column, and returns whether it may. */
    boolean reads(GameColumn column, Syntax at) {
        Optional<Message> objection = compiler.columns().compile(column, compiler);
        objection.ifPresent(why -> mistake(at, why));
        if (secret.isEmpty() && compiler.columns().isSecret(column)) {
            secret = Optional.of(column.name());
        }
        return objection.isEmpty();
    }

    void rolls() {
        rolls = true;
        isUnrepeatable();
    }

    /** Notes that the formula may give another result although no column has changed. */
    void isUnrepeatable() {
        loops.forEach(loop -> loop.repeatable = false);
    }

    Term value(Syntax syntax, Scope scope, ValueType wanted) {
        return conversions.to(value(syntax, scope), wanted);
    }

    Term number(Syntax syntax, Scope scope) {
        return value(syntax, scope, ValueType.NUMBER);
    }

    /** Compiles a condition inside a function, where a number also serves as a condition, as it does in Excel. */
    Term test(Syntax syntax, Scope scope) {
        Term term = value(syntax, scope);
        return term.is(ValueType.Kind.NUMBER) ? term : conversions.to(term, ValueType.YES_NO);
    }

    Term place(Syntax syntax, Scope scope) {
        return value(syntax, scope, model().places().rowType());
    }

    /** Compiles a list argument. Here a table's name means the table, even if a row variable has the same name. */
    Term list(Syntax syntax, Scope scope) {
        Term term = namesTable(syntax, scope) ? global(syntax, scope) : value(syntax, scope);
        if (term.type().isList() || term.is(ValueType.Kind.UNKNOWN)) {
            return term;
        }
        return term.is(ValueType.Kind.MIXED) || (term.is(ValueType.Kind.TEXT) && syntax instanceof Syntax.Call)
                ? conversions.to(term, ValueType.TROOPS)
                : mistake(syntax, Conversions.wrongKind(term, Message.of("formula.type.any-list")));
    }

    ItemFormula forEachItem(Syntax syntax, Scope scope, ValueType item, BiFunction<Syntax, Scope, Term> compile) {
        Loop loop = new Loop(scope.nextSlot());
        int before = count;
        loops.push(loop);
        Term body = compile.apply(syntax, scope.with("it", item));
        loops.pop();
        return new ItemFormula(loop.slot, body, List.copyOf(loop.inputs), loop.repeatable, count - before);
    }

    Term value(Syntax syntax, Scope scope) {
        Term term = bare(syntax, scope);
        Syntax root = syntax;
        while (root instanceof Syntax.Member member) {
            root = member.of();
        }
        if (root instanceof Syntax.Name) {
            scope.find(root.spelt())
                    .ifPresent(variable -> loops.stream()
                            .filter(loop -> variable.slot() < loop.slot)
                            .forEach(loop -> loop.inputs.add(term.code())));
        }
        return notes && loops.isEmpty() && explains(term) ? noted(term) : term;
    }

    /** Compiles a part without recording it for explanations or cache keys, such as {@code Army} in {@code Army.Place}. */
    Term bare(Syntax syntax, Scope scope) {
        count++;
        if (syntax instanceof Syntax.Numeral numeral) {
            return Term.constant(syntax, ValueType.NUMBER, Datum.of(numeral.value()));
        } else if (syntax instanceof Syntax.Quoted quoted) {
            return Term.constant(
                    syntax, quoted.value().isEmpty() ? ValueType.BLANK : ValueType.TEXT, Datum.of(quoted.value()));
        } else if (syntax instanceof Syntax.Name) {
            return scope.find(syntax.spelt())
                    .map(found -> variable(syntax, found))
                    .orElseGet(() -> global(syntax, scope));
        } else if (syntax instanceof Syntax.Member member) {
            return members.compile(member, scope);
        } else if (syntax instanceof Syntax.Operation operation) {
            return new OperatorTerms(this, operation, scope).compile();
        }
        return syntax instanceof Syntax.Call call ? FormulaFunction.compile(this, call, scope) : unknown(syntax);
    }

    private static boolean explains(Term term) {
        Syntax syntax = term.syntax();
        boolean constant = syntax instanceof Syntax.Name
                && Set.of("true", "false", "nothing", "yes", "no").contains(Spelling.key(syntax.spelt()));
        return (!term.type().isList() || term.type().isTroops())
                && !constant
                && !(syntax instanceof Syntax.Call call
                        && Set.of("IF", "AND", "OR", "NOT", "LET").contains(call.name()))
                && (syntax instanceof Syntax.Name || syntax instanceof Syntax.Member || syntax instanceof Syntax.Call);
    }

    private static Term noted(Term term) {
        String name = term.syntax().spelt();
        return new Term(term.syntax(), term.type(), evaluation -> evaluation.note(name, term.on(evaluation)));
    }

    private Term variable(Syntax syntax, Scope.Variable variable) {
        secret = secret.or(variable::secret);
        secretNamesUsed += variable.secret().isPresent() ? 1 : 0;
        int slot = variable.slot();
        slots.add(slot);
        GameColumn column = variable.column();
        if (column == null) {
            return new Term(syntax, variable.type(), evaluation -> evaluation.get(slot));
        }
        reads(column, syntax);
        // Read the side from the current state: in BEFORE(Loser.Troops) the earlier state has no loser yet.
        Computation side = evaluation -> evaluation.read((GameRow) evaluation.get(slot), column);
        return new Term(syntax, variable.type(), evaluation -> evaluation.inThePresent(side));
    }

    private Term global(Syntax name, Scope scope) {
        return switch (Spelling.key(name.spelt())) {
            case "true", "yes" -> Term.constant(name, ValueType.YES_NO, Datums.YES);
            case "false", "no" -> Term.constant(name, ValueType.YES_NO, Datums.NO);
            case "nothing" -> Term.constant(name, ValueType.BLANK, Datums.BLANK);
            case "turn" ->
                new Term(
                        name,
                        ValueType.NUMBER,
                        evaluation -> Datum.of(evaluation.state().turn()));
            case "game" ->
                new Term(
                        name,
                        model().game().rowType(),
                        evaluation -> evaluation.state().game());
            default ->
                model().table(name.spelt())
                        .map(table -> members.wholeTable(name, table))
                        .orElseGet(() -> scope.allowsAnyName()
                                ? unknown(name)
                                : mistake(name, unknownName(name.spelt(), scope)));
        };
    }

    /** Builds the error for an unknown name. It suggests a similar name, or the column or quoted text that the word may mean. */
    private Message unknownName(String name, Scope scope) {
        List<String> known = Stream.of(
                        scope.names(),
                        List.of("Turn"),
                        model().tables().stream().map(GameTable::name).toList())
                .flatMap(List::stream)
                .toList();
        Optional<String> column = Stream.concat(
                        scope.names().stream()
                                .filter(one -> scope.find(one).orElseThrow().type().tables().stream()
                                        .anyMatch(table -> table.column(name).isPresent())),
                        model().game().column(name).stream()
                                .map(any -> model().game().name()))
                .findFirst()
                .map(owner -> owner + "." + name);
        boolean isId = model().basis().roster().names().lookUp(name).isPresent()
                || model().basis().board().names().lookUp(name).isPresent();
        Optional<String> guess = column.or(() -> isId ? Optional.of('"' + name + '"') : Spelling.nearest(name, known));
        return Message.of("formula.name.unknown")
                .with("text", name)
                .with("guess", guess.map(one -> new Words(one.replace(' ', isId ? ' ' : '_'))))
                .with("names", Listing.ofWords(Listing.Joint.AND, known));
    }
}
