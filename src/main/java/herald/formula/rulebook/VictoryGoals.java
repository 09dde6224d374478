package herald.formula.rulebook;

import herald.formula.effects.RuleSource;
import herald.formula.language.Evaluation;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.Secrecy;
import herald.formula.state.ValueType;
import herald.formula.syntax.FormulaParser;
import herald.formula.syntax.SourceText;
import herald.formula.syntax.Syntax;
import herald.game.report.Figure;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Extracts victory goals from the wording of rules that use {@code win}: an amount to reach, or having the most of something after a last
 * turn. A condition that is not fully understood gives no goal, since a wrong goal is worse than none.
 */
public final class VictoryGoals {
    /** The measure for a player's number of places, used instead of the name of a column of Players. */
    public static final String PLACES = "#";

    private static final Pattern WIN = Pattern.compile("(?is)win\\b(.*)");

    private final GameModel model;
    private final Map<String, Syntax> amounts = new HashMap<>();
    private final Map<String, Syntax> lastTurns = new HashMap<>();

    VictoryGoals(GameModel model, List<RuleSource> rules) {
        this.model = model;
        for (RuleSource rule : rules) {
            for (SourceText line : rule.effect().withoutEqualsSign().lines()) {
                Matcher win = WIN.matcher(line.text());
                if (win.matches()
                        && (line.indent() == 0 || rule.effect().lines().size() == 1)) {
                    read(rule, parse(line.after(win.start(1))));
                }
            }
        }
    }

    /** Adds any goal to a figure. The measure is the name of its column, or {@link #PLACES}. */
    public Figure mark(Figure figure, String measure, Evaluation evaluation) {
        String key = measure.equals(PLACES) ? PLACES : Spelling.key(measure);
        Figure marked = number(amounts.get(key), figure.player(), evaluation)
                .map(figure::outOf)
                .orElse(figure);
        return number(lastTurns.get(key), figure.player(), evaluation)
                .map(turn -> Message.of("common.figure.turn").with("turn", turn))
                .map(turn ->
                        marked.remarking(Message.of("common.figure.most-wins").with("when", turn)))
                .orElse(marked);
    }

    private static Syntax parse(SourceText source) {
        return FormulaParser.parse(source, new Faults());
    }

    private void read(RuleSource rule, Syntax winner) {
        List<Syntax> tests =
                rule.condition().lines().stream().map(VictoryGoals::parse).toList();
        if (Stream.concat(tests.stream(), Stream.of(winner))
                .flatMap(VictoryGoals::parts)
                .anyMatch(this::isModerators)) {
            return;
        }
        Optional<Syntax> best = overPlayers("BEST", winner);
        Optional<Syntax> filter = overPlayers("WHERE", winner);
        if (best.isPresent()) {
            readAll(tests, "Player", measure(best.get(), "it"));
        } else if (filter.isPresent()) {
            readAll(Stream.concat(tests.stream(), filter.stream()).toList(), "it", Optional.empty());
        } else if (isName(winner, "Player") && rule.forEach().equals(Optional.of(model.players()))) {
            List<Syntax> ways = tests.size() == 1 ? operands("OR", tests.get(0)) : List.of();
            if (ways.isEmpty()) {
                readAll(tests, "Player", Optional.empty());
            }
            ways.forEach(way -> readAll(List.of(way), "Player", Optional.empty()));
        }
    }

