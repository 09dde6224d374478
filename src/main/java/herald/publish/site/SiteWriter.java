package herald.publish.site;

import herald.engine.history.Chronicle;
import herald.game.order.Choice;
import herald.game.text.PlayerId;
import herald.publish.context.PublicContext;
import herald.publish.output.Batch;
import herald.publish.player.PlayerPages;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Writes the archive's pages under {@code site/}. */
public final class SiteWriter {
    private SiteWriter() {}

    /** Writes the pages. The maps must already be in the batch, and {@code choices} must be filtered for the public. */
    public static void write(PublicContext context, Supplier<Map<PlayerId, List<Choice>>> choices, Batch batch) {
        Chronicle chronicle = context.chronicle();
        SiteFiles site = new SiteFiles(context, batch);
        SubjectHistories histories = new SubjectHistories(chronicle, context.formatter());
        FigureCharts charts = new FigureCharts(chronicle, context.formatter());
        RulesPage rules = RulesPage.of(context);

        SiteAssets.write(context.folders(), site);
        new OverviewPages(context, site).write(histories);
        new StepPages(context, site).write();
        new SubjectPages(context, site, histories, charts, new PlayerPages(context, chronicle, choices)).write();
        new SearchIndex(context, site).write(histories, rules);
        site.page(SiteMenu.CHARTS.address(), "charts.ftlh", charts::all);
        site.page(SiteMenu.RULES.address(), "rules.ftlh", () -> rules);
        if (SiteMenu.MAP.isInMenu(context)) {
            new MapExplorer(context, site).write();
        }
        if (SiteMenu.DICE.isInMenu(context)) {
            new DicePage(context, site).write();
        }
        new RemovalNotices(context, site).write(histories);
    }
}
