package herald.game.order;

import herald.game.prose.CommonWords;
import herald.game.prose.Courtesies;
import herald.game.prose.Hedge;
import herald.game.prose.Paraphrase;
import herald.game.prose.Thesaurus;
import herald.game.prose.Tokens;
import herald.game.prose.WordList;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line that is not a plain order, with what is known of its sender and of its words. */
final class ProseLine {
    /** The search for readings stops after this many steps, so that no line can stall the run. */
    private static final int MOST_STEPS = 60_000;

    private static final WordList POINTER = new WordList("to|into|leave|>|-|:");
    private static final WordList EACH = new WordList("each");
    private static final WordList RATHER_THAN = new WordList("not [to], instead of [to], rather than [to]");
    private static final WordList BE = new WordList("is|are|be|gets");

    private final Tokens tokens;
    private final Sender<?, ?> sender;
    private final Assets assets;
    private final Grammar<?> grammar;
    private final IdentityHashMap<Thesaurus.Entry, Boolean> present = new IdentityHashMap<>();
    private final int[] nameEnds;
    private final BitSet unknown = new BitSet();
    private final BitSet participles = new BitSet();
    private int steps;

    ProseLine(String text, Sender<?, ?> sender, Grammar<?> grammar) {
        this.tokens = new Tokens(text);
        this.sender = sender;
        this.assets = sender.assets().get();
        this.grammar = grammar;
        nameEnds = new int[tokens.size()];
        int named = 0;
        for (int at = 0; at < tokens.size(); at++) {
            nameEnds[at] = assets.skipName(tokens, at);
            named = Math.max(named, nameEnds[at]);
            participles.set(at, isParticiple(at));
            unknown.set(
                    at,
                    at >= named
                            && !tokens.isSign(at)
                            && !tokens.isNumber(at)
                            && !grammar.stems().contains(tokens.stemAt(at))
                            && !Thesaurus.isLightVerb(tokens, at)
                            && !CommonWords.isCommon(tokens, at));
        }
    }

    /** Returns the end of the name of a force or a place that begins at that token, or {@code at} if none does. */
    int skipName(int at) {
        return at < tokens.size() ? nameEnds[at] : at;
    }

    /** Whether the token is neither a word that occurs in orders nor part of a known name. */
    boolean isUnknown(int at) {
        return unknown.get(at);
    }

    /** Whether the token is an unknown word that does not look like a name. A capital letter or a preceding number suggests a name. */
    boolean isForeign(int at) {
        return unknown.get(at)
                && (at == 0 || !tokens.isCapitalised(at))
                && !tokens.isNumber(at - 1)
                && !tokens.isNumber(at - 2);
    }

    Tokens tokens() {
        return tokens;
    }

    Assets assets() {
        return assets;
    }

    PlayerId player() {
        return sender.player();
    }

    String step() {
        return sender.step();
    }

    /** Counts a step of the search, and returns whether it may go on. */
    boolean spend() {
        return ++steps < MOST_STEPS;
    }

    boolean has(Thesaurus.Entry word) {
        return present.computeIfAbsent(word, any -> {
            for (int at = 0; at < tokens.size(); at++) {
                if (word.at(tokens, at) || misspells(word, at) || isPassive(word, at)) {
                    return true;
                }
            }
            return false;
        });
    }

