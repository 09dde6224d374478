package herald.rules.diplomacy.orders;

import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.orders.Glossary.Hit;
import herald.rules.diplomacy.orders.Word.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a line into tokens in one pass, looking only a few words ahead. */
final class Lexer {
    private static final int LOOK_AHEAD = 4;
    private static final Map<String, Sense> RUN_TOGETHER =
            Map.of("sa", Sense.SUPPORT, "sf", Sense.SUPPORT, "ca", Sense.CONVOY, "vc", Sense.CONVOY);

    private final Gazetteer names;
    private final String line;
    private final List<Word> words;
    private final Strays strays;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private boolean parted;
    private String coastAhead = "";

    Lexer(Gazetteer names, String line) {
        this.names = names;
        this.line = line;
        words = Word.split(line);
        strays = new Strays(names, line, words);
    }

    /** The tokens of all the words that could be read. {@link #strays} has the others. */
    List<Token> tokens() {
        at = isNumbered() ? 1 : 0;
        while (at < words.size()) {
            if (!coast()) {
                gap(words.get(at).gap());
                word(words.get(at));
            }
        }
        return tokens;
    }

    Strays strays() {
        return strays;
    }

    private boolean isNumbered() {
        return words.size() > 1
                && words.get(0).isNumber()
                && ".):".indexOf(line.charAt(words.get(0).end())) >= 0;
    }

    private void gap(Gap gap) {
        switch (gap) {
            case DASH, ARROW -> {
                if (!tokens.isEmpty()) {
                    add(Sense.MOVE);
                }
            }
            case PLUS -> {
                parted = true;
                if (tokens.isEmpty()) {
                    add(Sense.BUILD);
                }
            }
            case STOP, COLON, BRACKET, SLASH -> parted = true;
            case SPACE, APOSTROPHE -> {}
        }
    }

    private void word(Word word) {
        if (word.key().isEmpty() || (at > 0 && word.isTailOf(words.get(at - 1), line))) {
            at++;
            return;
        }
        if ((last() == Sense.SUPPORT || last() == Sense.CONVOY)
                && names.startsPower(word.key())
                && unitFollows(at + 1)) {
            at++;
            return;
        }
        Hit<Integer> place = names.places.at(words, at);
        Hit<Sense> term = Vocabulary.at(words, at);
        Hit<String> power = names.powers.at(words, at);
        int known = Math.max(end(place), Math.max(end(term), end(power)));
        if (loosePlace(Math.max(known, at + 1))) {
            return;
        }
        if (power != null && power.end() == known && end(term) < known && (end(place) < known || namesOwner(known))) {
            at = known;
        } else if (place != null && place.end() == known && (term == null || term.end() < known || isName(term))) {
            place(place.meaning(), known);
        } else if (term != null && !standsForPlace(term, word)) {
            term(term, word);
        } else {
            unlisted(word);
        }
    }

    /** Whether a small word stands where only a place can, as the "Port" of "A Spa - Port" and the "IS" of "F IS - Eng" do. */
    private boolean standsForPlace(Hit<Sense> term, Word word) {
        boolean small = term.end() == at + 1
                && (term.meaning().compareTo(Sense.DRAW) > 0 || word.key().equals("new"));
        if (!small) {
            return false;
        }
        boolean ends = at + 1 == words.size();
        boolean afterKind = last().isKind()
                && (tokens.size() == 1 || tokens.get(tokens.size() - 2).sense() != Sense.PLACE);
        boolean beforeVerb = !ends
                && (words.get(at + 1).followsPointer()
                        || (words.get(at + 1).key().length() == 1
                                && senseAt(at + 1).isVerb()
                                && names.places.at(words, at + 1) == null));
        return ((ends && last().leadsTo()) || (afterKind && (ends || beforeVerb))) && names.abbreviates(word.key());
    }

