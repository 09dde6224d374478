package herald.inbox;

import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import herald.io.TextFiles;
import herald.io.UnknownEncodingException;
import herald.sheets.SheetFiles;
import herald.sheets.grid.Concealment;
import herald.sheets.grid.GridReader;
import herald.sheets.grid.SheetGrid;
import herald.sheets.grid.UnreadableException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import tools.jackson.core.JacksonException;

/** Detects the format of each file that the moderator has saved, and passes the file to the matching reader. */
final class MessageExtractor {
    private static final int MOST_MEGABYTES = 20;
    private static final int MOST_COLUMNS = 300;
    private static final int START = 20_000;
    private static final Pattern MAIL = Pattern.compile("(?im)^(from:\\s.*@|mime-version:)");
    private static final Pattern MAIL_HEADER = Pattern.compile("[\\w-]+:[ \\t]|From ");
    private static final Pattern JSON = Pattern.compile("\\{\\s*\"");
    private static final Pattern HTML = Pattern.compile("(?i)<(!doctype html|html|body|div|article|table)\\b");

    private final ImportContext context;
    private final PlayerForms forms;
    private final OrderLikeness likeness;
    private final Faults faults;
    private final List<ForumPage> pages = new ArrayList<>();

    MessageExtractor(ImportContext context, PlayerForms forms, OrderLikeness likeness, Faults faults) {
        this.context = context;
        this.forms = forms;
        this.likeness = likeness;
        this.faults = faults;
    }

    List<InboundMessage> read(List<Path> files) throws IOException {
        List<InboundMessage> messages = new ArrayList<>();
        for (Path file : files) {
            try {
                messages.addAll(seenTogether(read(file), file));
            } catch (UnreadableFile unreadable) {
                faults.add(Location.ofFile(file.toString()), unreadable.why);
            } catch (UnknownEncodingException e) {
                faults.add(Location.ofFile(file.toString()), Message.of("inbox.file.encoding"));
            }
        }
        return messages;
    }

    /** The forum pages among the files that have been read. */
    List<ForumPage> pages() {
        return pages;
    }

    /** Gives each message the whole file's {@link FileClock}, and numbers the messages that have no id but their time. */
    private List<InboundMessage> seenTogether(List<InboundMessage> messages, Path file) throws IOException {
        if (messages.isEmpty()) {
            return messages;
        }
        Instant saved = context.opened() ? Files.getLastModifiedTime(file).toInstant() : Instant.MAX;
        FileClock clock = messages.get(0).clock().seeing(messages.stream().map(InboundMessage::time), saved);
        Map<List<String>, Integer> seen = new HashMap<>();
        return messages.stream()
                .map(message -> message.hasOwnId()
                        ? message
                        : message.numbered(seen.merge(List.of(message.sender(), message.id()), 1, Integer::sum)))
                .map(message -> message.readBy(clock))
                .toList();
    }

