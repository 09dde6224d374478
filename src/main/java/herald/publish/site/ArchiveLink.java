package herald.publish.site;

import herald.engine.history.ClosedStep;
import herald.publish.page.Addresses;
import herald.publish.page.ReportFormatter;

/**
 * A link within the archive.
 *
 * @param address the path from the archive's top folder; blank for a step that has no page
 */
record ArchiveLink(String title, String address) {
    static ArchiveLink to(ClosedStep step, ReportFormatter formatter) {
        return new ArchiveLink(
                formatter.plain(step.opening().title()), step.uneventful() ? "" : Addresses.of(step.step()));
    }
}
