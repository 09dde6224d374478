package herald.remote.mail;

import herald.game.text.Digest;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.remote.MessageSource;
import herald.remote.NetworkFailures;
import herald.remote.RemoteRefusal;
import jakarta.mail.Address;
import jakarta.mail.FetchProfile;
import jakarta.mail.Folder;
import jakarta.mail.MessagingException;
import jakarta.mail.UIDFolder;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.search.ComparisonTerm;
import jakarta.mail.search.MessageIDTerm;
import jakarta.mail.search.OrTerm;
import jakarta.mail.search.ReceivedDateTerm;
import jakarta.mail.search.SentDateTerm;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.angus.mail.imap.IMAPFolder;
import org.eclipse.angus.mail.imap.IMAPMessage;
import org.eclipse.angus.mail.imap.IMAPStore;
import org.jspecify.annotations.Nullable;

/**
 * Reads the moderator's mailbox without changing it. His other mail is private, so only the players' mail is fetched.
 *
 * @param isPlayer says whether an address may send orders
 * @param title the campaign's title, by which a player's mail from a new address is recognised
 */
@SuppressWarnings("JavaUtilDate") // The mail API uses only java.util.Date.
public record Mailbox(MailSessions sessions, Predicate<String> isPlayer, String title) implements MessageSource {
    /** How far back to read before the first step has closed. Older mail is assumed to be about another game. */
    private static final Duration BEFORE_THE_START = Duration.ofDays(60);

    private static final int MOST_BYTES = 20 << 20;
    private static final int MOST_NAMED = 10;

    @Override
    public void collect(@Nullable Instant since, Store store) throws IOException {
        Instant from = since == null ? sessions.policy.pacer().now().minus(BEFORE_THE_START) : since;
        String name = sessions.account.folder();
        try (IMAPStore imap = connect()) {
            IMAPFolder folder = (IMAPFolder) imap.getFolder(name.isEmpty() ? "INBOX" : name);
            if (!folder.exists()) {
                throw RemoteRefusal.stop(Message.of("remote.mail.no-folder").with("name", name));
            }
            folder.open(Folder.READ_ONLY);
            String prefix = "mail-"
                    + new Digest()
                            .add(sessions.account.address())
                            .add(name)
                            .add(Long.toString(folder.getUIDValidity()))
                            .hex()
                            .substring(0, 6)
                    + "-";
            Set<String> others = new TreeSet<>();
            for (MimeMessage mail : since(folder, from)) {
                if (name.isEmpty() && !isPlayer.test(senderOf(mail)) && !isAboutTheGame(mail)) {
                    others.add(senderOf(mail));
                } else {
                    keep(mail, prefix + folder.getUID(mail) + ".eml", store);
                }
            }
            if (!others.isEmpty()) {
                store.note(Message.of("remote.mail.others")
                        .with(
                                "senders",
                                Listing.ofWords(
                                        Listing.Joint.COMMA,
                                        others.stream().limit(MOST_NAMED).toList()))
                        .with("more", Math.max(0, others.size() - MOST_NAMED)));
            }
        } catch (MessagingException e) {
            throw NetworkFailures.refusal(e, sessions.account.imap());
        }
    }

    /** Whether the server has filed a mail that was sent through it, as Gmail and Outlook do. */
    static boolean hasSent(MailSessions sessions, String messageId) throws RemoteRefusal {
        try (IMAPStore imap = new Mailbox(sessions, any -> false, "").connect()) {
            for (Folder folder : imap.getDefaultFolder().list("*")) {
                if (folder.getName().toLowerCase(Locale.ROOT).startsWith("sent")
                        || List.of(((IMAPFolder) folder).getAttributes()).contains("\\Sent")) {
                    folder.open(Folder.READ_ONLY);
                    if (folder.search(new MessageIDTerm(messageId)).length > 0) {
                        return true;
                    }
                }
            }
            return false;
        } catch (MessagingException e) {
            throw NetworkFailures.refusal(e, sessions.account.imap());
        }
    }

    private IMAPStore connect() throws MessagingException, RemoteRefusal {
        IMAPStore imap = new IMAPStore(sessions.session, null);
        sessions.connect(imap, sessions.account.imap());
        return imap;
    }

    /** Lists the mail since that time. IMAP searches by whole days in the server's zone, so the search is wider and is filtered here. */
    private static List<MimeMessage> since(IMAPFolder folder, Instant from) throws MessagingException {
        Date day = Date.from(from.minus(Duration.ofDays(2)));
        var found = folder.search(
                new OrTerm(new ReceivedDateTerm(ComparisonTerm.GE, day), new SentDateTerm(ComparisonTerm.GE, day)));
        FetchProfile headers = new FetchProfile();
        headers.add(FetchProfile.Item.ENVELOPE);
        headers.add(UIDFolder.FetchProfileItem.UID);
        folder.fetch(found, headers);
        List<MimeMessage> mails = new ArrayList<>();
        for (var one : found) {
            MimeMessage mail = (MimeMessage) one;
            boolean recent = Stream.of(mail.getReceivedDate(), mail.getSentDate())
                    .anyMatch(time -> time != null && !time.toInstant().isBefore(from));
            if (recent && !MailSender.isHeralds(mail.getMessageID())) {
                mails.add(mail);
            }
        }
        return mails;
    }

    private static void keep(MimeMessage mail, String name, Store store) throws MessagingException, IOException {
        if (mail.getSize() > MOST_BYTES) {
            store.note(Message.of("remote.mail.too-large")
                    .with("sender", senderOf(mail))
                    .with("most", MOST_BYTES >> 20));
        } else if (!store.has(name)) {
            try (InputStream whole = ((IMAPMessage) mail).getMimeStream()) {
                store.keep(name, whole.readNBytes(MOST_BYTES + 1));
            }
        }
    }

    private boolean isAboutTheGame(MimeMessage mail) throws MessagingException {
        List<String> subject = Spelling.words(Objects.requireNonNullElse(mail.getSubject(), ""));
        List<String> campaign = Spelling.words(title);
        return subject.contains("orders")
                || (!campaign.isEmpty() && Collections.indexOfSubList(subject, campaign) >= 0);
    }

    private static String senderOf(MimeMessage mail) throws MessagingException {
        Address[] from = mail.getFrom();
        return from != null && from.length > 0 && from[0] instanceof InternetAddress sender
                ? String.valueOf(sender.getAddress())
                : "?";
    }
}
