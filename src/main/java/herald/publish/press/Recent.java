package herald.publish.press;

import herald.publish.output.Once;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Keeps the last few of many large values, for any thread. The others are worked out again if they are wanted. */
public final class Recent<K, V> {
    private final int most;
    private final Map<K, Supplier<V>> values = new LinkedHashMap<>();

    public Recent(int most) {
        this.most = most;
    }

    public V get(K key, Supplier<V> maker) {
        Supplier<V> value;
        synchronized (values) {
            value = Objects.requireNonNullElseGet(values.remove(key), () -> new Once<>(maker));
            values.put(key, value);
            if (values.size() > most) {
                values.remove(values.keySet().iterator().next());
            }
        }
        return value.get();
    }
}
