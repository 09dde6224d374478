package herald.game.prose;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Recognises the greetings, headings and closing words around orders. */
public final class Courtesies {
    private static final String NOW = " [from me|us] [for] [this turn|time|season|round|year|step] [now]";
    private static final WordList DONE = new WordList("that's|thats|that'll [be] all|it|everything" + NOW
            + ", that will be all|it" + NOW
            + ", that is all|it|everything" + NOW
            + ", nothing else|more|further" + NOW + ", no more|other|further orders|moves" + NOW
            + ", end of [my] orders|turn, orders complete|end, [i'm] [all] done" + NOW + ", that's me [done]" + NOW
            + ", that's my|the lot" + NOW);
    private static final WordList POLITE = new WordList("""
            please|pls|plz, [many] thanks|thx|ty|ta [a lot] [again|all], thank you [very much], much obliged|appreciated, cheers, [best|kind] regards, \
            hi|hello|hey|greetings|dear [all|everyone|there|folks|gm], [good] morning|evening|afternoon, good luck [to] [all|everyone], \
            sorry, old friend|chap|boy, apologies, no hard feelings, no offence|offense, nothing personal, wish me luck, fingers crossed, hoping for the best, \
            here goes [nothing], have fun, as [we|i] agreed|promised|planned|discussed|arranged|usual|before, if you please, \
            all the best, best wishes, over to you, see you, sent from my, quick one, well played, good game, \
            thanks|thx for running|hosting [this|it] [the game|campaign], by [the] order|command|grace of, in the name of, with a cry|shout of""");
    /**
     * Remarks that are skipped without any of the words after them, since those may matter: "lol, as if" takes an order
     * back.
     */
    private static final WordList ASIDE = new WordList("""
            lol|haha|hehe|gg|btw|fyi, here's hoping, [it] had to be done, may god|heaven|allah|sigmar have mercy [on us], here we go, right then, ok|okay here goes, nothing fancy|special|exciting|much|clever, \
            hope that's|thats|this|that [is] [all] ok|okay|right|clear|legal|works, let's|lets|we'll see [what happens], let's|lets|we'll see how it|this|that goes, \
            stab, you had it coming, i did warn you, i warned you, at dawn|daybreak|sunrise, at first light, with a heavy heart, with banners|flags|colours flying, no mercy|quarter, \
            [i|we] [will] save|bank|keep the|my|our [remaining] gold|money|change, [i|we] [will] bank the rest, no recruiting|recruitment|spending|purchases [this turn]""");

    private static final WordList HEADING = new WordList("""
            here|these|below are, here's, here is, my|our|the, orders, moves, turn, round, year, step, phase, #, for|of|from, this, \
            spring|summer|autumn|fall|winter, as follows, below, final|new|revised|updated|amended|corrected, \
            change of plan, correction, edit, update, ps, p . s, also, movement, recruitment, diplomacy, purchases, spending, army|order #, military, economy, actions""");

    private static final WordList PURPOSE = new WordList("""
            [in order] to keep|stop|block|prevent|cover|protect|deter|watch|threaten|bounce|cut|relieve|meet|intercept|annoy|await|face|confront|secure|explore|claim, \
            [in order] to scout|guard|screen|teach|grab|see|look|show|shield|spite|head|scare|avoid|deny|close, to be safe|sure|ready|near|closer, \
            to get in|into|within range, to get closer|away, for a rest|look|change, for safety""");
    private static final WordList REASON = new WordList("because|cos|coz|cuz|since, so that");
    private static final WordList AGREED = new WordList("as agreed|promised|planned|discussed|arranged with");
    private static final WordList CRY = new WordList(
            "for, glory|death|victory|onward|onwards|forward|huzzah|hurrah|banzai|waaagh|waagh, long live, deus vult, god wills it, to arms|war|victory|glory, vive, let battle|war commence|begin");
    private static final WordList GOAL = new WordList("to|into|on|-|>");
    private static final WordList FURTHER_ORDER =
            new WordList("and|then|while|with|by|to|into|via|through|-|>|#|&|+|/");

    private Courtesies() {}

    /** Whether the line says that the player has no more orders, as "That's all from me" does, and nothing else. */
    public static boolean saysOnlyDone(String text) {
        return isDoneFrom(new Tokens(text), 0);
    }

    /** Whether the line ends, after its orders, by saying that the player has no more. */
    public static boolean endsAsDone(String text) {
        Tokens line = new Tokens(text);
        return IntStream.range(1, line.size()).anyMatch(at -> line.is(at - 1, ".,;!") && isDoneFrom(line, at));
    }

