package herald.web;

import herald.app.ImportOptions;
import herald.app.Imported;
import herald.app.OpenQuestion;
import herald.app.OrderSecrecy;
import herald.app.Reply;
import herald.app.StepOverview;
import herald.app.StepSummary;
import herald.game.table.Fault;
import herald.game.table.Location;
import herald.game.text.Listing;
import herald.game.text.Message;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The page of the open step, on which orders are imported and questions are answered. */
record StepRoutes(PageRenderer pages) {
    record OpenStep(StepOverview overview, boolean overdue, String setup, boolean canCollect) {}

    void addTo(Router router) {
        router.show("", this::show);
        router.show(
                "changes", (request, campaign) -> request.result(campaign.awaitChange(Router.field(request, "since"))));
        router.change("import", StepRoutes::importMessages);
        router.change("answer", StepRoutes::answer);
    }

    private void show(Context request, CampaignSession campaign) throws IOException {
        Reply<StepOverview> reply = campaign.overview();
        StepOverview overview = Rejection.unlessDone(reply);
        campaign.countUnsent();
        boolean overdue = Optional.ofNullable(overview.step())
                .map(StepSummary::deadline)
                .filter(Instant.now()::isAfter)
                .isPresent();
        pages.show(
                request,
                "step",
                campaign,
                reply.context(),
                new OpenStep(overview, overdue, campaign.setupFile(), RemoteRoutes.canCollect(reply.context())));
    }

    private static String importMessages(Context request, CampaignSession campaign) throws IOException {
        try (Uploads uploads = new Uploads()) {
            uploads.addFiles(request, "files");
            uploads.addText(Router.field(request, "text"));
            if (uploads.files().isEmpty()) {
                throw Rejection.of(Message.of("workbench.import.nothing"));
            }
            ImportOptions options = new ImportOptions(
                    uploads.files(),
                    Router.field(request, "from"),
                    Router.field(request, "received"),
                    zone(Router.field(request, "zone")),
                    Router.isTicked(request, "all"));
            Reply<Imported> reply = campaign.service().importFiles(campaign.root(), options, campaign.out());
            if (reply instanceof Reply.Faulty<Imported> faulty) {
                reply = new Reply.Faulty<>(shown(faulty.faults(), uploads), faulty.context());
            }
            return campaign.notices().add(imported(Rejection.unlessDone(reply), reply.context(), campaign));
        }
    }

    private static List<Fault> shown(List<Fault> faults, Uploads uploads) {
        return faults.stream()
                .map(fault -> {
                    Location at = fault.at();
                    return new Fault(
                            new Location(uploads.shown(at.file()), at.sheet(), at.row(), at.column()), fault.cause());
                })
                .toList();
    }

    private static @Nullable ZoneId zone(String typed) {
        try {
            return typed.isEmpty() ? null : ZoneId.of(typed);
        } catch (DateTimeException unknown) {
            throw Rejection.of(Message.of("workbench.import.bad-zone").with("text", typed));
        }
    }

    /** Summarises an import. Questions are left out of the warnings, because the page shows each with its possible answers. */
    static Notice imported(Imported imported, Reply.Context context, CampaignSession campaign) {
        List<Message> counts = imported.taken().entrySet().stream()
                .map(taken -> Message.of("workbench.import.from")
                        .with("player", taken.getKey())
                        .with("count", taken.getValue()))
                .toList();
        Message summary = Message.of(imported.rows() == 0 ? "workbench.import.nothing-new" : "workbench.import.done")
                .with("counts", Listing.and(counts))
                .with("questions", imported.questions())
                .with("skipped", Math.max(0, imported.skipped() - imported.questions()));
        List<Fault> warnings = context.warnings().stream()
                .filter(warning -> !warning.cause().key().equals("inbox.asked"))
                .toList();
        return new Notice(List.of(summary), Notice.located(OrderSecrecy.shown(campaign.root(), warnings)));
    }

    private static String answer(Context request, CampaignSession campaign) {
        OpenQuestion.Decision decision = switch (Router.field(request, "decision")) {
            case "use" -> new OpenQuestion.Use(Router.field(request, "player"), Router.field(request, "order"));
            case "skip" -> new OpenQuestion.Skip();
            case "time" -> new OpenQuestion.SentAt(Router.field(request, "time"));
            default -> throw Rejection.notFound();
        };
        Rejection.unlessDone(campaign.service().answer(campaign.root(), Router.field(request, "question"), decision));
        return "";
    }
}
