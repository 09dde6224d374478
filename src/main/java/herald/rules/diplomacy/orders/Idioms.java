package herald.rules.diplomacy.orders;

import java.util.ArrayList;
import java.util.List;

/** Boils the many ways of saying a thing down to one, so that the grammar can be small. */
final class Idioms {
    private Idioms() {}

    static List<Token> plain(List<Token> tokens, Phase phase) {
        List<Token> plain = new ArrayList<>(tokens.size());
        boolean parted = false;
        for (int i = 0; i < tokens.size(); i++) {
            Sense next = senseAt(tokens, i + 1);
            Sense sense = tokens.get(i).sense() == Sense.NEEDED
                    ? ofNeed(tokens, phase)
                    : tokens.get(i).sense();
            Token token = tokens.get(i).as(sense(sense, next, phase)).partedIf(parted);
            Sense last =
                    plain.isEmpty() ? Sense.END : plain.get(plain.size() - 1).sense();
            parted = false;
            if (isLeadIn(token.sense(), next) || isIdle(tokens, i, phase)) {
                parted = token.parted();
            } else if (token.sense() == Sense.BUILD && next == Sense.PLACE && last.isKind() && !token.parted()) {
                putVerbFirst(plain);
            } else if (token.sense() == Sense.SUPPORT && last == Sense.MOVE && !token.parted()) {
                // "Moves to support" and "comes to the aid of" are no moves.
                plain.set(plain.size() - 1, plain.get(plain.size() - 1).as(Sense.SUPPORT));
            } else if (!isEcho(last, token)) {
                plain.add(token);
            }
        }
        for (int i = 0; i < plain.size(); i++) {
            if (plain.get(i).sense() == Sense.DISLODGED) {
                return conditional(plain, phase);
            }
        }
        return plain;
    }

    private static Sense ofNeed(List<Token> tokens, Phase phase) {
        boolean retreats = phase == Phase.RETREATS
                || tokens.stream()
                        .map(Token::sense)
                        .anyMatch(sense -> sense == Sense.RETREAT || sense == Sense.WITHDRAW || sense == Sense.DISBAND);
        return retreats ? Sense.DISLODGED : Sense.NEEDED;
    }

    private static Sense sense(Sense sense, Sense next, Phase phase) {
        if (sense == Sense.WITHDRAW && next == Sense.SUPPORT) {
            return Sense.NOT;
        }
        if (next == Sense.DRAW && (sense == Sense.AGAINST || sense == Sense.WITHDRAW || sense == Sense.DISBAND)) {
            return Sense.NOT;
        }
        return switch (sense) {
            case AGAINST -> Sense.MOVE;
            case WITHDRAW, RETREAT ->
                phase == Phase.ADJUSTMENTS
                        ? Sense.DISBAND
                        : sense == Sense.RETREAT || phase == Phase.RETREATS ? Sense.RETREAT : Sense.MOVE;
            default -> sense;
        };
    }

    /** The "to" of "wants to hold", and the dash of "Mun - supports". */
    private static boolean isLeadIn(Sense sense, Sense next) {
        return (sense.leadsTo() && next.isVerb() && next != Sense.CONVOY)
                || (sense == Sense.TO && next == Sense.CONVOY)
                || (sense == Sense.SUPPORT && next == Sense.DRAW);
    }

    /** The first dash of "A-Par-Bur", the verb of "supports the army holding in Burgundy", and the "Bur" of "Burgundy (Bur)". */
    private static boolean isIdle(List<Token> tokens, int at, Phase phase) {
        Sense last = senseAt(tokens, at - 1);
        Sense next = senseAt(tokens, at + 1);
        Sense lead = senseAt(tokens, at - 2);
        return switch (senseAt(tokens, at)) {
            case MOVE ->
                phase == Phase.ADJUSTMENTS
                        ? (last.isKind() && next == Sense.PLACE)
                                || (last == Sense.PLACE && next.isKind() && senseAt(tokens, at + 2) == Sense.END)
                        : last.isKind()
                                && next == Sense.PLACE
                                && (lead == Sense.END
                                        ? senseAt(tokens, at + 2).isVerb() || senseAt(tokens, at + 2) == Sense.TO
                                        : lead == Sense.SUPPORT && senseAt(tokens, at + 2) == Sense.MOVE);
            case HOLD, GUARD -> lead == Sense.SUPPORT && last.isKind() && next == Sense.PLACE;
            case PLACE ->
                last == Sense.PLACE
                        && next == Sense.END
                        && tokens.get(at).parted()
                        && tokens.get(at).site().equals(tokens.get(at - 1).site());
            default -> false;
        };
    }

