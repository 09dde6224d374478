package herald.publish.context;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Correction;
import herald.game.report.Viewer;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Value;
import herald.maps.geometry.Geography;
import herald.publish.output.Stamp;
import herald.publish.page.CampaignPage;
import herald.publish.page.CampaignPageBuilder;
import herald.publish.page.Pages;
import herald.publish.page.ReportFormatter;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.util.List;
import java.util.function.Supplier;

/** The data available to writers of public files. Its pages are built from the public view of the campaign. */
public record PublicContext(
        Pages pages, CampaignPage campaign, MapCatalogue catalogue, TemplateFolders folders, SourceStamps stamps) {
    /** The size limit of a hosted PNG. Old posts embed these files, so all are kept; at this size they still fit a free host. */
    private static final int HOSTED_PNG = 140 * 1024;

    /** Creates the context for a run. {@code pngLimit} is the forum's size limit for a picture, in bytes. */
    public static PublicContext of(
            Chronicle all, Supplier<Geography> geography, TemplateFolders folders, String version, int pngLimit) {
        CampaignInfo info = all.info();
        Narrator narrator = info.narrator(new WordingFiles(folders));
        Pages pages = new Pages(all.seenBy(Viewer.PUBLIC), new ReportFormatter(info, narrator));
        SourceStamps stamps = new SourceStamps(all, version, folders);
        CampaignPage campaign = new CampaignPageBuilder(info, pages.formatter()).page();
        boolean hosted = !campaign.siteUrl().isEmpty();
        int limit = hosted ? Math.min(pngLimit, HOSTED_PNG) : pngLimit;
        MapFileCache mapFiles = new MapFileCache(info, narrator, geography, stamps.ofTools(), limit);
        MapCatalogue catalogue = new MapCatalogue(pages, mapFiles, MapSettings.read(info, new Faults()), hosted);
        return new PublicContext(pages, campaign, catalogue, folders, stamps);
    }

    public Chronicle chronicle() {
        return pages.chronicle();
    }

    public CampaignInfo info() {
        return chronicle().info();
    }

    public List<Correction> corrections() {
        return chronicle().corrections();
    }

    public String plain(Value value) {
        return narrator().text(value);
    }

    public ReportFormatter formatter() {
        return pages.formatter();
    }

    public Narrator narrator() {
        return pages.formatter().narrator();
    }

    /** The stamp for a step's own report, which also lists its maps. */
    public Stamp stamp(ClosedStep step) {
        return stamps.through(step.step()).and(catalogue.of(step.step()));
    }

    /** The web address of a page of the archive, or blank if the campaign has no {@code Site URL}. */
    public String link(String page) {
        return campaign.siteUrl().isEmpty() ? "" : campaign.siteUrl() + page;
    }

    /** The title of a post or a message, worded by {@code publish.subject.KEY}. */
    public String subject(String key, Value about) {
        return plain(Message.of("publish.subject." + key)
                .with("campaign", campaign.title())
                .with("about", about));
    }
}
