package herald.rules.crusade;

import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.table.Column;
import herald.game.table.Faults;
import java.util.EnumMap;
import java.util.Map;

/** The numbers of the rules, each of which is a setting. */
final class Numbers {
    private static final int MOST = 10_000;

    /** A setting, named as its constant is, with its default and its least value. */
    enum Key {
        PRINCE_CHARISMA(12, 0),
        LORD_CHARISMA(10, 0),
        CHARISMA_PER_WIN(1, 0),
        CHARISMA_LIMIT(20, 0),
        WINS_PER_TITLE(3, 1),
        MOVE(2, 1),
        CAPITAL_GARRISON(12, 0),
        CITY_GARRISON(8, 0),
        LEADER_COST(20, 0),
        BORROWED_CHARISMA(3, 0),
        SMALLEST_ARMY(4, 1),
        PRISONERS(2, 0),
        PRISONERS_ON_WITHDRAWAL(1, 0),
        PRISONERS_IF_UNFINISHED(2, 0),
        RETREAT_LOSS(2, 0),
        SIEGE_AREAS(3, 1),
        SIEGE_ARMY(4, 0),
        SIEGE_LOSS(1, 0),
        CAPITAL_TAX(8, 0),
        CITY_TAX(4, 0),
        WHOLE_PROVINCE_FACTOR(2, 0);

        private final int usual;
        private final int least;

        Key(int usual, int least) {
            this.usual = usual;
            this.least = least;
        }

        Column setting() {
            return Column.number(name().charAt(0) + Column.spell(this).substring(1), usual);
        }
    }

    private final Map<Key, Integer> values = new EnumMap<>(Key.class);

    private Numbers() {}

    static Numbers read(Setup setup, Faults faults) {
        Numbers numbers = new Numbers();
        for (Key key : Key.values()) {
            numbers.values.put(key, setup.setting(key.setting()).whole(key.least, MOST, faults));
        }
        return numbers;
    }

    int get(Key key) {
        return requireNonNull(values.get(key));
    }
}
