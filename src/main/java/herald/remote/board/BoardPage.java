package herald.remote.board;

import java.net.URI;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * One response from a board.
 *
 * @param location the target of a redirect, or blank
 * @param served when the response was made, by the board's clock
 * @param received when it arrived, by this machine's clock
 */
record BoardPage(
        URI address, int status, String location, String body, Document html, Instant served, Instant received) {
    private static final Pattern REFRESH = Pattern.compile("(?i)\\d+\\s*;\\s*url=(.+)");

    boolean has(String selector) {
        return html.selectFirst(selector) != null;
    }

    Optional<Element> first(String selector) {
        return Optional.ofNullable(html.selectFirst(selector));
    }

    /** The first group of the pattern, if one of the page's scripts matches it. */
    Optional<String> inScript(Pattern pattern) {
        return html.select("script").stream()
                .map(script -> pattern.matcher(script.data()))
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .findFirst();
    }

    /** The address that a browser would load next, from a redirect or a meta refresh. */
    Optional<String> forward() {
        if (!location.isEmpty()) {
            return Optional.of(location);
        }
        return first("meta[http-equiv=refresh]")
                .map(meta -> REFRESH.matcher(meta.attr("content")))
                .filter(Matcher::matches)
                .map(refresh -> resolve(address, refresh.group(1)));
    }

    /** Resolves a link as a browser does, tolerating characters that are illegal in a URI. */
    static String resolve(URI base, String link) {
        return new Element("a")
                .attr("href", link)
                .appendTo(new Document(base.toString()))
                .absUrl("href");
    }

    /** Whether the page is complete. A truncated response would appear to lack its last posts. */
    boolean isWhole() {
        return body.contains("</html>") || body.contains("</HTML>");
    }

    boolean isEnglish() {
        return html.select("html").attr("lang").startsWith("en");
    }
}
