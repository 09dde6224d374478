package herald.publish.page;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.engine.history.Outcome;
import herald.game.Ending;
import herald.game.Step;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.dice.Secret;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Moment;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the pages for one audience's view of a campaign. It is given no other view, so it cannot leak a secret. */
public final class Pages {
    private final Chronicle chronicle;
    private final ReportFormatter formatter;
    private final List<ClosedStep> reported;

    private final Map<Step, Integer> positions = new HashMap<>();

    /**
     * Creates the pages for one audience.
     *
     * @param chronicle the history, already {@linkplain Chronicle#seenBy filtered for that audience}
     */
    public Pages(Chronicle chronicle, ReportFormatter formatter) {
        this.chronicle = chronicle;
        this.formatter = formatter;

        reported = chronicle.steps().stream().filter(step -> !step.uneventful()).toList();
        chronicle.steps().forEach(step -> positions.put(step.step(), positions.size()));
    }

    public Chronicle chronicle() {
        return chronicle;
    }

    public ReportFormatter formatter() {
        return formatter;
    }

    /** The steps that get a page and a post. */
    public List<ClosedStep> reported() {
        return reported;
    }

    /** Groups the reported steps that belong to the same turn and were closed in the same run. */
    public List<List<ClosedStep>> runs() {
        List<List<ClosedStep>> runs = new ArrayList<>();
        List<ClosedStep> run = new ArrayList<>();
        for (ClosedStep step : chronicle.steps()) {
            if (step.opening().announced() || (!run.isEmpty() && !step.closedWith(run.get(0)))) {
                run = new ArrayList<>();
            }
            if (!step.uneventful()) {
                if (run.isEmpty()) {
                    runs.add(run);
                }
                run.add(step);
            }
        }
        return runs;
    }

    /** Returns the steps that share a post with this step, including the step itself. */
    public List<Step> runOf(Step step) {
        return runs().stream()
                .map(run -> run.stream().map(ClosedStep::step).toList())
                .filter(run -> run.contains(step))
                .findFirst()
                .orElse(List.of(step));
    }

    /** Makes the page of a closed step. On the page of a draft or a superseded report, nothing is due next. */
    public StepPage step(ClosedStep step) {
        Outcome outcome = step.outcome();
        Opening opening = step.opening();
        boolean standing = stands(step);
        Secret secret = chronicle.secrets().get(opening.commitment());
        Optional<Opening> awaited = standing ? awaited(step) : Optional.empty();
        Optional<Opening> follows = after(step).filter(next -> standing && !awaited.equals(Optional.of(next)));
        return new StepPage(
                step.step(),
                step.step().toString(),
                formatter.plain(opening.title()),
                formatter.plain(new Moment(step.closed())),
                step.revision(),
                formatter.headlines(outcome.report()),
                chronicle.stories().getOrDefault(step.step(), ""),
                new LazyList<>(() -> formatter.chapters(opening.notices())),
                formatter.chapters(outcome.report()),
                outcome.silent().isEmpty() ? Text.EMPTY : formatter.text(Listing.and(outcome.silent())),
                standings(outcome.after(), before(step)),
                new LazyList<>(() -> formatter.chapters(outcome.after().records())),
                outcome.rolls(),
                commitment(opening),
                secret == null || !rollsDice() ? "" : secret.text(),
                standing ? reveals(step) : List.of(),
                follows.map(this::due).orElse(null),
                awaited.map(this::due).orElse(null),
                formatter.text(
                        outcome.ending() == null ? null : outcome.ending().how()));
    }

    public Optional<ClosedStep> reportedBefore(ClosedStep step) {
        return IntStream.iterate(positions.getOrDefault(step.step(), positions.size()) - 1, i -> i >= 0, i -> i - 1)
                .mapToObj(chronicle.steps()::get)
                .filter(earlier -> !earlier.uneventful())
                .findFirst();
    }

    /** Whether the step has a current report, that is, it is closed and was not uneventful. */
    public boolean isReported(Step step) {
        Integer position = positions.get(step);
        return position != null && !chronicle.steps().get(position).uneventful();
    }

    /** How the campaign ended, or an empty text while it goes on. */
    public Text ending() {
        return formatter.text(chronicle.ending().map(Ending::how).orElse(null));
    }

    /** Returns the open step, if there is one. */
    public Optional<Due> open() {
        return Optional.ofNullable(chronicle.open()).map(this::due);
    }

    /** Returns the first step that was announced to the players. */
    public Optional<Opening> first() {
        return reported.stream().findFirst().map(ClosedStep::opening).or(() -> Optional.ofNullable(chronicle.open()));
    }

    /** Finds the next step that waited for a player, or else the step that is open now. */
    private Optional<Opening> awaited(ClosedStep step) {
        return later(step).stream()
                .map(ClosedStep::opening)
                .filter(next -> !next.waiting().isEmpty())
                .findFirst()
                .or(() -> Optional.ofNullable(chronicle.open()));
    }

