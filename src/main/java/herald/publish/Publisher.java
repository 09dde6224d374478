package herald.publish;

import herald.game.history.Draft;
import herald.game.report.Viewer;
import herald.game.table.Faults;
import herald.maps.Pictures;
import herald.publish.output.Batch;
import herald.publish.output.Zip;
import herald.publish.press.MapWishes;
import herald.publish.press.Picture;
import herald.publish.press.Press;
import herald.publish.site.Site;
import herald.publish.template.TemplateFault;
import herald.publish.template.Templates;
import herald.wording.WordingFiles;
import java.util.ArrayList;
import java.util.List;

/** Writes a campaign's output. All of it is made before any is written, and only what differs is written. */
public final class Publisher {
    private Publisher() {}

    /** Finds what would stop {@link #publish}, as far as that can be known before a step is closed. */
    public static void check(Edition edition, Faults faults) {
        if (edition.only().stream().anyMatch(target -> target != Target.MODERATOR)) {
            MapWishes.read(edition.all().masthead(), faults);
            Templates.html(edition.templates(), edition.all().masthead().narrator(WordingFiles.packed()))
                    .check(faults);
        }
    }

    public static Checklist publish(Edition edition, Faults faults) {
        check(edition, faults);
        if (faults.any()) {
            return Checklist.EMPTY;
        }
        List<Batch> batches = new ArrayList<>();
        if (edition.wants(Target.MODERATOR)) {
            Batch exports = new Batch(edition.out(), "moderator");
            PositionExports.write(edition.all(), exports);
            batches.add(exports);
        }
        try {
            if (edition.wants(Target.SITE)) {
                Press press = Press.of(
                        edition.all(),
                        edition.geography(),
                        edition.templates(),
                        edition.version(),
                        Pictures.PHPBB_LIMIT);
                Batch site = new Batch(edition.out(), "site");
                press.atlas().writeTo(site);
                Site.write(press, site);
                Batch.make(List.of(site), edition.progress());
                site.later("site.zip", site.stamp(), () -> Zip.of(site, "site/"));
                batches.add(site);
            }
        } catch (TemplateFault fault) {
            fault.report(faults);
            return Checklist.EMPTY;
        }
        batches.forEach(batch -> batch.commit(faults));
        return Checklist.EMPTY;
    }

    /** Writes {@code preview/}: the open step as it would come out now, a reminder, and a receipt for each player. */
    public static Checklist preview(Edition edition, Draft draft, Faults faults) {
        Batch preview = new Batch(edition.out(), "preview");
        try {
            Press press = Press.of(
                    edition.all(), edition.geography(), edition.templates(), edition.version(), Pictures.PHPBB_LIMIT);
            List<Picture> maps = press.atlas().apart("draft", draft.step().seenBy(Viewer.PUBLIC));
            maps.forEach(map -> press.atlas().write(preview, "preview/", map));
            Site.preview(press, draft, maps, List.of(), preview);
        } catch (TemplateFault fault) {
            fault.report(faults);
            return Checklist.EMPTY;
        }
        preview.commit(faults);
        return Checklist.EMPTY;
    }
}
