package herald.inbox;

import herald.engine.OpenQuestions.Status;
import herald.engine.OrderRows;
import herald.engine.SourceMark;
import herald.engine.TimeRange;
import herald.engine.UncertainTimes;
import herald.game.battle.ResultLine;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Fault;
import herald.game.table.Location;
import herald.game.table.TableSpec;
import herald.game.table.TableWriter;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.inbox.Submission.Item;
import herald.inbox.Submission.Kind;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Collects the rows, the open questions and the skipped lines of the sheet that an import writes. */
final class ImportSheet {
    private static final int LONGEST_QUOTATION = 300;

    private final ImportContext context;
    private final Narrator narrator;
    private final boolean takesOrders;
    private final TableWriter rows;
    private final ImportHistory history;
    private final UncertainTimes times;
    private final List<SkippedLine> skipped = new ArrayList<>();
    private final SortedMap<PlayerId, Integer> counts = new TreeMap<>();
    private final Set<Fault> warnings = new LinkedHashSet<>();
    private final Map<SourceMark, TimeRange> newTimes = new HashMap<>();
    private int questions;

    ImportSheet(ImportContext context, Narrator narrator) {
        this.context = context;
        this.narrator = narrator;
        TableSpec spec = context.spec().sheet();
        takesOrders = context.spec().takesOrders();
        // A sheet of results is wide, so its questions go to the left, where the moderator sees them.
        TableSpec first = takesOrders
                ? spec
                : TableSpec.of(spec.name(), spec.role(), spec.key().get(0), Common.QUESTION, Common.ANSWER);
        rows = new TableWriter(first.with(spec.columns().toArray(Column[]::new)).with(Common.SOURCE));
        history = new ImportHistory(context.entered());
        context.asked().forEach(history::addAsked);
        times = new UncertainTimes(takesOrders ? context.entered() : List.of());
    }

    /** The open step's imported rows, including those on this sheet. */
    ImportHistory history() {
        return history;
    }

    /** When the rows with that mark were sent. */
    TimeRange timeOf(SourceMark mark) {
        return Optional.ofNullable(newTimes.get(mark)).or(() -> times.of(mark)).orElse(TimeRange.UNKNOWN);
    }

    void addOrder(Submission from, SourceMark mark, String order) {
        startRow(from, mark, List.of(order), false);
    }

    void addResult(Submission from, SourceMark mark, Map<Column, String> cells) {
        startRow(from, mark, List.of(), false);
        cells.forEach(rows::set);
    }

    /** Counts the lines that were taken, and warns if their time is not exact. */
    void count(Submission from, int lines) {
        PlayerId player = from.player();
        if (player != null && lines > 0) {
            counts.merge(player, lines, Integer::sum);
            if (takesOrders && from.sent().given() && !from.sent().isExact()) {
                warn(
                        from.message().file(),
                        Message.of("inbox.doubt")
                                .with("player", player)
                                .with("doubt", context.times().doubt(from.message(), from.sent())));
            }
        }
    }

    boolean hasLinesFrom(PlayerId player) {
        return counts.containsKey(player);
    }

    /** Asks about a line that Herald could not take as it stands. */
    void ask(Submission from, Item item) {
        ask(from.with(List.of(item)), from.mark(item), Message.of("inbox.skip", item.kind()));
    }

    /** Asks about all the submission's lines, unless the question with that mark has been asked before. */
    void ask(Submission about, SourceMark mark, Message why) {
        if (history.has(mark)) {
            return;
        }
        if (takesOrders || about.items().isEmpty()) {
            addQuestion(about, mark, why);
        } else {
            // A sheet of results has room for one result in each row.
            about.items().forEach(item -> addQuestion(about.with(List.of(item)), mark, why));
        }
    }

    /** Asks about a whole message. If it would replace the player's earlier orders, the row says so. */
    void askAboutMessage(Submission about, SourceMark mark, Message why) {
        List<Item> items = new ArrayList<>(about.items());
        if (replacesEarlierOrders(about)) {
            items.add(0, new Item(OrderRows.CANCEL, Kind.READABLE));
        }
        ask(about.with(items), mark, why);
    }

