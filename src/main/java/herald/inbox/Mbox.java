package herald.inbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a mailbox into its mails (RFC 4155). ISO-8859-1 serves only to carry each byte through unchanged. */
final class Mbox {
    /** Some programs leave a "From " in a mail's text unescaped, so the line must have a time and precede a header. */
    private static final Pattern SEPARATOR =
            Pattern.compile("(?dm)^From (?:[^\\n]{1,200}\\d:\\d\\d[^\\n]{0,30})?\\r?\\n(?=[\\w-]+:)");

    private static final Pattern ESCAPED = Pattern.compile("(?dm)^>(>*From )");

    private Mbox() {}

    /** Splits the file into mails. A file that is not a mailbox is returned as one mail. */
    static List<byte[]> mails(byte[] file) {
        String bytes = new String(file, ISO_8859_1).replaceFirst("^(\u00ef\u00bb\u00bf)?\\s*", "");
        return SEPARATOR.matcher(bytes).lookingAt()
                ? SEPARATOR
                        .splitAsStream(bytes)
                        .filter(mail -> !mail.isEmpty())
                        .map(mail -> ESCAPED.matcher(mail).replaceAll("$1").getBytes(ISO_8859_1))
                        .toList()
                : List.of(file);
    }
}
