package herald.web;

import herald.app.OrderSecrecy;
import herald.app.Reply;
import herald.game.table.Fault;
import herald.game.text.Message;
import io.javalin.http.HttpStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends a request that cannot be carried out. The {@link FailureHandler} tells the moderator why. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    final HttpStatus status;
    final transient Message why;
    final transient List<Fault> faults;
    final transient Reply.@Nullable Context context;

    Rejection(HttpStatus status, Message why) {
        this(status, why, List.of(), null);
    }

    private Rejection(HttpStatus status, Message why, List<Fault> faults, Reply.@Nullable Context context) {
        super(why.key());
        this.status = status;
        this.why = why;
        this.faults = faults;
        this.context = context;
    }

    static Rejection of(Message why) {
        return new Rejection(HttpStatus.UNPROCESSABLE_CONTENT, why);
    }

    static Rejection notFound() {
        return new Rejection(HttpStatus.NOT_FOUND, Message.of("workbench.problem.not-found"));
    }

    /** The name of a command's option means nothing on a page, so only the reason is kept. */
    static Message withoutOption(Message refusal) {
        return refusal.key().equals("cli.bad-option") && refusal.parts().get("why") instanceof Message why
                ? Message.of("workbench.problem.refused").with("why", why)
                : refusal;
    }

    /** Returns the value of a {@link Reply.Done}. Any other reply is thrown as a rejection, without the text of hidden orders. */
    static <T> T unlessDone(Reply<T> reply) {
        Reply.Context context = reply.context();
        if (reply instanceof Reply.Done<T> done) {
            return done.value();
        }
        if (reply instanceof Reply.Faulty<T> faulty) {
            // If the set-up could not be read, no order has been read either.
            List<Fault> faults =
                    context.rules().isEmpty() ? faulty.faults() : OrderSecrecy.shown(context.folder(), faulty.faults());
            Message why = Message.of("workbench.problem.faults").with("count", faults.size());
            throw new Rejection(HttpStatus.UNPROCESSABLE_CONTENT, why, faults, context);
        }
        if (reply instanceof Reply.Refused<T> refused) {
            throw new Rejection(HttpStatus.UNPROCESSABLE_CONTENT, withoutOption(refused.why()), List.of(), context);
        }
        String key = reply instanceof Reply.Stale ? "workbench.problem.stale" : "workbench.problem.history";
        throw new Rejection(HttpStatus.CONFLICT, Message.of(key), List.of(), context);
    }
}
