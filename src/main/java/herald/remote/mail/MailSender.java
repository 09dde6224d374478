package herald.remote.mail;

import herald.game.text.Message;
import herald.remote.AddressedItem;
import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.ItemContent;
import herald.remote.NetworkFailures;
import herald.remote.Origin;
import herald.remote.PrivateChannel;
import herald.remote.RemoteRefusal;
import jakarta.mail.Address;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Session;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.UnaryOperator;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.jspecify.annotations.Nullable;

/** Sends each private message as a mail of its own, to one address. */
public final class MailSender implements PrivateChannel, Closeable {
    private static final String ID_ENDING = ".herald@";

    private final MailSessions sessions;
    private final UnaryOperator<String> plainText;
    private final Connection smtp;

    /** An SMTP connection that records whether the end-of-data line has been sent. Until then the server delivers nothing. */
    private static final class Connection extends SMTPTransport {
        boolean ended;
        int verdict;

        Connection(Session session) {
            super(session, null);
        }

        @Override
        protected void finishData() throws IOException, MessagingException {
            ended = true;
            try {
                super.finishData();
            } catch (SendFailedException e) {
                verdict = getLastReturnCode();
                throw e;
            }
        }
    }

    /** Creates a sender. {@code plainText} removes the forum's markup from a message. */
    public MailSender(MailSessions sessions, UnaryOperator<String> plainText) {
        this.sessions = sessions;
        this.plainText = plainText;
        smtp = new Connection(sessions.session);
    }

    static boolean isHeralds(@Nullable String messageId) {
        return messageId != null && messageId.contains(ID_ENDING);
    }

    @Override
    public Delivery send(AddressedItem item) throws IOException {
        Origin server = sessions.account.smtp();
        smtp.ended = false;
        smtp.verdict = 0;
        try {
            Address to = new InternetAddress(item.address(), true);
            MimeMessage mail = compose(item.content(), to);
            if (!smtp.isConnected()) {
                sessions.connect(smtp, server);
            }
            smtp.sendMessage(mail, new Address[] {to});
            return Delivery.of("", "");
        } catch (MessagingException e) {
            if (smtp.ended && smtp.verdict < 400) {
                throw new IOException("No answer to the mail", e);
            }
            boolean refused =
                    e instanceof AddressException || (e instanceof SendFailedException && smtp.getLastReturnCode() > 0);
            throw refused
                    ? RemoteRefusal.ofItem(Message.of("remote.mail.refused")
                            .with("host", server.shown())
                            .with("to", item.address()))
                    : NetworkFailures.refusal(e, server);
        }
    }

    /** Searches the Sent folder. A sender cannot check the recipient's mailbox, so a mail that is not found there remains uncertain. */
    @Override
    public DeliveryCheck find(AddressedItem item, Instant tried) {
        try {
            return Mailbox.hasSent(sessions, messageId(item.content()))
                    ? new DeliveryCheck.Arrived(Delivery.of("", ""))
                    : new DeliveryCheck.CannotTell(Message.of("remote.mail.cannot-tell"));
        } catch (RemoteRefusal refused) {
            return new DeliveryCheck.CannotTell(refused.why());
        }
    }

    @Override
    public void close() {
        try {
            smtp.close();
        } catch (MessagingException alreadyGone) {
            // Every mail has already had its reply, so a failure to close the connection changes nothing.
        }
    }

    private MimeMessage compose(ItemContent content, Address to) throws MessagingException, IOException {
        String id = messageId(content);
        MimeMessage mail = new MimeMessage(sessions.session) {
            @Override
            protected void updateMessageID() throws MessagingException {
                setHeader("Message-ID", id);
            }
        };
        mail.setFrom(new InternetAddress(sessions.account.address(), true));
        mail.setRecipient(MimeMessage.RecipientType.TO, to);
        mail.setSubject(content.subject().replaceAll("\\p{Cntrl}", " "), "UTF-8");
        mail.setHeader("User-Agent", sessions.policy.userAgent());
        mail.setHeader("Auto-Submitted", "auto-generated");
        String text = plainText.apply(content.text());
        if (content.files().isEmpty()) {
            mail.setText(text, "UTF-8");
        } else {
            MimeBodyPart body = new MimeBodyPart();
            body.setText(text, "UTF-8");
            MimeMultipart parts = new MimeMultipart(body);
            for (Path file : content.files()) {
                MimeBodyPart attachment = new MimeBodyPart();
                attachment.attachFile(file.toFile(), typeOf(file), "base64");
                parts.addBodyPart(attachment);
            }
            mail.setContent(parts);
        }
        mail.saveChanges();
        return mail;
    }

    private static String typeOf(Path file) {
        if (ItemContent.isPage(file)) {
            return "text/html; charset=UTF-8";
        }
        return file.toString().endsWith(".png") ? "image/png" : "image/svg+xml";
    }

    /** Builds the Message-ID from the mark. A resent mail keeps its id, so a mail program that already has it shows it only once. */
    private String messageId(ItemContent content) {
        String address = sessions.account.address();
        return "<" + content.mark() + ID_ENDING + address.substring(address.indexOf('@') + 1) + ">";
    }
}
