package herald.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTest {
    @Test
    void oneIsMadeOnceForEachJar(@TempDir Path folder) throws IOException {
        Path jar = Files.writeString(folder.resolve("herald.jar"), "one build");
        ClassArchive archive = new ClassArchive(folder.resolve("classes.jsa"), jar);
        assertThat(archive.isDue()).isTrue();
        archive.noteTried();
        assertThat(archive.isDue()).isFalse();
        Files.writeString(jar, "another build");
        assertThat(archive.isDue()).isTrue();
    }

    @Test
    void noneIsMadeWhereItCouldNotBeKept(@TempDir Path folder) throws IOException {
        Path jar = Files.writeString(folder.resolve("herald.jar"), "one build");
        assertThat(new ClassArchive(folder.resolve("absent/classes.jsa"), jar).isDue())
                .isFalse();
    }
}
