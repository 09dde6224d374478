package herald.remote.mail;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.Login;
import herald.remote.NetworkFailures;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Service;
import jakarta.mail.Session;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Connects to an account's servers, always by verified TLS unless they are on this machine. It tries the password once. */
public final class MailSessions {
    final MailAccount account;
    final ClientPolicy policy;
    final Session session;
    private final Login login;
    private @Nullable RemoteRefusal wrongPassword;

    public MailSessions(MailAccount account, Login login, ClientPolicy policy) {
        this.account = account;
        this.login = login;
        this.policy = policy;
        Properties settings = new Properties();
        secure(settings, "imap", account.imap());
        secure(settings, "smtp", account.smtp());
        settings.setProperty("mail.smtp.auth", "true");
        settings.setProperty("mail.smtp.localhost", "[127.0.0.1]");
        settings.setProperty("mail.imap.peek", "true");
        settings.setProperty("mail.imap.partialfetch", "false");
        session = Session.getInstance(settings);
    }

    void connect(Service service, Origin server) throws RemoteRefusal {
        if (wrongPassword != null) {
            throw wrongPassword;
        }
        try {
            service.connect(server.host(), server.port(), login.user(), login.passwordFor(server));
        } catch (AuthenticationFailedException e) {
            wrongPassword = RemoteRefusal.stop(Message.of("remote.mail.login").with("host", server.shown()));
            throw wrongPassword;
        } catch (MessagingException e) {
            throw String.valueOf(e.getMessage()).contains("STARTTLS")
                    ? RemoteRefusal.stop(Message.of("remote.network.no-tls").with("host", server.shown()))
                    : NetworkFailures.refusal(e, server);
        }
    }

    private void secure(Properties settings, String protocol, Origin server) {
        boolean tlsFromTheStart = !server.scheme().equals(protocol);
        String startTls = Boolean.toString(!tlsFromTheStart && !server.isLoopback());
        String timeout = Long.toString(policy.timeout().toMillis());
        Map.of(
                        "ssl.enable", Boolean.toString(tlsFromTheStart),
                        "ssl.checkserveridentity", "true",
                        "socketFactory.fallback", "false",
                        "starttls.enable", startTls,
                        "starttls.required", startTls,
                        "connectiontimeout", timeout,
                        "timeout", timeout,
                        "writetimeout", timeout)
                .forEach((name, value) -> settings.setProperty("mail." + protocol + "." + name, value));
    }
}
