package herald.rules.diplomacy.orders;

import herald.game.board.Board;
import herald.game.order.Likeness;
import herald.game.prose.Courtesies;
import herald.game.prose.Hedge;
import herald.game.prose.Markup;
import herald.game.prose.Paraphrase;
import herald.game.prose.Shorthand;
import herald.game.prose.Tokens;
import herald.game.prose.WordList;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.orders.PhraseIndex.Hit;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads lines of orders for one campaign, in time linear in their length. It is thread-safe. */
public final class DiplomacyOrderReader {
    private static final int MOST_CHARACTERS = 2000;
    private static final WordList REFUSAL = new WordList("nope|nay|nah|hardly|neither");
    private static final WordList BARGAINING = new WordList("i|we [will] propose|offer|agreed|intend|promise");
    private static final WordList WISHING = new WordList("want|ask|request");

    private final CampaignNames names;

    /** Takes the players' names and adjectives, each with its player. They are accepted anywhere in an order. */
    public DiplomacyOrderReader(Board board, ProvinceGraph graph, Map<String, String> powerNames) {
        names = new CampaignNames(board, graph, powerNames);
    }

    /** Returns the line's instructions, or the reason why it cannot be read. The reading is loose if words were skipped. */
    public Reading<List<Instruction>> read(String line, Phase phase) {
        if (line.length() > MOST_CHARACTERS) {
            return Reading.refused(Message.of("diplomacy.read.too-long").with("most", MOST_CHARACTERS));
        }
        return Markup.strip(line)
                .then(own -> withOrdersAfterSlashes(own, phase))
                .then(own -> {
                    Reading<List<Instruction>> typed = readOwnWords(own, phase);
                    if (typed.found().isPresent()) {
                        return typed;
                    }
                    String full = Shorthand.spelledOut(own);
                    Reading<List<Instruction>> spelt = full.equals(own) ? typed : readOwnWords(full, phase);
                    String other = spelt.found().isPresent() ? full : Paraphrase.of(full);
                    Reading<List<Instruction>> paraphrased = other.equals(full) ? spelt : readOwnWords(other, phase);
                    return paraphrased.found().isPresent() ? paraphrased : spelt;
                });
    }

    /**
     * Turns the text after " //" into a further order if it orders another unit. The line is refused if that text
     * begins with a hedge or orders the same unit again. Any other text is left as a comment.
     */
    private Reading<String> withOrdersAfterSlashes(String line, Phase phase) {
        int slashes = line.indexOf(" //");
        if (slashes < 0) {
            return Reading.of(line);
        }
        String head = line.substring(0, slashes);
        String tail = line.substring(slashes + 3).replace(" //", ";");
        Tokens words = new Tokens(tail);
        Optional<Hedge> hedge = Hedge.in(words, 0, Math.min(1, words.size()));
        if (hedge.isPresent()) {
            return Reading.refused(hedge.get().about(line));
        }
        List<Token> tokens = new OrderLexer(names, tail).tokens();
        if (new TokenCursor(tokens).unitLength(0) == 0 || tokens.size() < 2) {
            return Reading.of(line);
        }
        return Collections.disjoint(unitsOrdered(head, phase), unitsOrdered(tail, phase))
                ? Reading.of(head + ";" + tail)
                : Reading.refused(Hedge.CHOICE.about(line));
    }

    private List<Integer> unitsOrdered(String line, Phase phase) {
        return readOwnWords(line, phase).found().orElse(List.of()).stream()
                .flatMap(order ->
                        order instanceof Instruction.ForUnit one ? Stream.of(one.at()) : Stream.<Integer>empty())
                .toList();
    }

