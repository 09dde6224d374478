package herald.inbox;

import herald.engine.OpenQuestions;
import herald.engine.OpenQuestions.Status;
import herald.engine.SourceMark;
import herald.game.battle.BattleSheet;
import herald.game.battle.ResultLine;
import herald.game.report.Battle;
import herald.game.table.Column;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.inbox.Submission.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the rows for a step of results. Reports of one battle that differ become open questions. */
final class ResultImport {
    /**
     * One player's report of a battle.
     *
     * @param from the submission, with the report as its only line
     */
    private record BattleReport(Submission from, SourceMark mark, Map<Column, String> cells) {}

    private final TableSpec spec;
    private final Column subject;
    private final List<Battle> battles;
    private final List<Row> entered;
    private final ImportSheet sheet;
    private final Map<String, List<BattleReport>> reportsByBattle = new LinkedHashMap<>();

    ResultImport(ImportContext context, ImportSheet sheet) {
        this.spec = context.spec().sheet();
        this.subject = spec.key().get(0);
        this.battles = context.opening().notices().all(Battle.class);
        this.sheet = sheet;
        OpenQuestions questions = new OpenQuestions(context.entered());
        this.entered = context.entered().stream()
                .filter(row -> questions.status(row) == Status.USED)
                .toList();
    }

    void add(Submission submission) {
        for (Item item : submission.items()) {
            SourceMark mark = submission.mark(item);
            if (item.kind() != Submission.Kind.READABLE) {
                sheet.ask(submission, item);
            } else if (!sheet.history().hasQuestion(mark, Status.SKIPPED)) {
                read(submission.with(List.of(item)), mark, item.text());
            }
        }
    }

    /** Writes a row for each battle, once all the reports have been added. */
    void finish() {
        reportsByBattle.forEach(this::write);
    }

    private void read(Submission from, SourceMark mark, String line) {
        Reading<Map<Column, String>> reading = ResultLine.read(line, spec);
        if (reading instanceof Reading.Unread<Map<Column, String>> unread) {
            sheet.ask(from, mark, Message.of("inbox.skip.bad-result").with("why", unread.why()));
            return;
        }
        Map<Column, String> cells = reading.found().orElseThrow();
        String name = cells.getOrDefault(subject, "");
        boolean arranged = name.isEmpty() && takesArrangedGames();
        PlayerId player = Objects.requireNonNull(from.player());
        Optional<Battle> battle =
                battles.stream().filter(one -> Spelling.same(one.id(), name)).findFirst();
        if (cells.keySet().stream().noneMatch(column -> column.is(Column.Trait.ANSWER))) {
            sheet.skip(from.message(), line, Message.of("inbox.skip.blank-result"));
        } else if (arranged) {
            // Two players may meet twice, so a second report that differs is asked about and never taken for a
            // correction.
            reportsByBattle
                    .computeIfAbsent(key(column -> cells.getOrDefault(column, "")), any -> new ArrayList<>())
                    .add(new BattleReport(from, mark, cells));
        } else if (battle.isEmpty() && !battles.isEmpty()) {
            List<String> open = battles.stream().map(Battle::id).toList();
            sheet.ask(
                    from,
                    mark,
                    Message.of("inbox.skip.no-battle").with("battles", Listing.ofWords(Listing.Joint.OR, open)));
        } else if (battle.isPresent()
                && battle.get().sides().stream().noneMatch(side -> player.equals(side.player()))) {
            sheet.skipWithWarning(
                    from.message(),
                    line,
                    Message.of("inbox.skip.not-his-battle").with("player", player));
        } else {
            List<BattleReport> reports = reportsByBattle.computeIfAbsent(Spelling.key(name), any -> new ArrayList<>());
            reports.removeIf(earlier -> corrects(from, earlier.from()));
            reports.add(new BattleReport(from, mark, cells));
        }
    }

    /** Whether any two players may report a game, in which case the sides are answers too. */
    private boolean takesArrangedGames() {
        return spec.column(BattleSheet.ATTACKER.name())
                .filter(column -> column.is(Column.Trait.ANSWER))
                .isPresent();
    }

    /** Returns the key that identifies a battle: its id, or else its two sides in either order. */
    private String key(Function<Column, String> cells) {
        return !cells.apply(subject).isEmpty() || !takesArrangedGames()
                ? Spelling.key(cells.apply(subject))
                : Stream.of(BattleSheet.ATTACKER, BattleSheet.DEFENDER)
                        .flatMap(side -> spec.column(side.name()).stream())
                        .map(cells)
                        .map(Spelling::key)
                        .sorted()
                        .collect(Collectors.joining(" v "));
    }

    /** A player's report replaces his own earlier one, but only if it is certainly the later of the two. */
    private static boolean corrects(Submission later, Submission earlier) {
        return Objects.equals(later.player(), earlier.player())
                && (later.message().equals(earlier.message())
                        || later.sent().earliest().isAfter(earlier.sent().latest()));
    }

    private void write(String battle, List<BattleReport> reports) {
        Map<Column, String> agreed = new LinkedHashMap<>();
        entered.stream()
                .filter(row -> key(row::text).equals(battle))
                .forEach(row -> spec.columns().forEach(column -> agreed.put(column, row.text(column))));
        boolean isEntered = !agreed.isEmpty();
        List<Message> clashes = new ArrayList<>();
        reports.forEach(report -> report.cells().forEach((column, value) -> {
            String other = agreed.putIfAbsent(column, value);
            if (other != null && differ(column, other, value)) {
                clashes.add(Message.of("inbox.skip.clash")
                        .with("column", column.name())
                        .with("one", other)
                        .with("other", value));
            }
        }));
        if (!clashes.isEmpty()) {
            Message why = Message.of(isEntered ? "inbox.skip.differs-from-sheet" : "inbox.skip.reports-differ")
                    .with("clashes", Listing.of(Listing.Joint.SEMICOLON, clashes));
            reports.forEach(report -> sheet.ask(report.from(), report.mark(), why));
        } else if (isEntered) {
            reports.forEach(report ->
                    sheet.skip(report.from().message(), report.from().lines().get(0), Message.of("inbox.skip.known")));
        } else if (reports.stream().noneMatch(report -> sheet.history().has(report.mark()))) {
            sheet.addResult(reports.get(0).from(), reports.get(0).mark(), agreed);
            reports.forEach(report -> sheet.count(report.from(), 1));
        }
    }

    private static boolean differ(Column column, String one, String other) {
        return !column.is(Column.Trait.COSMETIC)
                && !column.name().equals(BattleSheet.REPORT.name())
                && !(one.isEmpty() && !column.is(Column.Trait.ANSWER))
                && !items(one).equals(items(other));
    }

    /** Splits a list into sorted items, so that the same losses match in any order. */
    private static List<String> items(String value) {
        return Stream.of(value.split(",")).map(Spelling::key).sorted().toList();
    }
}
