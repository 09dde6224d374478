package herald.publish.site;

import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.game.Step;
import herald.game.Survey;
import herald.publish.context.Picture;
import herald.publish.context.PublicContext;
import herald.publish.output.Stamp;
import herald.publish.page.Addresses;
import herald.publish.page.Block;
import herald.publish.page.Chapter;
import herald.publish.page.CorrectionPage;
import herald.publish.page.StepPage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the page of each step, the position after each turn, and the reports that were superseded. */
record StepPages(PublicContext context, SiteFiles site) {
    /**
     * A step's page.
     *
     * @param story the moderator's story as HTML
     * @param supersededBy the number of the correction that replaced the report, or 0 if it is current
     */
    record StepReport(
            StepPage step,
            List<Picture> maps,
            String story,
            @Nullable ArchiveLink previous,
            @Nullable ArchiveLink next,
            int supersededBy) {}

    /** The position after a step. Before the first step, {@code after} is null. */
    record Standing(@Nullable ArchiveLink after, Block.Grid standings, List<Chapter> records) {}

    record Corrected(CorrectionPage correction, List<ArchiveLink> superseded) {}

    record Corrections(List<Corrected> corrections) {}

    void write() {
        List<ClosedStep> reported = context.pages().reported();
        for (int i = 0; i < reported.size(); i++) {
            ArchiveLink next = i + 1 == reported.size() ? null : link(reported.get(i + 1));
            write(reported.get(i), i == 0 ? null : link(reported.get(i - 1)), next);
        }
        writePositions(reported);
        ClosedStep last = reported.isEmpty() ? null : reported.get(reported.size() - 1);
        Survey now = context.chronicle().latest();
        site.page(SiteMenu.POSITION.address(), "position.ftlh", () -> standing(last, now));
        List<Corrected> corrections =
                context.corrections().stream().map(this::write).toList();
        site.page(Addresses.CORRECTIONS, "corrections.ftlh", () -> new Corrections(corrections));
    }

    static String supersededAddress(Correction correction, Step step) {
        return "superseded/" + correction.number() + "/" + Addresses.of(step);
    }

    static String positionAddress(int turn) {
        return Step.folder(turn) + "/" + SiteMenu.POSITION.address();
    }

    private void write(ClosedStep step, @Nullable ArchiveLink previous, @Nullable ArchiveLink next) {

        site.page(Addresses.of(step.step()), "step.ftlh", context.stamp(step), () -> {
            StepPage page = context.pages().step(step);
            return new StepReport(
                    page, context.catalogue().of(step.step()), StoryHtml.html(page.story()), previous, next, 0);
        });
    }

    /** Writes one position page per turn. A page for each step would take up a tenth of a long campaign's archive. */
    private void writePositions(List<ClosedStep> reported) {
        Map<Integer, ClosedStep> lastReported = new TreeMap<>();
        Map<Integer, ClosedStep> last = new HashMap<>();
        reported.forEach(step -> lastReported.put(step.step().turn(), step));
        context.chronicle().steps().forEach(step -> last.put(step.step().turn(), step));
        lastReported.forEach((turn, step) -> {
            ClosedStep end = last.getOrDefault(turn, step);
            Stamp stamp = context.stamps().through(end.step());
            Survey after = end.outcome().after();
            site.page(positionAddress(turn), "position.ftlh", stamp, () -> standing(step, after));
        });
    }

    private Corrected write(Correction correction) {
        List<ArchiveLink> superseded = new ArrayList<>();
        for (ClosedStep old : correction.superseded()) {
            if (!old.uneventful()) {
                String address = supersededAddress(correction, old.step());
                StepPage page = context.pages().step(old);
                int number = correction.number();
                site.page(address, "step.ftlh", () -> new StepReport(page, List.of(), "", null, null, number));
                superseded.add(new ArchiveLink(link(old).title(), address));
            }
        }
        return new Corrected(context.pages().correction(correction), superseded);
    }

    private Standing standing(@Nullable ClosedStep step, Survey survey) {
        return new Standing(
                step == null ? null : link(step),
                context.pages().standings(survey, survey),
                context.formatter().chapters(survey.records()));
    }

    private ArchiveLink link(ClosedStep step) {
        return ArchiveLink.to(step, context.formatter());
    }
}