    private Reading<List<Instruction>> readOwnWords(String line, Phase phase) {
        OrderLexer lexer = new OrderLexer(names, OrderNormaliser.plain(line, phase));
        List<Token> tokens = lexer.tokens();
        Optional<Tokens> prose = lexer.prose();
        String bare = prose.isEmpty() ? line : withoutRemarks(line);
        if (bare.isEmpty() || (tokens.isEmpty() && isHeading(line))) {
            return Reading.of(List.of());
        }
        if (bare.length() < line.length()) {
            return readOwnWords(bare, phase);
        }
        List<Token> plain = Idioms.plain(tokens, phase);
        List<Instruction> read =
                naming(lexer.powersHelped(), new OrderGrammar(names.graph, phase, plain).instructions());
        Optional<Hedge> hedge = prose.flatMap(
                        words -> phase == Phase.MOVEMENT && isBargaining(words, read, lexer.powersNamed())
                                ? Optional.of(Hedge.UNDECIDED)
                                : hedge(words, read))
                .or(() -> Optional.of(Hedge.OTHER_TURN).filter(any -> lexer.tellsOfThePast()));
        if (hedge.isPresent()) {
            return Reading.refused(hedge.get().about(line));
        }
        Optional<Ambiguity> ambiguity = Ambiguity.ofSigns(line)
                .or(lexer::ambiguity)
                .or(() -> Ambiguity.ofSupport(tokens))
                .or(() -> phase == Phase.MOVEMENT ? Ambiguity.ofHeading(tokens) : Optional.empty())
                .or(() -> Ambiguity.ofReading(line, read, lexer.powersNamed()));
        if (ambiguity.isPresent()) {
            return Reading.refused(ambiguity.get().about(line));
        }
        UnknownWords unknown = lexer.unknownWords();
        if (read.isEmpty() || isCutShort(line, read)) {
            return Reading.refused(unknown.first().orElseGet(() -> unreadable(line, plain, phase)));
        }
        if (unknown.all().isEmpty()) {
            return Reading.of(read);
        }
        return unknown.firstSignificant(tokens)
                .map(Reading::<List<Instruction>>refused)
                .orElse(new Reading.Read<>(read, true));
    }

    private static List<Instruction> naming(List<String> powersHelped, List<Instruction> read) {
        return powersHelped.isEmpty()
                ? read
                : read.stream()
                        .map(one -> one instanceof Instruction.HelpInto help ? help.of(powersHelped) : one)
                        .toList();
    }

    /** Whether the line ends in an incomplete support such as "Mar S Par -". "Marseilles supports the Paris attack" is complete. */
    private static boolean isCutShort(String line, List<Instruction> read) {
        return read.get(read.size() - 1) instanceof Instruction.SupportOf
                && !line.matches("(?i).*(?:attack|assault|move|advance)\\W*");
    }

    /** Recognises a line such as "France, Spring 1901". */
    private boolean isHeading(String line) {
        Tokens words = new Tokens(line);
        return Courtesies.skipHeading(
                        words,
                        0,
                        at -> words.is(at, ",:-")
                                || names.startsPower(words.word(at))
                                || names.adjectiveOf(words.word(at)).isPresent())
                == words.size();
    }

    private String withoutRemarks(String line) {
        Tokens words = new Tokens(line);
        return Courtesies.without(words, at -> {
            List<Word> rest = Word.split(words.text(at, Math.min(words.size(), at + 4)));
            Hit<TokenKind> term = OrderWords.at(rest, 0);
            return names.places.at(rest, 0) != null
                    || (term != null && term.meaning().isVerb());
        });
    }

    /**
     * Recognises negotiation, such as "I propose Gascony to Spain" and "England wants Gascony to Spain". Only orders
     * for units count, since "I propose a draw" is a real vote.
     */
    private static boolean isBargaining(Tokens words, List<Instruction> read, int powersNamed) {
        return read.stream().anyMatch(Instruction.ForUnit.class::isInstance)
                && (BARGAINING.at(words, 0)
                        || (powersNamed > 0
                                && WISHING.at(words, 1)
                                && words.word(1).endsWith("s")));
    }

    /**
     * Finds a hedge that stops the line from being played. A retreat may have a condition and a list of choices. Most
     * negations are left to the grammar, which reads "no draw" and refuses the others.
     */
    private static Optional<Hedge> hedge(Tokens words, List<Instruction> read) {
        boolean retreat = read.stream().anyMatch(Instruction.Retreat.class::isInstance);
        boolean vote = read.stream().anyMatch(one -> one instanceof Instruction.Vote said && !said.inFavour());
        return Stream.of(Hedge.values())
                .filter(hedge -> hedge.isIn(words, 0, words.size())
                        && switch (hedge) {
                            case QUESTION ->
                                !(retreat
                                        && words.word(0).equals("should")
                                        && words.text(0, words.size()).matches("(?i)[^?]* be [^?]*"));
                            case CONDITION -> !retreat && !read.isEmpty();
                            case CHOICE -> !retreat;
                            case NEGATION -> REFUSAL.within(words, 0, words.size());
                            case TAKEN_BACK -> !vote;
                            case OTHER_TURN, UNDECIDED -> true;
                        })
                .findFirst();
    }

