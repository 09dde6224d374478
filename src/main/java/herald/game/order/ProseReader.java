package herald.game.order;

import herald.game.order.Clause.Topic;
import herald.game.prose.CommonWords;
import herald.game.prose.Courtesies;
import herald.game.prose.Tokens;
import herald.game.prose.WordList;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Translates a line as a player wrote it into plain orders, clause by clause. It takes the longest clause after which the rest can be read
 * too. Where a clause has several readings or depends on a guess, exactly one reading must be legal.
 */
final class ProseReader<C, O> {
    private static final int MOST_READINGS = 40;
    private static final int MOST_TRIALS = 60;
    private static final int MOST_SUGGESTIONS = 4;

    /** A force with no order stays where it is, so these words add nothing. */
    private static final WordList REST_HOLD = new WordList(
            "everyone|everything|everybody else holds|stays [put], [all] [the] rest|others holds|stays [put], all other units|forces|armies|leaders hold|stay [put]");

    private static final WordList SITS_OUT = new WordList(
            "sits [this] [one|it] out, stays|is|remains|waits in reserve, stands aside|by, stays out of it, looks on");

    private static final WordList FOLLOWS = new WordList("""
            follow|accompany [him|her|it|them], go|come|march|ride|tag along|too, go|come|march|ride [along] with him|her|it|them, \
            follow suit, [do] [the] same, [do] likewise, too|ditto, as well""");

    private record Read<O>(List<String> plain, List<O> orders) {
        Read<O> and(Read<O> more) {
            return new Read<>(
                    Stream.concat(plain.stream(), more.plain.stream()).toList(),
                    Stream.concat(orders.stream(), more.orders.stream()).toList());
        }
    }

    private final PlainReader<C, O> plainReader;
    private final List<ClauseFrame<C>> frames;
    private final Sender<C, O> sender;
    private final ProseLine line;
    private final Set<Integer> deadEnds = new HashSet<>();
    private @Nullable Message doubt;
    private int trials;

    ProseReader(PlainReader<C, O> plainReader, List<ClauseFrame<C>> frames, Sender<C, O> sender, ProseLine line) {
        this.plainReader = plainReader;
        this.frames = frames;
        this.sender = sender;
        this.line = line;
    }

    /** Returns the line's orders. The list is empty if the line has only courtesies, and absent if the line cannot be read. */
    Optional<List<O>> orders(C vocabulary) {
        SlotFiller<C> filler = new SlotFiller<>(vocabulary, line.assets(), sender.player());
        return from(0, filler, Topic.NONE, new Read<>(List.of(), List.of()), Set.of())
                .filter(read -> line.spend() && trials <= MOST_TRIALS && doubt == null)
                .map(Read::orders);
    }

    /** Returns a message that lists the possible readings, if the line had more than one legal reading. */
    Optional<Message> doubt() {
        return Optional.ofNullable(doubt);
    }

    private Optional<Read<O>> from(int start, SlotFiller<C> filler, Topic topic, Read<O> so, Set<String> ordered) {
        Tokens tokens = line.tokens();
        int at = start;
        while ((line.skipJoint(at) > at && Courtesies.skip(tokens, at, line::matters) == at) || tokens.is(at, ":")) {
            at = Math.max(at + 1, line.skipJoint(at));
        }
        if (at == tokens.size()) {
            // A line that ends in "and" is incomplete, so it is not read.
            return Optional.of(so).filter(any -> start == tokens.size() || tokens.isSign(tokens.size() - 1));
        }
        if (!deadEnds.add(at)) {
            return Optional.empty();
        }
        for (List<Clause> clauses : longestFirst(at, filler, topic, so)) {
            Optional<Read<O>> whole = settle(clauses, filler.vocabulary(), so, ordered)
                    .flatMap(meant -> after(meant.getValue(), meant.getKey(), filler, so, ordered));
            if (whole.isPresent()) {
                return whole;
            }
        }
        int afterRemark = skipRemark(at, topic, so, ordered);
        return afterRemark > at ? from(afterRemark, filler, topic, so, ordered) : Optional.empty();
    }

    /** Finds the clauses that begin at that token, grouped by where they end. */
    private Collection<List<Clause>> longestFirst(int at, SlotFiller<C> filler, Topic topic, Read<O> so) {
        SortedMap<Integer, List<Clause>> byEnd = new TreeMap<>(Comparator.reverseOrder());
        for (ClauseFrame<C> frame : frames) {
            new ClauseMatcher<>(line, filler, frame, topic, at)
                    .clauses()
                    .forEach(clause -> byEnd.computeIfAbsent(clause.end(), any -> new ArrayList<>())
                            .add(clause));
        }
        following(at, topic, so.plain()).ifPresent(clause -> byEnd.put(clause.end(), List.of(clause)));
        return byEnd.values();
    }

