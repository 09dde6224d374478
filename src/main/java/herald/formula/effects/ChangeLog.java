package herald.formula.effects;

import static java.util.Objects.requireNonNull;

import herald.formula.language.Comparisons;
import herald.formula.language.Evaluation;
import herald.formula.language.Formula;
import herald.formula.state.BattleColumns;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.PlayFault;
import herald.formula.state.Visibility;
import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.report.Audience;
import herald.game.report.Entry;
import herald.game.report.Event;
import herald.game.report.Reporter;
import herald.game.table.Common;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Logs each change for the players who may see it, and logs the values behind the change for the moderator. */
public final class ChangeLog {
    public static final Message EVENTS = Message.of("formula.section.events");
    public static final Message EXPLANATIONS = Message.of("formula.section.explanations");

    private static final String BATTLE_DUE = "formula.change.battle";
    private static final String TAKEN = "formula.change.taken";

    /** Captures of places become headlines only if the step has at most this many. */
    private static final int MOST_HEADLINES = 8;

    private static final int LONGEST_NOTE = 200;

    private final Evaluation evaluation;
    private final List<Event> events = new ArrayList<>();
    private final List<Event> explanations = new ArrayList<>();
    private final Map<StepRun.Move, List<Event>> moveLines = new HashMap<>();
    private final Set<Event> retracted = Collections.newSetFromMap(new IdentityHashMap<>());
    private final ValuesRead valuesRead;
    private @Nullable SourceText line;
    private int changes;
    private int sayings;

    ChangeLog(Evaluation evaluation) {
        this.evaluation = evaluation;
        valuesRead = new ValuesRead(evaluation, this::isFull);
    }

    /** Whether the line limit has been reached. Later changes are only counted, which also saves recording their values. */
    private boolean isFull() {
        return changes >= FormulaLimit.LINES.most();
    }

    ValuesRead valuesRead() {
        return valuesRead;
    }

    /** Starts a new effect line, which the explanations of its changes will cite. */
    void atLine(SourceText source) {
        line = source;
        valuesRead.startLine();
    }

    /** Returns an action that removes everything logged after this call. */
    Runnable checkpoint() {
        int eventsBefore = events.size();
        int explanationsBefore = explanations.size();
        return () -> {
            events.subList(eventsBefore, events.size()).clear();
            explanations.subList(explanationsBefore, explanations.size()).clear();
        };
    }

    public void add(Event event) {
        events.add(event);
    }

    void say(Value text, Audience audience) {
        PlayFault.check(FormulaLimit.LINES, ++sayings);
        add(new Event(
                evaluation.invocation().rule(),
                Message.of("formula.words").with("text", text),
                Event.Weight.NORMAL,
                audience));
    }

    /**
     * Logs a change to a cell.
     *
     * @param unclamped the value that the effect gave, if {@code Min} or {@code Max} changed it
     */
    void changed(GameRow row, GameColumn column, Datum old, Audience sawOld, Optional<Datum> unclamped) {
        if (counted()) {
            Visibility visibility = evaluation.visibility();
            Datum now = evaluation.state().get(row, column);
            boolean owner = row.is(GameTable.Kind.PLACES) && column.name().equals(Common.PLAYER.name());
            Message change = (owner ? Message.of(now.isBlank() ? "formula.change.lost" : TAKEN) : change(row, column))
                    .with("row", row.describe())
                    .with("old", describe(old))
                    .with("new", describe(now));
            Audience audience = Stream.of(
                            visibility.ofChange(row, column), visibility.ofEvent(old), visibility.ofEvent(now))
                    .reduce(sawOld, Visibility::both);
            write(worded(change, old, now), owner ? Event.Weight.NORMAL : Event.Weight.DETAIL, audience, unclamped);
        }
    }

    private static Message change(GameRow row, GameColumn column) {
        return Message.of("formula.change.value")
                .with("column", column.name())
                .with("named", row.is(GameTable.Kind.GAME) ? 0 : 1);
    }

    /** Adds flags that say whether each value is present, because a message pattern cannot tell a blank from the number 0. */
    private static Message worded(Message change, Datum old, Datum now) {
        return change.with("had", old.isBlank() ? 0 : 1).with("has", now.isBlank() ? 0 : 1);
    }

