package herald.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.util.JavalinBindException;
import java.net.BindException;
import java.nio.file.Path;

/** The workbench's server. It listens on the loopback address only, and keeps nothing that is not in a campaign's folder. */
public final class Workbench implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int HIGHEST_PORT = 65_535;

    private final AccessGuard guard = new AccessGuard();
    private final DroppedVariant variant = new DroppedVariant();
    private final CampaignSessions sessions;
    private final Javalin server;
    private volatile boolean running = true;

    private Workbench(WorkbenchOptions options) {
        sessions = new CampaignSessions(options, guard.base());
        PageRenderer pages = new PageRenderer(options.installation(), guard.base());
        server = Javalin.create(config -> {
            configure(config);
            config.routes.before(guard::check);
            new FailureHandler(pages, sessions).addTo(config.routes);
            Router router = new Router(config.routes, guard.base(), sessions);
            new HomeRoutes(sessions, pages, () -> running = false).addTo(router);
            new NewCampaignRoutes(options, sessions, pages, variant).addTo(router);
            new StepRoutes(pages).addTo(router);
            new EntryRoutes(pages).addTo(router);
            new ChangeRoutes(pages).addTo(router);
            new PostingRoutes(pages).addTo(router);
            new ToolRoutes(pages, options.opener()).addTo(router);
            new RemoteRoutes(pages, options.installation()).addTo(router);
            new FileRoutes().addTo(router);
        });
    }

    /** Starts the server, or throws if the port cannot be used. */
    public static Workbench start(WorkbenchOptions options) throws BindException {
        if (options.port() < 0 || options.port() > HIGHEST_PORT) {
            throw new BindException("There is no port " + options.port());
        }
        Workbench workbench = new Workbench(options);
        try {
            workbench.server.start(LOOPBACK, options.port());
        } catch (JavalinBindException taken) {
            workbench.sessions.close();
            throw new BindException(taken.getMessage());
        }
        return workbench;
    }

    private static void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.maxRequestSize = Uploads.MOST_MEGABYTES << 20;
        config.jetty.multipartConfig.maxTotalRequestSize(Uploads.MOST_MEGABYTES, SizeUnit.MB);
        config.jetty.multipartConfig.maxInMemoryFileSize(64, SizeUnit.KB);
        config.jetty.modifyServletContextHandler(handler -> handler.setMaxFormKeys(Uploads.MOST_FIELDS));
    }

    /** Returns the address of the home page. It holds the token, so anyone who knows it has access. */
    public String address() {
        return origin() + guard.base() + "/";
    }

    /** The page of a campaign's open step. From now on the campaign is also listed on the home page. */
    public String address(Path campaign) {
        return origin() + sessions.add(campaign).address();
    }

    private String origin() {
        return "http://" + LOOPBACK + ":" + server.port();
    }

    /** Checks a campaign again if its files have changed, as the page of its open step would. */
    public void updatePreview(Path campaign) {
        sessions.of(campaign).overview();
    }

    /** False once the moderator has asked, on the home page, for Herald to stop. */
    public boolean isRunning() {
        return running;
    }

    @Override
    public void close() {
        sessions.close();
        server.stop();
        variant.close();
    }
}