    boolean misspells(Thesaurus.Entry word, int at) {
        String typed = tokens.word(at);
        if (unknown.get(at) && typed.length() > 3 && !typed.endsWith("ed") && !typed.equals("built")) {
            for (String one : word.spelt()) {
                if (one.charAt(0) == typed.charAt(0)
                        && Stream.of(one, one + "s", one.replaceFirst("s$", ""))
                                .anyMatch(form -> Respellings.isSlip(typed, form))) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean hasPassive() {
        return !participles.isEmpty();
    }

    /** Recognises the verb of "Oakford is razed". */
    boolean isPassive(Thesaurus.Entry verb, int at) {
        return participles.get(at) && verb.at(new Tokens(Paraphrase.active(tokens.word(at))), 0);
    }

    private boolean isParticiple(int at) {
        return Paraphrase.isParticiple(tokens.word(at))
                && BE.at(tokens, CommonWords.FILLER.at(tokens, at - 1) ? at - 2 : at - 1);
    }

    boolean isVerb(int at) {
        return grammar.verbs().at(tokens, at) || grammar.synonyms().at(tokens, at);
    }

    /** Whether the token is an order verb, or begins the name of a force or a place. */
    boolean matters(int at) {
        return isVerb(at) || skipName(at) > at;
    }

    /** Whether the frame's verb comes before the clause ends. */
    boolean hasVerbAfter(ClauseFrame<?> frame, int from) {
        for (int at = from; at < tokens.size() && !tokens.is(at, ".;"); at++) {
            int here = at;
            if (frame.verb().filter(verb -> verb.at(tokens, here)).isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the end of each opening phrase that begins at that token. The sender's own name counts as an opening. */
    List<Integer> openings(int at) {
        List<Integer> ends = new ArrayList<>(CommonWords.OPENING.ends(tokens, at));
        ends.addAll(endsOfSender(at));
        return ends;
    }

    /** Returns where the sender's name, or that of his people, ends if it begins at that token. */
    List<Integer> endsOfSender(int at) {
        return IntStream.rangeClosed(at + 1, Math.min(tokens.size(), at + 4))
                .filter(end -> assets.calls(player(), tokens.text(at, end)))
                .boxed()
                .toList();
    }

    boolean endsClause(int at) {
        return at == tokens.size()
                || skipJoint(at) > at
                || RATHER_THAN.at(tokens, at)
                || Courtesies.skip(tokens, at, any -> true) > at;
    }

    /**
     * Returns the end of the sign, conjunction or list number that begins at that token, or {@code at} if none does.
     */
    int skipJoint(int at) {
        boolean numbered = tokens.isNumber(at)
                && tokens.word(at).length() == 1
                && tokens.is(at + 1, ").")
                && at + 2 < tokens.size();
        return tokens.is(at, ",;.!()&+/|-\"”") || numbered ? at + 1 : CommonWords.CONJUNCTION.skip(tokens, at);
    }

    /** Whether the stretch has a "to", an arrow or a colon, which can stand for the verb of a move. */
    boolean hasDirectionMarker(int from, int to) {
        return POINTER.within(tokens, from, to);
    }

    /** Whether the sender's force is followed at once by a name that ends the sentence or by coordinates, as in "Tancred Harim". */
    boolean opensWithPair(int at) {
        int end = skipName(at);
        return end > at
                && (isLastName(end)
                        || (tokens.isNumber(end)
                                && (tokens.isNumber(end + 1)
                                        || tokens.is(end + 1, ",")
                                        || tokens.word(end).contains(","))));
    }

    /** Whether a name begins at that token and ends its sentence, so that it cannot be the start of another order. */
    boolean isLastName(int at) {
        int end = skipName(at);
        return end > at && (end == tokens.size() || tokens.is(end, ".;!)"));
    }

    /** Returns the end of a title between commas, as in "Tancred, hero of the cross, rides to Harim". */
    OptionalInt endOfEpithet(int at) {
        int end = at + 1;
        while (end < tokens.size() && !tokens.isSign(end) && !tokens.isNumber(end) && !matters(end)) {
            end++;
        }
        boolean epithet = tokens.is(at, ",")
                && tokens.is(end, ",")
                && tokens.word(at + 2).equals("of")
                && Hedge.in(tokens, at, end).isEmpty();
        return epithet ? OptionalInt.of(end + 1) : OptionalInt.empty();
    }

    /** Whether one of the slots' texts is a quantity and the stretch lacks the word "each", so that the quantity may be a total. */
    boolean sharesQuantity(int from, int to, List<String> texts) {
        return !EACH.within(tokens, from, to)
                && texts.stream().anyMatch(text -> text.matches("(?i)(?:\\d+ |an? )\\p{L}.*|\\d+|.*x *\\d+"));
    }

    /**
     * Returns the end of the "not Harim" that ends "Tancred moves to A1, not Harim", or {@code at} if there is none.
     */
    int skipRejected(int at, List<String> named) {
        int from = RATHER_THAN.skip(tokens, at);
        int end = skipName(from);
        boolean rejected = from > at
                && end > from
                && IntStream.range(end, tokens.size()).allMatch(rest -> tokens.is(rest, ").!"))
                && named.stream().noneMatch(name -> Spelling.key(name).contains(Spelling.key(tokens.text(from, end))));
        return rejected && !named.isEmpty() ? end : at;
    }

    /** Whether the token names the owner of the force or place after it, as in "the Frankish Knights" and "Karak's Iron Guard". */
    boolean namesOwner(int at) {
        int end = skipName(at + 1);
        return end > at + 1
                && skipName(at) == at
                && assets.ownerOf(tokens.text(at + 1, end))
                        .filter(owner -> isMadeFrom(owner, tokens.word(at)))
                        .isPresent();
    }

    /** Whether the token is a word of the sender's name, or is made from one, as "Norman" and "Carthaginian" are. */
    boolean namesSender(int at) {
        return isMadeFrom(player(), tokens.word(at));
    }

    private static boolean isMadeFrom(PlayerId player, String word) {
        return Spelling.words(player.name()).stream()
                .anyMatch(name -> name.equals(Assets.withoutPossessive(word)) || name.regionMatches(0, word, 0, 5));
    }
}