    /** Reads conditions that must all hold for the subject. If he must lead in several figures, the later ones are tie-breakers. */
    private void readAll(List<Syntax> tests, String subject, Optional<String> best) {
        Map<String, Syntax> reach = new HashMap<>();
        List<String> most = new ArrayList<>(best.stream().toList());
        Optional<Syntax> lastTurn = Optional.empty();
        for (Syntax test :
                tests.stream().flatMap(one -> operands("AND", one).stream()).toList()) {
            List<Syntax> sides = test instanceof Syntax.Operation operation
                            && Set.of("=", ">=").contains(operation.sign())
                    ? operation.operands()
                    : List.of(test, test);
            Optional<String> measure = measure(sides.get(0), subject);
            if (isName(sides.get(0), "Turn")) {
                lastTurn = Optional.of(sides.get(1));
            } else if (measure.isPresent()
                    && sides.get(1) instanceof Syntax.Call call
                    && call.name().equals("MAX")) {
                overPlayers("MAX", call)
                        .flatMap(value -> measure(value, "it"))
                        .filter(measure.get()::equals)
                        .ifPresent(most::add);
            } else if (measure.isPresent() && test instanceof Syntax.Operation) {
                reach.put(measure.get(), sides.get(1));
            } else if (parts(test).anyMatch(part -> isName(part, subject))) {
                return;
            }
        }
        reach.forEach(amounts::putIfAbsent);
        lastTurn.filter(any -> !most.isEmpty()).ifPresent(turn -> lastTurns.putIfAbsent(most.get(0), turn));
    }

    /** Recognises {@code Player.Gold} and {@code COUNT(Player.Places)}. */
    private static Optional<String> measure(Syntax value, String subject) {
        if (value instanceof Syntax.Call call
                && call.name().equals("COUNT")
                && call.arguments().size() == 1) {
            return measure(call.arguments().get(0), subject)
                    .filter("places"::equals)
                    .map(any -> PLACES);
        }
        return value instanceof Syntax.Member member && isName(member.of(), subject)
                ? Optional.of(Spelling.key(member.source().text()))
                : Optional.empty();
    }

    /** Evaluates a literal number, or a public column of Game or of the player. */
    private Optional<Double> number(@Nullable Syntax value, PlayerId player, Evaluation evaluation) {
        if (!(value instanceof Syntax.Member member)) {
            return value instanceof Syntax.Numeral numeral ? Optional.of(numeral.value()) : Optional.empty();
        }
        GameState state = evaluation.state();
        Optional<GameRow> owner = isName(member.of(), "Game")
                ? Optional.of(state.game())
                : state.find(model.players(), player.name()).filter(any -> isName(member.of(), "Player"));
        return owner.flatMap(row -> row.table()
                        .column(member.source().text())
                        .filter(column -> column.type().is(ValueType.Kind.NUMBER))
                        .map(column -> new StateSurvey(evaluation).cell(row, column)))
                .filter(cell -> cell.audience().everyone())
                .map(cell -> cell.value().number())
                .filter(Double::isFinite);
    }

    /** Whether the part names a moderator-only column. The rules page hides such a rule, so the standings must not reveal it. */
    private boolean isModerators(Syntax part) {
        return model.tables().stream()
                .flatMap(table -> table.column(part.source().text()).stream())
                .anyMatch(column -> column.seenBy() == Secrecy.MODERATOR);
    }

    /** The second argument of a call such as {@code BEST(Players, it.Score)}. */
    private static Optional<Syntax> overPlayers(String function, Syntax syntax) {
        return syntax instanceof Syntax.Call call
                        && call.name().equals(function)
                        && call.arguments().size() == 2
                        && isName(call.arguments().get(0), "Players")
                ? Optional.of(call.arguments().get(1))
                : Optional.empty();
    }

    /** The operands of nested {@code AND} or {@code OR} calls, flattened, or else the formula itself. */
    private static List<Syntax> operands(String function, Syntax syntax) {
        return syntax instanceof Syntax.Call call && call.name().equals(function)
                ? call.arguments().stream()
                        .flatMap(one -> operands(function, one).stream())
                        .toList()
                : List.of(syntax);
    }

    private static Stream<Syntax> parts(Syntax syntax) {
        List<Syntax> inner = List.of();
        if (syntax instanceof Syntax.Call call) {
            inner = call.arguments();
        } else if (syntax instanceof Syntax.Operation operation) {
            inner = operation.operands();
        } else if (syntax instanceof Syntax.Member member) {
            inner = List.of(member.of());
        }
        return Stream.concat(Stream.of(syntax), inner.stream().flatMap(VictoryGoals::parts));
    }

    private static boolean isName(Syntax syntax, String name) {
        return syntax instanceof Syntax.Name && Spelling.same(syntax.source().text(), name);
    }
}