    /**
     * Whether the line is obviously chatter: it has more than two unknown words, and no place, kind of unit or order that needs no place. A
     * line that is too long also counts as chatter.
     */
    public boolean isEvidentChatter(String line) {
        if (line.length() > MOST_CHARACTERS) {
            return true;
        }
        OrderLexer lexer = new OrderLexer(names, line);
        Set<TokenKind> telling = EnumSet.of(
                TokenKind.PLACE,
                TokenKind.ARMY,
                TokenKind.FLEET,
                TokenKind.DRAW,
                TokenKind.CONCEDE,
                TokenKind.WAIVE,
                TokenKind.HOLD,
                TokenKind.BUILD);
        return lexer.tokens().stream().map(Token::kind).noneMatch(telling::contains)
                && lexer.unknownWords().all().size() > 2;
    }

    /** Classifies an unreadable line as chatter or as a possible order. A line with a verb and a province, for example, may be an order. */
    public Likeness likenessOfUnread(String typed, Phase phase) {
        String line = typed.length() > MOST_CHARACTERS
                ? ""
                : Markup.strip(typed).found().orElse(typed);
        if (Hedge.isPlainlyTalk(new Tokens(line))) {
            return Likeness.CHATTER;
        }
        OrderLexer lexer = new OrderLexer(names, OrderNormaliser.plain(line, phase));
        List<Token> tokens = lexer.tokens();
        List<TokenKind> kinds = tokens.stream().map(Token::kind).toList();
        boolean acts = kinds.stream().anyMatch(kind -> kind.isVerb() || kind == TokenKind.TO);
        UnknownWords unknown = lexer.unknownWords();
        List<Word> words = Word.split(line);
        boolean opensWithUnit = kinds.size() > 2
                && kinds.get(0).isUnitKind()
                && kinds.get(1) == TokenKind.PLACE
                && kinds.get(2).isVerb();
        boolean shaped = kinds.contains(TokenKind.PLACE) && (unknown.all().size() <= 2 || opensWithUnit);
        boolean terse = words.size() <= 5 && words.stream().anyMatch(Word::followsPointer);
        boolean heading = phase == Phase.MOVEMENT && unknown.all().size() <= 1 && headsRetreats(tokens);
        boolean builds = phase == Phase.ADJUSTMENTS
                && kinds.contains(TokenKind.BUILD)
                && kinds.stream().anyMatch(TokenKind::isUnitKind)
                && unknown.all().size() <= 2;
        return heading || builds || (acts && (shaped || (terse && kinds.get(0).isUnitKind())))
                ? Likeness.NEARLY
                : Likeness.CHATTER;
    }

    /** Recognises a heading such as "Retreats". If it were dropped, the lines below would be read as moves. */
    private static boolean headsRetreats(List<Token> tokens) {
        if (tokens.isEmpty() || tokens.get(0).separated()) {
            return false;
        }
        return tokens.get(0).kind() == TokenKind.IF
                ? tokens.stream().anyMatch(token -> token.kind() == TokenKind.DISLODGED)
                : tokens.size() == 1 && tokens.get(0).kind() == TokenKind.RETREAT;
    }

    private static Message unreadable(String line, List<Token> tokens, Phase phase) {
        List<TokenKind> kinds = tokens.stream().map(Token::kind).toList();
        if (kinds.contains(TokenKind.IF)) {
            return Message.of("diplomacy.read.conditional").with("text", line);
        }
        String example = switch (phase) {
            case RETREATS -> kinds.contains(TokenKind.DISBAND) ? "A Ber disbands" : "A Ber retreats to Kie";
            case ADJUSTMENTS -> kinds.contains(TokenKind.DISBAND) ? "remove A Mun" : "build A Par";
            case MOVEMENT ->
                kinds.contains(TokenKind.RETREAT)
                        ? "if dislodged, A Ber retreats to Kie, Mun, or disbands"
                        : kinds.contains(TokenKind.SUPPORT)
                                ? "A Mar S A Par - Bur"
                                : kinds.contains(TokenKind.CONVOY) ? "F Nth C A Lon - Nwy" : "A Par - Bur";
        };
        return Message.of("common.order.unreadable").with("text", line).with("example", example);
    }
}
