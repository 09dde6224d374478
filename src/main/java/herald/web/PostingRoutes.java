package herald.web;

import herald.app.OutboxTask;
import herald.app.OutboxTask.Kind;
import herald.app.OutboxTask.State;
import herald.app.Reply;
import herald.game.table.Settings;
import herald.game.text.Message;
import io.javalin.http.Context;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The page that lists the unsent items. A tick is recorded in the journal that {@code post} uses, so nothing is sent twice. */
record PostingRoutes(PageRenderer pages) {
    /**
     * One task on the page.
     *
     * @param files the task's files, relative to the campaign's output folder
     */
    record Item(OutboxTask task, List<String> files) {}

    /**
     * The data for the posting page.
     *
     * @param optional the items that many clubs do not send, such as the wiki
     */
    record Posting(List<Item> toSend, List<Item> optional, List<Item> sent, boolean canPost) {
        static Posting of(Reply.Done<List<OutboxTask>> reply) {
            Posting page = new Posting(
                    new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), RemoteRoutes.canPost(reply.context()));
            Path output = reply.value().stream()
                    .filter(task -> task.kind() == Kind.ARCHIVE)
                    .map(task -> task.files().get(0).toAbsolutePath().getParent())
                    .findFirst()
                    .orElse(Path.of("").toAbsolutePath());
            for (OutboxTask task : reply.value()) {
                boolean optional = task.kind() == Kind.WIKI
                        || task.kind() == Kind.OPTIONAL_PRIVATE
                        || (task.kind() == Kind.ARCHIVE
                                && !reply.context().settings().has(Settings.SITE_URL));
                boolean sent = task.state() == State.SENT || task.state() == State.TICKED;
                List<String> files = task.files().stream()
                        .map(file -> output.relativize(file.toAbsolutePath())
                                .toString()
                                .replace('\\', '/'))
                        .toList();
                (sent ? page.sent : optional ? page.optional : page.toSend).add(new Item(task, files));
            }
            return page;
        }
    }

    void addTo(Router router) {
        router.show("posting", this::show);
        router.change("tick", (request, campaign) -> {
            campaign.outbox().tick(request.formParams("id"), Router.isTicked(request, "done"));
            return "posting";
        });
        router.change("render", (request, campaign) -> {
            campaign.outbox().rewriteOutput();
            return "posting";
        });
    }

    private void show(Context request, CampaignSession campaign) throws InterruptedException {
        Reply<List<OutboxTask>> reply = campaign.outbox().tasks().orElse(null);
        if (reply == null) {
            pages.show(request, "writing", campaign, null, campaign.outbox().progress());
        } else if (reply instanceof Reply.Refused<?> refused
                && refused.why().key().equals("cli.not-begun")) {
            throw Rejection.of(Message.of("workbench.posting.not-begun"));
        } else {
            Posting page = Posting.of(new Reply.Done<>(Rejection.unlessDone(reply), reply.context()));
            pages.show(request, "posting", campaign, reply.context(), page);
        }
    }
}
