package herald.engine.history;

import herald.game.Step;
import herald.game.report.Report;
import herald.game.report.Viewer;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * A change to published history, announced in a post of its own.
 *
 * @param number counts from 1, in the order in which the corrections were made
 * @param step the first step that it affects
 * @param changes the differences in the game's terms, in a section for each step
 * @param superseded the reports that it replaced, except those since withdrawn
 * @param withdrawn the reports that it replaced and that revealed a secret. Output reads them only to learn which files and posts must be
 *     deleted
 */
public record Correction(
        int number,
        Kind kind,
        Instant made,
        Step step,
        Report changes,
        List<ClosedStep> superseded,
        List<ClosedStep> withdrawn) {
    public Correction(int number, Kind kind, Instant made, Step step, Report changes, List<ClosedStep> superseded) {
        this(number, kind, made, step, changes, superseded, List.of());
    }

    public enum Kind {
        AMENDED,
        REOPENED,
        REKEYED
    }

    public Correction seenBy(Viewer viewer) {
        return new Correction(
                number,
                kind,
                made,
                step,
                changes.seenBy(viewer),
                superseded.stream().map(old -> old.seenBy(viewer)).toList(),
                withdrawn.stream().map(old -> old.seenBy(viewer)).toList());
    }

    /** Every report that it replaced, whether withdrawn or not. */
    public Stream<ClosedStep> replaced() {
        return Stream.concat(superseded.stream(), withdrawn.stream());
    }
}