    /** A bare "done" completes a player's orders, so it does not replace them. */
    boolean replacesEarlierOrders(Submission submission) {
        return takesOrders
                && context.replaces()
                && submission.readableLines().stream().anyMatch(line -> !Spelling.same(line, "done"));
    }

    /** Withdraws an open question that this import has settled. */
    void withdrawQuestion(Submission about, SourceMark mark) {
        if (history.hasQuestion(mark, Status.OPEN)) {
            addRemark(about, mark, "inbox.note.answered");
        }
    }

    /** Records a more exact time for rows that were imported before, as {@code --zone} can give. */
    void refineTime(Submission from, SourceMark mark) {
        if (times.of(mark).filter(from.sent()::isNarrowerThan).isPresent()) {
            addRemark(from, mark, "inbox.note.time");
        }
    }

    void skip(InboundMessage message, String line, Message why) {
        skipped.add(new SkippedLine(message.file(), message.sender(), line, why, false));
    }

    void skipWithWarning(InboundMessage message, String line, Message why) {
        skipped.add(new SkippedLine(message.file(), message.sender(), line, why, true));
        warn(
                message.file(),
                Message.of("inbox.flagged")
                        .with("sender", message.sender())
                        .with("text", shortened(line))
                        .with("why", why));
    }

    ImportResult result() {
        return new ImportResult(rows.table(), List.copyOf(skipped), counts, questions, List.copyOf(warnings));
    }

    private void addQuestion(Submission about, SourceMark mark, Message why) {
        List<String> lines = about.items().stream()
                .filter(item -> item.kind() != Kind.ATTACHMENT)
                .map(Item::text)
                .toList();
        List<String> attachments = new ArrayList<>(about.lines());
        attachments.removeAll(lines);
        String words = shortened(String.join(" / ", lines).replace("\n", " / "));
        Message question = Message.of("inbox.question")
                .with("sender", about.message().sender())
                .with("attachments", String.join(", ", attachments))
                .with("why", why);
        startRow(about, mark, lines, true);
        rows.set(Common.QUESTION, narrator.text(takesOrders ? question : question.with("text", words)));
        if (!takesOrders && lines.size() == 1) {
            ResultLine.read(lines.get(0), context.spec().sheet()).found().ifPresent(cells -> cells.forEach(rows::set));
        }
        questions++;
        // The question is also listed as a skipped line, so that it is not asked again if the moderator deletes its
        // row.
        skipped.add(new SkippedLine(
                about.message().file() + " " + mark,
                about.message().sender(),
                shortened(String.join(" / ", about.lines())),
                Message.of("inbox.skip.asked"),
                false));
        warn(about.message().file(), Message.of("inbox.asked").with("question", question.with("text", words)));
    }

    private void addRemark(Submission about, SourceMark mark, String key) {
        startRow(about, mark, List.of(), false);
        if (context.spec().sheet().column(Common.NOTE.name()).isPresent()) {
            rows.set(Common.NOTE, narrator.say(key));
        }
    }

    private void startRow(Submission from, SourceMark mark, List<String> lines, boolean asked) {
        String source = source(from.message()) + mark;
        rows.row().set(Common.SOURCE, source);
        history.add(new ImportHistory.Entry(mark, source, lines, asked, asked ? Status.OPEN : Status.USED, false));
        if (!takesOrders) {
            return;
        }
        rows.set(Common.PLAYER, from.player()).set(Common.ORDER, String.join("\n", lines));
        TimeRange sent = from.sent();
        newTimes.put(mark, sent);
        if (sent.isExact()) {
            rows.set(
                    Common.RECEIVED,
                    DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                            sent.earliest().truncatedTo(ChronoUnit.SECONDS).atZone(context.zone())));
        } else {
            rows.set(Common.POSSIBLE_TIME, sent.toString());
            if (sent.given()) {
                rows.set(Common.NOTE, narrator.text(context.times().doubt(from.message(), sent)));
            }
        }
    }

    /** The part of {@code Source} before the mark. */
    static String source(InboundMessage message) {
        return (message.sender().isEmpty() ? "" : message.sender() + " in ") + message.file() + " ";
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "…" : text;
    }

    private void warn(String file, Message warning) {
        warnings.add(new Fault(Location.ofFile(file), warning));
    }
}
