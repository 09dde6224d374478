package herald.game.prose;

import herald.game.text.Message;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways in which a line can mention an order without giving it. Such a line is never played. */
public enum Hedge {
    QUESTION("?, ¿, ？, ❓, how|what about, i wonder"),
    CONDITION("""
            if, unless, provided, providing that, assuming, depending, suppose, whether, when, whenever, until, till, \
            in case, in the event, as|so long as, as soon as, subject to, can, pending, permitting, depends, barring, awaiting, on condition, conditional, only"""),
    OTHER_TURN("""
            next|last|following|previous|future|another turn|time|season|year|round|move|week|spring|summer|fall|autumn|winter|phase, \
            turn|year|season after|before, next, later, tomorrow, yesterday, eventually, soon, someday, one day, afterwards, ago, \
            previously, earlier, originally, used to, every turn|year|season, yet, in # turns|years, in [the] spring|summer|fall|autumn|winter, was, were, had"""),
    UNDECIDED("""
            maybe, perhaps, possibly, probably, presumably, hopefully, likely, might, may, could, think, thought, consider, \
            plan to|on|is, tempted, tentative|tentatively, provisional|provisionally, undecided, unsure, suggest, recommend, \
            hypothetically, option, alternative, plan a|b, proposal, suggestion, fallback, draft, idea, example, e . g, tbc, tbd, hope, guess, bet, expect, reckon, you|he|she|they should|ought, \
            why, said, wrote, told, heard, rumour|rumor, apparently, \
            officially|supposedly|allegedly|reportedly|seemingly|ostensibly|ideally|theoretically|potentially|nearly|usually|normally|rarely|barely, \
            need to take|move|go|attack|support|hold, to be confirmed|decided, propose that, he|she|they want|wish|ask, it's your, ask|asked|want|need you"""),
    NEGATION("""
            not, no, never, neither, nor, nope, nay, nah, hardly, don't|dont|doesn't|doesnt|won't|wont|can't|cant|cannot, \
            didn't|isn't|aren't|shouldn't|wouldn't|couldn't|mustn't|shan't|wasn't, except, instead of, rather than"""),
    TAKEN_BACK("""
            cancel|canceled|cancelled, void|voided, withdrawn, rescind|rescinded, retract, revoke, scratch, scrapped, \
            scrap|scrub|strike|belay|delete|drop|skip that|this|it, take that|it back, undo, oops, wrong, mistake, typo, old, ignore, \
            disregard, forget, kidding, joking, jk, bluff, nevermind, second thoughts, my mind, meant"""),
    CHOICE(
            "or, either, whichever, wherever, whatever, whoever, otherwise, alternatively, failing that, your choice|call, up to you, you choose|pick|decide");

    private static final WordList ASKS = new WordList("""
            can|could|should|shall|would|will|may|might|must|does|did|is|are|am|has, do i|you|we|they, \
            how|what|what's|why|where|who|when""");
    private static final WordList BEFORE_QUESTION = new WordList("so, and, but, also, ok|okay, well, now, then");
    private static final WordList DROPPED_SUBJECT =
            new WordList("would like|love, will|shall|am move|build|take|hold|send|be|go");
    private static final WordList WOULD = new WordList("would|i'd|we'd");
    private static final WordList WISH = new WordList("like|love|prefer");
    private static final WordList REQUEST = new WordList("can|could|would|will|may you|i|we, should");
    private static final WordList PAST = new WordList("last turn|year|season|time|night|week, yesterday");

    @SuppressWarnings("ImmutableEnumChecker") // A word list never changes once it is made.
    private final WordList words;

    Hedge(String words) {
        this.words = new WordList(words);
    }

    /** Finds the first kind of hedge among the tokens from {@code from} up to {@code to}, exclusive. */
    public static Optional<Hedge> in(Tokens line, int from, int to) {
        return Stream.of(values()).filter(hedge -> hedge.isIn(line, from, to)).findFirst();
    }

    public boolean isIn(Tokens line, int from, int to) {
        return words.within(line, from, to)
                || (this == UNDECIDED
                        && IntStream.range(from, to).anyMatch(at -> WOULD.at(line, at) && !WISH.at(line, at + 1)))
                || (this == QUESTION && from < to && opensQuestion(line, from));
    }

    /** Recognises a question by the order of its words, as in "Should Gascony support Paris". */
    public static boolean opensQuestion(Tokens line, int from) {
        int at = BEFORE_QUESTION.skip(line, from);
        at += line.is(at, ",") ? 1 : 0;
        return ASKS.at(line, at) && !DROPPED_SUBJECT.at(line, at) && !line.is(at + 1, "->");
    }

    public Message about(String text) {
        return Message.of("common.order.hedge", this).with("text", text);
    }

    /**
     * Whether the line is one sentence that asks about the game or speaks of another turn. "Could you move Tancred?" may be a polite order,
     * so it does not count.
     */
    public static boolean isPlainlyTalk(Tokens line) {
        boolean oneSentence = IntStream.range(0, line.size() - 1).noneMatch(at -> line.is(at, ".;:?!,("));
        return oneSentence
                && ((opensQuestion(line, 0)
                                && !REQUEST.at(line, 0)
                                && !line.word(0).equals("when"))
                        || PAST.at(line, 0));
    }

    static WordList allWords() {
        return WordList.union(Stream.of(values()).map(hedge -> hedge.words).toList());
    }
}
