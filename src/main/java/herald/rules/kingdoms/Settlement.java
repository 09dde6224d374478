package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.text.Message;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** The kinds of settlement, in ascending order of size. */
enum Settlement {
    NONE,
    TOWN,
    CITY,
    CAPITAL;

    boolean atLeast(Settlement other) {
        return compareTo(other) >= 0;
    }

    /** Looks this settlement up in a table. If it is not listed, the next smaller listed settlement is used. */
    <T> Optional<T> in(NavigableMap<Settlement, T> table) {
        return Optional.ofNullable(table.floorEntry(this)).map(Map.Entry::getValue);
    }

    Message describe() {
        return MESSAGES.of("settlement", this);
    }
}
