package herald.formula.language;

import herald.formula.state.ValueType;
import herald.formula.syntax.Syntax;
import herald.game.text.Message;

/** A call that is being compiled, whose arguments are counted from 0. */
record FunctionCall(TermCompiler terms, Syntax.Call syntax, Scope scope) {
    int size() {
        return syntax.arguments().size();
    }

    Syntax argument(int index) {
        return syntax.arguments().get(index);
    }

    Term value(int index) {
        return terms.value(argument(index), scope);
    }

    Term number(int index) {
        return terms.number(argument(index), scope);
    }

    Term test(int index) {
        return terms.test(argument(index), scope);
    }

    Term text(int index) {
        return terms.value(argument(index), scope, ValueType.TEXT);
    }

    Term place(int index) {
        return terms.place(argument(index), scope);
    }

    Term list() {
        return terms.list(argument(0), scope);
    }

    ItemFormula testOfItems(int index, Term list) {
        return terms.forEachItem(argument(index), scope, list.type().item(), terms::test);
    }

    ItemFormula numberOfItems(int index, Term list) {
        return terms.forEachItem(argument(index), scope, list.type().item(), terms::number);
    }

    /** Records that the call rolls dice, and reports a mistake if the formula may be evaluated more than once. */
    void rolls() {
        terms.rolls();
        if (!scope.allowsDice()) {
            terms.mistake(syntax, Message.of("formula.dice.not-here").with("name", syntax.name()));
        }
    }

    Term giving(ValueType type, Computation code) {
        return new Term(syntax, type, code);
    }
}
