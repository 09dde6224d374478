package herald.inbox;

import herald.game.text.Message;

/** Thrown when a saved file cannot be imported. The message tells the moderator what to do. */
final class UnreadableFile extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Message why;

    UnreadableFile(Message why) {
        super(why.key());
        this.why = why;
    }

    UnreadableFile(String key) {
        this(Message.of(key));
    }
}