    private static boolean isDoneFrom(Tokens line, int from) {
        int end = DONE.skip(line, from);
        while (end > from && (line.is(end, ".,!") || POLITE.at(line, end))) {
            end = Math.max(end + 1, POLITE.skip(line, end));
        }
        return end > from && end == line.size();
    }

    /**
     * Returns the end of the remark that begins at that token, or {@code from} if none does. A remark is a courtesy, a heading or a battle
     * cry. Any other words in it must be free of hedges and of anything that could be part of an order.
     *
     * @param matters whether the token at an index is an order verb, or begins the name of a force or a place
     */
    public static int skip(Tokens line, int from, IntPredicate matters) {
        if (opensPurpose(line, from)) {
            return skipPurpose(line, from);
        }
        int partner = AGREED.skip(line, from);
        if (partner > from && line.is(partner + 1, ",:)")) {
            return partner + 1;
        }
        if (ASIDE.at(line, from)) {
            return ASIDE.skip(line, from);
        }
        int heading = skipHeading(line, from, any -> false);
        if (heading > from && (line.is(heading, ":-") || heading == line.size()) && !line.isNumber(from)) {
            return heading;
        }
        int polite = Math.max(DONE.skip(line, from), POLITE.skip(line, from));
        // The name in "Cheers, Dave" belongs to the courtesy.
        boolean signed = polite > from
                && line.is(polite, ",-")
                && polite + (line.is(polite + 2, ".!") ? 3 : 2) == line.size()
                && line.isCapitalised(polite + 1);
        int end = signed ? line.size() : polite;
        while (end < line.size() && !line.is(end, ",.;:!()-")) {
            end++;
        }
        boolean harmless = (polite > from || (from > 0 && line.is(end, "!") && CRY.at(line, from)))
                && !(end > polite && line.word(from).startsWith("pl"))
                && Hedge.in(line, polite, end).isEmpty()
                && IntStream.range(polite, end).noneMatch(at -> line.isNumber(at) || matters.test(at));
        return harmless ? end : polite;
    }

    /**
     * Returns the end of a purpose or reason, or {@code from} if it holds a hedge or may hold a further order. A reason
     * may hold a negation, as "because I don't trust him" does.
     */
    private static int skipPurpose(Tokens line, int from) {
        int end = from;
        while (end < line.size() && !line.is(end, ",.;:!()")) {
            end++;
        }
        boolean reason = REASON.at(line, from);
        boolean hedged = Hedge.in(line, from, end)
                .filter(hedge -> !reason || hedge != Hedge.NEGATION)
                .isPresent();
        return hedged || FURTHER_ORDER.within(line, from + 2, end) ? from : end;
    }

    /** Returns the line without its remarks, for a rule set that has a grammar of its own. */
    public static String without(Tokens line, IntPredicate matters) {
        StringBuilder rest = new StringBuilder();
        int kept = 0;
        for (int at = 0; at < line.size(); at++) {
            int end = at == 0
                            || line.is(at - 1, ",.;:!()-")
                            || opensPurpose(line, at)
                            || ASIDE.skip(line, at) == line.size()
                    ? skip(line, at, matters)
                    : at;
            if (end > at) {
                rest.append(line.text(kept, at > kept && line.is(at - 1, "-(") ? at - 1 : at))
                        .append(' ');
                kept = end + (line.is(end, ",.;:!)-") ? 1 : 0);
                at = kept - 1;
            }
        }
        return rest.append(line.text(kept, line.size())).toString().strip();
    }

    /**
     * Recognises the purpose or reason of a move, as in "to Harim to cover Antioch". A purpose must follow a move, because otherwise those
     * words are the order itself.
     */
    private static boolean opensPurpose(Tokens line, int at) {
        return (PURPOSE.at(line, at) && GOAL.within(line, Math.max(1, at - 4), at - 1))
                || (at > 2 && REASON.at(line, at));
    }

    public static boolean opens(Tokens line) {
        return POLITE.at(line, 0);
    }

    /** Returns the end of the heading that begins at that token. Tokens that pass {@code also} count as part of it. */
    public static int skipHeading(Tokens line, int from, IntPredicate also) {
        int end = from;
        while (HEADING.at(line, end) || also.test(end)) {
            end = Math.max(end + 1, HEADING.skip(line, end));
        }
        return end;
    }
}
