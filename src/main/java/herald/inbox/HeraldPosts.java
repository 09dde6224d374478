package herald.inbox;

import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.inbox.InboundMessage.Line;
import herald.inbox.InboundMessage.Role;
import herald.io.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Recognises Herald's own posts inside a message. Their lines read like orders, so a post is recognised by one of its headings and then
 * compared with the files in the output. If no file matches, the lines are marked as doubtful.
 */
public final class HeraldPosts {
    private static final Pattern MARKUP = Pattern.compile(
            "(?i)\\[img[^\\]]{0,80}][^\\[]{0,500}\\[/img]|(?<=])\\([^)\\s]{1,500}\\)|\\[/?(?:[a-z]{1,10}|\\*)(?:=[^\\]\\n]{0,500})?](?!\\()");
    private static final Pattern DRAFTS = Pattern.compile("(?is)\\[code].*?\\[/code]|```.*?```");
    private static final Pattern PICTURE = Pattern.compile("(?i).*\\.(png|svg)\\b.*");
    private static final Set<Role> READ = EnumSet.of(Role.OWN, Role.DOUBTFUL, Role.APPENDED);

    private final Path output;
    private final Set<String> headings = new HashSet<>();
    private final Set<String> templateHeadings = new HashSet<>();
    private @Nullable List<String> posts;

    /**
     * Collects the headings that Herald's recent posts can have.
     *
     * @param output the campaign's folder in the output
     * @param closed the titles of the last steps that were closed
     */
    public HeraldPosts(
            Path output,
            String campaign,
            List<PlayerId> players,
            List<Message> closed,
            Message open,
            Narrator narrator) {
        this.output = output;
        BiFunction<String, Value, String> heading = (key, title) -> key(narrator.text(
                Message.of(key).with("campaign", campaign).with("about", title).with("step", title)));
        // Only closed steps' titles mark a report, because players head their own orders with the open step's title.
        closed.forEach(title -> headings.add(heading.apply("publish.subject.step", title)));
        Stream.concat(closed.stream(), Stream.of(open)).forEach(title -> {
            templateHeadings.add(heading.apply("publish.subject.order-template", title));
            Stream.of("message", "correction", "draft", "reminder", "receipt", "standings", "records")
                    .forEach(kind -> headings.add(heading.apply("publish.subject." + kind, title)));
            headings.add(heading.apply("publish.due.title", title));
        });
        players.forEach(player -> headings.add(heading.apply("publish.subject.brief", player)));
        headings.add(key(narrator.say("publish.heading.writing-orders")));
    }

    /** Marks Herald's lines as quoted. A line is Herald's if one of Herald's posts has it with the same line before or after it. */
    List<Line> mark(List<Line> lines) {
        if (lines.stream().noneMatch(line -> isHeading(line, headings) || isHeading(line, templateHeadings))) {
            return lines;
        }
        List<Line> marked = new ArrayList<>(lines);
        List<String> keys = lines.stream().map(line -> key(line.text())).toList();
        int[] read = IntStream.range(0, lines.size())
                .filter(i -> READ.contains(lines.get(i).role()) && !keys.get(i).isEmpty())
                .toArray();
        List<String> matching = List.of();
        boolean doubtful = false;
        for (int n = 0; n < read.length; n++) {
            Line line = lines.get(read[n]);
            String key = keys.get(read[n]);
            String withLast = (n == 0 ? "?" : keys.get(read[n - 1])) + key;
            String next = n + 1 == read.length ? "?" : keys.get(read[n + 1]);
            boolean heralds = matching.stream().anyMatch(post -> post.contains(withLast) || post.contains(key + next));
            if (!heralds && (isHeading(line, headings) || isHeading(line, templateHeadings))) {
                matching = posts().stream().filter(post -> post.contains(key)).toList();
                doubtful = isHeading(line, headings);
                heralds = true;
            }
            marked.set(
                    read[n],
                    heralds
                            ? new Line(line.text(), Role.QUOTED)
                            : doubtful ? line.changing(Role.OWN, Role.DOUBTFUL) : line);
            // The quoted post ends here, unless another matching post continues with the next line.
            if (matching.stream().anyMatch(post -> post.endsWith(withLast))
                    && matching.stream().noneMatch(post -> post.contains(withLast + next))) {
                matching = List.of();
                doubtful = false;
                marked.replaceAll(HeraldPosts::asMap);
            }
        }
        return marked;
    }

    /** Marks a picture as harmless. A picture that comes with a whole post of Herald's is taken to be that post's map. */
    private static Line asMap(Line line) {
        return line.role() == Role.ATTACHMENT && PICTURE.matcher(line.text()).matches()
                ? new Line(line.text(), Role.HARMLESS_ATTACHMENT)
                : line;
    }

    /** Whether the line is one of the headings. In a long post, the heading is followed by a comma and the part's number. */
    private static boolean isHeading(Line line, Set<String> among) {
        int comma = line.text().lastIndexOf(',');
        return among.contains(key(line.text()))
                || (comma > 0 && among.contains(key(line.text().substring(0, comma))));
    }

    private List<String> posts() {
        if (posts == null) {
            try (Stream<Path> files = Files.isDirectory(output) ? Files.walk(output) : Stream.empty()) {
                posts = files.filter(file -> file.toString().matches(".*\\.(bbcode|md)") && Files.isRegularFile(file))
                        .map(HeraldPosts::letters)
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return posts;
    }

    /**
     * Returns a post's normalised text. An order template's draft orders are left out, since they are the player's own once he sends them
     * back.
     */
    private static String letters(Path post) {
        String text = Parser.unescapeEntities(TextFiles.read(post), false);
        return Stream.of(DRAFTS.split(text, post.toString().matches(".*-template\\.\\w+") ? 2 : 1))
                .map(HeraldPosts::key)
                .collect(Collectors.joining("|"));
    }

    private static String key(String text) {
        return String.join(
                "",
                Spelling.words(
                        text.indexOf('[') < 0 ? text : MARKUP.matcher(text).replaceAll("")));
    }
}
