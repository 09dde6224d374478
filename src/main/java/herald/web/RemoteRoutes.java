package herald.web;

import herald.app.AccountForm;
import herald.app.CampaignService;
import herald.app.Collected;
import herald.app.Imported;
import herald.app.Installation;
import herald.app.PostOptions;
import herald.app.PostPlan;
import herald.app.Posted;
import herald.app.Reply;
import herald.app.StepOverview;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.text.Message;
import herald.game.text.Spelling;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The routes for collecting orders and sending posts over the network. Nothing is sent before the moderator has seen it listed. */
final class RemoteRoutes {
    /**
     * The data for the page that lists what will be sent.
     *
     * @param id identifies the plan, which is kept on the server until its button is pressed
     * @param doubt how to treat an item whose answer was lost, or null if there is no such item
     */
    record Sending(
            List<Message> lines,
            List<Message> notes,
            List<Message> problems,
            String id,
            boolean reminders,
            PostOptions.@Nullable InDoubt doubt) {}

    record Accounts(List<AccountForm> forms, String setup, String file) {}

    private record Shown(String id, PostPlan plan) {}

    private final PageRenderer pages;
    private final Installation installation;
    private final Map<CampaignSession, Shown> plans = new ConcurrentHashMap<>();
    private final AtomicInteger planCount = new AtomicInteger();

    RemoteRoutes(PageRenderer pages, Installation installation) {
        this.pages = pages;
        this.installation = installation;
    }

    /** Whether the settings name anything to collect from. */
    static boolean canCollect(Reply.Context context) {
        Row settings = context.settings();
        return settings.has(Settings.THREAD_URL)
                || settings.has(Settings.MAIL_ACCOUNT)
                || Spelling.same(settings.text(Settings.FORUM), "discord");
    }

    static boolean canPost(Reply.Context context) {
        Row settings = context.settings();
        return canCollect(context) || settings.has(Settings.WIKI_URL) || settings.has(Settings.UPLOAD_TO);
    }

    void addTo(Router router) {
        router.change(
                "collect",
                (request, campaign) -> campaign.begin(
                        Message.of("workbench.collect.running"), "", service -> collect(service, campaign)));
        router.show("send", this::showPlan);
        router.change("send", this::send);
        router.show("accounts", this::showAccounts);
        router.change("accounts", RemoteRoutes::saveAccount);
    }

    private static String collect(CampaignService service, CampaignSession campaign) {
        Reply<Collected> reply = service.collect(campaign.root(), campaign.out());
        Collected collected = Rejection.unlessDone(reply);
        List<Message> lines =
                new ArrayList<>(List.of(Message.of("remote.collect.fetched").with("count", collected.fetched())));
        List<Message> warnings = new ArrayList<>(collected.failures());
        warnings.addAll(collected.notes());
        // The reason why a fetched file could not be read may quote an order from the file.
        warnings.replaceAll(warning -> campaign.hidesOrders() && warning.key().equals("remote.collect.unreadable")
                ? warning.with("why", Message.of("workbench.fault.hidden"))
                : warning);
        Imported imported = collected.imported();
        if (imported != null) {
            Notice notice = StepRoutes.imported(imported, reply.context(), campaign);
            lines.addAll(imported.rows() == 0 ? List.of() : notice.lines());
            warnings.addAll(notice.warnings());
        }
        return campaign.notices().add(new Notice(lines, warnings));
    }

    private void showPlan(Context request, CampaignSession campaign) {
        PostOptions.InDoubt inDoubt = switch (Router.field(request, "doubt")) {
            case "arrived" -> PostOptions.InDoubt.ARRIVED;
            case "resend" -> PostOptions.InDoubt.RESEND;
            default -> PostOptions.InDoubt.LOOK;
        };
        PostOptions options = new PostOptions(Router.isTicked(request, "reminders"), "", inDoubt);
        if (options.reminders() && campaign.hidesOrders() && !isWaiting(campaign)) {
            // The reminders would belong to a later step, and so would reveal the orders of this one.
            throw Rejection.of(Message.of("remote.plan.nothing"));
        }
        Reply<PostPlan> reply = campaign.service().planPost(campaign.root(), options, campaign.out());
        PostPlan plan = Rejection.unlessDone(reply);
        String id = Integer.toString(planCount.incrementAndGet());
        plans.put(campaign, new Shown(id, plan));
        Sending page = new Sending(
                plan.lines(),
                plan.notes(),
                plan.problems(),
                id,
                options.reminders(),
                plan.hasItemInDoubt() ? inDoubt : null);
        pages.show(request, "send", campaign, reply.context(), page);
    }

    private static boolean isWaiting(CampaignSession campaign) {
        return Rejection.unlessDone(campaign.overview()).stage() == StepOverview.Stage.WAITING;
    }

    private String send(Context request, CampaignSession campaign) {
        Shown shown = plans.get(campaign);
        if (shown == null || !shown.id().equals(Router.field(request, "plan")) || !plans.remove(campaign, shown)) {
            throw Rejection.of(Message.of("workbench.send.outdated"));
        }
        String back = Router.isTicked(request, "reminders") ? "" : "posting";
        return campaign.begin(Message.of("workbench.send.running"), back, service -> {
            Posted posted = Rejection.unlessDone(service.post(shown.plan()));
            List<Message> lines = new ArrayList<>(List.of(Message.of("workbench.send.done")
                    .with("count", posted.sent().size())));
            lines.addAll(posted.notes());
            List<Message> failures =
                    posted.failures().stream().map(RemoteRoutes::withoutOptions).toList();
            return back + campaign.notices().add(new Notice(lines, failures));
        });
    }

    /** Removes the advice about command-line options from a message about an item in doubt. The page has buttons instead. */
    private static Message withoutOptions(Message failure) {
        return failure.parts().get("why") instanceof Message why
                        && why.key().equals("remote.doubt")
                        && why.parts().get("why") instanceof Message reason
                ? failure.with("why", Message.of("workbench.send.doubt.failed").with("why", reason))
                : failure;
    }

    private void showAccounts(Context request, CampaignSession campaign) {
        Reply<List<AccountForm>> reply = campaign.service().accounts(campaign.root());
        Accounts page = new Accounts(
                Rejection.unlessDone(reply),
                campaign.setupFile(),
                installation.credentialsFile().toString());
        pages.show(request, "accounts", campaign, reply.context(), page);
    }

    /** Saves or forgets an account. Answers are not trimmed, so a password keeps any spaces at its ends. */
    private static String saveAccount(Context request, CampaignSession campaign) {
        String id = Router.field(request, "account");
        Map<String, String> answers = new HashMap<>();
        request.formParamMap().forEach((name, values) -> {
            if (name.startsWith("answer.")) {
                answers.put(name.split("\\.", 2)[1], values.get(0));
            }
        });
        AccountForm form = Rejection.unlessDone(
                Router.isTicked(request, "forget")
                        ? campaign.service().forgetAccount(campaign.root(), id)
                        : campaign.service().saveAccount(campaign.root(), id, answers));
        return "accounts"
                + campaign.notices()
                        .add(Notice.of(Message.of(form.given() ? "remote.login.saved" : "remote.login.forgotten")));
    }
}
