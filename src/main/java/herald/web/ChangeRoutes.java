package herald.web;

import herald.app.Change;
import herald.app.ChangePlan;
import herald.app.CloseRequest;
import herald.app.OutputOptions;
import herald.app.PlayState;
import herald.app.PublishResult;
import herald.app.Reply;
import herald.game.report.Report;
import herald.game.text.Listing;
import herald.game.text.Message;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The page that shows what a change to the ledger would do, with a button to confirm it. The button carries the version of the folder that
 * was shown, so the change is refused if another tab, a command or a save in Excel has changed the folder since.
 */
record ChangeRoutes(PageRenderer pages) {
    /** The output written before responding. Pictures and pages take longer than all the rest, so they are written afterwards. */
    private static final List<OutputOptions.Part> AT_ONCE = List.of(OutputOptions.Part.MODERATOR);

    /**
     * The data for the page of a planned change.
     *
     * @param next the step that will be open, or null if it is hidden from the moderator
     * @param early whether defaults would be taken before the deadline
     * @param query the query string that requests the same change again
     */
    record Planned(
            @Nullable Message action,
            Report amendments,
            List<ChangePlan.ClosingStep> closing,
            @Nullable PlayState next,
            boolean early,
            List<Message> unsaved,
            String query,
            String version) {}

    void addTo(Router router) {
        router.show("change", this::show);
        router.change("change", ChangeRoutes::commit);
    }

    private void show(Context request, CampaignSession campaign) {
        Reply<ChangePlan> reply = plan(request, campaign);
        if (reply instanceof Reply.HistoryChanged && Router.isTicked(request, "replay")) {
            request.redirect(campaign.address() + "change?replay=yes&amend=yes");
            return;
        }
        ChangePlan plan = Rejection.unlessDone(reply);
        ChangePlan.Summary summary = plan.summary();
        // The steps that follow the open one, such as retreats, would reveal its orders.
        boolean hidden = campaign.hidesOrders() && !summary.closing().isEmpty();
        Planned page = new Planned(
                summary.action(),
                summary.amendments(),
                hidden ? List.of(withoutDefaults(summary.closing().get(0))) : summary.closing(),
                hidden ? null : summary.after(),
                summary.closing().stream().limit(1).anyMatch(ChangeRoutes::isEarly),
                summary.risks().stream()
                        .filter(risk -> risk.key().equals("cli.risk.open-sheet"))
                        .toList(),
                Objects.requireNonNullElse(request.queryString(), ""),
                plan.version());
        pages.show(request, "change", campaign, reply.context(), page);
    }

    /** Removes the default orders, because they would reveal which forces were given orders. */
    private static ChangePlan.ClosingStep withoutDefaults(ChangePlan.ClosingStep closing) {
        return new ChangePlan.ClosingStep(closing.step(), closing.sheets(), closing.orders(), List.of());
    }

    private static boolean isEarly(ChangePlan.ClosingStep closing) {
        Instant deadline = closing.step().deadline();
        return !closing.step().waiting().isEmpty() && deadline != null && deadline.isAfter(Instant.now());
    }

    /** Commits the change. It is planned again first, so that it gets the time of the click and not that of the page. */
    private static String commit(Context request, CampaignSession campaign) {
        Reply<ChangePlan> planned = plan(request, campaign);
        if (!(planned instanceof Reply.Done<ChangePlan> done)
                || !done.value().version().equals(Router.field(request, "version"))) {
            Rejection.unlessDone(planned);
            return showAgain(request, campaign);
        }
        Reply<PublishResult> committed = campaign.service().commit(done.value());
        if (committed instanceof Reply.Stale) {
            return showAgain(request, campaign);
        }
        Rejection.unlessDone(committed);
        campaign.outbox().writeOutput();
        List<Message> closed = done.value().summary().closing().stream()
                .map(step -> step.step().title())
                .toList();
        return "posting"
                + campaign.notices()
                        .add(Notice.of(Message.of("workbench.change.done").with("closed", Listing.and(closed))));
    }

    private static String showAgain(Context request, CampaignSession campaign) {
        return "change" + campaign.notices().add(Notice.warning(Message.of("workbench.problem.stale"))) + "&"
                + Objects.requireNonNullElse(request.queryString(), "");
    }

    private static Reply<ChangePlan> plan(Context request, CampaignSession campaign) {
        String step = Router.field(request, "step");
        Change change = switch (Router.field(request, "do")) {
            case "reopen" -> new Change.Reopen();
            case "withdraw" -> new Change.Withdraw(step);
            case "rekey" -> new Change.Rekey();
            default ->
                new Change.Publish(
                        new CloseRequest(
                                Router.isTicked(request, "defaults"), step, Router.isTicked(request, "replay")),
                        Router.isTicked(request, "amend"));
        };
        return campaign.service().plan(campaign.root(), change, "", new OutputOptions(campaign.out(), AT_ONCE));
    }
}
