package herald.rules.diplomacy.orders;

import herald.game.prose.Tokens;
import herald.rules.diplomacy.judge.Site;
import herald.rules.diplomacy.orders.PhraseIndex.Hit;
import herald.rules.diplomacy.orders.Word.Gap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a line into tokens in one pass, looking only a few words ahead. */
final class OrderLexer {
    private static final Map<String, TokenKind> RUN_TOGETHER =
            Map.of("sa", TokenKind.SUPPORT, "sf", TokenKind.SUPPORT, "ca", TokenKind.CONVOY, "vc", TokenKind.CONVOY);

    private final CampaignNames names;
    private final String text;
    private final List<Word> words;
    private final List<UnknownWords.Unknown> unknown = new ArrayList<>();
    private final CoastWords coasts;
    private final List<Token> tokens = new ArrayList<>();
    private final LexedLine line;
    private final ProseCues cues;
    private int at;
    private boolean separated;
    private String coastAhead = "";
    private Token.Part part = Token.Part.FIRST;

    /** The number of characters that {@link #part} has taken into account. */
    private int scanned;

    private int powersNamed;
    private boolean wordy;
    private boolean past;
    private final List<String> powersHelped = new ArrayList<>(0);
    private final char[] withoutPlaces;
    private @Nullable Ambiguity ambiguity;

    OrderLexer(CampaignNames names, String text) {
        this.names = names;
        this.text = text;
        withoutPlaces = text.toCharArray();
        words = Word.split(text);
        line = new LexedLine(names, text, words, tokens);
        cues = new ProseCues(line);
        coasts = new CoastWords(names, text, words);
    }

    /** Returns the tokens of the words that could be read. {@link #unknownWords} has the others. */
    List<Token> tokens() {
        at = words.size() > 1 && cues.isListNumber(0) ? 1 : 0;
        while (at < words.size()) {
            if (!coast()) {
                gap(words.get(at).gap());
                word(words.get(at));
            }
        }
        return tokens;
    }

    UnknownWords unknownWords() {
        return new UnknownWords(names, text, words, unknown);
    }

    /** Returns the ambiguity that the lexer met, if it met one. */
    Optional<Ambiguity> ambiguity() {
        return Optional.ofNullable(ambiguity);
    }

    /**
     * Returns the line with its place names masked, so that no name is mistaken for a hedge. Returns nothing for a line of bare notation.
     */
    Optional<Tokens> prose() {
        return wordy || text.indexOf('?') >= 0 ? Optional.of(new Tokens(new String(withoutPlaces))) : Optional.empty();
    }

    /** The players who are named as getting a support or a convoy, as in "helps the Austrians into Galicia". */
    List<String> powersHelped() {
        return powersHelped;
    }

    private void noteHelped(String power) {
        // At the end of a line, "against the Germans" is read like "against an attack".
        if (line.last() == TokenKind.AGAINST && at + 1 == words.size()) {
            add(TokenKind.MOVE);
        }
        if (line.last() == TokenKind.SUPPORT || line.last() == TokenKind.CONVOY) {
            powersHelped.add(power);
        }
    }

    int powersNamed() {
        return powersNamed;
    }

    private void gap(Gap gap) {
        switch (gap) {
            case DASH, ARROW -> {
                if (!tokens.isEmpty()) {
                    add(TokenKind.MOVE);
                }
            }
            case PLUS -> {
                separated = true;
                if (tokens.isEmpty()) {
                    add(TokenKind.BUILD);
                }
            }
            case COLON -> separated |= line.last() != TokenKind.SUPPORT && line.last() != TokenKind.CONVOY;
            case STOP, BRACKET, SLASH -> separated = true;
            case SPACE, APOSTROPHE -> {}
        }
    }

    private void word(Word word) {
        if (word.key().isEmpty() || (at > 0 && word.isTailOf(words.get(at - 1), text)) || cues.isShortForOwner(at)) {
            at++;
            return;
        }
        if (line.last() == TokenKind.PLACE
                && word.gap() == Gap.SPACE
                && word.key().equals("con")
                && line.kindAt(at + 1) == TokenKind.ARMY) {
            // Between a unit and an army, "con" means convoys and not Constantinople.
            add(TokenKind.CONVOY);
            at++;
            return;
        }
        Hit<Integer> place = names.places.at(words, at);
        Hit<TokenKind> term = OrderWords.at(words, at);
        // After a unit, the S of "Ber S Mun" is a support even if a player is called S-Mun.
        boolean verbDue =
                line.last() == TokenKind.PLACE && term != null && term.meaning().isVerb();
        Hit<String> power = verbDue ? null : names.powers.at(words, at);
        int known = Math.max(end(place), Math.max(end(term), end(power)));
        if (!(verbDue && word.key().length() == 1 && !separated) && abbreviatedPlace(Math.max(known, at + 1))) {
            return;
        }
        if (power != null
                && power.end() == known
                && end(term) < known
                && (end(place) < known || cues.namesOwner(known))) {
            power(power.meaning(), known);
        } else if (place != null
                && place.end() == known
                && (term == null || term.end() < known || cues.isName(term, separated))) {
            place(place.meaning(), known);
        } else if (term != null && !cues.standsForPlace(term, at)) {
            term(term, word);
        } else {
            unlisted(word);
        }
    }

    private void power(String power, int end) {
        powersNamed++;
        noteHelped(power);
        at = end;
        // "Backs Austria in Galicia" may help an Austrian move as well as an Austrian unit that stands there.
        if (line.last() == TokenKind.SUPPORT
                && at < words.size()
                && words.get(at).key().equals("in")
                && line.startsPlace(at + 1)
                && at + 2 == words.size()) {
            add(TokenKind.TO);
        }
    }

