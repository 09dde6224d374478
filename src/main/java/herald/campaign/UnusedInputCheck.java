package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.engine.OrderRows;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.dice.Roll;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds input that the moderator typed and play did not use, since he would otherwise think that it counted. Unused input is a fault if
 * this run would make the omission final. It is a warning in older turns, and while a game without a ledger is caught up.
 *
 * @param stored the ledger before this run
 */
record UnusedInputCheck(Campaign campaign, TurnSheets sheets, Ledger stored, Faults faults) {

    void check(ReplayResult result) {
        Predicate<Step> passedOver = passedOver(result.ledger());
        Predicate<Step> passedOverBefore = stored.begun() ? passedOver(stored) : step -> true;
        sheets.stepsWithFiles()
                .filter(passedOver)
                .forEach(step -> unusedSheets(
                        step, !passedOverBefore.test(step) && !result.ledger().ended()));
        campaign.folder().sheets().stream()
                .map(CampaignFolder.SheetFile::subject)
                .filter(subject -> subject.name().equals(CampaignFolder.RULINGS))
                .flatMap(
                        subject -> campaign.rules().steps().stream().map(spec -> new Step(subject.turn(), spec.name())))
                .filter(passedOver)
                .forEach(this::unusedRulings);
        result.closed().stream()
                .map(draft -> draft.step().step().turn())
                .distinct()
                .forEach(turn -> unusedDice(turn, result));
    }

    private Predicate<Step> passedOver(Ledger ledger) {
        Set<Step> played = ledger.steps().stream().map(LedgerEntry::step).collect(Collectors.toSet());
        Opening open = ledger.open();
        return step -> !played.contains(step)
                && (open == null || campaign.umpire().sequence().compare(step, open.step()) < 0);
    }

    private void unusedSheets(Step step, boolean stops) {
        for (Table sheet : sheets.answers(step)) {
            boolean onlyPasses = sheet.rows().stream().allMatch(row -> OrderRows.saysDone(row.text(Common.ORDER)));
            if (!onlyPasses && sheets.isAnswered(step)) {
                report(stops, Location.ofFile(sheet.at().file()), Message.of("campaign.sheet.not-played"));
            }
        }
    }

    private void unusedRulings(Step step) {
        sheets.rulings(step)
                .forEach(row -> report(
                        step.turn() >= campaign.firstUnfinishedTurn(stored),
                        row.cell(Common.RULING).at(),
                        Message.of("campaign.ruling.not-played").with("step", step.toString())));
    }

    /**
     * Reports hand-thrown dice that are left when their turn is over. Before then, a die is reported if its label nearly matches a roll
     * that Herald has just made, since Herald's roll would be published in place of the thrown one.
     */
    private void unusedDice(int turn, ReplayResult result) {
        List<Roll> rolls = result.ledger().steps().stream()
                .filter(step -> step.step().turn() == turn)
                .flatMap(step -> step.outcome().rolls().stream())
                .toList();
        List<String> justRolled = result.closed().stream()
                .filter(draft -> draft.step().step().turn() == turn)
                .flatMap(draft -> draft.step().outcome().rolls().stream())
                .filter(roll -> !roll.byHand())
                .map(Roll::label)
                .toList();
        boolean over = turn < campaign.firstUnfinishedTurn(result.ledger());
        for (Row row : sheets.dice(turn).after(rolls).rows()) {
            String label = row.text(Common.FOR);
            boolean salt =
                    campaign.rules().steps().stream().anyMatch(step -> Spelling.same(label, "salt " + step.name()));
            List<String> candidates = over ? rolls.stream().map(Roll::label).toList() : justRolled;
            Optional<Words> guess = Spelling.nearest(label, candidates)
                    .filter(near -> !Spelling.same(near, label))
                    .map(Words::new);
            if (!salt && (over || (guess.isPresent() && stored.begun()))) {
                report(
                        stored.begun(),
                        row.cell(Common.FOR).at(),
                        Message.of("campaign.dice.unused").with("label", label).with("guess", guess));
            }
        }
    }

    private void report(boolean stops, Location at, Message cause) {
        if (stops) {
            faults.add(at, cause);
        } else {
            faults.warn(at, cause);
        }
    }
}
