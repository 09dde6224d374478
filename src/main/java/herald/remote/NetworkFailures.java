package herald.remote;

import herald.game.text.Message;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.channels.UnresolvedAddressException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;

/** Describes a network failure by its kind only, because a library's message may quote an address that contains a secret. */
public final class NetworkFailures {
    private static final int DEEPEST = 10;

    private NetworkFailures() {}

    /** Converts a failure to a refusal. Use this only if the failed call cannot have changed anything. */
    public static RemoteRefusal refusal(Throwable failure, Origin server) {
        return failure instanceof RemoteRefusal known
                ? known
                : RemoteRefusal.stop(
                        Message.of("remote.network." + kind(failure)).with("host", server.shown()));
    }

    /** Whether the failure occurred before any request left this machine. */
    public static boolean isBeforeRequest(Throwable failure) {
        return Set.of("tls", "unknown-host", "unreachable").contains(kind(failure));
    }

    private static String kind(Throwable failure) {
        List<Throwable> causes = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST)
                .toList();
        if (causes.stream().anyMatch(SSLHandshakeException.class::isInstance)) {
            return "tls";
        }
        if (causes.stream()
                .anyMatch(one -> one instanceof UnknownHostException || one instanceof UnresolvedAddressException)) {
            return "unknown-host";
        }
        if (causes.stream().anyMatch(ConnectException.class::isInstance)) {
            return "unreachable";
        }
        return causes.stream().anyMatch(one -> one instanceof SocketTimeoutException || one instanceof TimeoutException)
                ? "timeout"
                : "broken";
    }
}
