package herald.app;

import herald.game.report.Event;
import herald.game.report.Section;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import herald.publish.Publisher;
import java.io.IOException;

/** Replaces the preview with a page that says why there is none, so that an old draft is not mistaken for the current one. */
final class FaultPreview {
    private FaultPreview() {}

    static void write(Reply<?> failure, OutputFolder output) throws IOException {
        if (output.otherOwnerOnDisk().isPresent()) {
            return;
        }
        Faults faults = new Faults();
        Location campaign = Location.ofFile(output.name());
        if (failure instanceof Reply.Faulty<?> faulty) {
            faulty.faults().forEach(fault -> faults.add(fault.at(), fault.cause()));
        } else if (failure instanceof Reply.Refused<?> refused) {
            faults.add(campaign, refused.why());
        } else if (failure instanceof Reply.HistoryChanged<?> changed) {
            for (Section step : changed.changes().sections()) {
                faults.add(campaign, Message.of("cli.changes.step").with("title", step.title()));
                step.entries().forEach(change -> faults.add(campaign, ((Event) change).message()));
            }
            faults.add(campaign, Message.of("cli.changes.refused").with("folder", output.name()));
        } else {
            faults.add(campaign, Message.of("cli.no-open-step"));
        }
        Publisher.previewFaults(output.path(), output.name(), failure.context().narrator(), faults);
    }
}