    /** Finds the next step that has a post, or else the open step. Its notices are published with this step. */
    public Optional<Opening> after(ClosedStep step) {
        return later(step).stream()
                .filter(next -> !next.uneventful())
                .findFirst()
                .map(ClosedStep::opening)
                .or(() -> Optional.ofNullable(chronicle.open()));
    }

    public Due due(Opening opening) {
        String deadline = opening.deadline() == null ? "" : formatter.plain(new Moment(opening.deadline()));
        return new Due(
                opening.step(),
                formatter.plain(opening.title()),
                deadline,
                owed(opening.waiting()),
                new LazyList<>(() -> formatter.chapters(opening.notices())),
                commitment(opening));
    }

    /** Groups the players who owe the same thing. A decision that several make together keeps its own line. */
    public List<Due.Owed> owed(List<Wait> waits) {
        record Subject(Message what, Message decision, Optional<Value> cost, List<PlayerId> together) {}
        Map<Subject, Set<PlayerId>> owing = new LinkedHashMap<>();
        for (Wait wait : waits) {
            Subject subject = new Subject(
                    wait.what(),
                    wait.withoutWarning().what(),
                    wait.cost(),
                    wait.players().size() == 1 ? List.of() : wait.players());
            owing.computeIfAbsent(subject, any -> new LinkedHashSet<>()).addAll(wait.players());
        }
        List<Due.Owed> owed = new ArrayList<>();
        owing.forEach((subject, players) -> {
            Listing who = Listing.and(players);
            Message whole = Message.of("publish.line.owed").with("players", who).with("what", subject.decision());
            if (subject.cost().isPresent()) {
                whole = Message.of("publish.line.warned").with("owed", whole).with("warning", subject.cost());
            }
            owed.add(new Due.Owed(formatter.text(who), formatter.text(subject.what()), formatter.text(whole)));
        });
        return List.copyOf(owed);
    }

    /** Names the step that led to the current position, as in "After Spring 1901". */
    public Message asOf() {
        return reported.isEmpty()
                ? Message.of("publish.map.start")
                : Message.of("publish.after")
                        .with(
                                "step",
                                reported.get(reported.size() - 1).opening().title());
    }

    /** Returns the present standings. */
    public Block.Grid standings() {
        return standings(chronicle.latest(), chronicle.latest());
    }

    /** Ranks the players, with each figure's change since {@code before} in brackets. */
    public Block.Grid standings(Survey now, Survey before) {
        return new StandingsTable(formatter, now, before).grid();
    }

    /** The standings after these steps, if they changed the ranking figure or the progress towards victory, or ended the campaign. */
    public Optional<Block.Grid> changedStandings(List<ClosedStep> steps) {
        Outcome last = steps.get(steps.size() - 1).outcome();
        StandingsTable table = new StandingsTable(formatter, last.after(), before(steps.get(0)));
        return last.ending() != null || table.progressChanged() ? Optional.of(table.grid()) : Optional.empty();
    }

    /** Returns the position before a step. For a draft, that is the present position. */
    public Survey before(ClosedStep step) {
        int position = positions.getOrDefault(step.step(), positions.size());
        return position == 0
                ? chronicle.start()
                : chronicle.steps().get(position - 1).outcome().after();
    }

    public CorrectionPage correction(Correction correction) {
        Value step = Stream.concat(chronicle.openings(), correction.replaced().map(ClosedStep::opening))
                .filter(opening -> opening.step().equals(correction.step()))
                .<Value>map(Opening::title)
                .findFirst()
                .orElse(new Words(correction.step().toString()));
        Message title = Message.of("publish.correction.title").with("number", correction.number());
        return new CorrectionPage(
                correction.number(),
                correction.kind(),
                formatter.plain(title.with("step", step)),
                formatter.plain(new Moment(correction.made())),
                correction.step(),
                formatter.text(
                        Message.of("publish.correction", correction.kind()).with("step", step)),
                formatter.chapters(correction.changes()));
    }

    /** Lists the dice secrets that no later step will use, from this step and the unreported steps just after it. */
    private List<StepPage.Reveal> reveals(ClosedStep step) {
        String stillInUse = after(step).map(Opening::commitment).orElse("");
        return Stream.concat(Stream.of(step), later(step).stream().takeWhile(ClosedStep::uneventful))
                .map(ClosedStep::opening)
                .filter(opening -> rollsDice() && !opening.commitment().equals(stillInUse))
                .flatMap(opening -> Stream.ofNullable(chronicle.secrets().get(opening.commitment()))
                        .map(secret -> new StepPage.Reveal(opening.step().turn(), secret.text(), opening.commitment())))
                .distinct()
                .toList();
    }

    private boolean stands(ClosedStep step) {
        Integer position = positions.get(step.step());
        return position != null && chronicle.steps().get(position).revision() == step.revision();
    }

    private List<ClosedStep> later(ClosedStep step) {
        List<ClosedStep> steps = chronicle.steps();
        return steps.subList(positions.getOrDefault(step.step(), steps.size() - 1) + 1, steps.size());
    }

    private String commitment(Opening opening) {
        return rollsDice() ? opening.commitment() : "";
    }

    private boolean rollsDice() {
        return chronicle.info().rules().rollsDice();
    }
}
