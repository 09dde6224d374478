package herald.rules.diplomacy.orders;

import herald.game.prose.Hedge;
import herald.game.prose.Tokens;
import herald.rules.diplomacy.orders.PhraseIndex.Hit;
import herald.rules.diplomacy.orders.Word.Gap;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Uses the neighbouring words to decide the role of an English word that could also be notation or a name. The methods identify a word by
 * its index in the line.
 */
final class ProseCues {
    private static final Pattern BEARING = Pattern.compile("(north|south|east|west){1,2}(wards?)?");
    private static final Pattern PAST = Pattern.compile("(?!unordered).*[^e]ed|built|held|stood");
    private static final Pattern PASSIVE = Pattern.compile("is|are|be|being|gets?|want|like|if|when");

    private final LexedLine line;
    private final CampaignNames names;
    private final List<Word> words;

    ProseCues(LexedLine line) {
        this.line = line;
        names = line.names();
        words = line.words();
    }

    /** Recognises a player's short name, such as the "Eng" of "S Eng F Nth", which is not the English Channel. */
    boolean isShortForOwner(int at) {
        Word word = words.get(at);
        boolean heads = at == 0
                && words.size() > 2
                && line.hasGap(1, Gap.COLON)
                && (line.kindAt(1).isUnitKind() || line.kindAt(1) == TokenKind.PLACE);
        boolean helped = line.last() == TokenKind.SUPPORT || line.last() == TokenKind.CONVOY;
        return (heads || helped) && names.startsPower(word.key()) && (heads || line.unitFollows(at + 1));
    }

    /** Returns whether a minor word stands where only a place can, as in "A Spa - Port" and "F IS - Eng". */
    boolean standsForPlace(Hit<TokenKind> term, int at) {
        Word word = words.get(at);
        boolean minor = term.meaning().isMinor() || word.key().equals("new");
        if (term.end() > at + 1 || !minor) {
            return false;
        }
        boolean ends = at + 1 == words.size();
        boolean afterKind = line.last().isUnitKind() && line.beforeLast() != TokenKind.PLACE;
        boolean fits = ends ? line.last().leadsTo() || afterKind : afterKind && isTerseVerb(at + 1);
        return fits && names.abbreviates(word.key());
    }

    /** Recognises a dash, an arrow, or a verb of one letter. */
    private boolean isTerseVerb(int index) {
        Word word = words.get(index);
        return word.followsPointer()
                || (word.key().length() == 1 && line.kindAt(index).isVerb() && !line.startsPlace(index));
    }

    /** Recognises a direction of travel, such as the "north" of "sails north to" or both words of "south-east". */
    boolean isBearing(int at) {
        Word word = words.get(at);
        return line.last() == TokenKind.MOVE
                && isDirection(at)
                && (!word.followsPointer() || isDirection(at - 1))
                && (line.kindAt(at + 1).leadsTo() || isDirection(at + 1));
    }

    private boolean isDirection(int index) {
        return index < words.size() && BEARING.matcher(words.get(index).key()).matches();
    }

    /**
     * Whether the word is an active verb in the past tense. Without "I" or "we", a word such as "disbanded" or
     * "convoyed" may be a terse passive, and so an order.
     */
    boolean isPast(TokenKind kind, int at) {
        Word word = words.get(at);
        if (at == 0
                || !kind.isVerb()
                || !(word.key().endsWith("d") || word.key().equals("built"))
                || !PAST.matcher(word.key()).matches()) {
            return false;
        }
        boolean active = switch (kind) {
            case MOVE, HOLD, RETREAT, WITHDRAW -> true;
            default -> kind != TokenKind.DRAW && words.get(at - 1).key().matches("i|we");
        };
        return active
                && words.subList(0, at).stream()
                        .noneMatch(before -> PASSIVE.matcher(before.key()).matches());
    }

    /** Recognises the "back" of "moves back to", which is not a support. */
    boolean isAdverb(int at) {
        Word word = words.get(at);
        return word.key().equals("back")
                && line.last().isVerb()
                && word.gap() == Gap.SPACE
                && line.kindAt(at - 1) != TokenKind.TO;
    }

    /** Whether the word "a" is an article, as in "a new fleet", and not the army of "A Par" or "S A - Bur". */
    boolean isArticle(int at) {
        Word word = words.get(at);
        if (!word.key().equals("a") || !line.hasGap(at + 1, Gap.SPACE) || line.startsPlace(at + 1)) {
            return false;
        }
        TokenKind next = line.kindAt(at + 1);
        return next.isUnitKind() || (next.isVerb() && !next.leadsTo()) || line.unitFollows(at + 2);
    }

    /** Recognises the "Fr." of "S Fr. A Par". */
    boolean isOwnersAbbreviation(int at) {
        Word word = words.get(at);
        return line.last().isVerb() && line.kindAt(at + 1).isUnitKind() && names.powers.startsName(word.key());
    }

    /** Recognises a number such as "1." or "2)", which must not be the last word. */
    boolean isListNumber(int index) {
        return words.get(index).isNumber()
                && ".):".indexOf(line.text().charAt(words.get(index).end())) >= 0;
    }

    /** Returns whether a number only counts items or units, as in "Army 1 (Paris)". */
    boolean countsItems(int at) {
        return (at + 1 < words.size() && isListNumber(at) && !line.last().leadsTo())
                || (at == 0 && line.kindAt(1).isUnitKind())
                || (line.last().isUnitKind() && line.hasGap(at + 1, Gap.BRACKET));
    }

    /** Returns whether a name shared by a player and a province means the player, as in "Rome's army in Capua". */
    boolean namesOwner(int end) {
        return (line.tokens().isEmpty()
                        && line.hasGap(end, Gap.COLON)
                        && line.kindAt(end).isUnitKind())
                || line.unitFollows(end);
    }

    /** Recognises an adjective, as in "the gallant fleet in Brest". After a place, the word might be a verb. */
    boolean describesUnit(int at) {
        return line.last() != TokenKind.PLACE
                && !line.last().isUnitKind()
                && line.unitFollows(at + 1)
                && !Hedge.NEGATION.isIn(new Tokens(words.get(at).key()), 0, 1)
                && OrderWords.nearest(words.get(at).key()).isEmpty();
    }

    /** Returns whether an order word that is also a province's name, like "the" for Thebes, is the province here. */
    boolean isName(Hit<TokenKind> term, boolean separated) {
        int next = term.end();
        boolean joined = next < words.size() && words.get(next).gap().compareTo(Gap.APOSTROPHE) <= 0;
        boolean beforeNoun = joined
                && (line.kindAt(next) == TokenKind.PLACE || line.kindAt(next).isUnitKind() || line.startsPlace(next));
        if (line.last() == TokenKind.PLACE && !separated) {
            return false;
        }
        if (term.meaning() != TokenKind.FILLER) {
            return line.last().isUnitKind() || !beforeNoun;
        }
        boolean beforeVerb = line.kindAt(next).isVerb();
        boolean inSentence = !line.last().isUnitKind() && !line.tokens().isEmpty();
        boolean beforeAction =
                joined && beforeVerb && inSentence && words.get(next).key().length() > 2;
        return (!beforeNoun || beforeVerb) && !beforeAction && !(joined && line.kindAt(next) == TokenKind.BUILD);
    }
}
