package herald.engine;

import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.Message;
import herald.game.text.Moment;
import herald.game.text.PlayerId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks for the time of an imported message wherever that time would affect the result. The check runs when the step is played, because the
 * deadline, the settings and the other sheets can all change after an import.
 */
public final class UncertainTimes {
    /**
     * A rival is another message of the same player that may have come before or after this one. Each rival costs a trial of the step, so
     * above this number Herald asks for the time without trying.
     */
    private static final int MOST_RIVALS = 20;

    private final Map<SourceMark, TimeRange> times = new HashMap<>();

    /**
     * One message from a player.
     *
     * @param file the part of {@code Source} that names the sender and the file
     */
    private record PlayerMessage(PlayerId player, Optional<SourceMark> mark, String file, TimeRange sent) {
        /**
         * Whether two messages of one player may have come in either order. Messages in one file that show the same minute or day are
         * listed in the order in which they came, so their order is known.
         */
        boolean mayBeEitherSideOf(PlayerMessage other) {
            return player.equals(other.player)
                    && !mark.map(SourceMark::message).equals(other.mark.map(SourceMark::message))
                    && !sent.canBeOrderedWith(other.sent)
                    && !(sent.equals(other.sent) && sent.isBounded() && file.equals(other.file));
        }
    }

    /**
     * Collects the times of the messages.
     *
     * @param rows all the rows of the step's sheets, with {@code Received} as ISO instants
     */
    public UncertainTimes(List<Row> rows) {
        Map<SourceMark, String> files = new HashMap<>();
        for (Row row : rows) {
            SourceMark.on(row).ifPresent(mark -> {
                // Orders that a later sheet repeats were sent again, so the time of the first sending no longer
                // applies.
                if (row.has(Common.ORDER)
                        && !row.at().file().equals(files.put(mark, row.at().file()))) {
                    times.remove(mark);
                }
                written(row)
                        .ifPresent(time ->
                                times.merge(mark, time, (one, other) -> other.isNarrowerThan(one) ? other : one));
            });
        }
    }

    /** The most exact time that any row of the message gives, so that {@code Received} need be filled in only once. */
    public Optional<TimeRange> of(SourceMark mark) {
        return Optional.ofNullable(times.get(mark));
    }

    Optional<TimeRange> of(Row row) {
        return row.has(Common.RECEIVED) || !row.has(Common.POSSIBLE_TIME)
                ? written(row)
                : SourceMark.on(row).flatMap(this::of).or(() -> written(row));
    }

    private static Optional<TimeRange> written(Row row) {
        return row.cell(Common.RECEIVED)
                .filled()
                .map(cell -> TimeRange.exactly(Instant.parse(cell.text())))
                .or(() -> row.cell(Common.POSSIBLE_TIME).filled().map(cell -> TimeRange.parse(cell.text())));
    }

    /**
     * Reports each message that may be late, or whose order relative to another message of its player would matter.
     *
     * @param lines the lines that are neither void nor certainly late
     * @param deadline null if late orders are accepted
     * @param playsAlike tests whether the step comes out the same with the lines in a different order
     */
    static void check(
            List<OrderLine> lines, @Nullable Instant deadline, Predicate<List<OrderLine>> playsAlike, Faults faults) {
        Map<PlayerMessage, List<OrderLine>> messages = new LinkedHashMap<>();
        for (OrderLine line : lines) {
            TimeRange sent = line.sent();
            if (sent != null && !OrderRows.saysDone(line.order().text())) {
                messages.computeIfAbsent(
                                new PlayerMessage(
                                        line.order().player(),
                                        SourceMark.on(line.row()),
                                        line.row().text(Common.SOURCE).split("#", 2)[0],
                                        sent),
                                any -> new ArrayList<>())
                        .add(line);
            }
        }
        // A moderator who catches up a game from pastes alone judges lateness himself, as with rows that he types.
        boolean anyTimed =
                messages.keySet().stream().anyMatch(message -> message.sent().given());
        messages.forEach((message, own) -> {
            TimeRange sent = message.sent();
            if (deadline != null
                    && sent.straddles(deadline)
                    && (anyTimed || !sent.latest().equals(Instant.MAX))) {
                ask(own.get(0), Message.of("inbox.open.late").with("deadline", new Moment(deadline)), faults);
            } else if (!sent.isExact()) {
                List<List<OrderLine>> rivals = messages.entrySet().stream()
                        .filter(other -> other.getKey().mayBeEitherSideOf(message)
                                && !texts(other.getValue()).equals(texts(own)))
                        .map(Map.Entry::getValue)
                        .toList();
                rivals.stream()
                        .filter(rival -> rivals.size() > MOST_RIVALS || !playsAlike.test(movedPast(rival, own, lines)))
                        .findFirst()
                        .map(rival -> rival.get(0).order())
                        .ifPresent(rival -> ask(
                                own.get(0),
                                Message.of("inbox.open.order")
                                        .with("other", rival.text())
                                        .with("where", rival.at().toString()),
                                faults));
            }
        });
    }

    /** The lines with one message moved to the other side of its rival. */
    private static List<OrderLine> movedPast(List<OrderLine> rival, List<OrderLine> message, List<OrderLine> lines) {
        boolean before = lines.indexOf(message.get(0)) < lines.indexOf(rival.get(0));
        List<OrderLine> moved = new ArrayList<>(lines);
        moved.removeAll(message);
        moved.addAll(
                before ? moved.lastIndexOf(rival.get(rival.size() - 1)) + 1 : moved.indexOf(rival.get(0)), message);
        return moved;
    }

    private static List<String> texts(List<OrderLine> lines) {
        return lines.stream().map(line -> line.order().text()).toList();
    }

    private static void ask(OrderLine line, Message doubt, Faults faults) {
        faults.add(
                line.row().cell(Common.RECEIVED).at(),
                Message.of("inbox.open.time")
                        .with("text", line.order().text())
                        .with("doubt", doubt)
                        .with("note", line.row().text(Common.NOTE)));
    }
}
