package herald.inbox;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import herald.io.TextFiles;
import herald.io.UnknownEncodingException;
import herald.sheets.SheetFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.SingleBody;
import org.apache.james.mime4j.dom.address.Mailbox;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.util.CharsetUtil;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** An .eml file, or a page that a browser saved as one MIME file. Every part is either read or listed as an attachment. */
final class MimeMessage {
    private static final int DEEPEST = 20;
    private static final Pattern FORWARD = Pattern.compile("(?i)\\s*(fwd?|wg|tr|rv)\\s?:");
    private static final Pattern EXTENSION = Pattern.compile("\\.[a-z]{1,5}$");
    private static final Pattern HARMLESS = Pattern.compile(".*/(x-)?(pgp-signature|pgp-keys|pkcs7-signature|vcard)");
    private static final Pattern LOGO = Pattern.compile("(?i).*(logo|icon|banner|signature|emoji|avatar).*");
    private static final Pattern LOW = Pattern.compile("\\d\\d?");
    private static final Set<String> ENCODINGS = Set.of("7bit", "8bit", "binary", "quoted-printable", "base64");

    private final String file;
    private final Message root;
    private final ImportLimits limits;

    /** Reads a spreadsheet that is attached to a mail. */
    interface AttachedForms {
        /** Returns the form's lines, or empty if the attachment is not a form for the open step. */
        Optional<List<Line>> read(String extension, byte[] content) throws IOException;
    }

    MimeMessage(String file, byte[] bytes, ImportLimits limits) throws IOException {
        this.file = file;
        this.limits = limits;
        DefaultMessageBuilder builder = new DefaultMessageBuilder();
        builder.setMimeEntityConfig(MimeConfig.PERMISSIVE);
        // A header begins with an ASCII letter, so a non-ASCII first byte is a byte-order mark that an editor added.
        boolean marked = bytes.length > 0 && bytes[0] < 0;
        root = builder.parseMessage(
                new ByteArrayInputStream(marked ? TextFiles.read(bytes).getBytes(UTF_8) : bytes));
    }

    /** The page that a browser saved, which is the first part. */
    Document page() throws IOException {
        Entity part = root;
        while (part.getBody() instanceof Multipart parts && parts.getCount() > 0) {
            part = parts.getBodyParts().get(0);
        }
        return part.getBody() instanceof SingleBody body ? html(part, body) : limits.page("");
    }

    /** The mail and any that it forwards as attachments. Empty if the mail has no sender. */
    List<InboundMessage> messages(AttachedForms forms) throws IOException {
        PartReader reader = new PartReader(forms);
        if (hasSender(root)) {
            reader.addMessage(root, 0);
        }
        return reader.messages;
    }

    private final class PartReader {
        private final AttachedForms forms;
        private final List<InboundMessage> messages = new ArrayList<>();

        /** The addresses of the decorative pictures in the text, such as logos. */
        private final Set<String> ornaments = new HashSet<>();

        PartReader(AttachedForms forms) {
            this.forms = forms;
        }

        /** Adds a mail. The lines of a forwarded mail are always doubtful, because whoever forwards a mail can change it. */
        void addMessage(Message mail, int depth) throws IOException {
            boolean forwards = FORWARD.matcher(header(mail, "Subject")).lookingAt();
            List<Line> lines = lines(mail, depth).stream()
                    .map(line -> forwards
                            ? line.changing(Role.QUOTED, Role.DOUBTFUL).changing(Role.APPENDED, Role.DOUBTFUL)
                            : line)
                    .map(line -> depth > 0
                            ? line.changing(Role.OWN, Role.DOUBTFUL).changing(Role.ON_FORM, Role.DOUBTFUL)
                            : line)
                    .toList();
            Mailbox from = mail.getFrom().get(0);
            List<String> handles = Stream.of(from.getAddress(), from.getName())
                    .filter(Objects::nonNull)
                    .toList();
            // Outlook writes "Sent" when it saves a mail as text. Mime4j's own date is not used, because it takes a
            // missing or unknown zone for UTC.
            String date = header(mail, header(mail, "Date").isEmpty() ? "Sent" : "Date");
            String id = Objects.requireNonNullElse(mail.getMessageId(), date);
            messages.add(InboundMessage.signed(file, handles, withoutComments(date), id, "", lines));
        }

        private List<Line> lines(Entity part, int depth) throws IOException {
            if (depth < DEEPEST && part.getBody() instanceof Multipart multipart && multipart.getCount() > 0) {
                return linesOfParts(multipart, depth + 1);
            }
            if (depth < DEEPEST && part.getBody() instanceof Message forwarded && hasSender(forwarded)) {
                addMessage(forwarded, depth + 1);
                return List.of();
            }
            // RFC 2045, section 6.4: a part in an unknown transfer encoding is not to be read as text.
            Optional<List<Line>> lines =
                    part.getBody() instanceof SingleBody body && ENCODINGS.contains(part.getContentTransferEncoding())
                            ? content(part, body)
                            : Optional.empty();
            return lines.orElseGet(
                    () -> List.of(new Line(name(part), isHarmless(part) ? Role.HARMLESS_ATTACHMENT : Role.ATTACHMENT)));
        }

