package herald.formula.house;

import herald.formula.rulebook.OwnOrderReader;
import herald.formula.rulebook.Rulebook;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.game.Answers;
import herald.game.Position;
import herald.game.Step;
import herald.game.order.Likeness;
import herald.game.order.Order;
import herald.game.prose.Markup;
import herald.game.table.Faults;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Assigns each line to the built-in game's reader or to the own-order reader, and splits a line that holds both kinds of order. */
final class OrderSorter {
    private static final Pattern BETWEEN =
            Pattern.compile("(?i)(?:[,;.!]\\s+|\\s+&\\s+|\\s+(?=(?:and|then)\\s))(?:(?:and|then|also)\\s+)*");
    private static final int MOST_CLAUSES = 16;

    record Sorted(List<Order> builtIn, List<Order> own) {}

    private record Part(String text, boolean own) {}

    /** A section of a line, with the subject that it inherits from an earlier clause. */
    private record Clause(int from, int to, String subject, boolean own) {}

    private final Position game;
    private final GameState state;
    private final Step step;
    private final Rulebook book;
    private final OwnOrderReader own;

    OrderSorter(Rulebook book, Position game, GameState state, Step step) {
        this.book = book;
        this.game = game;
        this.state = state;
        this.step = step;
        this.own = new OwnOrderReader(book, state, step);
    }

    Likeness likeness(PlayerId player, String line) {
        Likeness builtIn = game.likeness(step, player, line);
        if (builtIn == Likeness.ORDER || !book.hasOrders()) {
            return builtIn;
        }
        return split(player, line).isEmpty()
                ? Collections.min(List.of(builtIn, own.likeness(player, line)))
                : Likeness.ORDER;
    }

    Sorted sort(List<Order> lines) {
        Sorted sorted = new Sorted(new ArrayList<>(), new ArrayList<>());
        for (Order line : lines) {
            for (Part part : parts(line)) {
                (part.own() ? sorted.own() : sorted.builtIn())
                        .add(new Order(line.player(), part.text(), line.at(), line.received()));
            }
        }
        // Drop greetings from players with own orders, because the game rejects a greeting if it sees no order from
        // that player.
        Set<PlayerId> withOwn = sorted.own().stream().map(Order::player).collect(Collectors.toSet());
        sorted.builtIn().removeIf(line -> withOwn.contains(line.player()) && isGreeting(line));
        return sorted;
    }

    private List<Part> parts(Order line) {
        if (!book.hasOrders()) {
            return List.of(new Part(line.text(), false));
        }
        List<Part> parts = split(line.player(), line.text());
        return parts.isEmpty() ? List.of(new Part(line.text(), isOwn(line.player(), line.text()))) : parts;
    }

    private boolean isGreeting(Order line) {
        Faults faults = new Faults();
        return game.likeness(step, line.player(), line.text()) == Likeness.CHATTER
                && own.read(
                                new Answers(List.of(line), Set.of(), Set.of(), List.of(), Answers.NONE.secondOrder()),
                                faults)
                        .isEmpty()
                && faults.all().stream().allMatch(fault -> fault.cause().key().equals("common.order.no-order"));
    }

    /**
     * Whether the line is an own order. Both readers are lenient, so both may accept a line; it is then an own order only if it has the
     * words of an own phrase. A line that neither accepts goes to the reader that can best explain the problem.
     */
    private boolean isOwn(PlayerId player, String line) {
        Likeness builtIn = game.likeness(step, player, line);
        if (book.isWordedAsOrder(line)) {
            return builtIn != Likeness.ORDER || own.likeness(player, line) == Likeness.ORDER;
        }
        return builtIn != Likeness.ORDER && own.likeness(player, line).compareTo(builtIn) < 0;
    }

    /** Splits a line that holds both built-in and own orders. Returns an empty list for any other line. */
    private List<Part> split(PlayerId player, String typed) {
        String line = Markup.strip(typed).found().orElse("");
        List<MatchResult> gaps =
                BETWEEN.matcher(line).results().limit(MOST_CLAUSES).toList();
        if (gaps.isEmpty()
                || gaps.size() == MOST_CLAUSES
                || (!book.isWordedAsOrder(line) && game.likeness(step, player, typed) == Likeness.ORDER)) {
            return List.of();
        }
        List<Clause> clauses = clauses(player, line, gaps, 0, "", new HashSet<>());
        List<Part> parts = new ArrayList<>();
        for (int first = 0, last = 0; first < clauses.size(); first = ++last) {
            while (last + 1 < clauses.size()
                    && clauses.get(last + 1).own() == clauses.get(first).own()) {
                last++;
            }
            Clause start = clauses.get(first);
            parts.add(new Part(
                    start.subject()
                            + line.substring(start.from(), clauses.get(last).to()),
                    start.own()));
        }
        return parts.size() > 1 ? parts : List.of();
    }

    /** Splits the line, from clause {@code first} on, into the shortest sections that are orders. Returns none if that is impossible. */
    private List<Clause> clauses(
            PlayerId player, String line, List<MatchResult> gaps, int first, String subject, Set<Integer> hopeless) {
        int from = first == 0 ? 0 : gaps.get(first - 1).end();
        for (int last = first; last <= gaps.size() && !hopeless.contains(first); last++) {
            Optional<Clause> clause = clause(
                    player, line, from, last < gaps.size() ? gaps.get(last).start() : line.length(), subject);
            if (clause.isPresent() && last == gaps.size()) {
                return List.of(clause.get());
            }
            List<Clause> rest = clause.isEmpty()
                    ? List.of()
                    : clauses(
                            player,
                            line,
                            gaps,
                            last + 1,
                            subjectOf(line.substring(from)).orElse(clause.get().subject()),
                            hopeless);
            if (!rest.isEmpty()) {
                return Stream.concat(clause.stream(), rest.stream()).toList();
            }
        }
        hopeless.add(first);
        return List.of();
    }

    /**
     * Reads one clause, with the previous subject if it needs one. In "Bohemond moves to Ghab and endows a chapel", the second clause
     * inherits Bohemond, whereas "and recruit 2 Sp" needs no subject.
     */
    private Optional<Clause> clause(PlayerId player, String line, int from, int to, String subject) {
        String text = line.substring(from, to);
        boolean continues = text.matches("(?s)\\p{Ll}+s\\b.*");
        return (continues ? Stream.of(subject, "") : Stream.of("", subject))
                .distinct()
                .filter(start -> game.likeness(step, player, start + text) == Likeness.ORDER
                        || own.likeness(player, start + text) == Likeness.ORDER)
                .findFirst()
                .map(start -> new Clause(from, to, start, isOwn(player, start + text)));
    }

    /** Returns the name of the force with which the text begins, followed by a space. */
    private Optional<String> subjectOf(String text) {
        List<String> words = Spelling.words(text);
        return state.rows(state.model().forces()).stream()
                .map(GameRow::text)
                .filter(name -> Collections.indexOfSubList(words, Spelling.words(name)) == 0)
                .max(Comparator.comparingInt(String::length))
                .map(name -> name + " ");
    }
}
