package herald.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.MethodNotAllowedResponse;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;

/**
 * Rejects requests that do not come from the moderator's own pages. Any program on the machine can reach the port, and so can any web page
 * in his browser, so every path begins with a secret token. The token is not a cookie, because the browser would send a cookie to other
 * ports too.
 */
final class AccessGuard {
    static final String POLICY = "Content-Security-Policy";

    private static final String OWN_FILES_ONLY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
            + "frame-ancestors 'none'";

    private static final int TOKEN_BYTES = 16;

    private final String base;

    AccessGuard() {
        byte[] token = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(token);
        base = "/" + HexFormat.of().formatHex(token);
    }

    /** Returns the prefix of every path, which holds the token. */
    String base() {
        return base;
    }

    void check(Context request) {
        request.header(POLICY, OWN_FILES_ONLY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        String host = Objects.requireNonNullElse(request.header("Host"), "");
        String origin = request.header("Origin");
        boolean changes = request.method().equals(HandlerType.POST);

        // Checking the Host header stops DNS rebinding, in which a web page points its own host name at this machine.
        boolean ownHost =
                host.matches("(?i)(127\\.0\\.0\\.1|localhost):" + request.req().getLocalPort());
        // The archive's pages are shown in a sandbox, whose origin is "null". That origin may read files but not post.
        boolean ownOrigin =
                ("http://" + host).equalsIgnoreCase(origin) || (!changes && (origin == null || origin.equals("null")));
        if (!ownHost || !ownOrigin || !hasToken(request.path())) {
            throw new ForbiddenResponse();
        }
        if (!changes && !request.method().equals(HandlerType.GET)) {
            throw new MethodNotAllowedResponse();
        }
        if (changes) {
            Uploads.requireSmallEnough(request);
        }
    }

    /** Whether the path begins with the token. The comparison takes constant time, so timing reveals nothing about the token. */
    private boolean hasToken(String path) {
        String start = StringUtils.left(path, base.length());
        return MessageDigest.isEqual(start.getBytes(UTF_8), base.getBytes(UTF_8));
    }
}
