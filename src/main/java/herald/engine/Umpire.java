package herald.engine;

import static java.util.Objects.requireNonNull;

import herald.engine.history.Outcome;
import herald.game.Answers;
import herald.game.Form;
import herald.game.Opened;
import herald.game.Position;
import herald.game.Referee;
import herald.game.Resolution;
import herald.game.RuleSet;
import herald.game.Setup;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.Survey;
import herald.game.Wait;
import herald.game.board.Roster;
import herald.game.dice.Dice;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.game.order.Choice;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.report.Verdict;
import herald.game.scene.Scene;
import herald.game.table.Faults;
import herald.game.table.Settings;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens and plays steps. Every command and every test goes through here, so a preview cannot differ from the result. */
public final class Umpire {
    private static final String ON_OPENING = "before ";

    private final RuleSet rules;
    private final List<StepSpec> steps;
    private final SetupTables setups;
    private final IdentityHashMap<Setup, Referee> referees = new IdentityHashMap<>();
    private @Nullable Read lastRead;

    private record Read(Tables tables, Step next, Faults faults, Position position) {}

    /**
     * A step that awaits its answers.
     *
     * @param rolls those made on opening it
     * @param published rolls of this step that the players have seen, and that therefore stand
     */
    public record OpenStep(
            Step step, Position position, Report notices, List<Roll> rolls, List<Wait> waiting, List<Roll> published) {}

    /** A step played with the answers so far. It is complete if {@code waiting} is empty. */
    public record Played(Outcome outcome, List<Wait> waiting, Answers answers) {}

    public Umpire(RuleSet rules, SetupTables setups, Faults faults) {
        this.rules = rules;
        this.steps = rules.steps();
        this.setups = setups;
        setups.versions().forEach(setup -> referees.put(setup, rules.referee(setup, faults)));
    }

    public Referee referee(int turn) {
        return requireNonNull(referees.get(setups.in(turn)));
    }

