package herald.rules.diplomacy.orders;

import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.judge.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position in a line's tokens, with readers for the names of units and places that all orders share. */
final class TokenCursor {
    /** A unit as an order names it. Whether it is an army or a fleet matters only in a build (DATC 4.C.2). */
    record Named(Unit.@Nullable Kind kind, Site site, Token.Part part) {
        int province() {
            return site.province();
        }
    }

    private final List<Token> tokens;
    private int at;

    TokenCursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek(int ahead) {
        return at + ahead < tokens.size() ? tokens.get(at + ahead) : Token.END;
    }

    TokenKind kindAt(int ahead) {
        return peek(ahead).kind();
    }

    boolean is(TokenKind kind) {
        return kindAt(0) == kind;
    }

    int provinceAt(int ahead) {
        return peek(ahead).site().province();
    }

    boolean separated() {
        return peek(0).separated();
    }

    /** Returns whether the token that far ahead is a "to" or a move, with no separator before it. */
    boolean leadsOn(int ahead) {
        return kindAt(ahead).leadsTo() && !peek(ahead).separated();
    }

    Token previous() {
        return tokens.get(at - 1);
    }

    Token next() {
        Token token = peek(0);
        at++;
        return token;
    }

    boolean take(TokenKind kind) {
        boolean there = is(kind);
        at += there ? 1 : 0;
        return there;
    }

    /** Takes two tokens, if both are as expected. */
    boolean take(TokenKind first, TokenKind second) {
        return kindAt(1) == second && take(first) && take(second);
    }

    boolean takeTo() {
        return take(TokenKind.MOVE) || take(TokenKind.TO);
    }

    @Nullable
    Site place() {
        return is(TokenKind.PLACE) ? next().site() : null;
    }

    Unit.@Nullable Kind takeUnitKind() {
        return take(TokenKind.ARMY) ? Unit.Kind.ARMY : take(TokenKind.FLEET) ? Unit.Kind.FLEET : null;
    }

    /** Reads "A Par", "the army from Paris", "the Paris army" or "Paris". If no unit starts here, it returns null and does not advance. */
    @Nullable
    Named unit() {
        if (unitLength(0) == 0) {
            return null;
        }
        Unit.Kind kind = takeUnitKind();
        take(TokenKind.FROM);
        Token place = next();
        return new Named(kind == null && hasTrailingUnitKind(0) ? takeUnitKind() : kind, place.site(), place.part());
    }

    /** Returns whether a new order begins here: a separator, and then a unit with a verb of its own. */
    boolean atNewOrder() {
        return separated() && atUnitWithVerb();
    }

    /** Recognises "with Marseilles and Gascony in support" and "with the Channel convoying". */
    boolean atHelpersWithVerb() {
        int end = 1;
        while (unitLength(end) > 0 && (end == 1 || peek(end).separated())) {
            end += unitLength(end);
        }
        return is(TokenKind.BY)
                && end > 1
                && !peek(end).separated()
                && (kindAt(end) == TokenKind.SUPPORT || kindAt(end) == TokenKind.CONVOY);
    }

    /** Returns whether the order ends here, or after the noun of "supports that move". In the second case the noun is consumed. */
    boolean takeRestOfOrder() {
        int noun = is(TokenKind.MOVE) && !separated() ? 1 : 0;
        Token next = peek(noun);
        boolean ends = next.kind() == TokenKind.END
                || (next.separated() && next.part().depth() <= previous().part().depth());
        at += ends ? noun : 0;
        return ends;
    }

    boolean atUnitWithVerb() {
        int length = unitLength(0);
        TokenKind after = kindAt(length);
        return length > 0
                && (after.isVerb() || after == TokenKind.TO)
                && !peek(length).separated();
    }

    /** Returns whether the word for army or fleet belongs to the place before it, as in "Par (A)". */
    private boolean hasTrailingUnitKind(int ahead) {
        TokenKind next = kindAt(ahead + 1);
        TokenKind after = kindAt(ahead + 2);
        boolean opensOrder =
                next == TokenKind.PLACE && after.isVerb() && !peek(ahead + 2).separated();
        boolean opensUnit = next == TokenKind.PLACE || next == TokenKind.FROM || after == TokenKind.FROM;
        return kindAt(ahead).isUnitKind()
                && !opensOrder
                && !(opensUnit && peek(ahead).separated());
    }

    /** Returns the number of tokens that name the unit starting there, or 0 if none starts there. */
    int unitLength(int ahead) {
        int end = ahead + (kindAt(ahead).isUnitKind() ? 1 : 0);
        end += kindAt(end) == TokenKind.FROM ? 1 : 0;
        if (kindAt(end) != TokenKind.PLACE) {
            return 0;
        }
        boolean kindAfter = !kindAt(ahead).isUnitKind() && hasTrailingUnitKind(end + 1);
        return end - ahead + (kindAfter ? 2 : 1);
    }
}