        /** Whether the part cannot hold orders. An inline picture must be decorative, since any other may be a photograph of orders. */
        private boolean isHarmless(Entity part) {
            String id = header(part, "Content-ID").replaceAll("[<>]", "");
            boolean inText = part.getMimeType().startsWith("image/")
                    && (!id.isEmpty() || "inline".equals(part.getDispositionType()));
            return HARMLESS.matcher(part.getMimeType()).matches()
                    || (inText
                            && (ornaments.contains("cid:" + id)
                                    || LOGO.matcher(name(part)).matches()));
        }

        private static boolean isOrnament(Element picture) {
            return HtmlLines.isOutsideTheMessage(picture)
                    || LOGO.matcher(picture.attr("alt") + picture.attr("src")).matches()
                    || (LOW.matcher(picture.attr("height")).matches()
                            && picture.attr("width").matches("[12]?\\d?\\d?"));
        }

        /** Reads the parts of a multipart. Among alternatives, the last readable one counts (RFC 2046, section 5.1.4). */
        private List<Line> linesOfParts(Multipart multipart, int depth) throws IOException {
            boolean alternatives = multipart.getSubType().equalsIgnoreCase("alternative");
            List<Line> lines = new ArrayList<>();
            for (Entity part : multipart.getBodyParts()) {
                List<Line> own = lines(part, depth);
                if (alternatives && hasText(own)) {
                    lines.clear();
                }
                if (!alternatives || !hasText(lines)) {
                    lines.addAll(own);
                }
            }
            return lines;
        }

        private Optional<List<Line>> content(Entity part, SingleBody body) throws IOException {
            try {
                return decodedContent(part, body);
            } catch (UnknownEncodingException garbled) {
                return Optional.empty();
            }
        }

        /** Mail programs label attachments carelessly, so a file's extension counts as well as its type. */
        private Optional<List<Line>> decodedContent(Entity part, SingleBody body) throws IOException {
            Matcher named = EXTENSION.matcher(name(part).toLowerCase(Locale.ROOT));
            String extension = named.find() ? named.group() : "";
            if (SheetFiles.isSheet(Path.of("form" + extension))) {
                return forms.read(extension, bytes(body));
            }
            if (part.getMimeType().equals("text/html")) {
                Element text = html(part, body).body();
                text.select("img").stream()
                        .filter(PartReader::isOrnament)
                        .forEach(picture -> ornaments.add(picture.attr("src")));
                return Optional.of(MailLines.of(HtmlLines.of(text, limits)));
            }
            if (!part.getMimeType().equals("text/plain") && !extension.equals(".txt")) {
                return Optional.empty();
            }
            String text = limits.text(text(part, body));
            if (parameter(part, "format").equalsIgnoreCase("flowed")) {
                text = MailLines.unflowed(text, parameter(part, "delsp").equalsIgnoreCase("yes"));
            }
            return text.indexOf('\0') >= 0 ? Optional.empty() : Optional.of(MailLines.of(text));
        }
    }

    /** Returns a part's file name, which older mail programs put in Content-Type. A part with no name is named by its type. */
    private static String name(Entity part) {
        String name = Objects.requireNonNullElse(part.getFilename(), parameter(part, "name"));
        return name.isEmpty() ? part.getMimeType() : name;
    }

    private static boolean hasText(List<Line> lines) {
        return lines.stream()
                .anyMatch(line -> line.role() != Role.ATTACHMENT && line.role() != Role.HARMLESS_ATTACHMENT);
    }

    private static boolean hasSender(Message mail) {
        return mail.getFrom() != null && !mail.getFrom().isEmpty();
    }

    private Document html(Entity part, SingleBody body) throws IOException {
        return parameter(part, "charset").isEmpty() ? limits.page(bytes(body)) : limits.page(text(part, body));
    }

    /** Decodes a text part. A declared charset of ASCII is ignored, because mail programs declare it when they do not know. */
    private static String text(Entity part, SingleBody body) throws IOException {
        Charset declared = CharsetUtil.lookup(parameter(part, "charset"));
        return declared == null || declared.equals(US_ASCII)
                ? TextFiles.read(bytes(body))
                : new String(bytes(body), declared);
    }

    private static byte[] bytes(SingleBody body) throws IOException {
        try (InputStream in = body.getInputStream()) {
            return in.readAllBytes();
        }
    }

    /** Removes the comments from a date. They carry no meaning, and may be nested (RFC 5322, section 3.2.2). */
    private static String withoutComments(String date) {
        return date.replaceAll("\\((?:[^()]++|\\([^()]*+\\))*+\\)", " ").strip();
    }

    private static String parameter(Entity part, String name) {
        return part.getHeader().getField("Content-Type") instanceof ContentTypeField type
                ? Objects.requireNonNullElse(type.getParameter(name), "")
                : "";
    }

    private static String header(Entity part, String name) {
        Field field = part.getHeader().getField(name);
        return field == null ? "" : field.getBody().strip();
    }
}