    private static Sense senseAt(List<Token> tokens, int at) {
        return at >= 0 && at < tokens.size() ? tokens.get(at).sense() : Sense.END;
    }

    /** Turns "a fleet is built in Brest" into "build a fleet in Brest". */
    private static void putVerbFirst(List<Token> tokens) {
        int kind = tokens.size() - 1;
        if (kind == 0 || tokens.get(kind - 1).sense() != Sense.BUILD) {
            tokens.add(kind, tokens.get(kind).as(Sense.BUILD));
        }
    }

    /** The second word of "moves to", "builds a new" and "stays and holds". */
    private static boolean isEcho(Sense last, Token token) {
        Sense sense = token.sense();
        return (last == Sense.MOVE && sense == Sense.TO)
                || (last == sense && (sense.isVerb() || sense == Sense.DISLODGED))
                || (last == Sense.HOLD && sense == Sense.GUARD);
    }

    /** Drops "if dislodged", wherever it stands, and makes a retreat of the order that it governs. */
    private static List<Token> conditional(List<Token> tokens, Phase phase) {
        List<Token> plain = new ArrayList<>(tokens.size());
        boolean pending = false;
        boolean parted = false;
        int lastVerb = -1;
        int condition = -1;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i).partedIf(parted);
            Token next = i + 1 < tokens.size() ? tokens.get(i + 1) : Token.END;
            parted = false;
            if (token.sense() == Sense.IF && condition < 0) {
                condition = plain.size();
                parted = token.parted() || next.sense() != Sense.DISLODGED;
            } else if (token.sense() == Sense.DISLODGED) {
                boolean trails = lastVerb >= 0
                        && (next.sense() == Sense.END
                                || (!token.parted()
                                        && next.parted()
                                        && next.sense().isKind()));
                if (trails && condition < 0 && phase == Phase.MOVEMENT) {
                    // With no "if" it is a result, copied from a report along with the order.
                    return tokens;
                } else if (trails) {
                    retreatAt(plain, lastVerb);
                } else if (!plain.isEmpty() && next.sense() == Sense.PLACE && isBareList(tokens, i + 1)) {
                    plain.add(Token.of(Sense.RETREAT, true));
                } else {
                    pending = true;
                }
                condition = -1;
                parted = true;
            } else {
                plain.add(token);
                if (token.sense().isVerb() || token.sense() == Sense.TO) {
                    boolean inList = lastVerb >= 0 && plain.get(lastVerb).sense() == Sense.RETREAT && !pending;
                    lastVerb = inList ? lastVerb : plain.size() - 1;
                    if (pending) {
                        retreatAt(plain, lastVerb);
                    }
                    pending = false;
                }
            }
        }
        // Any other condition stays in, for the grammar to refuse.
        if (condition >= 0 || pending) {
            plain.add(Token.of(Sense.IF, true));
        }
        return plain;
    }

    /** As in "A Ber holds; if dislodged: Kie, Mun". Of "Kie > Mun" after an order, the grammar decides. */
    private static boolean isBareList(List<Token> tokens, int start) {
        return start + 1 == tokens.size()
                || tokens.get(start + 1).parted()
                || tokens.get(start).part().aside()
                || (senseAt(tokens, start + 1) == Sense.MOVE && senseAt(tokens, start - 2) == Sense.IF);
    }

    private static void retreatAt(List<Token> tokens, int verb) {
        Token token = tokens.get(verb);
        if (token.sense().leadsTo()) {
            tokens.set(verb, token.as(Sense.RETREAT));
        } else if (token.sense() == Sense.DISBAND) {
            tokens.add(verb, token.as(Sense.RETREAT));
        } else if (token.sense() != Sense.RETREAT) {
            tokens.add(Token.of(Sense.IF, true));
        }
    }
}
