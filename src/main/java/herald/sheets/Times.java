package herald.sheets;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads times as people and programs write them, and refuses any that has two readings. */
public final class Times {
    private static final LocalTime END_OF_DAY = LocalTime.of(23, 59, 59);

    private final ZoneId zone;
    private final @Nullable DateOrder declared;

    /**
     * Creates a reader of times.
     *
     * @param zone the zone of times that are written without one
     * @param dateOrder the value of the setting {@code Date order}, which may be blank
     */
    public Times(ZoneId zone, String dateOrder) {
        this.zone = zone;
        this.declared = Stream.of(DateOrder.values())
                .filter(order -> Spelling.same(Column.spell(order), dateOrder))
                .findFirst()
                .orElse(null);
    }

    /** Reads a time. A date with no time of day means the start of that day. */
    public Reading<Instant> read(String text) {
        return read(text, declared, LocalTime.MIDNIGHT);
    }

    /**
     * Returns the table with the column converted to ISO instants. If no date order is set, an unambiguous date such as 25/3/2026 decides
     * the order for the other rows. A date with no time favours the player: a deadline falls at the end of its day, and an order counts as
     * sent at the start.
     */
    public Table normalise(Table table, Column column, Faults faults) {
        if (table.header().indexOf(column.name()) < 0) {
            return table;
        }
        DateOrder order = declared != null ? declared : orderShownBy(table, column);
        LocalTime defaultTime = column.equals(Common.TIME) ? END_OF_DAY : LocalTime.MIDNIGHT;
        List<Row> rows = new ArrayList<>();
        for (Row row : table.rows()) {
            Cell cell = row.typed(column.name());
            if (cell.isBlank()) {
                rows.add(row);
            } else {
                Instant time = faults.take(cell.at(), read(cell.text(), order, defaultTime))
                        .orElse(Instant.EPOCH);
                rows.add(row.with(column.name(), new Cell(time.toString(), cell.at())));
            }
        }
        return table.withRows(rows);
    }

    private @Nullable DateOrder orderShownBy(Table table, Column column) {
        List<DateOrder> shown = table.rows().stream()
                .flatMap(row -> WrittenTime.parse(row.text(column), zone).flatMap(WrittenTime::order).stream())
                .distinct()
                .toList();
        return shown.size() == 1 ? shown.get(0) : null;
    }

    private Reading<Instant> read(String text, @Nullable DateOrder order, LocalTime defaultTime) {
        Optional<WrittenTime> parsed = WrittenTime.parse(text, zone);
        if (parsed.isEmpty()) {
            return refuse(Cell.number(text).found().isPresent() ? "number" : "unreadable", text);
        }
        WrittenTime written = parsed.get();
        List<LocalDate> dates = written.dates(order);
        if (dates.isEmpty()) {
            return refuse("no-such-day", text);
        }
        if (dates.size() > 1) {
            return refuse("two-dates", text, dates);
        }
        LocalDateTime local = dates.get(0).atTime(Objects.requireNonNullElse(written.time(), defaultTime));
        List<ZoneOffset> offsets = written.zone().getRules().getValidOffsets(local);
        if (offsets.size() == 1 || written.time() == null) {
            return Reading.of(local.atZone(written.zone()).toInstant());
        }
        return offsets.isEmpty() ? refuse("skipped", text) : refuse("repeated", text, offsets);
    }

    private static Reading<Instant> refuse(String key, String text) {
        return Reading.refused(why(key, text));
    }

    private static Reading<Instant> refuse(String key, String text, List<?> twoReadings) {
        Message why = why(key, text).with("one", twoReadings.get(0).toString());
        return Reading.refused(why.with("other", twoReadings.get(1).toString()));
    }

    private static Message why(String key, String text) {
        return Message.of("sheets.time." + key).with("text", text);
    }
}
