package herald.remote;

import java.net.URI;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** A server's scheme, host and port. Credentials are bound to an origin. */
public record Origin(String scheme, String host, int port) {
    /** Matches only loopback names that need no DNS lookup, since anyone can briefly point his own domain at this machine. */
    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[::1]");

    public static Origin of(URI address) {
        String scheme = Objects.requireNonNullElse(address.getScheme(), "").toLowerCase(Locale.ROOT);
        String host = Objects.requireNonNullElse(address.getHost(), "").toLowerCase(Locale.ROOT);
        return new Origin(scheme, host, address.getPort() < 0 ? usualPort(scheme) : address.getPort());
    }

    private static int usualPort(String scheme) {
        return switch (scheme) {
            case "http" -> 80;
            case "https" -> 443;
            case "imap" -> 143;
            case "imaps" -> 993;
            case "smtp" -> 587;
            case "smtps" -> 465;
            case "sftp" -> 22;
            case "ftps" -> 21;
            default -> -1;
        };
    }

    public boolean isLoopback() {
        return LOOPBACK.matcher(host).matches();
    }

    /** Whether web requests to this server are safe from eavesdroppers: it uses HTTPS, or HTTP on this machine. */
    public boolean isSafeForWeb() {
        return scheme.equals("https") || (scheme.equals("http") && isLoopback());
    }

    /** The host as the moderator knows it, with the port if that is unusual. */
    public String shown() {
        return port == usualPort(scheme) ? host : host + ":" + port;
    }

    @Override
    public String toString() {
        return scheme + "://" + shown();
    }
}
