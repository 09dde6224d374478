package herald.variants.source;

import herald.game.text.Message;

/** Ends an import. It becomes a refusal, and never reaches the moderator as an exception. */
public final class VariantException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message why;

    public VariantException(Message why) {
        super(why.toString());
        this.why = why;
    }

    /** Creates an error about a file. {@code cause} is a key under {@code variants.fault}, whose message may quote {@code text}. */
    public static VariantException in(String file, String cause, String text) {
        return in(file, Message.of("variants.fault." + cause).with("text", text));
    }

    public static VariantException in(String file, Message cause) {
        return new VariantException(
                Message.of("variants.in-file").with("file", file).with("cause", cause));
    }

    public Message why() {
        return why;
    }
}