    /** Reads the rest of the line, which may use a new name that the clause's orders have introduced. */
    private Optional<Read<O>> after(
            Clause clause, List<O> orders, SlotFiller<C> filler, Read<O> so, Set<String> ordered) {
        C wider = filler.vocabulary();
        for (O order : orders) {
            wider = sender.widen().apply(wider, order);
        }
        return from(
                clause.end(),
                wider.equals(filler.vocabulary()) ? filler : new SlotFiller<>(wider, line.assets(), sender.player()),
                clause.topic(),
                so.and(new Read<>(clause.plain(), orders)),
                Stream.concat(ordered.stream(), clause.topic().subjects().stream())
                        .collect(Collectors.toSet()));
    }

    /** Returns the end of a courtesy, heading or remark that orders nothing, or {@code at} if there is none. */
    private int skipRemark(int at, Topic topic, Read<O> so, Set<String> ordered) {
        Tokens tokens = line.tokens();
        int afterRemark = Math.max(
                Courtesies.skip(tokens, at, line::matters), so.orders().isEmpty() ? at : REST_HOLD.skip(tokens, at));
        afterRemark = Math.max(afterRemark, line.skipRejected(at, topic.names()));
        int idle = line.skipName(at);
        if (idle > at
                && !so.orders().isEmpty()
                && SITS_OUT.at(tokens, idle)
                && !ordered.contains(tokens.text(at, idle))) {
            afterRemark = SITS_OUT.skip(tokens, idle);
        }
        if (afterRemark == at && at == 0) {
            // A heading may begin with the sender's name, as in "Normans, turn 3:".
            int named = line.openings(0).stream().max(Comparator.naturalOrder()).orElse(0);
            int heading = Courtesies.skipHeading(tokens, 0, line::namesSender);
            afterRemark = Spelling.same(tokens.text(0, named), sender.player().name())
                    ? named
                    : tokens.is(heading, ":-") && !tokens.isNumber(0) ? heading : 0;
        }
        return afterRemark;
    }

    /** Reads "Tancred follows" as the move that another force has just been given. */
    private Optional<Clause> following(int at, Topic topic, List<String> earlier) {
        int named = line.skipName(at);
        int verb = CommonWords.AUXILIARY.skip(line.tokens(), named);
        int end = FOLLOWS.skip(line.tokens(), verb);
        if (named == at
                || end == verb
                || !line.endsClause(end)
                || topic.subjects().size() != 1
                || topic.verb().filter(word -> word.means("move")).isEmpty()) {
            return Optional.empty();
        }
        String follower = line.tokens().text(at, named);
        String move = Respellings.replace(
                earlier.get(earlier.size() - 1), topic.subjects().get(0), follower);
        return Optional.of(new Clause(
                        end, List.of(move), 0, true, new Topic(List.of(follower), false, topic.verb(), topic.names())))
                .filter(any -> move.startsWith(follower));
    }

    /** Picks the intended reading among the cheapest clauses for a stretch. Returns nothing unless exactly one reading is acceptable. */
    private Optional<Map.Entry<List<O>, Clause>> settle(
            List<Clause> clauses, C vocabulary, Read<O> so, Set<String> ordered) {
        int least = clauses.stream().mapToInt(Clause::cost).min().orElseThrow();
        Map<List<O>, Clause> readings = new LinkedHashMap<>();
        for (Clause clause : clauses) {
            List<O> orders = clause.cost() > least || readings.size() > MOST_READINGS
                    ? List.of()
                    : clause.plain().stream()
                            .flatMap(plain -> plainReader.read(vocabulary, plain).found().stream())
                            .toList();
            if (orders.size() == clause.plain().size()) {
                readings.putIfAbsent(orders, clause);
            }
        }
        boolean several = readings.size() > 1;
        trials += readings.size() > MOST_READINGS ? MOST_TRIALS : 0;
        List<Map.Entry<List<O>, Clause>> legal = readings.entrySet().stream()
                .filter(reading -> {
                    Clause clause = reading.getValue();
                    // A second order for one force must be checked for legality. The two may be stages of a single
                    // order, and the rules would then keep only the last.
                    boolean second = clause.plain().size()
                                    > Math.max(1, clause.topic().subjects().size())
                            || !Collections.disjoint(ordered, clause.topic().subjects());
                    return !(several || second || clause.guessed())
                            || (++trials <= MOST_TRIALS
                                    && sender.mayOrder()
                                            .test(so.and(new Read<>(clause.plain(), List.of()))
                                                    .plain()));
                })
                .toList();
        if (legal.size() > 1 && doubt == null) {
            List<String> meanings = legal.stream()
                    .limit(MOST_SUGGESTIONS)
                    .map(reading -> '"' + String.join("; ", reading.getValue().plain()) + '"')
                    .toList();
            doubt = Message.of("common.order.which")
                    .with("text", line.tokens().text(0, line.tokens().size()))
                    .with("choices", Listing.ofWords(Listing.Joint.OR, meanings));
        }
        return legal.size() == 1 ? Optional.of(legal.get(0)) : Optional.empty();
    }
}
