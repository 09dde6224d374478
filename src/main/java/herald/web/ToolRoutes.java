package herald.web;

import static java.util.Objects.requireNonNull;

import herald.app.CampaignHistory;
import herald.app.FormKind;
import herald.app.OrderSecrecy;
import herald.app.ProposedRoutes;
import herald.app.Reply;
import herald.app.SimulationOptions;
import herald.app.SimulationResult;
import herald.game.Step;
import herald.game.text.Message;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The history page and the rarely used tools. */
record ToolRoutes(PageRenderer pages, Predicate<Path> opener) {
    /** Opening a file may run it, so only these kinds are opened. */
    private static final Pattern OPENABLE = Pattern.compile("(?i).*\\.(xlsx|xlsm|xls|ods|csv|md|txt|png|jpe?g)");

    record Tools(CampaignHistory history, String folder, List<String> setupFiles) {
        public String turnFolder() {
            return Step.folder(history.turn());
        }
    }

    void addTo(Router router) {
        router.show("history", (request, campaign) -> show("history", request, campaign));
        router.show("tools", (request, campaign) -> show("tools", request, campaign));
        router.change("open", this::openFile);
        router.change("form", this::openForm);
        router.change("routes", this::proposeRoutes);
        router.change("simulate", ToolRoutes::simulate);
        router.show("task", this::showTask);
        router.change("plays", ToolRoutes::setMode);
    }

    private void show(String name, Context request, CampaignSession campaign) {
        Reply<CampaignHistory> reply = campaign.service().history(campaign.root());
        Tools page = new Tools(
                Rejection.unlessDone(reply),
                campaign.root().toString(),
                reply.context().setupFiles());
        pages.show(request, name, campaign, reply.context(), page);
    }

    /** Opens a sheet of the campaign in the moderator's own program. For any other file it opens the folder. */
    private String openFile(Context request, CampaignSession campaign) throws IOException {
        String named = Router.field(request, "file");
        Path file = FileRoutes.within(campaign.root(), named)
                .orElseThrow(() -> new Rejection(
                        HttpStatus.NOT_FOUND,
                        Message.of("workbench.problem.no-file").with("file", named)));
        boolean openable =
                Files.isDirectory(file) || OPENABLE.matcher(file.toString()).matches();
        return open(openable ? file : requireNonNull(file.getParent()));
    }

    private String openForm(Context request, CampaignSession campaign) {
        FormKind kind = switch (Router.field(request, "kind")) {
            case "rulings" -> FormKind.RULINGS;
            case "dice" -> FormKind.DICE;
            default -> FormKind.STEP;
        };
        return open(Rejection.unlessDone(campaign.service().form(campaign.root(), kind, 0)));
    }

    private String proposeRoutes(Context request, CampaignSession campaign) {
        ProposedRoutes routes = Rejection.unlessDone(campaign.service().proposeRoutes(campaign.root(), campaign.out()));
        boolean opened = opener.test(routes.file().toAbsolutePath());
        return "tools"
                + campaign.notices()
                        .add(Notice.of(Message.of("workbench.tools.routes.done")
                                .with("count", routes.count())
                                .with("file", opened ? "" : routes.file().toString())));
    }

    /** Opens a file in the moderator's own program. The returned address has no content, so the browser stays on its page. */
    private String open(Path file) {
        if (!opener.test(file.toAbsolutePath())) {
            throw Rejection.of(Message.of("workbench.problem.no-opener").with("file", file.toString()));
        }
        return FileRoutes.NOTHING;
    }

    private static String simulate(Context request, CampaignSession campaign) {
        SimulationOptions options = new SimulationOptions(
                Router.number(request, "count").orElse(0),
                Router.number(request, "seed").orElse(1),
                Router.number(request, "turns").orElse(0),
                Router.isTicked(request, "from-now"));
        return campaign.begin(Message.of("workbench.tools.simulate.running"), "tools", service -> {
            SimulationResult result = Rejection.unlessDone(service.simulate(campaign.root(), options, campaign.out()));
            List<Message> lines = new ArrayList<>(List.of(result.played()));
            lines.addAll(result.findings());
            lines.addAll(result.faults().isEmpty() ? List.of(Message.of("simulate.sound")) : List.of());
            return "tools"
                    + campaign.notices()
                            .add(new Notice(
                                    lines,
                                    result.faults(),
                                    "moderator/" + result.page().getFileName()));
        });
    }

    private void showTask(Context request, CampaignSession campaign) {
        LongTask task = campaign.task().orElseThrow(Rejection::notFound);
        task.next()
                .ifPresentOrElse(
                        page -> request.redirect(campaign.address() + page),
                        () -> pages.show(request, "task", campaign, null, task.shown()));
    }

    private static String setMode(Context request, CampaignSession campaign) throws IOException {
        OrderSecrecy.set(campaign.root(), Router.isTicked(request, "plays"));
        return "";
    }
}