    /** The "north" of "sails north to". */
    private boolean isBearing(Word word) {
        return last() == Sense.MOVE
                && !word.followsPointer()
                && word.key().length() > 3
                && Coasts.point(word.key().replaceFirst("wards?$", "")).isPresent()
                && senseAt(at + 1).leadsTo();
    }

    private void term(Hit<Sense> term, Word word) {
        switch (term.meaning()) {
            case AND -> parted = true;
            case FILLER -> {}
            case NUMBER -> add(Token.number(Vocabulary.NUMBERS.indexOf(word.key()) + 1, parted));
            default -> {
                if (!isArticle(word) && !isAdverb(word)) {
                    add(term.meaning());
                }
            }
        }
        at = term.end();
    }

    /** The "back" of "moves back to", which is no support. */
    private boolean isAdverb(Word word) {
        return word.key().equals("back")
                && last().isVerb()
                && word.gap() == Gap.SPACE
                && !parted
                && senseAt(at - 1) != Sense.TO;
    }

    /** "A" is an army in "A Par" and "S A - Bur", and not in "a new fleet". */
    private boolean isArticle(Word word) {
        if (!word.key().equals("a")
                || at + 1 == words.size()
                || words.get(at + 1).gap() != Gap.SPACE
                || names.places.at(words, at + 1) != null) {
            return false;
        }
        Sense next = senseAt(at + 1);
        return next.isKind() || (next.isVerb() && !next.leadsTo()) || unitFollows(at + 2);
    }

    private void unlisted(Word word) {
        Sense runTogether = RUN_TOGETHER.get(word.key());
        if (runTogether != null && last() == Sense.PLACE) {
            add(runTogether);
        } else if (word.isNumber() && (last() == Sense.WAIVE || last() == Sense.BUILD)) {
            add(Token.number(Integer.parseInt(word.key()), parted));
        } else if (!describesUnit() && !isBearing(word)) {
            if (loosePlace(at)) {
                return;
            }
            Optional<Site> site = names.withCoast(word.key())
                    .or(() -> tokens.isEmpty() ? names.withKind(word.key()) : Optional.empty());
            if (site.isPresent()) {
                add(Token.place(site.get(), parted));
            } else if (!names.isAdjective(word.key())) {
                strays.add(at, tokens.size(), parted);
            }
        }
        at++;
    }

