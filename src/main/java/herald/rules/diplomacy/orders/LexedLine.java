package herald.rules.diplomacy.orders;

import herald.rules.diplomacy.orders.PhraseIndex.Hit;
import herald.rules.diplomacy.orders.Word.Gap;
import java.util.List;

/**
 * A partly lexed line, in which the lexer can look back at the tokens and ahead at the words.
 *
 * @param tokens the tokens that have been made so far
 */
record LexedLine(CampaignNames names, String text, List<Word> words, List<Token> tokens) {
    private static final int LOOK_AHEAD = 4;

    TokenKind last() {
        return tokens.isEmpty() ? TokenKind.END : tokens.get(tokens.size() - 1).kind();
    }

    TokenKind beforeLast() {
        return tokens.size() < 2 ? TokenKind.END : tokens.get(tokens.size() - 2).kind();
    }

    boolean hasGap(int index, Gap gap) {
        return index < words.size() && words.get(index).gap() == gap;
    }

    boolean startsPlace(int index) {
        return names.places.at(words, index) != null;
    }

    /** Returns the kind of the word at that index. Anything but an order word is assumed to be a place. */
    TokenKind kindAt(int index) {
        if (index >= words.size()) {
            return TokenKind.END;
        }
        Hit<TokenKind> term = OrderWords.at(words, index);
        return term == null ? TokenKind.PLACE : term.meaning();
    }

    /** Whether a unit's kind and then its place begin at that word, as in "fleet in Brest". */
    boolean unitFollows(int from) {
        int kind = from < words.size() && words.get(from).isTailOf(words.get(from - 1), text) ? from + 1 : from;
        if (!kindAt(kind).isUnitKind() || words.get(kind).gap() != Gap.SPACE) {
            return false;
        }
        int next = kind + 1;
        while (next < kind + LOOK_AHEAD && kindAt(next) == TokenKind.FILLER && !startsPlace(next)) {
            next++;
        }
        return next < words.size()
                && words.get(next).gap().compareTo(Gap.PLUS) < 0
                && (startsPlace(next) || kindAt(next) == TokenKind.PLACE);
    }
}
