package herald.formula.language;

import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.FormulaParser;
import herald.formula.syntax.SourceText;
import herald.formula.syntax.Syntax;
import herald.game.table.Faults;
import herald.game.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Checks and compiles the formulas of one set-up. It reports every mistake, and continues with a harmless value. */
public final class FormulaCompiler {
    private final GameModel model;
    private final Faults faults;
    private final ColumnFormulas columns = new ColumnFormulas();
    private final SpellingCheck spellings;
    private int size;

    /** Creates the compiler, and compiles the formulas of the sheet Columns. */
    public FormulaCompiler(GameModel model, Faults faults) {
        this.model = model;
        this.faults = faults;
        spellings = new SpellingCheck(model, faults);
        columns.compileAll(this);
    }

    public GameModel model() {
        return model;
    }

    public Faults faults() {
        return faults;
    }

    public ColumnFormulas columns() {
        return columns;
    }

    SpellingCheck spellings() {
        return spellings;
    }

    /** Adds the text to the total size of the rules, and returns whether that is within the limit. Only the first excess is reported. */
    public boolean hasRoomFor(SourceText source) {
        boolean hadRoom = size <= FormulaLimit.SIZE.most();
        size += hadRoom ? 1 + source.length() : 0;
        if (hadRoom && size > FormulaLimit.SIZE.most()) {
            source.mistake(FormulaLimit.SIZE.exceeded(), faults);
        }
        return size <= FormulaLimit.SIZE.most();
    }

    public Syntax parse(SourceText source) {
        return hasRoomFor(source) ? FormulaParser.parse(source, faults) : new Syntax.Broken(source);
    }

    /** Compiles a formula of any type. */
    public Formula compile(SourceText source, Scope scope) {
        return compile(source, terms -> terms.value(parse(source), scope));
    }

    public Formula compile(SourceText source, Scope scope, ValueType wanted) {
        return compile(source, terms -> terms.value(parse(source), scope, wanted));
    }

    Formula numberOrTroops(SourceText source, Scope scope) {
        return compile(source, terms -> {
            Term value = terms.value(parse(source), scope);
            return value.type().isTroops() ? value : terms.conversions().to(value, ValueType.NUMBER);
        });
    }

    public Formula list(SourceText source, Scope scope) {
        return compile(source, terms -> terms.list(parse(source), scope));
    }

    /** Compiles a formula that gives one row of those tables, or a list of them. */
    public Formula rows(SourceText source, Scope scope, List<GameTable> tables) {
        return compile(source, terms -> terms.conversions().toRows(terms.value(parse(source), scope), tables));
    }

    /** Compiles the {@code X} of {@code X.Column}, and finds the column in each table to which {@code X} may belong. */
    public Optional<CellReference> cell(SourceText source, Scope scope) {
        Syntax syntax = parse(source);
        if (!(syntax instanceof Syntax.Member member)) {
            if (!(syntax instanceof Syntax.Broken)) {
                source.mistake(Message.of("formula.effect.not-a-cell"), faults);
            }
            return Optional.empty();
        }
        Formula row = compile(source, terms -> terms.members().owner(member, scope));
        List<GameColumn> found = row.type().tables().stream()
                .flatMap(table -> table.column(member.source().text()).stream())
                .toList();
        if (found.isEmpty() && !row.type().is(ValueType.Kind.UNKNOWN)) {
            member.source()
                    .mistake(MemberTerms.noColumn(row.type(), member.source().text()), faults);
        }
        return found.isEmpty() ? Optional.empty() : Optional.of(new CellReference(row, found));
    }

    /** Returns a type for a variable that may hold a value of either type, or empty if the two are incompatible. */
    public static Optional<ValueType> sharedType(ValueType one, ValueType other) {
        return Conversions.common(one, other)
                .filter(type -> !type.is(ValueType.Kind.MIXED) || one.equals(type) || other.equals(type))
                .filter(type -> type.tables().size()
                        <= Math.max(one.tables().size(), other.tables().size()));
    }

    public static Message noColumn(GameTable table, String name) {
        return MemberTerms.noColumn(table.rowType(), name);
    }

    private Formula compile(SourceText source, Function<TermCompiler, Term> how) {
        TermCompiler terms = new TermCompiler(this);
        Term term = how.apply(terms);
        return new Formula(source, term.type(), term.code(), terms.uses());
    }
}
