package herald.publish.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypefaceTest {
    /** Chromium refuses a font over one odd glyph. The browser tests load the archive's copies whole; maps embed only parts. */
    @ParameterizedTest
    @ValueSource(strings = {"alegreya-bold.ttf", "alegreya-italic.ttf"})
    void theArchiveAndTheMapsShareTheirFonts(String font) {
        assertThat(Path.of("templates/site/assets", font))
                .hasSameBinaryContentAs(Path.of("src/main/resources/herald/maps/fonts", font));
    }
}