    public StepSpec spec(Step step) {
        return steps.stream()
                .filter(spec -> spec.name().equals(step.name()))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the step at which play begins, according to the settings. */
    public Step first(Faults faults) {
        Setup setup = setups.in(1);
        List<String> names = steps.stream().map(StepSpec::name).toList();
        return new Step(
                setup.setting(Settings.FIRST_TURN).whole(1, 99_999, faults),
                setup.setting(Settings.FIRST_STEP)
                        .filled()
                        .map(cell -> cell.choice(names, faults))
                        .orElse(names.get(0)));
    }

    public Step following(Step step) {
        int next = steps.indexOf(spec(step)) + 1;
        return next < steps.size()
                ? new Step(step.turn(), steps.get(next).name())
                : new Step(step.turn() + 1, steps.get(0).name());
    }

    /** Orders steps as they are played. */
    public Comparator<Step> sequence() {
        return Comparator.comparingInt(Step::turn).thenComparingInt(step -> steps.indexOf(spec(step)));
    }

    /**
     * Reads a position. The last one is cached, because play asks for it twice in a row: to see whether its step is reached, and then to
     * open the step.
     */
    @SuppressWarnings("ReferenceEquality") // Comparing the tables with equals would cost as much as reading them.
    public Position read(Tables position, Step next, Faults faults) {
        Read last = lastRead;
        if (last == null
                || last.tables() != position
                || last.faults() != faults
                || !last.next().equals(next)) {
            last = new Read(position, next, faults, referee(next.turn()).read(position, next, faults));
            lastRead = last;
        }
        return last.position();
    }

    /** Returns the first step, from this one on, that the rules do not skip. */
    public Step reached(Step from, Tables position, Faults faults) {
        Step step = from;
        Tables tables = position;
        for (int skipped = 0; skipped < steps.size(); skipped++, step = following(step)) {
            if (spec(step).equals(steps.get(0)) && changes(step.turn()).any()) {
                tables = changes(step.turn()).addRows(position);
            }
            if (read(tables, step, faults).plays(step)) {
                break;
            }
        }
        return step;
    }

    private RosterChanges changes(int turn) {
        return new RosterChanges(
                rules.schema(), setups, referee(turn), referee(turn - 1).roster(), turn);
    }

    /** Reads the position of a step that opens. If the step begins a turn, players join and leave first. */
    private Opened withRosterChanges(Step step, Tables position, Dice dice, Faults faults) {
        RosterChanges changes = changes(step.turn());
        if (!changes.any()
                || !reached(new Step(step.turn(), steps.get(0).name()), position, new Faults())
                        .equals(step)) {
            return new Opened(read(position, step, faults), Report.EMPTY);
        }
        Position start = read(changes.addRows(position), step, faults);
        faults.stopOnDoubts(changes::isInArrivingRow);
        return faults.any() ? new Opened(start, Report.EMPTY) : changes.apply(start, step, dice, faults);
    }

    /** Reads a position that the moderator has edited. An edit may not break a limit that a set-up has to keep. */
    private static Position readEdited(Referee referee, Tables before, Tables edited, Step next, Faults faults) {
        Faults earlier = new Faults();
        referee.read(before, next, earlier);
        Faults found = new Faults();
        Position position = referee.read(edited, next, found);
        found.stopOnDoubtsBeyond(earlier);
        faults.addAll(found);
        return position;
    }

    /** The step's form, without the lines of players who have left. */
    public Form form(OpenStep open) {
        Form form = open.position().ask(open.step());
        Roster roster = referee(open.step().turn()).roster();
        return new Form(
                form.hints(),
                form.lines().stream()
                        .filter(line -> line.player() == null || !roster.hasLeft(line.player()))
                        .toList());
    }

    /** What each player may order in a step, without the players who have left. */
    public Map<PlayerId, List<Choice>> choices(Position position, Step step) {
        Roster roster = referee(step.turn()).roster();
        return roster.ids().stream()
                .filter(player -> spec(step).takesOrders() && !roster.hasLeft(player))
                .collect(Collectors.toMap(player -> player, player -> position.choices(step, player)));
    }

    /** Removes players who have left from the waits, so that their sides take the defaults. Their battles still need results. */
    private List<Wait> withoutLeavers(List<Wait> waits, Step step) {
        Roster roster = referee(step.turn()).roster();
        List<Wait> left = new ArrayList<>();
        for (Wait wait : waits) {
            List<PlayerId> playing = wait.players().stream()
                    .filter(player -> !roster.hasLeft(player))
                    .toList();
            if (!playing.isEmpty() || wait.players().isEmpty() || !wait.hasDefault()) {
                left.add(new Wait(playing, wait.what(), wait.hasDefault()));
            }
        }
        return List.copyOf(left);
    }

    /** Whether Herald made that roll as the step opened, before any answer was in. */
    public static boolean madeOnOpening(Roll roll, Step step) {
        return roll.underEarlierSecret() || roll.input().startsWith(ON_OPENING + step.name() + "/");
    }

    /** Opens a step for the first time. */
    public OpenStep open(Step step, Tables position, Secret secret, HandDice hand, Faults faults) {
        return open(step, position, secret, hand, List.of(), faults);
    }

    public OpenStep open(
            Step step, Tables position, Secret secret, HandDice hand, List<Roll> published, Faults faults) {
        // Opening rolls take no salt, because they are announced before the deadline and the salt is thrown after it.
        Dice dice = new Dice(ON_OPENING + step.name(), secret, hand, published, faults);
        Opened changed = withRosterChanges(step, position, dice, faults);
        Opened opened = changed.position().open(step, dice);
        Faults ignored = new Faults();
        List<Wait> waiting = faults.any()
                ? List.of()
                : opened.position()
                        .resolve(
                                step,
                                Answers.NONE,
                                new Dice(step.name(), secret, hand.after(dice.rolls()), ignored),
                                ignored)
                        .waiting();
        return new OpenStep(
                step,
                opened.position(),
                changed.notices().plus(opened.notices()),
                dice.rolls(),
                withoutLeavers(waiting, step),
                published);
    }

    public Played play(OpenStep open, StepInput sheets, Secret secret, @Nullable Instant deadline, Faults faults) {
        Step step = open.step();
        if (step.equals(first(faults))) {
            faults.stopOnDoubts();
        }
        Referee referee = referee(step.turn());
        OrderRows rows = new OrderRows(
                spec(step),
                sheets.answers(),
                setups.in(step.turn()),
                referee.roster(),
                deadline,
                answers -> trial(open, answers, secret, sheets),
                faults);
        Dice dice = new Dice(step.name(), secret, sheets.dice().after(open.rolls()), open.published(), faults);
        Resolution resolution = open.position().resolve(step, rows.answers(), dice, faults);
        Position after = resolution.after();
        Scene before = open.position().survey().scene();
        boolean fog = before.isWhollySecret();
        Report report = resolution.report().plus(fog ? secret(rows.struck()) : rows.struck());
        if (!sheets.rulings().isEmpty()) {
            Rulings rulings = new Rulings(rules.schema(), referee, after.export(), fog, faults);
            sheets.rulings().forEach(rulings::apply);
            after = readEdited(referee, after.export(), rulings.position(), following(step), faults);
            report = report.plus(rulings.report());
        }
        Survey survey = after.survey();
        List<Wait> waiting = withoutLeavers(resolution.waiting(), step);
        List<PlayerId> silent = waiting.stream()
                .flatMap(wait -> wait.players().stream())
                .filter(player ->
                        spec(step).takesOrders() && !rows.answers().heardFrom().contains(player))
                .distinct()
                .toList();
        Outcome outcome = new Outcome(
                report,
                resolution.orders(),
                new Survey(survey.figures(), survey.records(), survey.scene().since(before)),
                Stream.concat(open.rolls().stream(), dice.rolls().stream()).toList(),
                after.export(),
                resolution.extras(),
                silent,
                resolution.ending());
        return new Played(outcome, waiting, rows.answers());
    }

    /**
     * Makes verdicts secret. Under fog of war, even the number of a player's late orders, or the moderator's reason for voiding one, could
     * reveal his plans.
     */
    private static Report secret(Report verdicts) {
        Reporter hidden = new Reporter();
        verdicts.all(Verdict.class).forEach(verdict -> hidden.add(verdict.secret()));
        return hidden.report();
    }

    /** Returns the outcome of these answers for comparison: the position, and the set of the orders' verdicts. */
    private static List<?> trial(OpenStep open, Answers answers, Secret secret, StepInput sheets) {
        Faults ignored = new Faults();
        Dice dice = new Dice(open.step().name(), secret, sheets.dice().after(open.rolls()), open.published(), ignored);
        Resolution resolution = open.position().resolve(open.step(), answers, dice, ignored);
        return List.of(
                resolution.after().export(),
                resolution.report().all(Verdict.class).stream()
                        .map(verdict -> List.of(verdict.player(), verdict.typed(), verdict.status()))
                        .collect(Collectors.toSet()));
    }
}
