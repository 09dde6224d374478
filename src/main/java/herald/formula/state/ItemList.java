package herald.formula.state;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An immutable list. Lists are compared by identity, which makes them cheap cache keys. */
public final class ItemList implements Datum {
    public static final ItemList EMPTY = new ItemList(List.of());

    private static final int MOST_TOLD = 50;

    private final List<Datum> items;

    /** Wraps the list without copying it. */
    public ItemList(List<Datum> items) {
        this.items = items;
    }

    @Override
    public List<Datum> items() {
        return items;
    }

    @Override
    public boolean isBlank() {
        return items.isEmpty();
    }

    @Override
    public String text() {
        return items instanceof UnitList units
                ? units.spelt()
                : items.stream().map(Datum::text).collect(Collectors.joining(", "));
    }

    @Override
    public Value describe() {
        if (items instanceof UnitList && !items.isEmpty()) {
            return new Words(text());
        }
        Stream<Value> more = items.size() > MOST_TOLD
                ? Stream.of(Message.of("formula.more").with("count", items.size() - MOST_TOLD))
                : Stream.empty();
        return Listing.and(Stream.concat(items.stream().limit(MOST_TOLD).map(Datum::describe), more)
                .toList());
    }
}
