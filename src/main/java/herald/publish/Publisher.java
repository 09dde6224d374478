package herald.publish;

import herald.game.history.Draft;
import herald.game.table.Faults;
import herald.publish.output.Batch;
import java.util.List;

/** Writes a campaign's output. All of it is made before any is written, and only what differs is written. */
public final class Publisher {
    private Publisher() {}

    /** Finds what would stop {@link #publish}, as far as that can be known before a step is closed. */
    public static void check(Edition edition, Faults faults) {
        if (needsPages(edition)) {
            PrintRun.check(edition, faults);
        }
    }

    /** Writes the targets that the edition wants, and says what to do with those of their files that are new. */
    public static Checklist publish(Edition edition, Faults faults) {
        List<Batch> exports = edition.wants(Target.MODERATOR) ? List.of(PositionExports.of(edition)) : List.of();
        if (needsPages(edition)) {
            return PrintRun.publish(edition, exports, faults);
        }
        exports.forEach(batch -> batch.commit(faults));
        return Checklist.EMPTY;
    }

    /** Writes {@code preview/}: the open step as it would come out now, a reminder, and a receipt for each player. */
    public static Checklist preview(Edition edition, Draft draft, Faults faults) {
        return PrintRun.preview(edition, draft, faults);
    }

    private static boolean needsPages(Edition edition) {
        return edition.only().stream().anyMatch(target -> target != Target.MODERATOR);
    }
}
