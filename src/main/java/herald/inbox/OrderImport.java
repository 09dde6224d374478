package herald.inbox;

import herald.engine.OpenQuestions.Status;
import herald.engine.OrderRows;
import herald.engine.SourceMark;
import herald.engine.TimeRange;
import herald.game.text.Message;
import herald.inbox.ImportHistory.Entry;
import herald.inbox.Submission.Item;
import herald.inbox.Submission.Kind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes the rows for a step of orders, and leaves out those that an earlier import of the same message made. */
final class OrderImport {
    private final SentTimes times;
    private final ImportSheet sheet;

    /** For each file, the messages that it has shown so far, by their marks. */
    private final Map<String, Set<String>> shown = new HashMap<>();

    OrderImport(SentTimes times, ImportSheet sheet) {
        this.times = times;
        this.sheet = sheet;
    }

    /**
     * Adds the rows and questions for a submission.
     *
     * @param seenBefore the submission's lines that were imported for an earlier step
     */
    void add(Submission submission, List<String> seenBefore) {
        SourceMark mark = submission.mark();
        List<Entry> previous = sheet.history().ofMessage(mark).stream()
                .filter(entry -> entry.status() == Status.USED && !entry.lines().isEmpty())
                .toList();
        askAboutMissingQuestions(submission, previous);
        boolean unchanged = isUnchanged(submission, previous);
        Optional<TimeRange> older = olderVersion(mark, previous, unchanged).map(sheet::timeOf);
        Optional<TimeRange> edit = older.flatMap(imported -> times.ofEditAfter(imported, submission.message()));
        Set<String> shownHere = shown.computeIfAbsent(submission.message().file(), any -> new HashSet<>());
        shownHere.add(mark.message());
        List<Entry> otherView =
                previous.stream().allMatch(Entry::asked) ? fromAnotherView(submission, shownHere) : List.of();
        Optional<Entry> copied = otherView.stream()
                .filter(entry -> entry.mark().content().equals(mark.content()))
                .findFirst();
        copied.ifPresent(entry -> shownHere.add(entry.mark().message()));
        boolean changed = older.isPresent()
                || (!otherView.isEmpty() && !submission.message().hasOwnId());
        Submission current = submission.with(edit.orElseGet(
                () -> changed ? times.ofUnmarkedChange(submission.message(), submission.sent()) : submission.sent()));
        if (unchanged || copied.isPresent()) {
            sheet.refineTime(current, mark);
            submission.items().stream()
                    .filter(item -> item.kind() != Kind.READABLE)
                    .forEach(item -> sheet.ask(submission, item));
            return;
        }
        addNewLines(current, mark, previous, seenBefore, edit.isPresent());
    }

    /** Adds the lines that no earlier import has taken, and withdraws or asks about those that have gone. */
    private void addNewLines(
            Submission current, SourceMark mark, List<Entry> previous, List<String> seenBefore, boolean markedEdit) {
        List<String> entered = new ArrayList<>();
        List<String> voided = new ArrayList<>();
        if (sheet.replacesEarlierOrders(current)) {
            sheet.addOrder(current, mark, OrderRows.CANCEL);
        } else {
            entered.addAll(standing(previous.stream().filter(entry -> !entry.voided())));
            previous.stream().filter(Entry::voided).forEach(entry -> voided.addAll(entry.lines()));
            withdrawMissingLines(current, previous, markedEdit);
        }
        List<String> old = new ArrayList<>(seenBefore);
        if (!old.isEmpty()) {
            askAbout(current, old, "inbox.ask.repeated");
        }
        int taken = 0;
        for (Item item : current.items()) {
            if (item.kind() != Kind.READABLE) {
                sheet.ask(current, item);
            } else if (old.remove(item.text())) {
                entered.remove(item.text());
            } else if (entered.remove(item.text())) {
                sheet.skip(current.message(), item.text(), Message.of("inbox.skip.known"));
            } else if (voided.remove(item.text())) {
                askAbout(current, List.of(item.text()), "inbox.ask.voided");
            } else {
                sheet.addOrder(current, mark, item.text());
                taken++;
            }
        }
        sheet.count(current, taken);
    }

    /**
     * Whether these lines match the last import of the message, or its last import from this file, since a folder may hold an older copy of
     * a page beside a newer one. Any other return to earlier lines means that the player has changed his mind.
     */
    private static boolean isUnchanged(Submission submission, List<Entry> previous) {
        String source = ImportSheet.source(submission.message()) + "#";
        List<Entry> orders = previous.stream().filter(entry -> !entry.asked()).toList();
        return Stream.of(
                        orders,
                        orders.stream()
                                .filter(entry -> entry.source().startsWith(source))
                                .toList())
                .anyMatch(rows ->
                        !rows.isEmpty() && rows.get(rows.size() - 1).mark().equals(submission.mark()));
    }

