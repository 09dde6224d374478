package herald.web;

import herald.game.text.Message;
import herald.wording.TemplateFolders;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** Serves the workbench's own styles and scripts, and the files of a campaign's output. It serves no other file. */
final class FileRoutes {
    /** An address within a campaign that answers with no content, so that the browser stays on its page. */
    static final String NOTHING = "nothing";

    private static final Set<String> ARCHIVE_ASSETS =
            Set.of("style.css", "fonts.css", "alegreya-bold.ttf", "alegreya-italic.ttf", "icon.svg");
    private static final Set<String> OWN_ASSETS = Set.of("workbench.css", "workbench.js");

    /** The content security policy that sandboxes output pages in an origin of their own, since templates may come from a stranger. */
    private static final String SANDBOXED = "sandbox allow-scripts allow-downloads allow-forms; default-src 'none'; "
            + "script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
            + "font-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png",
            "gif", "image/gif",
            "jpg", "image/jpeg",
            "ttf", "font/ttf",
            "zip", "application/zip");

    void addTo(Router router) {
        router.get("/assets/{name}", FileRoutes::asset);
        router.show("out/<path>", FileRoutes::output);
        router.show(NOTHING, (request, campaign) -> request.status(HttpStatus.NO_CONTENT));
    }

    private static void asset(Context request) {
        String name = request.pathParam("name");
        if (!ARCHIVE_ASSETS.contains(name) && !OWN_ASSETS.contains(name)) {
            throw Rejection.notFound();
        }
        String folder = OWN_ASSETS.contains(name) ? "workbench/" : "site/assets/";
        // The address holds the token, which is new at each start, so a cached copy is never out of date.
        request.header("Cache-Control", "private, max-age=86400");
        send(request, name, TemplateFolders.PACKED.packed(folder + name).orElseThrow());
    }

    private static void output(Context request, CampaignSession campaign) throws IOException {
        Path output = campaign.output().orElseThrow(Rejection::notFound);
        Path file = within(output, request.pathParam("path"))
                .filter(Files::isRegularFile)
                .orElseThrow(() -> new Rejection(HttpStatus.NOT_FOUND, Message.of("workbench.problem.not-written")));
        // The check uses the real path, because Windows accepts several names for one folder.
        String first = output.toRealPath().relativize(file).getName(0).toString();
        if (campaign.hidesOrders() && first.equalsIgnoreCase("preview")) {
            throw new Rejection(HttpStatus.FORBIDDEN, Message.of("workbench.problem.hidden"));
        }
        // Only the known parts of the output are served, since the output may lie in the campaign's own folder or be
        // that folder.
        if (!first.matches("site|site\\.zip|forum|wiki|private|moderator|preview|map")) {
            throw Rejection.notFound();
        }
        headers(request, file.toString()).result(Files.newInputStream(file));
    }

    /** Finds the real path of a file in a folder. One that lies outside it, even by way of a link, is not found. */
    static Optional<Path> within(Path folder, String path) throws IOException {
        try {
            Path file = folder.resolve(path);
            return Files.exists(file) && file.toRealPath().startsWith(folder.toRealPath())
                    ? Optional.of(file.toRealPath())
                    : Optional.empty();
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    static void send(Context request, String name, byte[] bytes) {
        headers(request, name).result(bytes);
    }

    private static Context headers(Context request, String name) {
        String ending = FilenameUtils.getExtension(name);
        if (ending.equals("ttf")) {
            // A sandboxed page has a different origin, and may not load a font without this CORS header.
            request.header("Access-Control-Allow-Origin", "*");
        }
        return request.header(AccessGuard.POLICY, SANDBOXED)
                .contentType(TYPES.getOrDefault(ending, PageRenderer.PLAIN_TEXT));
    }
}
