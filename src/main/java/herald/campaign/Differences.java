package herald.campaign;

import herald.engine.history.Outcome;
import herald.game.Ending;
import herald.game.Schema;
import herald.game.dice.Roll;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.report.Verdict;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares a step as it would now come out with the step as it was published. Only positions, verdicts and rolls decide
 * whether it differs. If it does, the changed events are listed too, since they explain the change in the game's terms.
 */
final class Differences {
    private final Schema schema;
    private final List<Event> found = new ArrayList<>();

    /** The parts of a verdict that are compared. A change of wording is no difference. */
    private record Ruled(PlayerId player, Value reading, Verdict.Status status) {
        static Ruled of(Verdict verdict) {
            return new Ruled(verdict.player(), verdict.reading(), verdict.status());
        }
    }

    private Differences(Schema schema) {
        this.schema = schema;
    }

    /** Lists the differences, each visible only to the audience of what it quotes. The list is empty if the step is unchanged. */
    static List<Event> between(Outcome was, Outcome now, Schema schema) {
        Differences differences = new Differences(schema);
        differences.orders(was.report().all(Verdict.class), now.report().all(Verdict.class));
        differences.rolls(was.rolls(), now.rolls());
        int told = differences.found.size();
        now.position()
                .all()
                .forEach(table -> was.position().find(table.name()).ifPresent(old -> differences.table(old, table)));
        if (!winners(was).equals(winners(now))) {
            differences.add(
                    Message.of("campaign.changes.ending")
                            .with("how", Optional.ofNullable(now.ending()).map(Ending::how)),
                    Audience.PUBLIC);
        }
        if (differences.found.isEmpty()) {
            return List.of();
        }
        differences.found.addAll(told, events(was, now));
        return differences.found;
    }

    private static Optional<List<PlayerId>> winners(Outcome outcome) {
        return Optional.ofNullable(outcome.ending()).map(Ending::winners);
    }

    private void orders(List<Verdict> was, List<Verdict> now) {
        List<Verdict> gone = without(was, now, Ruled::of);
        for (Verdict verdict : without(now, was, Ruled::of)) {
            Optional<Verdict> old = gone.stream()
                    .filter(one -> one.player().equals(verdict.player())
                            && one.reading().equals(verdict.reading()))
                    .findFirst();
            old.ifPresent(gone::remove);
            Message change = about(old.isPresent() ? "order-changed" : "order-new", verdict)
                    .with("was", old.map(one -> status(one.status())));
            add(change, verdict.audience());
        }
        gone.forEach(verdict -> add(about("order-gone", verdict), verdict.audience()));
    }

    private static Message about(String change, Verdict verdict) {
        return Message.of("campaign.changes." + change)
                .with("player", verdict.player())
                .with("order", verdict.reading())
                .with("status", status(verdict.status()))
                .with("why", Optional.ofNullable(verdict.outcome()));
    }

    private static Message status(Verdict.Status status) {
        return Message.of("campaign.changes.status." + Column.spell(status));
    }

    private void rolls(List<Roll> was, List<Roll> now) {
        Function<Roll, List<?>> counted = roll -> List.of(roll.label(), roll.sides(), roll.value());
        without(was, now, counted).forEach(roll -> add(about("roll-gone", roll), roll.audience()));
        without(now, was, counted).forEach(roll -> add(about("roll-new", roll), roll.audience()));
    }

    private static Message about(String change, Roll roll) {
        return Message.of("campaign.changes." + change)
                .with("label", roll.label())
                .with("value", roll.value());
    }

    private static List<Event> events(Outcome was, Outcome now) {
        List<Event> old = was.report().all(Event.class);
        List<Event> fresh = now.report().all(Event.class);
        return Stream.concat(
                        without(old, fresh, Event::message).stream().map(event -> quoted("event-gone", event)),
                        without(fresh, old, Event::message).stream().map(event -> quoted("event-new", event)))
                .toList();
    }

    private static Event quoted(String change, Event event) {
        return Event.of(event.rule(), Message.of("campaign.changes." + change).with("event", event.message()))
                .seenBy(event.audience());
    }

    /**
     * Compares one table of the position. A position may hold secrets, so only the moderator sees these lines. A column
     * that only one side has was added by a later Herald, and is left out.
     */
    private void table(Table was, Table now) {
        TableSpec spec = schema.table(now.name()).orElse(Common.PLAYERS);
        List<String> shared = now.header().names().stream()
                .filter(name -> was.header().indexOf(name) >= 0
                        && spec.column(name)
                                .filter(column -> column.is(Column.Trait.EXPORT_ONLY))
                                .isEmpty())
                .toList();
        Function<Row, List<String>> cells =
                row -> shared.stream().map(name -> row.typed(name).text()).toList();
        Function<Row, String> key = row -> spec.key().stream().map(row::text).collect(Collectors.joining(", "));
        List<Row> gone = without(was.rows(), now.rows(), cells);
        for (Row row : without(now.rows(), was.rows(), cells)) {
            Optional<Row> old = gone.stream()
                    .filter(one -> key.apply(one).equals(key.apply(row)))
                    .findFirst();
            old.ifPresent(gone::remove);
            if (old.isEmpty()) {
                add(about("row-new", now, describe(row, shared)), Audience.MODERATOR);
                continue;
            }
            for (String column : shared) {
                String before = old.get().typed(column).text();
                String after = row.typed(column).text();
                if (!before.equals(after)) {
                    add(
                            about("cell", now, key.apply(row))
                                    .with("column", column)
                                    .with("was", before)
                                    .with("now", after),
                            Audience.MODERATOR);
                }
            }
        }
        gone.forEach(row -> add(about("row-gone", now, describe(row, shared)), Audience.MODERATOR));
    }

    private static Message about(String change, Table table, String row) {
        return Message.of("campaign.changes." + change)
                .with("table", table.name())
                .with("row", row);
    }

    private static String describe(Row row, List<String> columns) {
        return columns.stream()
                .filter(name -> !row.typed(name).isBlank())
                .limit(4)
                .map(name -> name + " " + row.typed(name).text())
                .collect(Collectors.joining(", "));
    }

    private void add(Message change, Audience audience) {
        found.add(Event.of("", change).seenBy(audience));
    }

    /** Returns the items that have no match in {@code others}. Each of the others can match only one item. */
    private static <T> List<T> without(List<T> items, List<T> others, Function<T, ?> identity) {
        Map<Object, Integer> unmatched = new HashMap<>();
        others.forEach(other -> unmatched.merge(identity.apply(other), 1, Integer::sum));
        List<T> left = new ArrayList<>();
        for (T item : items) {
            if (unmatched.merge(identity.apply(item), -1, Integer::sum) < 0) {
                left.add(item);
            }
        }
        return left;
    }
}
