package herald.publish.site;

import herald.publish.page.CampaignPage;
import java.util.List;

/**
 * The data model of an archive template.
 *
 * @param menu the pages in the banner; fixed when play begins, so that a new step does not change old pages
 * @param address the path from the archive's top folder
 * @param page the data specific to this page
 */
record SitePage(CampaignPage campaign, List<ArchiveLink> menu, String address, Record page) {
    /** Returns the relative path from this page's folder to the archive's top folder. */
    public String root() {
        return "../".repeat(address.length() - address.replace("/", "").length());
    }
}