    private void term(Hit<TokenKind> term, Word word) {
        wordy |= term.meaning().isProse();
        past |= !separated && cues.isPast(term.meaning(), at);
        switch (term.meaning()) {
            case AND -> separated = true;
            case FILLER -> {}
            case NUMBER -> add(TokenKind.NUMBER, Token.NO_SITE, OrderWords.NUMBERS.indexOf(word.key()) + 1);
            default -> {
                if (!cues.isArticle(at) && (separated || !cues.isAdverb(at))) {
                    add(term.meaning());
                }
            }
        }
        at = term.end();
    }

    /** Whether the line is in the past tense, as "Gascony moved to Spain" is. */
    boolean tellsOfThePast() {
        return past;
    }

    private void unlisted(Word word) {
        wordy = true;
        names.adjectiveOf(word.key()).ifPresent(this::noteHelped);
        TokenKind runTogether = RUN_TOGETHER.get(word.key());
        if (runTogether != null && line.last() == TokenKind.PLACE) {
            add(runTogether);
        } else if (word.isNumber() && (line.last() == TokenKind.WAIVE || line.last() == TokenKind.BUILD)) {
            add(TokenKind.NUMBER, Token.NO_SITE, Integer.parseInt(word.key()));
        } else if (word.isNumber() && cues.countsItems(at)) {
            separated |= !line.last().isUnitKind();
        } else if (word.key().equals("2") && line.last() == TokenKind.PLACE && !separated) {
            add(TokenKind.TO);
        } else if (OrderWords.abbreviated(word.key()).isPresent() && !names.abbreviates(word.key())) {
            add(OrderWords.abbreviated(word.key()).orElseThrow());
        } else if (!cues.describesUnit(at) && !cues.isBearing(at)) {
            if (abbreviatedPlace(at)) {
                return;
            }
            boolean opensUnit = tokens.isEmpty() || line.last() == TokenKind.SUPPORT || line.last() == TokenKind.CONVOY;
            Optional<Site> site = names.withCoast(word.key())
                    .or(() -> names.withKind(word.key()).filter(any -> opensUnit));
            if (site.isPresent()) {
                add(TokenKind.PLACE, site.get(), 0);
            } else if (names.adjectiveOf(word.key()).isEmpty() && !cues.isOwnersAbbreviation(at)) {
                unknown.add(new UnknownWords.Unknown(at, tokens.size()));
            }
        }
        at++;
    }

    /** Reads the longest abbreviated place that ends after the index {@code beyond} and does not swallow an order word. */
    private boolean abbreviatedPlace(int beyond) {
        // In "the Roman fleet", "Roman" is an adjective and not an abbreviation of Romania.
        String key = words.get(at).key();
        if (key.length() > 4
                && key.endsWith("an")
                && line.hasGap(at + 1, Gap.SPACE)
                && line.kindAt(at + 1).isUnitKind()) {
            return false;
        }
        for (int end = names.places.reach(words, at); end > beyond; end--) {
            if (end == at + 1 || OrderWords.at(words, end - 1) == null) {
                Optional<Integer> found = names.abbreviated(Word.text(text, words, at, end));
                if (found.isPresent()) {
                    place(found.get(), end);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean coast() {
        Token place = line.last() == TokenKind.PLACE ? tokens.get(tokens.size() - 1) : null;
        boolean target = line.beforeLast().leadsTo();
        if (place != null && !target && coasts.mayBeSouth(at, place.site())) {
            Word next = words.get(at + 1);
            boolean army = line.beforeLast() == TokenKind.ARMY;
            if (army || (next.gap() == Gap.SPACE && line.kindAt(at + 1).isUnitKind())) {
                return false;
            }
            if (words.get(at).gap() == Gap.SPACE
                    ? next.followsPointer()
                    : next.gap() == Gap.SPACE && line.kindAt(at + 1) == TokenKind.PLACE) {
                ambiguity = Ambiguity.COAST_OR_SUPPORT;
            }
        }
        CoastWords.Coast coast = coasts.at(at, place == null ? null : place.site(), target);
        if (coast == null) {
            return false;
        }
        if (place == null || coast.ahead()) {
            gap(words.get(at).gap());
            coastAhead = coast.key();
        } else {
            Site site = Coasts.site(names.graph, place.site().province(), coast.key());
            if (!place.site().coast().isEmpty() && !place.site().equals(site)) {
                ambiguity = Ambiguity.TWO_COASTS;
            }
            tokens.set(tokens.size() - 1, new Token(TokenKind.PLACE, site, 0, place.separated(), place.part()));
        }
        at = coast.end();
        return true;
    }

    private void place(int province, int end) {
        if (line.last() == TokenKind.PLACE
                && !separated
                && tokens.size() <= 2
                && words.get(at - 1).key().matches("in|at|of")
                && tokens.get(tokens.size() - 1).site().province() != province
                && !tokens.get(0).kind().isVerb()) {
            ambiguity = Ambiguity.NO_VERB;
        }
        Arrays.fill(withoutPlaces, words.get(at).start(), words.get(end - 1).end(), 'x');
        add(TokenKind.PLACE, Coasts.site(names.graph, province, coastAhead), 0);
        coastAhead = "";
        at = end;
    }

    private void add(TokenKind kind) {
        add(kind, Token.NO_SITE, 0);
    }

    private void add(TokenKind kind, Site site, int number) {
        while (scanned < words.get(at).start()) {
            part = part.after(text.charAt(scanned++));
        }
        tokens.add(new Token(kind, site, number, separated, part));
        separated = false;
    }

    private int end(@Nullable Hit<?> hit) {
        return hit == null ? at : hit.end();
    }
}
