package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.ItemList;
import herald.formula.state.PlayFault;
import herald.formula.state.UnitList;
import herald.formula.state.UnitReader;
import herald.formula.state.ValueType;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.Syntax;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Converts a term to the type that its context needs, or reports that it cannot be converted. */
record Conversions(TermCompiler terms) {
    static Message wrongKind(Term term, Message wanted) {
        return Message.of("formula.wrong-kind")
                .with("text", term.syntax().spelt())
                .with("found", term.type().describe())
                .with("wanted", wanted)
                .with("list", term.type().isList() ? 1 : 0);
    }

    /** The type that holds the values of both, if there is one. */
    static Optional<ValueType> common(ValueType one, ValueType other) {
        if (one.equals(other) || other.is(ValueType.Kind.BLANK) || one.is(ValueType.Kind.UNKNOWN)) {
            return Optional.of(one);
        } else if (one.is(ValueType.Kind.BLANK) || other.is(ValueType.Kind.UNKNOWN)) {
            return Optional.of(other);
        } else if (one.isList() || other.isList()) {
            return one.isList() && other.isList()
                    ? common(one.item(), other.item()).map(ValueType::list)
                    : Optional.empty();
        } else if (one.is(ValueType.Kind.ROW) && other.is(ValueType.Kind.ROW)) {
            return Optional.of(ValueType.rowOf(Stream.concat(one.tables().stream(), other.tables().stream())
                    .distinct()
                    .toArray(GameTable[]::new)));
        }
        return Optional.of(
                isNumeric(one) && isNumeric(other)
                        ? ValueType.NUMBER
                        : isWords(one) && isWords(other) ? ValueType.TEXT : ValueType.MIXED);
    }

    static boolean isNumeric(ValueType type) {
        return type.is(ValueType.Kind.NUMBER) || type.is(ValueType.Kind.YES_NO);
    }

    static boolean isWords(ValueType type) {
        return type.is(ValueType.Kind.TEXT) || type.is(ValueType.Kind.UNIT) || type.is(ValueType.Kind.ROW);
    }

    /** Whether the type is accepted everywhere at compile time. */
    static boolean isOpen(ValueType type) {
        return type.is(ValueType.Kind.BLANK) || type.is(ValueType.Kind.MIXED) || type.is(ValueType.Kind.UNKNOWN);
    }

    /** Turns a list of one item into the item. */
    Term single(Term term) {
        return term.is(ValueType.Kind.SINGLE)
                ? converted(
                        term,
                        term.type().item(),
                        (evaluation, list) ->
                                list.isBlank() ? Datums.BLANK : list.items().get(0))
                : term;
    }

    Term to(Term given, ValueType wanted) {
        Term term = wanted.isList() ? given : single(given);
        if (term.is(ValueType.Kind.UNKNOWN)
                || term.is(ValueType.Kind.BLANK)
                || term.type().equals(wanted)) {
            return term;
        }
        Optional<Term> result = switch (wanted.kind()) {
            case NUMBER -> number(term);
            case YES_NO -> truth(term);
            case TEXT -> Optional.of(text(term, wanted));
            case ROW -> row(term, wanted);
            case LIST -> troops(term);
            default -> Optional.of(term);
        };
        return result.orElseGet(() -> terms.mistake(term.syntax(), wrongKind(term, wanted.describe())));
    }

    /** Accepts a list of rows of those tables, as well as one row. */
    Term toRows(Term term, List<GameTable> tables) {
        ValueType wanted = ValueType.rowOf(tables.toArray(GameTable[]::new));
        List<GameTable> given = term.type().item().tables();
        if (term.type().isList() && !given.isEmpty() && tables.containsAll(given)) {
            return term;
        }
        return to(term, wanted);
    }

    private static Term converted(Term term, ValueType type, BiFunction<Evaluation, Datum, Datum> how) {
        return new Term(term.syntax(), type, evaluation -> how.apply(evaluation, term.on(evaluation)));
    }

    private static PlayFault notA(Datum value, ValueType wanted) {
        return new PlayFault(
                Message.of("formula.wrong-value").with("text", value.text()).with("wanted", wanted.describe()));
    }

    private static Optional<Term> number(Term term) {
        if (!isNumeric(term.type()) && !term.is(ValueType.Kind.MIXED)) {
            return Optional.empty();
        }
        return Optional.of(converted(term, ValueType.NUMBER, (evaluation, value) -> {
            // A dash in a chart means no effect, and counts as 0.
            if (!Comparisons.isNumeric(value) && !value.text().matches("[-–—]")) {
                throw notA(value, ValueType.NUMBER);
            }
            return Datum.of(value.number());
        }));
    }

