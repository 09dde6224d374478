package herald.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTimeout;

import com.code_intelligence.jazzer.junit.DictionaryEntries;
import com.code_intelligence.jazzer.junit.FuzzTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs Jazzer on one target. Its name keeps it out of an ordinary build, which it would slow by instrumenting. */
class Fuzzer {
    private static final int MOST_SEEDS = 500;

    /** One long input costs as much as a thousand short ones, so they have runs of their own. */
    private static final boolean LONG = Boolean.getBoolean("long");

    private static final Target TARGET = Targets.valueOf(
                    System.getProperty("target", "orders").toUpperCase(Locale.ROOT))
            .make();

    /** Some targets have thousands, which would use up the minute, so each run takes a fresh sample. */
    static Stream<byte[]> seeds() {
        List<String> all = new ArrayList<>(TARGET.seeds().toList());
        Collections.shuffle(all);
        return all.stream().limit(MOST_SEEDS).map(seed -> seed.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @DictionaryEntries({"0", "-1", "0.5", "2147483647", "99999999999999999999", "1e308", "NaN", "%", "all", "none"})
    @DictionaryEntries({" and ", " to ", " from ", " with ", " if ", " not ", ", ", "; ", ": ", " = ", "'s ", "()"})
    @FuzzTest(maxDuration = "1m")
    void anyInputIsAnswered(byte[] input) {
        String text = new String(input, UTF_8);
        assertTimeout(Duration.ofSeconds(10), () -> TARGET.read(LONG ? Targets.expanded(text) : text));
    }
}
