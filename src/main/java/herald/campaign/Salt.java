package herald.campaign;

import herald.engine.Umpire.OpenStep;
import herald.engine.Umpire.Played;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.Wait;
import herald.game.dice.HandDice;
import herald.game.dice.Roll;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Section;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Settings;
import herald.game.text.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * A salt is a number that is rolled in public after a step's deadline and mixed into the step's rolls. A moderator who could decide
 * afterwards whether to use a salt could pick the rolls that he liked. So a step takes a salt only if it announced one when it opened, and
 * then it cannot close without it.
 */
final class Salt {
    private static final Message SECTION = Message.of("campaign.salt.section");
    private static final String ANNOUNCED = "campaign.salt.announced";

    private Salt() {}

    /** Returns the salt announcement for a step that opens now. A step that asks for no decision has no deadline, and so no salt. */
    static Report announcement(Campaign campaign, OpenStep open) {
        String where =
                campaign.setups().in(open.step().turn()).setting(Settings.SALT).text();
        boolean wanted = !where.isEmpty()
                && !new Cell(where, Location.ofFile("")).saysNo()
                && campaign.rules().rollsDice()
                && !open.waiting().isEmpty();
        return wanted ? report(Message.of(ANNOUNCED).with("where", where)) : Report.EMPTY;
    }

    /** Returns the salt announcement that a step was published with. */
    static Report announcement(Opening published) {
        return new Report(published.notices().sections().stream()
                .filter(section -> section.title().equals(SECTION))
                .toList());
    }

    static boolean isAnnounced(Opening opening) {
        return !announcement(opening).sections().isEmpty();
    }

    /** Adds an announced salt to the played step's report, or makes the step wait for the salt if it is still missing. */
    static Played applied(Played played, Opening opening, HandDice dice) {
        if (!isAnnounced(opening)) {
            return played;
        }
        String salt = dice.salt(opening.step().name());
        if (salt.isEmpty()) {
            Wait missing = new Wait(
                    List.of(),
                    Message.of("campaign.salt.wait").with("step", opening.step().name()),
                    false);
            return new Played(
                    played.outcome(),
                    Stream.concat(played.waiting().stream(), Stream.of(missing)).toList(),
                    played.answers());
        }
        Report used = report(Message.of("campaign.salt.used").with("salt", salt));
        return new Played(played.outcome().alsoReporting(used), played.waiting(), played.answers());
    }

    /**
     * Reports a salt that the step did not announce.
     *
     * @param published the step's rolls if it has closed. A salt that they were made with must stay as it is
     */
    static void refuseUnannounced(Opening opening, HandDice dice, List<Roll> published, Faults faults) {
        Step step = opening.step();
        String used = usedBy(published, step);
        if (!isAnnounced(opening) && !dice.salt(step.name()).equals(used)) {
            Location at = dice.labelled("salt " + step.name()).stream()
                    .map(Cell::at)
                    .findFirst()
                    .orElse(Location.ofFile(step.folder()));
            faults.add(
                    at,
                    Message.of(used.isEmpty() ? "campaign.salt.unannounced" : "campaign.salt.changed")
                            .with("step", step.name())
                            .with("salt", used));
        }
    }

    /** Returns the salt that the step's rolls used, or blank. A roll's input is {@code step/label/occurrence}, followed by any salt. */
    private static String usedBy(List<Roll> rolls, Step step) {
        for (Roll roll : rolls) {
            String lead = step.name() + "/" + roll.label() + "/";
            if (roll.input().startsWith(lead)) {
                return roll.input().substring(lead.length()).replaceFirst("^[^/]*/?", "");
            }
        }
        return "";
    }

    private static Report report(Message message) {
        return new Report(List.of(new Section(SECTION, List.of(Event.of("", message)))));
    }
}
