package herald.app;

import herald.app.OpenQuestion.Suggestion;
import herald.engine.OrderRows;
import herald.engine.history.Opening;
import herald.game.Answers;
import herald.game.Position;
import herald.game.Referee;
import herald.game.Step;
import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Secret;
import herald.game.order.Choice;
import herald.game.order.Order;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tests a player's text against the open step, to find whether it can be read and which orders it most resembles. */
final class LikelyReadings {
    private static final int MOST_SUGGESTIONS = 4;

    /** Two words that are less alike than this, on a scale from 0 to 1, are taken for different words. */
    private static final double ALIKE = 0.5;

    /** A suggestion is dropped if it scores less than this share of the best one. */
    private static final double NEAR_THE_BEST = 0.7;

    /** The likeness of a word and its abbreviation, such as "Marseilles" and "Mar". */
    private static final double SHORTENED = 0.9;

    /** The weight of a word of one or two letters, such as "to". Longer words weigh 1. */
    private static final double SHORT_WORD = 0.25;

    private static final double NOT_TYPED = 0.35;
    private static final int LONGEST_COMPARED = 300;

    private final Step step;
    private final Position position;
    private final Referee referee;
    private final Map<PlayerId, List<Choice>> choices = new HashMap<>();

    private record Scored(Suggestion suggestion, double score) {}

    private LikelyReadings(Step step, Position position, Referee referee) {
        this.step = step;
        this.position = position;
        this.referee = referee;
    }

    static Optional<LikelyReadings> forOpenStep(OpenCampaign open) {
        return open.openStep()
                .map(Opening::step)
                .map(step -> new LikelyReadings(
                        step, open.position(step), open.campaign().umpire().referee(step.turn())));
    }

    Step step() {
        return step;
    }

    /** Says why the text would be a fault, if it would. An order that is readable but illegal is not a fault. */
    Optional<Message> whyUnreadable(String player, String words) {
        Reading<PlayerId> sender = referee.roster().names().exactly(player);
        return sender.refusal().or(() -> sender.found().flatMap(id -> fault(id, words)));
    }

    /**
     * Suggests the orders that the text most likely means, best first.
     *
     * @param named the player who wrote the text, or blank if that is not known
     */
    List<Suggestion> of(String named, String words) {
        List<PlayerId> players = referee.roster()
                .names()
                .lookUp(named)
                .map(List::of)
                .orElse(referee.roster().playing());
        List<Scored> scored = words.isBlank()
                ? List.of()
                : players.stream()
                        .flatMap(player -> candidates(player, words))
                        .sorted(Comparator.comparingDouble(Scored::score).reversed())
                        .toList();
        Set<List<String>> seen = new HashSet<>();
        return scored.stream()
                .filter(one -> one.score() >= NEAR_THE_BEST * scored.get(0).score())
                .map(Scored::suggestion)
                .filter(one -> seen.add(List.of(one.player(), Spelling.key(one.order()))))
                .limit(MOST_SUGGESTIONS)
                .toList();
    }

    /** Returns the text itself if it can be read, and otherwise the order parser's own guess and the similar legal orders. */
    private Stream<Scored> candidates(PlayerId player, String words) {
        List<String> typed = Spelling.words(StringUtils.left(words, LONGEST_COMPARED));
        List<Scored> similar = choices.computeIfAbsent(player, any -> position.choices(step, player)).stream()
                .map(choice -> new Scored(new Suggestion(player.name(), choice.order()), likeness(typed, choice)))
                .filter(one -> one.score() > 0)
                .toList();
        double best = similar.stream().mapToDouble(Scored::score).max().orElse(0);
        Optional<Message> fault = fault(player, words);
        if (fault.isEmpty()) {
            return Stream.of(new Scored(new Suggestion(player.name(), words), best));
        }
        Stream<Scored> guess = guessed(words, fault.get())
                .filter(mended -> fault(player, mended).isEmpty())
                .map(mended -> new Scored(new Suggestion(player.name(), mended), best));
        return Stream.concat(guess, words.contains("\n") ? Stream.empty() : similar.stream());
    }

    /** Corrects the words that a fault names, using the fault's "Did you mean" and the two most similar place names. */
    private Stream<String> guessed(String words, Message fault) {
        if (!(fault.parts().get("text") instanceof Words wrong)) {
            return fault.parts().values().stream()
                    .flatMap(part -> part instanceof Message inner ? guessed(words, inner) : Stream.empty());
        }
        ToDoubleFunction<String> likeness = name -> likeness(Spelling.key(wrong.text()), Spelling.key(name));
        Stream<String> places = referee.board().places().stream()
                .map(place -> referee.board().nameOf(place.id()))
                .filter(name -> likeness.applyAsDouble(name) >= ALIKE)
                .sorted(Comparator.comparingDouble(likeness).reversed())
                .limit(2);
        Pattern unread = Pattern.compile(wrong.text(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE);
        return Stream.concat(
                        fault.parts().get("guess") instanceof Words right ? Stream.of(right.text()) : Stream.empty(),
                        places)
                .map(name -> unread.matcher(words).replaceFirst(Matcher.quoteReplacement(name)));
    }

    /**
     * Aligns the typed words with an order's words in sequence, so that a move is not confused with the opposite move. Each matched pair
     * adds its likeness, and each unmatched word of the order subtracts a penalty.
     */
    private static double likeness(List<String> typed, Choice choice) {
        double[] best = new double[typed.size() + 1];
        for (String word : Spelling.words(choice.order())) {
            double weight = word.length() > 2 ? 1 : SHORT_WORD;
            double[] next = new double[best.length];
            next[0] = best[0] - NOT_TYPED * weight;
            for (int i = 1; i < next.length; i++) {
                double pair = likeness(typed.get(i - 1), word);
                next[i] = Math.max(next[i - 1], best[i] - NOT_TYPED * weight);
                if (pair >= ALIKE) {
                    next[i] = Math.max(next[i], best[i - 1] + pair * weight);
                }
            }
            best = next;
        }
        return best[typed.size()];
    }

    private static double likeness(String typed, String word) {
        boolean shortened =
                Math.min(typed.length(), word.length()) > 2 && (word.startsWith(typed) || typed.startsWith(word));
        double bySlips = 1 - Spelling.slips(typed, word) / (double) Math.max(typed.length(), word.length());
        return shortened ? Math.max(bySlips, SHORTENED) : bySlips;
    }

    /** Resolves the text as a trial and returns the first fault. The trial uses a dummy secret, so it reveals none of the real dice. */
    private Optional<Message> fault(PlayerId player, String words) {
        Location nowhere = Location.ofFile("");
        List<Order> orders = words.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !OrderRows.saysDone(line) && !OrderRows.cancels(line))
                .map(line -> new Order(player, line, nowhere, null))
                .toList();
        Faults faults = new Faults();
        position.resolve(
                step,
                new Answers(orders, Set.of(), Set.of(player), List.of(), Settings.SecondOrder.LAST_COUNTS),
                new Dice(step.name(), new Secret("trial"), HandDice.NONE, new Faults()),
                faults);
        return faults.all().stream().map(Fault::cause).findFirst();
    }
}
