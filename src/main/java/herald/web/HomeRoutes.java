package herald.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.app.KnownCampaigns;
import herald.app.Reply;
import herald.app.Status;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The home page, and the routes that belong to no campaign. */
record HomeRoutes(CampaignSessions sessions, PageRenderer pages, Runnable stop) {
    private static final int HEARTBEAT_MILLIS = 1000;

    record Home(List<Listed> campaigns) {}

    record Listed(String address, String name, String folder) {}

    /**
     * One campaign's card on the home page. Each card is fetched separately, since a long campaign takes time to read.
     *
     * @param status null if the set-up cannot be read
     */
    record Card(
            String folder,
            @Nullable Message rules,
            @Nullable Status status,
            List<PlayerId> missing) {}

    void addTo(Router router) {
        router.get("/", this::home);
        router.get("/changes", request -> {
            Thread.sleep(HEARTBEAT_MILLIS);
            request.result("");
        });
        router.show("card", this::card);
        router.post("/add", this::add);
        router.routes().post(router.base() + "/stop", request -> {
            pages.show(request, "stopped", new Home(List.of()));
            // The server stops as soon as it is told, so the answer is sent first.
            request.outputStream().write(requireNonNull(request.result()).getBytes(UTF_8));
            request.res().getOutputStream().close();
            stop.run();
        });
    }

    private void home(Context request) throws IOException {
        pages.show(
                request,
                "home",
                new Home(sessions.all().stream()
                        .map(campaign -> new Listed(
                                campaign.address(),
                                campaign.title(null),
                                campaign.root().toString()))
                        .toList()));
    }

    private void card(Context request, CampaignSession campaign) {
        Reply<Status> reply = campaign.service().status(campaign.root(), "");
        Status status = reply instanceof Reply.Done<Status> done ? done.value() : null;
        String rules = reply.context().rules();
        List<PlayerId> missing = Stream.ofNullable(status)
                .flatMap(known -> Stream.ofNullable(known.state().open()))
                .flatMap(step -> step.waiting().stream())
                .flatMap(wait -> wait.players().stream())
                .distinct()
                .toList();
        Card card = new Card(
                campaign.root().toString(), rules.isEmpty() ? null : Message.of(rules + ".title"), status, missing);
        pages.show(request, "card", campaign, reply.context(), card);
    }

    private String add(Context request) {
        String typed = Router.field(request, "folder");
        return sessions.add(KnownCampaigns.at(typed)
                        .orElseThrow(() -> Rejection.of(
                                Message.of("workbench.home.no-campaign").with("folder", typed))))
                .address();
    }
}
