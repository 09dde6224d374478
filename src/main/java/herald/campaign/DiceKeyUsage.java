package herald.campaign;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.engine.history.Opening;
import herald.game.text.Digest;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A record of how far a campaign has been published with a dice key. It is kept in the key's file, outside the ledger, so that Herald can
 * detect a lost or outdated ledger, and a key that was copied to a new game.
 *
 * @param corrections counts each correction, and once more if it was withdrawn, so that the count never falls
 * @param lastStep the last closed step, or "none"
 * @param digest covers the closed steps' secrets, rolls and last position, and the next step's commitment
 */
record DiceKeyUsage(int corrections, int steps, String lastStep, String digest) {
    private static final Pattern TEXT =
            Pattern.compile("published (\\d{1,9}) steps, the last (.+), and (\\d{1,9}) corrections; check (\\w+)\\s*");

    static DiceKeyUsage of(Ledger ledger) {
        int steps = ledger.steps().size();
        String last = ledger.last().map(step -> step.step().toString()).orElse("none");
        return new DiceKeyUsage(corrections(ledger), steps, last, digest(ledger, steps));
    }

    static Optional<DiceKeyUsage> parse(String text) {
        Matcher found = TEXT.matcher(text);
        return found.matches()
                ? Optional.of(new DiceKeyUsage(
                        Integer.parseInt(found.group(3)),
                        Integer.parseInt(found.group(1)),
                        found.group(2),
                        found.group(4)))
                : Optional.empty();
    }

    String text() {
        return "published " + steps + " steps, the last " + lastStep + ", and " + corrections + " corrections; check "
                + digest;
    }

    /** Whether the ledger lacks a correction that has been published. */
    boolean hasCorrectionsMissingFrom(Ledger ledger) {
        return corrections > corrections(ledger);
    }

    /** Whether the ledger lacks anything that has been published. */
    boolean isAheadOf(Ledger ledger) {
        return !ledger.begun()
                || hasCorrectionsMissingFrom(ledger)
                || (corrections == corrections(ledger) && steps > ledger.steps().size());
    }

    /** Whether a ledger that was replayed from the sheets holds exactly the history that was published. */
    boolean isRepeatedBy(Ledger replayed) {
        return steps > 0
                && replayed.steps().size() >= steps
                && digest(replayed, steps).equals(digest);
    }

    /** Whether this record's counts match the ledger. If so, it need not be rewritten, which would mean reading all the old steps. */
    boolean reaches(Ledger ledger) {
        return steps > 0 && steps == ledger.steps().size() && corrections == corrections(ledger);
    }

    private static int corrections(Ledger ledger) {
        return ledger.amendments().stream()
                .mapToInt(amendment -> amendment.withdrawn() ? 2 : 1)
                .sum();
    }

    private static String digest(Ledger ledger, int steps) {
        Digest digest = new Digest();
        for (LedgerEntry step : ledger.steps().subList(0, steps)) {
            digest.add(step.step().toString()).add(step.closed().opening().commitment());
            step.outcome().rolls().forEach(roll -> digest.add(roll.label() + " " + roll.value()));
        }
        if (steps > 0) {
            ledger.steps()
                    .get(steps - 1)
                    .outcome()
                    .position()
                    .all()
                    .forEach(table -> digest.add(table.lines().toString()));
        }
        Opening next = steps < ledger.steps().size()
                ? ledger.steps().get(steps).closed().opening()
                : ledger.open();
        return digest.add(next == null ? "" : next.commitment()).hex().substring(0, 16);
    }
}
