package herald.game.table;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds an exported table: {@code writer.row().set(PLACE, place).set(DINARS, 8)}. Unset cells take their default. */
public final class TableWriter {
    private final TableSpec spec;
    private final List<String> headings;
    private final List<List<String>> lines = new ArrayList<>();

    public TableWriter(TableSpec spec) {
        this.spec = spec;
        this.headings = spec.headings();
    }

    /** Starts a row, which the calls that follow fill in. */
    public TableWriter row() {
        lines.add(new ArrayList<>(spec.columns().stream().map(Column::fallback).toList()));
        return this;
    }

    public TableWriter set(Column column, String text) {
        int index = headings.indexOf(column.name());
        if (index < 0) {
            throw new IllegalArgumentException(spec.name() + " has no column " + column.name());
        }
        lines.get(lines.size() - 1).set(index, text);
        return this;
    }

    /** Writes the number in full, so that it reads back as it was. */
    public TableWriter set(Column column, double number) {
        String text = BigDecimal.valueOf(number)
                .setScale(9, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
        return set(column, text);
    }

    public TableWriter set(Column column, boolean yes) {
        return set(column, yes ? "yes" : "no");
    }

    public TableWriter set(Column column, Enum<?> choice) {
        return set(column, Column.spell(choice));
    }

    public TableWriter set(Column column, @Nullable PlayerId player) {
        return set(column, player == null ? "" : player.name());
    }

    public TableWriter set(Column column, @Nullable PlaceId place) {
        return set(column, place == null ? "" : place.code());
    }

    public TableWriter set(Column column, @Nullable ForceId force) {
        return set(column, force == null ? "" : force.name());
    }

    public Table table() {
        return Table.of(spec.name(), headings, lines);
    }
}
