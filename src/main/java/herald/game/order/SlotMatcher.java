package herald.game.order;

import static java.util.Objects.requireNonNull;

import herald.game.order.Clause.Topic;
import herald.game.order.ClauseFrame.Role;
import herald.game.order.SlotFiller.Filling;
import herald.game.prose.CommonWords;
import herald.game.prose.Tokens;
import herald.game.prose.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Finds every way in which the next words of a line fill one slot of a frame: a name, a description or a pronoun.
 *
 * @param before the subjects, verb and names of the previous clause
 * @param next continues the search from each match in which the slot is filled
 */
record SlotMatcher<C>(
        ProseLine line, SlotFiller<C> filler, ClauseFrame<C> frame, Topic before, Consumer<PartialMatch> next) {
    private static final int LONGEST_FILLING = 24;
    private static final int MOST_FOREIGN_WORDS = 3;
    private static final WordList HIS_FORCE = new WordList("his|her army|force");
    private static final WordList OTHER_FORCE = new WordList("other army|force|host|leader|one");
    private static final WordList ARTICLE = new WordList("a|an");
    private static final WordList DEED = new WordList("attack|assault|move|advance|invasion");

    /** Fills the slot of the part with that index. */
    void fill(PartialMatch so, int index) {
        Tokens tokens = line.tokens();
        int at = so.at();
        // After an order for a leader, "his army" is that leader's and no other.
        if (!before.subjects().isEmpty() && HIS_FORCE.at(tokens, at - 1)) {
            bind(so.to(at + 1, 0), index, filler.among(slot(index), before.subjects(), 1, false));
            return;
        }
        CommonWords.TITLE.ends(tokens, at).forEach(end -> fill(so.to(end, 1), index));
        if (CommonWords.DETERMINER.at(tokens, at)
                || line.namesOwner(at)
                || tokens.is(at, ":\"“'‘")
                || tokens.word(at).equals("a")) {
            fill(so.to(at + 1, 1), index);
        }
        fillByReference(so, index);
        if (!tokens.is(at, ",.;:!->") && !tokens.isNegative(at)) {
            fillWithWords(so, index);
        }
    }

    /** Fills a slot with the place that a "there" stands for. */
    void fillWithEarlierName(PartialMatch so, int index) {
        bind(so.to(so.at() + 1, 0), index, filler.among(slot(index), before.names(), 1, true));
    }

    private void fillByReference(PartialMatch so, int index) {
        Tokens tokens = line.tokens();
        int at = so.at();
        if (CommonWords.PRONOUN.at(tokens, at)
                || CommonWords.RELATIVE.at(tokens, at)
                || (frame.says("support") && !isSubject(index) && DEED.at(tokens, at))) {
            bind(so.to(at + 1, 0), index, referents(so, slot(index)));
        }
        if (OTHER_FORCE.at(tokens, at) && !before.subjects().isEmpty()) {
            List<String> others = new ArrayList<>(line.assets().described("army", line.player()));
            others.removeAll(before.subjects());
            bind(so.to(at + 2, 0), index, others.size() == 1 ? filler.among(slot(index), others, 1, true) : List.of());
        }
    }

    /** Tries to fill the slot with each stretch of words from the current token, shortest first. */
    private void fillWithWords(PartialMatch so, int index) {
        Tokens tokens = line.tokens();
        int at = so.at();
        int last = Math.min(tokens.size(), at + LONGEST_FILLING);
        int foreign = 0;
        for (int end = at + 1; end <= last && !tokens.is(end - 1, ";!") && line.spend(); end++) {
            foreign += line.isForeign(end - 1) ? 1 : 0;
            if (foreign > MOST_FOREIGN_WORDS) {
                break;
            }
            if (isWhole(at, end) && !leavesWordUnmatched(end)) {
                bind(so.to(end, 0), index, fillings(index, at, tokens.text(at, end)));
            }
        }
    }

    private boolean isWhole(int from, int to) {
        Tokens tokens = line.tokens();
        boolean whole = tokens.is(from, "(")
                ? tokens.is(to - 1, ")")
                : !tokens.isSign(from) && (!tokens.isSign(to - 1) || tokens.is(to - 1, "°"));
        return whole && !tokens.word(to - 1).equals("and");
    }

    /**
     * Whether ending the slot before this word would leave a word that nothing else can match. It never would in a
     * frame such as "accept Numidia's trade offer", where one slot follows another.
     */
    private boolean leavesWordUnmatched(int word) {
        return line.isForeign(word)
                && !line.endsClause(word)
                && !CommonWords.AFTER_SUBJECT.at(line.tokens(), word)
                && !frame.says("accept")
                && frame.verb().filter(verb -> line.misspells(verb, word)).isEmpty();
    }

    /** Returns the ways in which the text fills the slot. An attack on another player's force is read as an attack on its place. */
    private List<Filling> fillings(int index, int at, String text) {
        Slot<C, ?> slot = slot(index);
        if ((ARTICLE.at(line.tokens(), at - 1) && filler.makesUpName(slot, text))
                || (CommonWords.DETERMINER.at(line.tokens(), at - 1) && filler.lacksCount(slot, text))) {
            return List.of();
        }
        List<Filling> ways = filler.fill(slot, text);
        boolean aimsAtForce = ways.isEmpty()
                && !isSubject(index)
                && frame.says("attack")
                && line.assets().belongsToAnother(text, line.player());
        return aimsAtForce ? filler.among(slot, line.assets().placeOf(text), 3, true) : ways;
    }

    /** Returns the names that a pronoun may stand for: any name in an earlier clause, or the last of them for "which" and "who". */
    private List<Filling> referents(PartialMatch so, Slot<C, ?> slot) {
        List<String> names = new ArrayList<>(before.names());
        if (CommonWords.RELATIVE.at(line.tokens(), so.at())) {
            return filler.among(slot, names.subList(Math.max(0, names.size() - 1), names.size()), 1, false);
        }
        if (before.subjects().size() > 1) {
            return line.tokens().word(so.at()).startsWith("the")
                    ? List.of(new Filling(before.subjects(), 1, true))
                    : List.of();
        }
        names.removeAll(so.names());
        return filler.among(slot, names, 1, false);
    }

    private void bind(PartialMatch so, int index, List<Filling> ways) {
        ways.forEach(way -> next.accept(so.with(index, way)));
    }

    private Slot<C, ?> slot(int index) {
        return requireNonNull(frame.parts().get(index).slot());
    }

    private boolean isSubject(int index) {
        return frame.parts().get(index).role() == Role.SUBJECT;
    }
}
