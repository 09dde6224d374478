package herald.cli;

import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Folder;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapCommandTest {
    @Test
    void routesAreProposedFromTheBordersOfADrawing(@TempDir Path work) {
        Folder shire = Folder.shire(work)
                .write("campaign/places.csv", "Place\nMoor\nMarsh\nHeath")
                .write("campaign/routes.csv", "From,To");
        String out = "--out=" + work.resolve("output");
        assertThat(shire.command("map", out).exits(1).said()).contains("map.svg");
        shire.write("map.svg", """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100">
              <rect id="Moor" width="100" height="100"/><rect id="Marsh" x="100" width="100" height="100"/><rect id="Heath" x="200" width="100" height="100"/>
            </svg>""");
        assertThat(shire.command("map", out).ok().said()).contains("2 borders");
        assertThat(shire.output("map/routes.csv").lines().skip(1).map(line -> Set.of(line.split(","))))
                .containsExactlyInAnyOrder(Set.of("Moor", "Marsh"), Set.of("Marsh", "Heath"));
    }
}
