package herald.kit;

import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.table.Column;
import herald.game.table.Faults;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The values that one campaign gives to a rule set's numeric settings.
 *
 * @param <K> the rule set's enum, which has a constant for each setting
 */
public final class NumberSettings<K extends Enum<K> & NumberSettings.Key> {
    /** A constant that stands for a setting. */
    public interface Key {
        NumberSetting setting();
    }

    private final Map<K, Double> values;

    /** Reads every setting. A value that is not a number, or is out of range, is reported as a fault. */
    public NumberSettings(Class<K> keys, Setup setup, Faults faults) {
        values = new EnumMap<>(keys);
        EnumSet.allOf(keys).forEach(key -> values.put(key, key.setting().read(setup, faults)));
    }

    /** The settings as a schema lists them, in the order of their constants. */
    public static List<Column> columns(Class<? extends Key> keys) {
        return Stream.of(keys.getEnumConstants())
                .map(key -> key.setting().column())
                .toList();
    }

    public double get(K key) {
        return requireNonNull(values.get(key));
    }

    /** The value without its decimals. */
    public int whole(K key) {
        return (int) get(key);
    }
}