    static Optional<Term> truth(Term term) {
        // LibreOffice saves TRUE and FALSE in a formula as 1 and 0.
        if (term.syntax() instanceof Syntax.Numeral numeral && (numeral.value() == 0 || numeral.value() == 1)) {
            return Optional.of(Term.constant(numeral, ValueType.YES_NO, Datum.of(numeral.value() == 1)));
        }
        if (term.is(ValueType.Kind.MIXED)) {
            return Optional.of(converted(
                    term,
                    ValueType.YES_NO,
                    (evaluation, value) -> Comparisons.isNumeric(value)
                            ? Datum.of(value.isTrue())
                            : yesOrNo(value.text()).orElseThrow(() -> notA(value, ValueType.YES_NO))));
        }
        return term.literal()
                .flatMap(Conversions::yesOrNo)
                .map(value -> Term.constant(term.syntax(), ValueType.YES_NO, value));
    }

    private static Optional<Datum> yesOrNo(String text) {
        return Stream.of(Datums.YES, Datums.NO)
                .filter(value -> value.text().equalsIgnoreCase(text))
                .findFirst();
    }

    private Term text(Term term, ValueType wanted) {
        term.literal()
                .map(text -> choice(text, wanted))
                .flatMap(Reading::refusal)
                .ifPresent(why -> terms.mistake(term.syntax(), why));
        return converted(term, wanted, (evaluation, value) -> {
            String text = evaluation.spell(value).strip();
            PlayFault.check(FormulaLimit.TEXT, text.length());
            return Datum.of(text.isEmpty() ? text : orFault(choice(text, wanted)));
        });
    }

    static Reading<String> choice(String text, ValueType type) {
        return type.choices().stream()
                .filter(choice -> Spelling.same(choice, text))
                .findFirst()
                .map(Reading::of)
                .orElseGet(() -> type.choices().isEmpty()
                        ? Reading.of(text)
                        : Reading.refused(Message.of("common.cell.not-a-choice")
                                .with("text", text)
                                .with("choices", Listing.ofWords(Listing.Joint.OR, type.choices()))
                                .with(
                                        "guess",
                                        Spelling.nearest(text, type.choices()).map(Words::new))));
    }

    static <T> T orFault(Reading<T> reading) {
        return reading.found().orElseThrow(() -> new PlayFault(reading.refusal().orElseThrow()));
    }

    private Optional<Term> row(Term term, ValueType wanted) {
        boolean fits = term.is(ValueType.Kind.ROW)
                ? !Collections.disjoint(term.type().tables(), wanted.tables())
                : isWords(term.type()) || term.is(ValueType.Kind.MIXED);
        if (!fits) {
            return Optional.empty();
        }
        checkId(term, wanted);
        ValueType type = term.is(ValueType.Kind.ROW)
                        && wanted.tables().containsAll(term.type().tables())
                ? term.type()
                : wanted;
        return Optional.of(converted(term, type, (evaluation, value) -> findRow(evaluation.state(), value, wanted)));
    }

    /** Finds the row that a value names. A missing force or row of a changing table gives a blank, since it may have been removed. */
    private static Datum findRow(GameState state, Datum value, ValueType wanted) {
        if (value instanceof GameRow row && !wanted.tables().contains(row.table())) {
            throw notA(value, wanted);
        } else if (value instanceof GameRow || value.isBlank()) {
            return value;
        }
        GameTable first = wanted.tables().get(0);
        Optional<GameRow> row = wanted.tables().stream()
                .flatMap(table -> state.lookUp(table, value).stream())
                .findFirst();
        if (row.isEmpty() && first.kind() != GameTable.Kind.FORCES && first.kind() != GameTable.Kind.CHANGING) {
            throw new PlayFault(state.noSuch(first, value.text()));
        }
        return row.isPresent() ? row.get() : Datums.BLANK;
    }

    /** Reports a player or a place in quotes that the game does not have. */
    void checkId(Term term, ValueType wanted) {
        GameModel model = terms.model();
        term.literal()
                .flatMap(id -> wanted.equals(model.players().rowType())
                        ? model.basis().roster().names().exactly(id).refusal()
                        : wanted.equals(model.places().rowType())
                                ? model.basis().board().names().exactly(id).refusal()
                                : Optional.empty())
                .ifPresent(why -> terms.mistake(term.syntax(), why));
    }

    private Optional<Term> troops(Term term) {
        UnitReader reader = terms.model().units();
        if (term.type().isTroops() || term.is(ValueType.Kind.UNIT)) {
            return Optional.of(
                    converted(term, ValueType.TROOPS, (evaluation, value) -> new ItemList(UnitList.of(value))));
        }
        if (term.literal().isPresent()) {
            Reading<UnitList> units = reader.read(term.literal().get());
            return Optional.of(units.found()
                    .map(found -> Term.constant(term.syntax(), ValueType.TROOPS, new ItemList(found)))
                    .orElseGet(
                            () -> terms.mistake(term.syntax(), units.refusal().orElseThrow())));
        }
        boolean named = term.is(ValueType.Kind.TEXT)
                || term.is(ValueType.Kind.MIXED)
                || (term.is(ValueType.Kind.ROW) && term.type().tables().get(0).kind() == GameTable.Kind.LOOKUP);
        return !named
                ? Optional.empty()
                : Optional.of(converted(term, ValueType.TROOPS, (evaluation, value) -> {
                    evaluation.spend(50 + 10 * value.text().length());
                    return new ItemList(orFault(reader.read(value.text())));
                }));
    }
}
