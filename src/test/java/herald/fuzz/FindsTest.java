package herald.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Replays inputs that once broke a reader, and a few of each target's seeds so that no target rots. */
class FindsTest {
    private static final int SEEDS_TRIED = 8;

    @ParameterizedTest
    @EnumSource
    void everyFindIsAnswered(Targets name) throws IOException {
        Target target = name.make();
        List<String> inputs =
                Stream.concat(target.seeds().limit(SEEDS_TRIED), finds(name)).toList();
        assertThat(inputs)
                .isNotEmpty()
                .allSatisfy(input -> assertThatCode(() -> target.read(Targets.expanded(input)))
                        .doesNotThrowAnyException());
    }

    /** A target's finds are in one file, parted by lines of four hyphens. */
    private static Stream<String> finds(Targets name) throws IOException {
        try (InputStream in = FindsTest.class.getResourceAsStream(name.name().toLowerCase(Locale.ROOT) + ".txt")) {
            return in == null
                    ? Stream.empty()
                    : Stream.of(new String(in.readAllBytes(), UTF_8).strip().split("\\R----\\R"));
        }
    }
}
