package herald.remote;

import herald.game.text.Message;
import java.io.IOException;

/** A failure after which it is certain that nothing was done. The reason never contains a credential. */
public final class RemoteRefusal extends IOException {
    private static final long serialVersionUID = 1;

    /** How much of the run a refusal ends. */
    public enum Scope {
        /** Only this item failed, as when one player's name is unknown. Other items may still be sent. */
        ITEM,
        /** The post to be edited no longer exists, so a new one may be made. */
        POST_GONE,
        /** No more requests go to this server in this run, as after a wrong password or a captcha. */
        SERVER
    }

    private final transient Message why;
    private final Scope scope;

    public RemoteRefusal(Scope scope, Message why) {
        super(why.key());
        this.why = why;
        this.scope = scope;
    }

    public static RemoteRefusal stop(Message why) {
        return new RemoteRefusal(Scope.SERVER, why);
    }

    public static RemoteRefusal ofItem(Message why) {
        return new RemoteRefusal(Scope.ITEM, why);
    }

    public Message why() {
        return why;
    }

    public Scope scope() {
        return scope;
    }
}