    /** Takes the longest prefix or initials that go beyond word {@code beyond}. It does not swallow an order word that follows. */
    private boolean loosePlace(int beyond) {
        for (int end = names.places.reach(words, at); end > beyond; end--) {
            if (end == at + 1 || Vocabulary.at(words, end - 1) == null) {
                Optional<Integer> found = names.loosely(line.substring(
                                words.get(at).start(), words.get(end - 1).end()))
                        .found();
                if (found.isPresent()) {
                    place(found.get(), end);
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a name that is both a player's and a province's is the player's, as in "Rome: ..." or "Rome's army in Capua". */
    private boolean namesOwner(int end) {
        return end < words.size()
                && ((tokens.isEmpty()
                                && words.get(end).gap() == Gap.COLON
                                && senseAt(end).isKind())
                        || unitFollows(end));
    }

    /** Whether the word only colours the unit after it, as in "the gallant fleet in Brest". After a place it might be a verb. */
    private boolean describesUnit() {
        return last() != Sense.PLACE
                && !last().isKind()
                && unitFollows(at + 1)
                && Vocabulary.nearest(words.get(at).key()).isEmpty();
    }

    private boolean unitFollows(int from) {
        int kind = from < words.size() && words.get(from).isTailOf(words.get(from - 1), line) ? from + 1 : from;
        if (!senseAt(kind).isKind() || words.get(kind).gap() != Gap.SPACE) {
            return false;
        }
        int next = kind + 1;
        while (next < kind + LOOK_AHEAD && senseAt(next) == Sense.FILLER && names.places.at(words, next) == null) {
            next++;
        }
        return next < words.size()
                && words.get(next).gap().compareTo(Gap.PLUS) < 0
                && (names.places.at(words, next) != null || senseAt(next) == Sense.PLACE);
    }

    /** Whether an order word that is also a province's name, such as "the" for Thebes, is the province here. */
    private boolean isName(Hit<Sense> term) {
        int next = term.end();
        boolean joined = next < words.size() && words.get(next).gap().compareTo(Gap.APOSTROPHE) <= 0;
        boolean beforeNoun = joined
                && (senseAt(next) == Sense.PLACE || senseAt(next).isKind() || names.places.at(words, next) != null);
        Sense sense = term.meaning();
        if (last() == Sense.PLACE && !parted) {
            return false;
        }
        if (last().isKind() && sense != Sense.FILLER) {
            return true;
        }
        if (sense == Sense.FILLER) {
            boolean beforeAction = joined
                    && words.get(next).key().length() > 2
                    && !last().isKind()
                    && !tokens.isEmpty()
                    && senseAt(next).isVerb();
            return (!beforeNoun || senseAt(next).isVerb())
                    && !beforeAction
                    && !(joined && senseAt(next) == Sense.BUILD);
        }
        return !beforeNoun;
    }

    /** Reads a coast: after its province, or before it as in "the north coast of Spain". */
    private boolean coast() {
        Word word = words.get(at);
        boolean spelt = at + 1 < words.size() && words.get(at + 1).key().equals("coast");
        if (!spelt && last() != Sense.PLACE) {
            return false;
        }
        Site site = last() == Sense.PLACE ? tokens.get(tokens.size() - 1).site() : null;
        List<String> coasts = site == null || !site.coast().isEmpty() ? List.of() : names.chart.coasts(site.province());
        boolean named = !coasts.isEmpty() && Coasts.among(coasts, word.key()).isPresent();
        if (!named && !spelt && word.key().length() != 2) {
            return false;
        }
        boolean marked = word.gap() == Gap.SLASH || word.gap() == Gap.BRACKET;
        boolean leads = word.followsPointer();
        boolean closed =
                word.gap() == Gap.SLASH || line.startsWith(")", word.end()) || line.startsWith(".", word.end());
        boolean usual =
                word.key().length() == 2 && !leads && Coasts.point(word.key()).isPresent();
        boolean plausible = word.key().length() > 1 ? named || usual : named && marked && closed;
        if (!(plausible || (spelt && Coasts.point(word.key()).isPresent()))
                || end(names.places.at(words, at)) > at + (named ? 1 : 0)) {
            return false;
        }
        boolean dotted = word.key().length() == 1 && line.regionMatches(true, word.end(), ".c", 0, 2);
        int end = at + (spelt || dotted ? 2 : 1);
        if (site == null || (end < words.size() && words.get(end).key().equals("of")) || (leads && !named)) {
            gap(word.gap());
            coastAhead = word.key();
        } else {
            tokens.set(
                    tokens.size() - 1,
                    Token.place(
                            Coasts.site(names.chart, site.province(), word.key()),
                            tokens.get(tokens.size() - 1).parted()));
        }
        at = end;
        return true;
    }

    private void place(int province, int end) {
        add(Token.place(Coasts.site(names.chart, province, coastAhead), parted));
        coastAhead = "";
        at = end;
    }

    private void add(Sense sense) {
        add(Token.of(sense, parted));
    }

    private void add(Token token) {
        tokens.add(token);
        parted = false;
    }

    private Sense last() {
        return tokens.isEmpty() ? Sense.END : tokens.get(tokens.size() - 1).sense();
    }

    /** A word that is no order word is taken for a name. */
    private Sense senseAt(int index) {
        if (index >= words.size()) {
            return Sense.END;
        }
        Hit<Sense> term = Vocabulary.at(words, index);
        return term == null ? Sense.PLACE : term.meaning();
    }

    private int end(@Nullable Hit<?> hit) {
        return hit == null ? at : hit.end();
    }
}