    void moved(StepRun.Move move) {
        if (counted()) {
            Message moved = Message.of("formula.change.moved")
                    .with("force", move.force().describe())
                    .with("from", move.from().describe())
                    .with("to", move.to().describe());
            write(moved, Event.Weight.DETAIL, ofPlace(move.force()), Optional.empty());
            moveLines.put(move, List.of(events.get(events.size() - 1), explanations.get(explanations.size() - 1)));
        }
    }

    /** Removes the log lines of moves that have been undone. */
    public void retract(List<StepRun.Move> undone) {
        undone.forEach(move -> retracted.addAll(moveLines.getOrDefault(move, List.of())));
    }

    /** Removes a move's line if its order's verdict will report the move to the same audience. The move's explanation is kept. */
    public boolean leaveToOrder(StepRun.Move move, Audience ofOrder) {
        List<Event> lines = moveLines.getOrDefault(move, List.of());
        return !lines.isEmpty() && lines.get(0).audience().equals(ofOrder) && retracted.add(lines.get(0));
    }

    private Audience ofPlace(GameRow force) {
        return evaluation.visibility().ofChange(force, force.table().column(Common.PLACE));
    }

    void removed(GameRow row) {
        if (counted()) {
            write(
                    about("formula.change.removed", row),
                    Event.Weight.NORMAL,
                    evaluation.visibility().ofEvent(row),
                    Optional.empty());
        }
    }

    /** Logs a new row. A value that is more secret than the row gets a separate line. */
    void created(GameRow row, List<GameColumn> given) {
        GameState state = evaluation.state();
        Visibility visibility = evaluation.visibility();
        Audience audience = visibility.ofEvent(row);
        List<Message> cells = new ArrayList<>();
        List<GameColumn> apart = new ArrayList<>();
        for (GameColumn column : given) {
            Datum value = state.get(row, column);
            Audience seers = Visibility.both(visibility.ofChange(row, column), visibility.ofEvent(value));
            if (!value.isBlank() && Visibility.both(audience, seers).equals(audience)) {
                cells.add(Message.of("own.cell").with("column", column.name()).with("value", describe(value)));
            } else if (!value.isBlank()) {
                apart.add(column);
            }
        }
        if (counted()) {
            Message created = about(cells.isEmpty() ? "formula.change.created" : "formula.change.created-with", row);
            write(
                    created.with("cells", Listing.of(Listing.Joint.SEMICOLON, cells)),
                    Event.Weight.NORMAL,
                    audience,
                    Optional.empty());
        }
        apart.forEach(column -> changed(row, column, Datums.BLANK, Audience.PUBLIC, Optional.empty()));
    }

    void raised(GameRow force) {
        if (counted()) {
            GameState state = evaluation.state();
            Message raised = about("formula.change.raised", force)
                    .with("player", state.owner(force).describe())
                    .with("place", state.get(force, Common.PLACE).describe());
            Audience ofOwner =
                    evaluation.visibility().ofChange(force, force.table().column(Common.PLAYER));
            write(raised, Event.Weight.NORMAL, Visibility.both(ofPlace(force), ofOwner), Optional.empty());
        }
    }

    void battleDue(GameRow battle) {
        if (counted()) {
            write(
                    BattleColumns.describe(BATTLE_DUE, evaluation.state(), battle),
                    Event.Weight.NORMAL,
                    evaluation.visibility().ofEvent(battle),
                    Optional.empty());
        }
    }

    /** Marks the lines that declare battles as recaps, for a post that will also contain the battles' notices. */
    public void leaveBattlesToNotices() {
        events.replaceAll(event -> event.message().key().equals(BATTLE_DUE) ? event.recap() : event);
    }

    private static Message about(String key, GameRow row) {
        return Message.of(key)
                .with("row", row.describe())
                .with("table", row.is(GameTable.Kind.FORCES) ? "" : row.table().name());
    }

    private boolean counted() {
        return changes++ < FormulaLimit.LINES.most();
    }

