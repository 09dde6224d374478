package herald.rules.diplomacy.orders;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Rewrites the different wordings of an order as the same tokens, so that the grammar can be small. */
final class Idioms {
    private Idioms() {}

    static List<Token> plain(List<Token> tokens, Phase phase) {
        List<Token> plain = new ArrayList<>(tokens.size());
        boolean separated = false;
        boolean conditional = false;
        for (int i = 0; i < tokens.size(); i++) {
            TokenKind next = kindAt(tokens, i + 1);
            Token token = tokens.get(i).as(inContext(tokens, i, phase)).separatedIf(separated);
            TokenKind last = kindAt(plain, plain.size() - 1);
            conditional |= token.kind() == TokenKind.DISLODGED;
            separated = false;
            if (isLeadIn(token.kind(), next) || isRedundant(tokens, i, phase)) {
                separated = token.separated();
            } else if (token.kind() == TokenKind.BUILD
                    && next == TokenKind.PLACE
                    && last.isUnitKind()
                    && !token.separated()) {
                putVerbFirst(plain);
            } else if (token.kind() == TokenKind.SUPPORT && last == TokenKind.MOVE && !token.separated()) {
                // "Moves to support" and "comes to the aid of" are supports, not moves.
                plain.set(plain.size() - 1, plain.get(plain.size() - 1).as(TokenKind.SUPPORT));
            } else if (!isRepetition(last, token)) {
                plain.add(token);
            }
        }
        return conditional ? conditional(plain, phase) : plain;
    }

    private static boolean speaksOfRetreat(List<Token> tokens) {
        Set<TokenKind> verbs = Set.of(TokenKind.RETREAT, TokenKind.WITHDRAW, TokenKind.DISBAND);
        return tokens.stream().map(Token::kind).anyMatch(verbs::contains);
    }

    private static TokenKind inContext(List<Token> tokens, int at, Phase phase) {
        TokenKind kind = kindAt(tokens, at);
        TokenKind next = kindAt(tokens, at + 1);
        if (kind == TokenKind.WITHDRAW && next == TokenKind.SUPPORT) {
            return TokenKind.NOT;
        }
        if ((next == TokenKind.DRAW || next == TokenKind.CONCEDE)
                && (kind == TokenKind.AGAINST || kind == TokenKind.WITHDRAW || kind == TokenKind.DISBAND)) {
            return TokenKind.NOT;
        }
        return switch (kind) {
            case NEEDED -> phase == Phase.RETREATS || speaksOfRetreat(tokens) ? TokenKind.DISLODGED : kind;
            case AGAINST ->
                kindAt(tokens, at - 2) == TokenKind.GUARD
                        ? TokenKind.FROM
                        : next == TokenKind.MOVE && at + 2 == tokens.size() ? TokenKind.HOLD : TokenKind.MOVE;
            case WITHDRAW, RETREAT ->
                phase == Phase.ADJUSTMENTS
                        ? TokenKind.DISBAND
                        : kind == TokenKind.RETREAT || phase == Phase.RETREATS ? TokenKind.RETREAT : TokenKind.MOVE;
            default -> kind;
        };
    }

    /** Recognises a word that only leads to a verb: the "to" of "wants to hold", or the dash of "Mun - supports". */
    private static boolean isLeadIn(TokenKind kind, TokenKind next) {
        return (kind.leadsTo() && next.isVerb() && next != TokenKind.CONVOY)
                || (kind == TokenKind.TO && next == TokenKind.CONVOY)
                || (kind == TokenKind.BUILD && next == TokenKind.SUPPORT)
                || (kind == TokenKind.SUPPORT && next == TokenKind.DRAW);
    }

    /**
     * Recognises a token that adds nothing: the first dash of "A-Par-Bur", the verb of "supports the army holding in
     * Burgundy", or the "Bur" of "Burgundy (Bur)".
     */
    private static boolean isRedundant(List<Token> tokens, int at, Phase phase) {
        TokenKind last = kindAt(tokens, at - 1);
        TokenKind next = kindAt(tokens, at + 1);
        TokenKind lead = kindAt(tokens, at - 2);
        TokenKind after = kindAt(tokens, at + 2);
        boolean inUnit = last.isUnitKind() && next == TokenKind.PLACE;
        if (last == TokenKind.AGAINST && next == TokenKind.END) {
            return kindAt(tokens, at) == TokenKind.MOVE;
        }
        return switch (kindAt(tokens, at)) {
            case MOVE ->
                phase == Phase.ADJUSTMENTS
                        ? inUnit || (last == TokenKind.PLACE && next.isUnitKind() && after == TokenKind.END)
                        : inUnit
                                && (lead == TokenKind.END
                                        ? after.isVerb() || after == TokenKind.TO
                                        : lead == TokenKind.SUPPORT && after == TokenKind.MOVE);
            case ALL -> phase == Phase.ADJUSTMENTS && inUnit;
            case BY -> next == TokenKind.END && lead == TokenKind.CONVOY && last == TokenKind.PLACE;
            case CONVOY ->
                next == TokenKind.END
                        && last == TokenKind.FLEET
                        && lead == TokenKind.PLACE
                        && kindAt(tokens, at - 3) == TokenKind.BY;
            case HOLD, GUARD -> lead == TokenKind.SUPPORT && inUnit;
            case PLACE ->
                last == TokenKind.PLACE
                        && next == TokenKind.END
                        && tokens.get(at).separated()
                        && tokens.get(at).site().equals(tokens.get(at - 1).site());
            default -> false;
        };
    }

