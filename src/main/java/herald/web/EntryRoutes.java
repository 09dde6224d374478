package herald.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.app.EntryForm;
import herald.app.Reply;
import herald.app.TypedRows;
import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.text.Message;
import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pages on which the moderator types orders, results, rulings and dice. */
record EntryRoutes(PageRenderer pages) {
    private static final String PAGE = "enter/{turn}/{name}";

    /** A cell's field is named by its line and its column, as in {@code 3.Winner}. */
    private static final Pattern CELL = Pattern.compile("(\\d{1,4})\\.(.+)");

    /**
     * The data for an entry page.
     *
     * @param player whose orders are being typed, or blank until he is chosen
     */
    record Entering(EntryForm form, String player) {}

    void addTo(Router router) {
        router.show(PAGE, this::show);
        router.change(PAGE + "/orders", (request, campaign) -> enter(request, campaign, orders(request)));
        router.change(PAGE + "/rows", (request, campaign) -> enter(request, campaign, rows(request)));
        router.change(PAGE + "/remove", EntryRoutes::remove);
    }

    private void show(Context request, CampaignSession campaign) {
        Reply<EntryForm> reply = campaign.service().entryForm(campaign.root(), subject(request));
        Entering page = new Entering(Rejection.unlessDone(reply), Router.field(request, "player"));
        pages.show(request, "enter", campaign, reply.context(), page);
    }

    private static String subject(Context request) {
        return request.pathParam("turn") + "/" + request.pathParam("name");
    }

    private static String enter(Context request, CampaignSession campaign, Table rows) {
        record(request, campaign, rows);
        return campaign.notices().add(Notice.of(Message.of("workbench.entry.saved")));
    }

    private static String remove(Context request, CampaignSession campaign) {
        record(request, campaign, Table.of("", List.of(), List.of()));
        return "enter/" + encoded(request.pathParam("turn")) + "/" + encoded(request.pathParam("name"))
                + campaign.notices().add(Notice.of(Message.of("workbench.entry.removed")))
                + "&player=" + encoded(Router.field(request, "player"));
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private static void record(Context request, CampaignSession campaign, Table rows) {
        TypedRows typed = new TypedRows(
                subject(request), Router.isTicked(request, "amending"), rows, request.formParams("replaces"));
        Rejection.unlessDone(campaign.service().enter(campaign.root(), typed));
    }

    /** Makes one row for each order that was chosen or typed, so that each can be removed separately. */
    private static Table orders(Context request) {
        return Table.of(
                Common.ORDERS.name(),
                List.of(Common.PLAYER.name(), Common.ORDER.name(), Common.RECEIVED.name()),
                request.formParams("order").stream()
                        .flatMap(String::lines)
                        .map(order -> List.of(
                                Router.field(request, "player"), order.strip(), Router.field(request, "received")))
                        .toList());
    }

    private static Table rows(Context request) {
        List<Matcher> cells = request.formParamMap().keySet().stream()
                .map(CELL::matcher)
                .filter(Matcher::matches)
                .toList();
        List<String> headings =
                cells.stream().map(cell -> cell.group(2)).distinct().toList();
        return Table.of(
                "",
                headings,
                cells.stream()
                        .map(cell -> Integer.parseInt(cell.group(1)))
                        .distinct()
                        .sorted()
                        .map(line -> headings.stream()
                                .map(heading -> Router.field(request, line + "." + heading))
                                .toList())
                        .toList());
    }
}
