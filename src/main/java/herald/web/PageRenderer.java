package herald.web;

import freemarker.template.SimpleScalar;
import freemarker.template.TemplateMethodModelEx;
import herald.app.Installation;
import herald.app.Reply;
import herald.game.text.Moment;
import herald.game.text.Narrator;
import herald.game.text.Value;
import herald.publish.template.Arguments;
import herald.publish.template.Templates;
import herald.wording.TemplateFolders;
import io.javalin.http.Context;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Renders the pages under {@code templates/workbench/}. Only the built-in templates are used, because the pages hold the token. */
final class PageRenderer {
    static final String PLAIN_TEXT = "text/plain; charset=utf-8";

    /**
     * The data that every template receives.
     *
     * @param tell formats a message or a time in the campaign's wording
     */
    record Frame(String base, @Nullable InCampaign campaign, TemplateMethodModelEx tell, Record page) {}

    /**
     * The data that all pages of one campaign share.
     *
     * @param version the version that the page shows, which its script uses to detect changes
     * @param unsent how many posts and messages are still to be sent
     */
    record InCampaign(
            String address,
            String title,
            String version,
            boolean ordersHidden,
            int unsent,
            @Nullable Notice notice) {}

    private final String base;
    private final Narrator narrator;
    private final Templates templates;

    PageRenderer(Installation installation, String base) {
        this.base = base;
        this.narrator = new Narrator(installation.wording());
        this.templates = Templates.html(TemplateFolders.PACKED, narrator);
    }

    Narrator narrator() {
        return narrator;
    }

    void show(Context request, String name, Record page) {
        send(request, name, new Frame(base, null, teller(narrator), page));
    }

    /**
     * Renders one of a campaign's pages.
     *
     * @param context the context of the reply that the page shows, if there is one
     */
    void show(Context request, String name, CampaignSession campaign, Reply.@Nullable Context context, Record page) {
        InCampaign shared = new InCampaign(
                campaign.address(),
                campaign.title(context),
                CampaignSessions.versionAtStart(request),
                campaign.hidesOrders(),
                campaign.outbox().unsent(),
                campaign.notices().find(Router.field(request, "notice")).orElse(null));
        send(request, name, new Frame(base, shared, teller(context == null ? narrator : context.narrator()), page));
    }

    private void send(Context request, String name, Frame frame) {
        request.contentType("text/html; charset=utf-8").result(templates.render("workbench/" + name + ".ftlh", frame));
    }

    /** Returns the {@code tell} function. It takes a value, or a time as ISO text, which is how templates see times. */
    private static TemplateMethodModelEx teller(Narrator narrator) {
        return Arguments.function(given -> new SimpleScalar(narrator.text(
                given.holds(0, Record.class)
                        ? (Value) given.record(0, Record.class)
                        : new Moment(Instant.parse(given.text(0))))));
    }
}
