package herald.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.Step;
import herald.game.text.Spelling;
import herald.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/**
 * The file {@code .herald-forms}, which lists the latest forms that Herald has written for steps.
 *
 * @param entries the oldest first
 */
record FormLog(CampaignFolder folder, List<Entry> entries) {
    private static final String FILE = ".herald-forms";

    /** The log keeps several entries, so that an interrupted run does not make a form look edited. */
    private static final int MOST_ENTRIES = 10;

    private static final Pattern LINE =
            Pattern.compile("turn-(\\d{1,6})/(.+) (\\p{XDigit}{32}) (\\p{XDigit}{32})(?: for (.+))?");

    /**
     * One form that Herald wrote.
     *
     * @param bytes the digest of the file as Herald wrote it
     * @param content the digest of what the form asked
     * @param campaign the name that the campaign's folder had then; blank if that was not noted
     */
    record Entry(Step step, String bytes, String content, String campaign) {
        static Entry of(Matcher line) {
            Step step = new Step(Integer.parseInt(line.group(1)), line.group(2));
            return new Entry(step, line.group(3), line.group(4), Objects.requireNonNullElse(line.group(5), ""));
        }

        String line() {
            return step + " " + bytes + " " + content + (campaign.isEmpty() ? "" : " for " + campaign) + "\n";
        }
    }

    /** Reads the log and skips malformed lines. That is safe, because a missing entry only makes Herald leave a form alone. */
    static FormLog read(CampaignFolder folder) {
        Path file = folder.root().resolve(FILE);
        String text = Files.isRegularFile(file) ? new String(Uncheck.apply(Files::readAllBytes, file), UTF_8) : "";
        return new FormLog(
                folder,
                text.lines()
                        .map(LINE::matcher)
                        .filter(Matcher::matches)
                        .map(Entry::of)
                        .toList());
    }

    List<Entry> of(Step step) {
        return entries.stream().filter(entry -> entry.step().equals(step)).toList();
    }

    int latestTurn() {
        return entries.stream().mapToInt(entry -> entry.step().turn()).max().orElse(0);
    }

    /**
     * Whether the log shows that no form for the step was made here under that campaign name, which may be an earlier name of the folder.
     * Forms for rulings and dice are not logged, so they are checked against all names in the log, if it reaches back far enough.
     */
    boolean rulesOut(Step step, String campaign, Step first) {
        boolean covered = entries.stream()
                .anyMatch(entry ->
                        entry.step().turn() < step.turn() || entry.step().equals(first));
        List<Entry> made = of(step).isEmpty() && covered ? entries : of(step);
        return !made.isEmpty()
                && made.stream()
                        .noneMatch(entry -> entry.campaign().isEmpty() || Spelling.same(entry.campaign(), campaign));
    }

    void add(Entry entry) throws IOException {
        List<Entry> kept = new ArrayList<>(entries);
        kept.remove(entry);
        kept.add(entry);
        String text = kept.subList(Math.max(0, kept.size() - MOST_ENTRIES), kept.size()).stream()
                .map(Entry::line)
                .collect(Collectors.joining());
        AtomicFile.write(folder.root().resolve(FILE), text.getBytes(UTF_8));
    }
}
