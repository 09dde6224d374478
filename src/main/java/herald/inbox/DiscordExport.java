package herald.inbox;

import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads the files that DiscordChatExporter writes. A sender is known by his user name, because anyone on a server can
 * take any nickname.
 */
record DiscordExport(String file, ImportLimits limits) {
    /** A message's id begins with the milliseconds since this moment. */
    private static final Instant EPOCH = Instant.parse("2015-01-01T00:00:00Z");

    private static final int BITS_AFTER_TIME = 22;
    private static final List<String> CSV_HEADINGS = List.of("AuthorID", "Author", "Date", "Content");
    private static final Pattern TEXT_START = Pattern.compile("={20,}\\nGuild: .*\\nChannel: ");
    private static final Pattern TEXT_HEADER = Pattern.compile(
            "(?<=\\n\\n)\\[([^\\]\\n]{6,30}\\d[:.]\\d\\d[^\\]\\n]{0,8})] (.{1,80}?)(?: \\(pinned\\))?\\n");
    private static final Pattern TEXT_SECTION =
            Pattern.compile("(?m)^(?=\\{(?:Attachments|Embed|Stickers|Reactions|Forwarded Message)}$)");
    private static final Pattern QUOTES_THE_REST = Pattern.compile("(?m)^>>> ");

    static boolean isHtml(Document page) {
        return page.selectFirst("div.chatlog") != null;
    }

    static boolean isText(String text) {
        return TEXT_START.matcher(text).lookingAt();
    }

    static boolean isCsv(List<String> headings) {
        return headings.containsAll(CSV_HEADINGS);
    }

    /** Reads an HTML export. Only the first of a run of messages shows its author. */
    List<InboundMessage> html(Document page) {
        FileClock clock = FileClock.of(page.select(".postamble").text(), "", "");
        List<InboundMessage> messages = new ArrayList<>();
        List<String> handles = List.of();
        for (Element message : page.select(".chatlog__message-container")) {
            Element author = message.selectFirst(".chatlog__author");
            handles = author == null ? handles : handles(author.attr("title"), author.text());
            String edited =
                    message.select(".chatlog__edited-timestamp").remove().attr("title");
            List<Line> lines = new ArrayList<>();
            message.select(".chatlog__content").forEach(body -> lines.addAll(HtmlLines.of(body, limits)));
            message.select(".chatlog__forwarded-content")
                    .forEach(body -> lines.addAll(forwarded(HtmlLines.of(body, limits))));
            message.select(".chatlog__attachment, .chatlog__forwarded-attachments")
                    .forEach(box -> lines.add(attachment(box.select("[href]").attr("href")
                            + box.select("source").attr("src"))));
            String id = message.attr("data-message-id");
            String time = id.matches("[1-8]?\\d{17,18}")
                    ? EPOCH.plusMillis(Long.parseLong(id) >> BITS_AFTER_TIME).toString()
                    : message.select(".chatlog__timestamp, .chatlog__short-timestamp")
                            .attr("title");
            messages.add(InboundMessage.signed(file, handles, time, id, edited, lines)
                    .readBy(clock));
        }
        return messages;
    }

    /** Reads a JSON export. The result is empty if the JSON is not a Discord export. */
    List<InboundMessage> json(String text) {
        List<InboundMessage> messages = new ArrayList<>();
        for (JsonNode message : JsonMapper.shared().readTree(text).path("messages")) {
            JsonNode author = message.path("author");
            JsonNode forwarded = message.path("forwardedMessage");
            List<Line> lines = lines(string(message, "content"));
            lines.addAll(forwarded(lines(string(forwarded, "content"))));
            for (JsonNode holder : List.of(message, forwarded)) {
                holder.path("attachments").forEach(one -> lines.add(attachment(string(one, "fileName"))));
            }
            if (author.has("name")) {
                messages.add(InboundMessage.signed(
                        file,
                        handles(string(author, "name"), string(author, "nickname")),
                        string(message, "timestamp"),
                        string(message, "id"),
                        string(message, "timestampEdited"),
                        lines));
            }
        }
        return messages;
    }

    List<InboundMessage> csv(List<List<String>> rows) {
        List<String> headings = rows.get(0);
        List<InboundMessage> messages = new ArrayList<>();
        for (List<String> row : rows.subList(1, rows.size())) {
            List<Line> lines = lines(row.get(headings.indexOf("Content")));
            if (headings.contains("Attachments")) {
                lines.addAll(
                        attachments(row.get(headings.indexOf("Attachments")).replace(',', '\n')));
            }
            messages.add(withoutId(row.get(headings.indexOf("Author")), row.get(headings.indexOf("Date")), lines));
        }
        return messages;
    }

    List<InboundMessage> text(String text) {
        List<MatchResult> headers = TEXT_HEADER.matcher(text).results().toList();
        List<InboundMessage> messages = new ArrayList<>();
        for (int i = 0; i < headers.size(); i++) {
            MatchResult header = headers.get(i);
            int end = i + 1 < headers.size() ? headers.get(i + 1).start() : text.length();
            String body = text.substring(header.end(), end).replaceFirst("(?m)^={62}\\nExported .*\\n={62}", "");
            List<Line> lines = new ArrayList<>();
            for (String section : TEXT_SECTION.split(body, -1)) {
                String content = section.substring(section.indexOf('\n') + 1);
                switch (section.lines().findFirst().orElse("")) {
                    case "{Attachments}" -> lines.addAll(attachments(content));
                    case "{Forwarded Message}" -> lines.addAll(forwarded(lines(content)));
                    case "{Embed}", "{Stickers}", "{Reactions}" -> {}
                    default -> lines.addAll(lines(section));
                }
            }
            messages.add(withoutId(header.group(2), header.group(1), lines));
        }
        return messages;
    }

    private InboundMessage withoutId(String author, String time, List<Line> lines) {
        return InboundMessage.signed(file, handles(author, ""), time, time, "", lines);
    }

    private List<Line> lines(String markdown) {
        String[] parts = QUOTES_THE_REST.split(limits.text(markdown), 2);
        return new ArrayList<>(PlainLines.of(parts[0]));
    }

    private static List<Line> forwarded(List<Line> lines) {
        return lines.stream()
                .map(line -> line.changing(Role.OWN, Role.DOUBTFUL))
                .toList();
    }

    private static List<Line> attachments(String addresses) {
        return addresses
                .lines()
                .filter(line -> !line.isBlank())
                .map(DiscordExport::attachment)
                .toList();
    }

    private static Line attachment(String address) {
        String path = address.replaceFirst("\\?.*", "");
        return new Line(path.isBlank() ? "?" : path.substring(path.lastIndexOf('/') + 1), Role.ATTACHMENT);
    }

    /** Returns a sender's handles. An older user name such as {@code odile#1234} also counts without its four digits. */
    private static List<String> handles(String name, String nickname) {
        return Stream.of(name, name.replaceFirst("#\\d{4}$", ""), nickname)
                .filter(handle -> !handle.isEmpty())
                .distinct()
                .toList();
    }

    private static String string(JsonNode parent, String name) {
        return parent.path(name).isString() ? parent.path(name).stringValue() : "";
    }
}
