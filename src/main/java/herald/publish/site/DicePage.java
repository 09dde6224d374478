package herald.publish.site;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.engine.history.Opening;
import herald.game.dice.Roll;
import herald.game.dice.Secret;
import herald.publish.context.PublicContext;
import herald.publish.page.Addresses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The page that verifies every published roll, including those of superseded reports. Its script reads the rolls from the reports
 * themselves. The data files only list the reports and their expected rolls, so that a missing roll is detected too.
 */
record DicePage(PublicContext context, SiteFiles site) {
    record Secrets(List<SecretRolls> seals) {}

    /**
     * A dice secret and the counts of its rolls.
     *
     * @param secret blank until it is revealed
     * @param lost whether its key was replaced before it could be revealed
     * @param rolls how many rolls came from it
     * @param earlier how many rolls its reports carry over from a secret that it replaced
     * @param data the address of its reports' data; blank if no step has used it yet
     */
    record SecretRolls(
            int turn, String hash, String secret, boolean lost, long rolls, long byHand, long earlier, String data) {}

    record ExpectedReport(String title, String address, List<ExpectedRoll> rolls) {}

    record ExpectedRoll(String label, String input, int dice, int sides, int value, boolean earlier) {
        static ExpectedRoll of(Roll roll) {
            return new ExpectedRoll(
                    roll.label(), roll.input(), roll.dice(), roll.sides(), roll.value(), roll.underEarlierSecret());
        }
    }

    private record PublishedStep(ClosedStep step, String address) {}

    static String dataName(int firstTurn) {
        return "rolls-" + TurnRange.slug(firstTurn);
    }

    void write() {
        List<PublishedStep> published = new ArrayList<>();
        for (Correction correction : context.corrections()) {
            for (ClosedStep old : correction.superseded()) {
                published.add(new PublishedStep(old, StepPages.supersededAddress(correction, old.step())));
            }
        }
        context.chronicle().steps().forEach(step -> published.add(new PublishedStep(step, Addresses.of(step.step()))));

        Map<String, Supplier<SecretRolls>> rows = new LinkedHashMap<>();
        TurnRange.group(published, PublishedStep::step).forEach((firstTurn, range) -> {
            Map<String, List<PublishedStep>> byHash = range.stream()
                    .collect(Collectors.groupingBy(
                            one -> one.step().opening().commitment(), LinkedHashMap::new, Collectors.toList()));
            Supplier<String> data =
                    site.data(dataName(firstTurn), context.stamps().ofAll(), () -> expected(byHash));
            byHash.forEach((hash, steps) ->
                    rows.put(hash, () -> row(steps.get(0).step().opening(), steps, data.get())));
        });
        Optional.ofNullable(context.chronicle().open())
                .ifPresent(open -> rows.putIfAbsent(open.commitment(), () -> row(open, List.of(), "")));
        site.page(
                SiteMenu.DICE.address(),
                "dice.ftlh",
                () -> new Secrets(rows.values().stream()
                        .map(Supplier::get)
                        .sorted(Comparator.comparingInt(SecretRolls::turn).reversed())
                        .toList()));
    }

    private SecretRolls row(Opening opening, List<PublishedStep> steps, String data) {
        Chronicle chronicle = context.chronicle();
        Secret secret = chronicle.secrets().get(opening.commitment());
        boolean inUse =
                chronicle.open() != null && chronicle.open().commitment().equals(opening.commitment());
        boolean rekeyed = chronicle.corrections().stream()
                .anyMatch(correction -> correction.kind() == Correction.Kind.REKEYED
                        && !correction.made().isBefore(opening.opened()));
        List<Roll> rolls = steps.stream()
                .flatMap(one -> one.step().outcome().rolls().stream())
                .toList();
        long byHand = rolls.stream().filter(Roll::byHand).count();
        long earlier = rolls.stream().filter(Roll::underEarlierSecret).count();
        return new SecretRolls(
                opening.step().turn(),
                opening.commitment(),
                secret == null ? "" : secret.text(),
                secret == null && !inUse && rekeyed,
                rolls.size() - byHand - earlier,
                byHand,
                earlier,
                data);
    }

    private Map<String, List<ExpectedReport>> expected(Map<String, List<PublishedStep>> byHash) {
        Map<String, List<ExpectedReport>> reports = new LinkedHashMap<>();
        byHash.forEach((hash, steps) -> reports.put(
                hash,
                steps.stream()
                        .filter(one -> !one.step().uneventful())
                        .map(this::expected)
                        .toList()));
        return reports;
    }

    private ExpectedReport expected(PublishedStep one) {
        List<Roll> rolls = one.step().outcome().rolls();
        String title = context.plain(one.step().opening().title());
        return new ExpectedReport(
                title, one.address(), rolls.stream().map(ExpectedRoll::of).toList());
    }
}
