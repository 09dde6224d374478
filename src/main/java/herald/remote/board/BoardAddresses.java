package herald.remote.board;

import herald.remote.Origin;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The addresses of a board's pages, relative to its root. <code>{t}</code> stands for the thread's number, and <code>{p}</code> for a
 * post's.
 *
 * @param threadNumber finds the thread's number in an address
 * @param thread the page that shows every post, whatever the member has chosen in his settings
 * @param inbox the inbox, which lists the newest message first, as the {@code sent} folders do
 * @param sent the folders of sent messages, in the order in which a message passes through them
 */
record BoardAddresses(
        Pattern threadNumber,
        String login,
        String thread,
        String post,
        String reply,
        String edit,
        String inbox,
        List<String> sent,
        String compose) {

    private static final Pattern AFTER_SENDING =
            Pattern.compile("viewtopic\\.php|[?/](topic|board)[=,]|done=sent|showthread\\.php|/thread-|private\\.php$");

    /** Whether this is an address to which a board redirects after it accepts a post or message. */
    static boolean isAfterSending(URI address) {
        return AFTER_SENDING.matcher(address.toString()).find();
    }

    Optional<String> threadNumberIn(String address) {
        Matcher number = threadNumber.matcher(address);
        return number.find() ? Optional.of(number.group(1)) : Optional.empty();
    }

    /** Returns the board's root folder. SMF may put its parameters into the path, as in {@code index.php/topic,5.0.html}. */
    static URI rootOf(URI thread) {
        String path = Objects.requireNonNullElse(thread.getRawPath(), "");
        return URI.create(Origin.of(thread) + "/")
                .resolve(path.replaceFirst("\\.php/.*", ".php")
                        .replaceFirst("[^/]*$", "")
                        .replaceFirst("^/+", "./"));
    }
}
