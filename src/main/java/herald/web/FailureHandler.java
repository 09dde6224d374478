package herald.web;

import herald.app.Failures;
import herald.app.Reply;
import herald.game.table.Fault;
import herald.game.text.Message;
import herald.game.text.Narrator;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Explains a failed request in plain words. A failed GET gets an error page. A refused form gets lines of text, which the script shows
 * beside the form, so that nothing the moderator has typed is lost.
 */
record FailureHandler(PageRenderer pages, CampaignSessions sessions) {
    record Problem(Message why, List<Fault> faults) {}

    void addTo(RoutesConfig routes) {
        routes.exception(Rejection.class, this::explain);
        routes.exception(HttpResponseException.class, (refusal, request) -> {
            // The refused caller may not be the moderator, so the response is plain text. A page would contain the
            // token.
            request.status(refusal.getStatus())
                    .contentType(PageRenderer.PLAIN_TEXT)
                    .result(pages.narrator().say("workbench.problem.address"));
        });
        routes.exception(
                Exception.class,
                (failure, request) ->
                        explain(new Rejection(HttpStatus.INTERNAL_SERVER_ERROR, Failures.explain(failure)), request));
    }

    private void explain(Rejection rejection, Context request) {
        request.status(rejection.status);
        Reply.Context context = rejection.context;
        if (request.method().equals(HandlerType.POST)) {
            Narrator narrator = context == null ? pages.narrator() : context.narrator();
            request.contentType(PageRenderer.PLAIN_TEXT)
                    .result(Stream.concat(
                                    Stream.of(narrator.text(rejection.why)),
                                    rejection.faults.stream()
                                            .map(fault -> fault.at() + ": " + narrator.text(fault.cause())))
                            .collect(Collectors.joining("\n")));
            return;
        }
        Problem problem = new Problem(rejection.why, rejection.faults);
        CampaignSession campaign = sessions.namedEarlier(request);
        if (campaign == null) {
            pages.show(request, "problem", problem);
        } else {
            pages.show(request, "problem", campaign, context, problem);
        }
    }
}