    private static TokenKind kindAt(List<Token> tokens, int at) {
        return at >= 0 && at < tokens.size() ? tokens.get(at).kind() : TokenKind.END;
    }

    /** Turns "a fleet is built in Brest" into "build a fleet in Brest". */
    private static void putVerbFirst(List<Token> tokens) {
        int kind = tokens.size() - 1;
        if (kind == 0 || tokens.get(kind - 1).kind() != TokenKind.BUILD) {
            tokens.add(kind, tokens.get(kind).as(TokenKind.BUILD));
        }
    }

    /** Recognises a word that repeats the one before it, as in "moves to", "builds a new" and "stays and holds". */
    private static boolean isRepetition(TokenKind last, Token token) {
        TokenKind kind = token.kind();
        return (last == TokenKind.MOVE && kind == TokenKind.TO)
                || (last == kind && (kind.isVerb() || kind == TokenKind.DISLODGED))
                || (last == TokenKind.HOLD && kind == TokenKind.GUARD);
    }

    /** Drops "if dislodged", wherever it stands, and makes a retreat of the order that it governs. */
    private static List<Token> conditional(List<Token> tokens, Phase phase) {
        List<Token> plain = new ArrayList<>(tokens.size());
        boolean pending = false;
        boolean separated = false;
        int lastVerb = -1;
        int condition = -1;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i).separatedIf(separated);
            Token next = i + 1 < tokens.size() ? tokens.get(i + 1) : Token.END;
            separated = false;
            if (token.kind() == TokenKind.IF && condition < 0) {
                condition = plain.size();
                separated = token.separated() || next.kind() != TokenKind.DISLODGED;
            } else if (token.kind() == TokenKind.DISLODGED) {
                boolean beforeUnit =
                        !token.separated() && next.separated() && next.kind().isUnitKind();
                boolean trails = lastVerb >= 0 && (next.kind() == TokenKind.END || beforeUnit);
                if (trails && condition < 0 && phase == Phase.MOVEMENT) {
                    // Without "if", the word is an outcome that was copied from a report along with the order.
                    return tokens;
                } else if (trails) {
                    retreatAt(plain, lastVerb);
                } else if (!plain.isEmpty() && next.kind() == TokenKind.PLACE && isBareList(tokens, i + 1)) {
                    plain.add(Token.of(TokenKind.RETREAT));
                } else {
                    pending = true;
                }
                condition = -1;
                separated = true;
            } else {
                plain.add(token);
                if (token.kind().isVerb() || token.kind() == TokenKind.TO) {
                    boolean inList = lastVerb >= 0 && plain.get(lastVerb).kind() == TokenKind.RETREAT && !pending;
                    lastVerb = inList ? lastVerb : plain.size() - 1;
                    if (pending) {
                        retreatAt(plain, lastVerb);
                    }
                    pending = false;
                }
            }
        }
        // Any other condition is kept, so that the grammar refuses the line.
        if (condition >= 0 || pending) {
            plain.add(Token.of(TokenKind.IF));
        }
        return plain;
    }

    /** Recognises a list with no verb, as in "A Ber holds; if dislodged: Kie, Mun". */
    private static boolean isBareList(List<Token> tokens, int start) {
        return start + 1 == tokens.size()
                || tokens.get(start + 1).separated()
                || tokens.get(start).part().aside()
                || (kindAt(tokens, start + 1) == TokenKind.MOVE && kindAt(tokens, start - 2) == TokenKind.IF);
    }

    private static void retreatAt(List<Token> tokens, int verb) {
        Token token = tokens.get(verb);
        if (token.kind().leadsTo()) {
            tokens.set(verb, token.as(TokenKind.RETREAT));
        } else if (token.kind() == TokenKind.DISBAND) {
            tokens.add(verb, token.as(TokenKind.RETREAT));
        } else if (token.kind() != TokenKind.RETREAT) {
            tokens.add(Token.of(TokenKind.IF));
        }
    }
}
