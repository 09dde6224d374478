package herald.inbox;

import herald.engine.SourceMark;
import herald.engine.TimeRange;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.inbox.Submission.Authority;
import herald.inbox.Submission.Item;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Imports saved messages for the open step. Each line becomes a row, an open question or a skipped line. */
public final class Inbox {
    private Inbox() {}

    public static ImportResult read(List<Path> files, ImportContext context, Narrator narrator, Faults faults)
            throws IOException {
        OrderLikeness likeness = new OrderLikeness(context);
        MessageExtractor extractor = new MessageExtractor(context, PlayerForms.of(context, narrator), likeness, faults);
        LineClassifier classifier = new LineClassifier(context, likeness);
        List<Submission> submissions = extractor.read(files).stream()
                .flatMap(message -> classifier.classify(message).stream())
                .sorted(Comparator.comparing(submission -> submission.sent().sortKey()))
                .toList();

        ImportSheet sheet = new ImportSheet(context, narrator);
        StepFilter steps = new StepFilter(context, sheet);
        SenderCheck senders = new SenderCheck(context, sheet, likeness);
        OrderImport orders = new OrderImport(context.times(), sheet);
        ResultImport results = new ResultImport(context, sheet);
        List<Submission> unconfirmed = new ArrayList<>();
        for (Submission classified : submissions) {
            Submission whole = withAppendedLinesJudged(classified, sheet, likeness);
            Submission submission = whole.with(whole.items().stream()
                    .filter(item -> !item.kind().isIrrelevant())
                    .toList());
            if (!steps.admits(submission)) {
                continue;
            }
            listIrrelevantLines(whole, sheet);
            if (submission.authority() != Authority.CONFIRMED) {
                unconfirmed.add(submission);
            } else if (senders.isStillNeeded(submission)) {
                if (context.spec().takesOrders()) {
                    orders.add(submission, steps.linesSeenBefore(submission));
                } else {
                    results.add(submission);
                }
            }
        }
        results.finish();
        unconfirmed.stream().filter(submission -> !submission.items().isEmpty()).forEach(senders::askOrSkip);
        askAboutMissingPages(extractor.pages(), context.times(), sheet);
        return sheet.result();
    }

    /**
     * Sorts out the lines of an appended older mail, inside or under which a player may have written. Such a line is doubtful if it would
     * add to his orders, and is otherwise dropped as part of the older mail.
     */
    private static Submission withAppendedLinesJudged(
            Submission submission, ImportSheet sheet, OrderLikeness likeness) {
        List<Item> items = new ArrayList<>(submission.items());
        if (!items.removeIf(item -> item.kind() == Submission.Kind.APPENDED)) {
            return submission;
        }
        List<String> own = submission.readableLines();
        List<String> appended = submission.items().stream()
                .filter(item -> item.kind() == Submission.Kind.APPENDED)
                .map(Item::text)
                .filter(line -> !own.contains(line) && !sheet.history().holds(line))
                .collect(Collectors.toCollection(ArrayList::new));
        PlayerId player = submission.player();
        if (!own.isEmpty() && player != null) {
            appended.retainAll(likeness.legal(
                    Stream.concat(own.stream(), appended.stream()).toList(), player));
        }
        if (!appended.isEmpty()) {
            items.add(new Item(String.join("\n", appended), Submission.Kind.DOUBTFUL));
        }
        return submission.with(items);
    }

    private static void listIrrelevantLines(Submission submission, ImportSheet sheet) {
        submission.items().stream()
                .filter(item -> item.kind().isIrrelevant())
                .collect(Collectors.groupingBy(
                        Item::kind, TreeMap::new, Collectors.mapping(Item::text, Collectors.joining("\n"))))
                .forEach((kind, lines) -> sheet.skip(submission.message(), lines, Message.of("inbox.skip", kind)));
    }

    /** Asks if pages of the thread are missing. That cannot matter if the given pages run from an old post to the thread's end. */
    private static void askAboutMissingPages(List<ForumPage> pages, SentTimes times, ImportSheet sheet) {
        pages.stream().max(Comparator.comparingInt(ForumPage::pagesInThread)).ifPresent(longest -> {
            int length = longest.pagesInThread();
            int firstNeeded = pages.stream()
                    .filter(page -> page.posts().stream().anyMatch(post -> times.isOld(times.of(post))))
                    .mapToInt(ForumPage::number)
                    .max()
                    .orElse(1);
            // A private message does not count as a page of the thread, and a page that was saved twice counts once.
            long given = pages.stream()
                    .filter(page -> page.pagesInThread() > 1 || length == 1)
                    .filter(page -> firstNeeded == 1 || page.number() >= firstNeeded)
                    .map(page -> page.posts().stream().findFirst().map(InboundMessage::id))
                    .distinct()
                    .count();
            Submission thread = new Submission(
                    InboundMessage.unsigned(longest.file(), InboundMessage.Kind.PASTED, "", List.of()),
                    null,
                    Authority.WHOSE,
                    TimeRange.notGiven(Instant.MAX),
                    List.of());
            SourceMark question = SourceMark.of(List.of("pages"), List.of(Integer.toString(length)));
            if (given > length - firstNeeded) {
                sheet.withdrawQuestion(thread, question);
            } else {
                sheet.ask(
                        thread,
                        question,
                        Message.of("inbox.page.more").with("pages", length).with("given", (int) given));
            }
        });
    }
}