    private List<InboundMessage> read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new UnreadableFile("inbox.file.missing");
        }
        if (Files.size(file) > MOST_MEGABYTES << 20) {
            throw new UnreadableFile(Message.of("inbox.file.too-large").with("most", MOST_MEGABYTES));
        }
        String name = String.valueOf(file.getFileName());
        ImportLimits limits = new ImportLimits();
        if (SheetFiles.isSheet(file)) {
            return spreadsheet(file, name, limits);
        }
        byte[] bytes = Files.readAllBytes(file);
        // A page or a mail may declare its character set, so its kind is recognised from its ASCII alone.
        String raw = new String(bytes, 0, Math.min(bytes.length, START), StandardCharsets.ISO_8859_1);
        String start = raw.replaceAll("[^\\x01-\\x7f]", "").stripLeading();
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.matches(".*\\.(eml|mbox|mht|mhtml)")
                || (MAIL_HEADER.matcher(start).lookingAt()
                        && MAIL.matcher(start.split("\\r?\\n\\r?\\n", 2)[0]).find())) {
            return mime(name, bytes, limits);
        }
        if (raw.contains("\0\0\0") || start.startsWith("%PDF") || start.startsWith("{\\rtf")) {
            throw new UnreadableFile("inbox.file.unknown");
        }
        if (lower.endsWith(".json") || JSON.matcher(start).lookingAt()) {
            return json(name, TextFiles.read(bytes), limits);
        }
        if (lower.matches(".*\\.x?html?")
                || (!start.startsWith("====") && HTML.matcher(start).find())) {
            return page(name, limits.page(bytes), limits);
        }
        String text = TextFiles.read(bytes);
        if (DiscordExport.isText(text)) {
            return found(new DiscordExport(name, limits).text(text), "inbox.file.no-messages");
        }
        return CopiedPage.in(name, limits.text(text))
                .map(page -> posts(page, "inbox.page.unknown-copy"))
                .orElseGet(() ->
                        List.of(InboundMessage.unsigned(name, InboundMessage.Kind.PASTED, "", PlainLines.of(text))));
    }

    private List<InboundMessage> page(String name, Document html, ImportLimits limits) {
        return DiscordExport.isHtml(html)
                ? found(new DiscordExport(name, limits).html(html), "inbox.file.no-messages")
                : posts(ForumPage.of(name, html), "inbox.page.no-forum");
    }

    private List<InboundMessage> posts(ForumPage page, String ifNone) {
        pages.add(page);
        return found(page.posts(), ifNone);
    }

    private static List<InboundMessage> json(String name, String text, ImportLimits limits) {
        try {
            return found(new DiscordExport(name, limits).json(text), "inbox.file.no-messages");
        } catch (JacksonException malformed) {
            throw new UnreadableFile("inbox.file.no-messages");
        }
    }

    private List<InboundMessage> mime(String name, byte[] bytes, ImportLimits limits) {
        try {
            if (name.toLowerCase(Locale.ROOT).matches(".*\\.mht(ml)?")) {
                return page(name, new MimeMessage(name, bytes, limits).page(), limits);
            }
            List<InboundMessage> messages = new ArrayList<>();
            for (byte[] mail : Mbox.mails(bytes)) {
                messages.addAll(found(
                        new MimeMessage(name, mail, limits).messages(forms::readAttached), "inbox.mail.unreadable"));
            }
            return messages;
        } catch (IOException | IllegalArgumentException | StackOverflowError malformed) {
            // The MIME parser recurses into nested parts with no depth limit, so it can overflow the stack.
            throw new UnreadableFile("inbox.mail.unreadable");
        }
    }

    private List<InboundMessage> spreadsheet(Path file, String name, ImportLimits limits) {
        for (List<List<String>> rows : sheets(file)) {
            if (DiscordExport.isCsv(rows.get(0))) {
                return new DiscordExport(name, limits).csv(rows);
            }
            Optional<FormResponses> form = FormResponses.in(rows);
            if (form.isPresent()) {
                rows.forEach(row -> row.forEach(limits::text));
                return rows.stream()
                        .skip(1)
                        .map(row -> form.get().message(name, row, context.handles(), likeness))
                        .toList();
            }
        }
        return List.of(forms.read(file, faults));
    }

    /** Returns each sheet's rows, padded to one length. A struck-out cell gets an unclosed strike tag, which makes it doubtful. */
    private static List<List<List<String>>> sheets(Path file) {
        try {
            return GridReader.read(file, sheet -> true, cells -> 0).stream()
                    .filter(grid -> !grid.rows().isEmpty())
                    .map(MessageExtractor::rows)
                    .toList();
        } catch (UnreadableException reportedByTheFormReader) {
            return List.of();
        }
    }

    private static List<List<String>> rows(SheetGrid grid) {
        int width = Math.min(MOST_COLUMNS, grid.rows().firstEntry().getValue().lastKey());
        return grid.rows().values().stream()
                .map(row -> IntStream.rangeClosed(1, width)
                        .mapToObj(row::get)
                        .map(cell -> cell == null
                                ? ""
                                : (cell.concealment() == Concealment.STRUCK ? "[s]" : "") + cell.text())
                        .toList())
                .toList();
    }

    private static List<InboundMessage> found(List<InboundMessage> messages, String ifNone) {
        if (messages.isEmpty()) {
            throw new UnreadableFile(ifNone);
        }
        return messages;
    }
}
