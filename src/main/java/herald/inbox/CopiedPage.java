package herald.inbox;

import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads a forum's page that was copied whole from the browser into a text file. The copy has lost the boxes around
 * quotations and signatures, so those are recognised by their text.
 */
final class CopiedPage {
    private static final String TIME = "(?<time>[^\\n]{5,40}?\\d:\\d\\d(?::\\d\\d)?(?: ?[APap][Mm])?)";
    private static final String AUTHOR = "(?<author>.{1,80}?)";
    private static final String SMF_END =
            "Logged|Quote( Quote selected text.*| Quick Edit.*| More\\.*)?|Reply( Quote.*)?|More\\.+";
    private static final String MYBB_END =
            "IP Address: .*|(Email |PM |Website ){0,3}Find( Rate)?( .*)?|Reply( Quote.*)?|Reply All.*|Forward.*";

    /** The layouts of the stock themes. If a header names no author, the name is at the top of the profile above it. */
    private static final List<Layout> LAYOUTS = List.of(
            // phpBB: a thread, a private message and the print view
            new Layout("(?:(?:Unread p|P)ost ?)?by " + AUTHOR + " » " + TIME, "Top"),
            new Layout("Sent: " + TIME + "\\nFrom: " + AUTHOR + "(?:\\n(?:To|Recipients?|BCC): .*){1,3}", "Top"),
            new Layout(".*\\nPosted: " + TIME + "\\nby " + AUTHOR, "All times are .*"),
            // SMF: the print view, a private message and a thread
            new Layout("Title: .*\\nPost by: " + AUTHOR + " on " + TIME, "Text only \\|.*|SMF \\d.*"),
            new Layout("(?:« )?Sent to: .{1,200}? on: " + TIME + "(?: »)?", SMF_END),
            new Layout(
                    "(?:#\\d+[ \\n]|(?:« )?(?:Reply #\\d+ )?on: )?(?=\\p{L}+ \\d|\\p{L}+ at )" + TIME
                            + "(?: »)?(?:[ \\n]Last Edit: (?<edited>.+) by .+)?",
                    SMF_END),
            // MyBB: a thread or a private message, and the print view
            new Layout(
                    "(?:#\\d+[ \\n]|#\\d+(?=\\p{L}|\\d\\d-\\d\\d-))?(?:" + TIME
                            + "|\\d+ \\w+ ago)(?: \\(This post was last modified: (?<edited>.+) by .+)?",
                    MYBB_END),
            new Layout(".{1,200} - " + AUTHOR + " - (?<time>\\d+-\\d+-\\d+)", "Powered By MyBB.*"));

    private static final Pattern SMF_CLOCK = Pattern.compile("(?m)^\\p{L}+ \\d\\d, \\d{4}, \\d\\d:\\d\\d.{0,6}$");
    private static final Pattern POST_COUNT = Pattern.compile("Posts: [\\d,.]+");
    private static final Pattern RANK =
            Pattern.compile("(?i)[* ]+|(super |global |local )?(administrator|moderator)s?");
    private static final Pattern EDITED = Pattern.compile("(?:« )?Last (?:edited by .+ on|Edit:) " + TIME + ".*");
    private static final Pattern ATTACHMENTS =
            Pattern.compile("Attachments|Attached Files.*|.*\\([\\d.]+ [KM]i?B\\).*");
    private static final Pattern FURNITURE = Pattern.compile(
            "(?im)^(Posts|Joined|Join Date|Messages|Registered|Reaction score)\\b:? ?.{0,20}\\d|Powered by |Forum software by |Printable Version|^SMF \\d|^All times are ");

    private record Layout(Pattern header, Pattern end) {
        Layout(String header, String end) {
            this(Pattern.compile("(?m)^" + header + "$"), Pattern.compile("(?m)^(?:" + end + ")$"));
        }

        String group(Matcher found, String name) {
            return header.pattern().contains("<" + name + ">") ? Objects.toString(found.group(name), "") : "";
        }
    }

    private final String file;
    private final String text;
    private final List<InboundMessage> posts = new ArrayList<>();
    private final StringBuilder frame = new StringBuilder();

    private CopiedPage(String file, String text) {
        this.file = file;
        this.text = text;
    }

    /** Parses the text, or returns empty if it is not a copied page. A page from a forum that Herald does not know has no posts. */
    static Optional<ForumPage> in(String file, String typed) {
        String text = typed.lines()
                .map(PlainLines::tidy)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        long furniture = FURNITURE.matcher(text).results().limit(2).count();
        for (Layout layout : LAYOUTS) {
            boolean namesAuthor = layout.header().pattern().contains(AUTHOR);
            boolean ends = layout.end().matcher(text).find();
            if ((namesAuthor
                    ? ends || furniture > 0
                    : ends && POST_COUNT.matcher(text).find())) {
                CopiedPage page = new CopiedPage(file, text);
                page.read(layout, namesAuthor);
                if (!page.posts.isEmpty()) {
                    return Optional.of(page.page());
                }
            }
        }
        return furniture > 1 ? Optional.of(new ForumPage(file, List.of(), 1, 1)) : Optional.empty();
    }

