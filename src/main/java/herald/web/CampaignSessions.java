package herald.web;

import herald.app.Installation;
import herald.app.KnownCampaigns;
import herald.game.text.Digest;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The campaigns that the workbench may show. An address names one of these by an id, and never by a path. */
final class CampaignSessions implements AutoCloseable {
    private static final String SESSION = "session";
    private static final String VERSION = "version";
    private static final int SECONDS_TO_FINISH = 30;

    private final WorkbenchOptions options;
    private final String base;
    private final KnownCampaigns known;
    private final Map<String, CampaignSession> sessions = new ConcurrentHashMap<>();
    private final ExecutorService background = Executors.newCachedThreadPool();

    CampaignSessions(WorkbenchOptions options, String base) {
        this.options = options;
        this.base = base;
        this.known = new KnownCampaigns(options.installation());
    }

    List<CampaignSession> all() throws IOException {
        Stream<CampaignSession> unremembered = sessions.values().stream()
                .filter(session -> Installation.setupFile(session.root()).isPresent());
        return Stream.concat(known.all().stream().map(this::of), unremembered)
                .distinct()
                .toList();
    }

    /** Puts a campaign at the top of the home page. */
    CampaignSession add(Path campaign) {
        CampaignSession session = of(campaign);
        try {
            known.remember(session.root());
        } catch (IOException readOnly) {
            // The campaign is listed until Herald stops, and can be added again.
        }
        return session;
    }

    CampaignSession of(Path campaign) {
        Path root = campaign.toAbsolutePath().normalize();
        String id = new Digest().add(root.toString()).hex().substring(0, 10);
        return sessions.computeIfAbsent(
                id, any -> new CampaignSession(root, base + "/c/" + id + "/", options, background));
    }

    /** Finds the campaign of a request, and notes its version before anything is read, so that no change is missed. */
    CampaignSession named(Context request) {
        CampaignSession session = sessions.get(request.pathParam("campaign"));
        if (session == null) {
            throw Rejection.notFound();
        }
        request.attribute(SESSION, session);
        request.attribute(VERSION, session.version());
        return session;
    }

    @Nullable
    CampaignSession namedEarlier(Context request) {
        return request.attribute(SESSION);
    }

    static String versionAtStart(Context request) {
        return Objects.requireNonNullElse(request.attribute(VERSION), "");
    }

    /** Waits up to 30 seconds for output that is being written. If that is cut short, the next run finishes it. */
    @Override
    public void close() {
        sessions.values().forEach(CampaignSession::stop);
        background.shutdown();
        try {
            background.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