    private void write(Message change, Event.Weight weight, Audience audience, Optional<Datum> unclamped) {
        String rule = evaluation.invocation().rule();
        events.add(new Event(rule, change, weight, audience));
        explain(rule, change, requireNonNull(line), unclamped);
        valuesRead.lineChanged();
    }

    private void explain(String rule, Message change, SourceText source, Optional<Datum> unclamped) {
        Message explanation = Message.of("formula.explanation")
                .with("change", change)
                .with("line", shortened(source.text()))
                .with("values", values())
                .with("unclamped", unclamped.map(value -> new Words(value.text())));
        explanations.add(new Event(rule, explanation, Event.Weight.NORMAL, Audience.MODERATOR));
    }

    /** Lists the values that the current order or rule has read, as in "N is 4, Player.Reserve is 3". */
    public Listing values() {
        return Listing.and(valuesRead.latest().entrySet().stream()
                .map(note -> Message.of("formula.explanation.value")
                        .with("name", shortened(note.getKey()))
                        .with(
                                "value",
                                note.getValue().isBlank() ? Message.of("formula.blank") : describe(note.getValue())))
                .toList());
    }

    public void forgetValues() {
        valuesRead.resume(Map.of());
    }

    /** Runs a rule that the current rule calls. Its changes cite only the called rule, so a line tells the moderator the caller. */
    void calling(String rule, Runnable call) {
        int before = events.size();
        call.run();
        if (events.size() > before && explanations.size() < FormulaLimit.LINES.most()) {
            explain(Message.of("formula.explanation.call").with("rule", rule));
        }
    }

    /** Adds a line for the moderator alone. */
    public void explain(Message explanation) {
        explanations.add(
                new Event(evaluation.invocation().rule(), explanation, Event.Weight.NORMAL, Audience.MODERATOR));
    }

    private static Value describe(Datum value) {
        Value told = value.isBlank() ? Words.NONE : value.describe();
        return told instanceof Words words ? new Words(shortened(words.text())) : told;
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_NOTE ? text.substring(0, LONGEST_NOTE) + "…" : text.replace('\n', ' ');
    }

    /**
     * Evaluates every {@code Formula} column, so that a fault in one stops this step, and explains the values that differ from those in
     * {@code earlier}.
     */
    public void explainFormulas(GameState earlier) {
        Evaluation past = new Evaluation(earlier, evaluation.columns(), null);
        for (GameColumn column : evaluation.columns().computed()) {
            for (GameRow row : evaluation.state().rows(column.table())) {
                try {
                    explainFormula(row, column, past.readOrBlank(row, column));
                } catch (PlayFault fault) {
                    throw fault.during(Message.of("formula.during.column")
                            .with("column", column.name())
                            .with("row", row.describe()));
                }
            }
        }
    }

    private void explainFormula(GameRow row, GameColumn column, Datum old) {
        Datum now = evaluation.read(row, column);
        if (!Comparisons.equal(old, now) && !isFull() && explanations.size() < FormulaLimit.LINES.most()) {
            Formula formula = evaluation.columns().formula(column);
            forgetValues();
            evaluation.apply(formula, row);
            Message change = change(row, column)
                    .with("row", row.describe())
                    .with("old", describe(old))
                    .with("new", describe(now));
            explain("", worded(change, old, now), formula.source(), Optional.empty());
        }
    }

    public void report(Reporter reporter) {
        reportEvents(reporter);
        explanations().forEach(entry -> reporter.add(EXPLANATIONS, entry));
    }

    public List<Entry> explanations() {
        return explanations.stream()
                .filter(event -> !retracted.contains(event))
                .map(Entry.class::cast)
                .toList();
    }

    public void reportEvents(Reporter reporter) {
        Predicate<Event> conquest =
                event -> event.message().key().equals(TAKEN) && event.audience().everyone();
        boolean few = events.stream().filter(conquest).count() <= MOST_HEADLINES;
        events.stream()
                .filter(event -> !retracted.contains(event))
                .forEach(event -> reporter.add(EVENTS, few && conquest.test(event) ? event.headline() : event));
        if (changes > FormulaLimit.LINES.most()) {
            reporter.add(
                    EVENTS,
                    Event.of("", Message.of("formula.change.too-many").with("most", FormulaLimit.LINES.most())));
        }
    }
}
