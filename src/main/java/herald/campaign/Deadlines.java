package herald.campaign;

import static java.util.Objects.requireNonNull;

import herald.engine.SetupTables;
import herald.engine.history.Opening;
import herald.game.RuleSet;
import herald.game.Setup;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.sheets.Times;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds when each step is due. The Deadlines table comes first, then the setting {@code Schedule}, and then the rule
 * set's default.
 */
public final class Deadlines {
    private static final Pattern FOR_A_STEP = Pattern.compile("([\\p{L} -]+):(.*)");

    private final RuleSet rules;
    private final SetupTables setups;
    private final ZoneId zone;
    private final Map<Step, Instant> fixed = new HashMap<>();

    Deadlines(RuleSet rules, SetupTables setups, ZoneId zone, Times times, Faults faults) {
        this.rules = rules;
        this.setups = setups;
        this.zone = zone;
        setups.versions().forEach(setup -> schedules(setup, faults));
        for (Row row : times.normalise(setups.all().get(Common.DEADLINES), Common.TIME, faults)
                .rows()) {
            Step step = new Step(
                    row.cell(Common.TURN).count(faults), row.cell(Common.STEP).choice(stepNames(), faults));
            if (row.has(Common.TIME) && fixed.put(step, Instant.parse(row.text(Common.TIME))) != null) {
                faults.add(
                        row.cell(Common.STEP).at(),
                        Message.of("common.listed-twice").with("name", step.toString()));
            }
        }
    }

    /** The deadline of a step that opens now. */
    @Nullable
    Instant onOpening(Step step, Instant now) {
        Schedule schedule =
                requireNonNull(schedules(setups.in(step.turn()), new Faults()).get(step.name()));
        return fixed.containsKey(step)
                ? fixed.get(step)
                : schedule.due(now, zone).orElse(null);
    }

    /** Returns the deadline of a step that has opened. Only the Deadlines table can still move it. */
    @Nullable
    Instant of(Opening opening) {
        return fixed.containsKey(opening.step()) ? fixed.get(opening.step()) : opening.deadline();
    }

    private List<String> stepNames() {
        return rules.steps().stream().map(StepSpec::name).toList();
    }

    private Map<String, Schedule> schedules(Setup setup, Faults faults) {
        Cell setting = setup.setting(Settings.SCHEDULE);
        Map<String, Schedule> schedules = new HashMap<>();
        for (String clause : setting.text().split("[;\\n]", -1)) {
            Matcher forAStep = FOR_A_STEP.matcher(clause.strip());
            boolean single = forAStep.matches();
            Optional<Schedule> schedule = Schedule.parse(single ? forAStep.group(2) : clause);
            if (schedule.isPresent() && single) {
                schedules.put(new Cell(forAStep.group(1), setting.at()).choice(stepNames(), faults), schedule.get());
            } else if (schedule.isPresent()) {
                stepNames().forEach(step -> schedules.putIfAbsent(step, schedule.get()));
            } else if (!clause.isBlank()) {
                faults.add(
                        setting.at(), Message.of("campaign.setup.bad-schedule").with("text", clause.strip()));
            }
        }
        rules.steps()
                .forEach(step -> schedules.computeIfAbsent(
                        step.name(),
                        name -> Schedule.parse(step.schedule().isBlank() ? "none" : step.schedule())
                                .orElseThrow()));
        return schedules;
    }
}