    /** The last version of the message that was imported before this one. */
    private static Optional<SourceMark> olderVersion(SourceMark mark, List<Entry> previous, boolean unchanged) {
        List<SourceMark> versions = previous.stream()
                .filter(entry -> !entry.asked())
                .map(Entry::mark)
                .toList();
        int older = unchanged ? versions.lastIndexOf(mark) : versions.size() - 1;
        while (unchanged && older >= 0 && versions.get(older).equals(mark)) {
            older--;
        }
        return older < 0 ? Optional.empty() : Optional.of(versions.get(older));
    }

    /**
     * Finds the rows of the same post from another view. A thread, its print view and a pasted copy give one post different ids, but the
     * same sender and minute.
     */
    private List<Entry> fromAnotherView(Submission submission, Set<String> shownHere) {
        String source = ImportSheet.source(submission.message()) + "#";
        long minute = minute(submission.sent());
        return submission.sent().earliest().equals(Instant.MIN)
                        || submission.readableLines().isEmpty()
                        || submission.message().sender().isEmpty()
                ? List.of()
                : sheet.history().ofSender(submission.message().sender()).stream()
                        .filter(entry -> !entry.source().startsWith(source)
                                && !shownHere.contains(entry.mark().message())
                                && minute(sheet.timeOf(entry.mark())) == minute)
                        .toList();
    }

    private static long minute(TimeRange sent) {
        return sent.earliest().getEpochSecond() / 60;
    }

    /** The lines of these rows that no later one of them has withdrawn. */
    private static List<String> standing(Stream<Entry> rows) {
        List<String> lines = new ArrayList<>();
        rows.flatMap(entry -> entry.lines().stream()).forEach(line -> {
            if (OrderRows.cancels(line)) {
                lines.clear();
            } else {
                OrderRows.withdrawn(line).ifPresentOrElse(lines::remove, () -> lines.add(line));
            }
        });
        return lines;
    }

    /** Asks about lines that the moderator accepted in answer to a question, and that have since been edited out of their post. */
    private void askAboutMissingQuestions(Submission submission, List<Entry> previous) {
        if (submission.message().edited().isEmpty()) {
            return;
        }
        for (Entry entry : previous) {
            if (entry.asked()
                    && submission.items().stream().map(submission::mark).noneMatch(entry.mark()::equals)) {
                entry.lines().stream()
                        .filter(line -> !submission.lines().contains(line))
                        .forEach(line -> askWhetherWithdrawn(submission, line));
            }
        }
    }

    /**
     * Withdraws the lines that an edit has removed from a post. If the edit is not marked, or the moderator has changed the rows, Herald
     * cannot be sure and asks. A second paste is a separate message, so it raises a question only if it repeats part of the first: a
     * repeated line may be a copy, or may be meant to count again.
     */
    private void withdrawMissingLines(Submission submission, List<Entry> previous, boolean markedEdit) {
        List<Entry> taken = previous.stream()
                .filter(entry -> !entry.asked() && !entry.voided())
                .toList();
        List<String> before = standing(taken.stream());
        List<String> missing = new ArrayList<>(before);
        submission.readableLines().forEach(missing::remove);
        if (missing.isEmpty()) {
            return;
        }
        if (submission.message().id().isEmpty()) {
            List<String> repeated = submission.readableLines().stream()
                    .filter(line -> before.contains(line) && !OrderRows.saysDone(line))
                    .toList();
            if (!repeated.isEmpty()) {
                askAbout(submission, repeated, "inbox.ask.overlap");
            }
        } else if (markedEdit && taken.get(taken.size() - 1).mark().equals(submission.mark(before))) {
            missing.forEach(line -> sheet.addOrder(submission, submission.mark(), OrderRows.WITHDRAW + line));
        } else {
            missing.forEach(line -> askWhetherWithdrawn(submission, line));
        }
    }

    private void askWhetherWithdrawn(Submission submission, String line) {
        sheet.ask(
                submission.with(List.of()),
                submission.mark(List.of("missing", line)),
                Message.of("inbox.skip.vanished").with("text", line));
    }

    private void askAbout(Submission submission, List<String> lines, String why) {
        sheet.ask(
                submission.with(lines.stream()
                        .map(line -> new Item(line, Kind.READABLE))
                        .toList()),
                submission.mark(Stream.concat(Stream.of(why), lines.stream()).toList()),
                Message.of(why));
    }
}
