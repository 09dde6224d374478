package herald.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;

/** Adds routes under the secret token. A GET only shows a page, and a POST makes one change and redirects. */
record Router(RoutesConfig routes, String base, CampaignSessions sessions) {
    private static final String CAMPAIGN = "/c/{campaign}/";

    interface View {
        void show(Context request, CampaignSession campaign) throws IOException, InterruptedException;
    }

    interface Command {
        /** Returns the address of the page to show next. */
        String run(Context request) throws IOException;
    }

    interface CampaignCommand {
        /** Returns the address of the page to show next, relative to the campaign's address. */
        String run(Context request, CampaignSession campaign) throws IOException;
    }

    void get(String path, Handler handler) {
        routes.get(base + path, handler);
    }

    void post(String path, Command command) {
        routes.post(base + path, request -> request.redirect(command.run(request), HttpStatus.SEE_OTHER));
    }

    void show(String page, View view) {
        get(CAMPAIGN + page, request -> view.show(request, sessions.named(request)));
    }

    void change(String page, CampaignCommand command) {
        post(CAMPAIGN + page, request -> {
            CampaignSession campaign = sessions.named(request);
            String next = command.run(request, campaign);
            campaign.touch();
            return campaign.address() + next;
        });
    }

    /** Returns a field of the posted form, or else of the query string. A missing field is blank. */
    static String field(Context request, String name) {
        String posted = request.method().equals(HandlerType.POST) ? request.formParam(name) : null;
        return Objects.requireNonNullElse(posted != null ? posted : request.queryParam(name), "")
                .replace("\r\n", "\n")
                .strip();
    }

    static Optional<Integer> number(Context request, String name) {
        return Optional.of(field(request, name))
                .filter(text -> text.matches("[0-9]{1,9}"))
                .map(Integer::parseInt);
    }

    static boolean isTicked(Context request, String name) {
        return !field(request, name).isEmpty();
    }
}