    private void read(Layout layout, boolean namesAuthor) {
        Matcher header = layout.header().matcher(text);
        int from = 0;
        boolean insideAPost = false;
        while (findHeader(header, from, namesAuthor)) {
            String before = text.substring(from, header.start());
            frame.append(before);
            List<String> handles = namesAuthor ? List.of(header.group("author")) : profile(before);
            String time = layout.group(header, "time");
            String edited = layout.group(header, "edited");
            int start = header.end();
            int next = findHeader(header, start, namesAuthor) ? header.start() : text.length();
            Matcher end = layout.end().matcher(text).region(start, next);
            boolean ends = end.find();
            from = ends ? end.start() : next;
            add(handles, time, edited, text.substring(start, from), insideAPost);
            // A header that comes before the end of a post may be one that a player has pasted.
            insideAPost = !ends && layout.end().pattern().contains("Top");
        }
        frame.append(text, from, text.length());
    }

    /** Finds the next post header. A header without an author is sought only after a profile, so a time in a post's text is skipped. */
    private boolean findHeader(Matcher header, int from, boolean namesAuthor) {
        if (namesAuthor) {
            return header.find(from);
        }
        Matcher profile = POST_COUNT.matcher(text);
        return profile.find(from) && header.find(profile.end());
    }

    /**
     * Returns the candidates for the member's name, which stands above his rank. A custom title may come between the two, so two lines are
     * kept.
     */
    private static List<String> profile(String before) {
        Matcher count = POST_COUNT.matcher(before);
        List<String> above = new ArrayList<>(
                before.substring(0, count.find() ? count.start() : 0).lines().toList());
        above.removeIf(line -> line.matches("[* ]+"));
        Collections.reverse(above);
        return above.stream()
                .skip(1)
                .filter(line -> !RANK.matcher(line).matches())
                .limit(2)
                .map(line -> line.replaceAll("^(Offline|Online) | (Offline|Online|Away)$", ""))
                .toList();
    }

    private void add(List<String> handles, String time, String editedInHeader, String body, boolean doubtful) {
        String edited = editedInHeader;
        List<Line> lines = new ArrayList<>();
        boolean afterText = false;
        for (Line line : PlainLines.of(body.replaceAll("( [Ww]rote:)(?=\\p{L})", "$1\n"))) {
            Matcher note = EDITED.matcher(line.text());
            if (note.matches()) {
                // Only a signature follows the note. If a player typed the note, his orders are still asked about.
                edited = note.group("time");
                afterText = true;
            } else if (ATTACHMENTS.matcher(line.text()).matches()) {
                lines.add(new Line(line.text(), Role.ATTACHMENT));
            } else {
                lines.add(doubtful || afterText ? line.changing(Role.OWN, Role.DOUBTFUL) : line);
            }
        }
        markQuotations(lines);
        posts.add(InboundMessage.signed(file, handles, time, time, edited, lines));
    }

    /** Under "Marlow wrote:", the lines that repeat one of Marlow's earlier posts are the quotation. */
    private void markQuotations(List<Line> lines) {
        for (int i = 0; i + 1 < lines.size(); i++) {
            String attribution = lines.get(i).text();
            if (Quotations.isAttribution(attribution)) {
                String first = lines.get(i + 1).text();
                List<String> source = posts.stream()
                        .filter(post -> attribution.contains(post.sender()))
                        .map(post -> post.lines().stream().map(Line::text).toList())
                        .filter(texts -> texts.contains(first))
                        .reduce(List.of(), (older, newer) -> newer);
                int at = Math.max(0, source.indexOf(first));
                while (at < source.size()
                        && i + 1 < lines.size()
                        && lines.get(i + 1).text().equals(source.get(at++))) {
                    i++;
                    lines.set(i, new Line(lines.get(i).text(), Role.QUOTED));
                }
                lines.subList(i + 1, lines.size())
                        .replaceAll(
                                line -> source.contains(line.text()) ? line.changing(Role.OWN, Role.DOUBTFUL) : line);
            }
        }
    }

    private ForumPage page() {
        Matcher now = SMF_CLOCK.matcher(frame);
        FileClock clock = FileClock.of(frame.toString(), "", now.find() ? now.group() : "");
        return ForumPage.numbered(
                file,
                posts.stream()
                        .map(post -> post.with(withSignatureInDoubt(post)).readBy(clock))
                        .toList(),
                frame.toString(),
                1,
                1);
    }

    /**
     * Marks a possible signature as doubtful. It may begin at a line such as "My favourite opening:", or where two posts of one member
     * start to have the same ending.
     */
    private List<Line> withSignatureInDoubt(InboundMessage post) {
        List<Line> lines = new ArrayList<>(post.lines());
        int start = lines.size();
        for (InboundMessage other : posts) {
            if (other.sender().equals(post.sender()) && !other.lines().equals(lines)) {
                start = Math.min(start, lines.size() - commonEnding(lines, other.lines()));
            }
        }
        for (int i = 1; i < start; i++) {
            String line = lines.get(i).text();
            if (line.matches("(?i)(?!.*\\b(orders?|moves?|retreats?|builds?)\\b).*:|[-_]{2,}")
                    && !Quotations.isAttribution(line)) {
                start = i;
            }
        }
        lines.subList(start, lines.size()).replaceAll(line -> line.changing(Role.OWN, Role.DOUBTFUL));
        return lines;
    }

    /** Counts the lines with which both posts end. A post is never all signature, so neither post's first line counts. */
    private static int commonEnding(List<Line> one, List<Line> other) {
        int count = 0;
        while (count + 1 < Math.min(one.size(), other.size())
                && one.get(one.size() - 1 - count)
                        .text()
                        .equals(other.get(other.size() - 1 - count).text())) {
            count++;
        }
        return count;
    }
}
