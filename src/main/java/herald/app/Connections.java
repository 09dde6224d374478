package herald.app;

import herald.game.text.Message;
import herald.io.FileFailures;
import herald.publish.markup.PlainText;
import herald.remote.ClientPolicy;
import herald.remote.Login;
import herald.remote.MessageSource;
import herald.remote.Origin;
import herald.remote.Pacer;
import herald.remote.PrivateChannel;
import herald.remote.PublicChannel;
import herald.remote.RemoteRefusal;
import herald.remote.board.ForumBoard;
import herald.remote.discord.DiscordAddress;
import herald.remote.discord.DiscordBot;
import herald.remote.discord.DiscordWebhook;
import herald.remote.login.Credentials;
import herald.remote.login.Keyring;
import herald.remote.login.RemoteService;
import herald.remote.login.UserEnvironment;
import herald.remote.mail.MailSender;
import herald.remote.mail.MailSessions;
import herald.remote.mail.Mailbox;
import herald.remote.upload.ArchiveUpload;
import herald.remote.upload.FileHost;
import herald.remote.upload.FolderHost;
import herald.remote.upload.FtpsHost;
import herald.remote.upload.SftpHost;
import herald.remote.wiki.WikiUpdate;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Opens each network channel when it is first needed. Only {@code collect} and {@code post} use this class, so no other command uses the
 * network.
 */
final class Connections implements AutoCloseable {
    /** Waits shorter than this are not reported to the moderator. */
    private static final Duration NOTICEABLE = Duration.ofSeconds(2);

    static {
        // FTPS must resume TLS sessions, which Java fails to do with vsftpd's session tickets. Java reads this property
        // before its first use of TLS.
        System.setProperty("jdk.tls.client.enableSessionTicketExtension", "false");
    }

    private final Destinations where;
    private final UserEnvironment environment;
    private final Keyring keyring;
    private final ClientPolicy policy;
    private final Predicate<String> recorded;
    private @Nullable ForumBoard board;
    private @Nullable DiscordWebhook webhook;
    private @Nullable DiscordBot bot;
    private @Nullable MailSessions mail;
    private @Nullable MailSender mailSender;

    private record SystemPacer(ProgressListener progress) implements Pacer {
        @Override
        public Instant now() {
            return Instant.now();
        }

        @Override
        public void pause(Duration time, Origin server) throws RemoteRefusal {
            if (time.compareTo(NOTICEABLE) >= 0) {
                progress.waitingForServer(server.shown(), time);
            }
            try {
                Thread.sleep(Math.max(0, time.toMillis() + 1));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw RemoteRefusal.stop(Message.of("remote.interrupted"));
            }
        }
    }

    /** Creates the connections without opening any. {@code recorded} says whether the journal holds a post's id. */
    Connections(
            Destinations where, UserEnvironment environment, ProgressListener progress, Predicate<String> recorded) {
        this.where = where;
        this.environment = environment;
        this.recorded = recorded;
        keyring = new Keyring(environment);
        policy = new ClientPolicy("Herald/" + Version.NUMBER, environment.timeout(), new SystemPacer(progress));
    }

    PublicChannel thread(RemoteService service) throws IOException {
        if (service == RemoteService.FORUM) {
            return board();
        }
        if (webhook == null) {
            webhook = new DiscordWebhook(discord(), policy, recorded);
        }
        return webhook;
    }

    PrivateChannel messages(RemoteService service) throws IOException {
        if (service == RemoteService.FORUM) {
            return board();
        }
        if (service == RemoteService.DISCORD) {
            return bot();
        }
        if (mailSender == null) {
            mailSender = new MailSender(mail(), markup -> PlainText.of(markup, where.engine()));
        }
        return mailSender;
    }

    MessageSource source(RemoteService service, String title) throws IOException {
        if (service == RemoteService.FORUM) {
            return board();
        }
        return service == RemoteService.DISCORD ? bot() : new Mailbox(mail(), where.addresses()::isKnown, title);
    }

    List<Message> update(WikiUpdate wiki) throws IOException {
        return wiki.send(credentials(RemoteService.WIKI).login(), policy);
    }

    void upload(ArchiveUpload archive) throws IOException {
        try (FileHost host = host()) {
            archive.send(host);
        }
    }

    @Override
    public void close() {
        if (mailSender != null) {
            mailSender.close();
        }
    }

    private FileHost host() throws IOException {
        URI server = where.uploadServer().orElse(null);
        if (server == null) {
            return new FolderHost(where.uploadFolder().orElseThrow());
        }
        Credentials credentials = credentials(RemoteService.UPLOAD);
        return Origin.of(server).scheme().equals("sftp")
                ? SftpHost.open(server, credentials, keyring, environment.knownHosts(), policy)
                : FtpsHost.open(server, credentials.login(), policy);
    }

    private ForumBoard board() throws IOException {
        if (board == null) {
            Login login = credentials(RemoteService.FORUM).login();
            board = new ForumBoard(
                    where.engine(), where.thread().orElseThrow(), login, policy, where.addresses()::isKnown);
        }
        return board;
    }

    private DiscordBot bot() throws IOException {
        if (bot == null) {
            bot = new DiscordBot(discord(), policy, where.forumNames(), recorded);
        }
        return bot;
    }

    private DiscordAddress discord() throws IOException {
        return new DiscordAddress(credentials(RemoteService.DISCORD), where.thread());
    }

    private MailSessions mail() throws IOException {
        if (mail == null) {
            mail = new MailSessions(
                    where.mail().orElseThrow(), credentials(RemoteService.MAIL).login(), policy);
        }
        return mail;
    }

    private Credentials credentials(RemoteService service) throws IOException {
        try {
            return keyring.use(where.account(service).orElseThrow());
        } catch (RemoteRefusal refused) {
            throw refused;
        } catch (IOException e) {
            throw RemoteRefusal.stop(FileFailures.explain(e));
        }
    }
}
