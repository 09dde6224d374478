package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import herald.game.table.Faults;
import herald.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
    @TempDir
    Path work;

    @Test
    void onlyItsOwnUntouchedFilesAreDeleted() throws IOException {
        commit("a/old.txt", "b/edited.txt", "c/old.txt");
        Files.writeString(work.resolve("out/b/edited.txt"), "the moderator's own words");
        Files.writeString(work.resolve("out/c/mine.txt"), "his too");
        commit("new.txt");

        assertThat(Folder.snapshot(work.resolve("out")).keySet())
                .containsExactly(".herald/test.txt", "b/edited.txt", "c/mine.txt", "new.txt");
        assertThat(work.resolve("out/a")).doesNotExist();
    }

    @Test
    void anEditThatKeepsAFilesLengthIsNoticed() throws IOException {
        commit("a.txt");
        Files.writeString(work.resolve("out/a.txt"), "b.txt");
        assertThat(new Batch(work.resolve("out"), "test").isUpToDate()).isFalse();
        commit("a.txt");
        assertThat(work.resolve("out/a.txt")).hasContent("a.txt");
    }

    @Test
    void aBatchIsUpToDateOnlyFromTheSameSourcesAndWithItsListWhole() throws IOException {
        commit("a.txt", "b.txt");
        assertThat(new Batch(work.resolve("out"), "test").isUpToDate()).isTrue();
        assertThat(new Batch(work.resolve("out"), "test", Stamp.of("other")).isUpToDate())
                .isFalse();
        Path list = work.resolve("out/.herald/test.txt");
        Files.writeString(list, Files.readString(list).replaceFirst("a.txt.*\n", ""));
        assertThat(new Batch(work.resolve("out"), "test").isUpToDate()).isFalse();
    }

    @Test
    void aFileThatARunCutShortDidNotReplaceIsNotTrustedForItsAge() throws IOException {
        Path obstacle = Files.createDirectories(work.resolve("out/a.txt/inside"));
        Files.setLastModifiedTime(Files.writeString(work.resolve("out/b.txt"), "stale"), FileTime.fromMillis(0));
        commit("a.txt", "b.txt");
        Files.delete(obstacle);
        Files.delete(obstacle.getParent());
        commit("a.txt", "b.txt");
        assertThat(work.resolve("out/b.txt")).hasContent("b.txt");
    }

    @Test
    void moreThanIsHeldInMemoryArrivesWhole() {
        Batch batch = new Batch(work, "test");
        IntStream.range(0, 20)
                .forEach(i -> batch.put(i + ".txt", Integer.toString(i % 10).repeat(1 << 20)));
        batch.commit(new Faults());
        assertThat(work.resolve("19.txt")).hasContent("9".repeat(1 << 20));
    }

    @Test
    void aDamagedListCannotDeleteOutsideTheFolder() throws IOException {
        commit("old.txt");
        Files.writeString(work.resolve("old.txt"), "old.txt");
        Path list = work.resolve("out/.herald/test.txt");
        Files.writeString(list, Files.readString(list).replace("old.txt", "../old.txt") + "rubbish\n");
        commit("new.txt");

        assertThat(work.resolve("old.txt")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "/x", "a//b", "a\\b", "c:x", "x.", "x /y", "A.txt"})
    void anUnsafeOrClashingPathIsRefused(String path) {
        Batch batch = new Batch(work, "test");
        batch.put("a.txt", "");
        assertThatThrownBy(() -> batch.put(path, "")).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aFileThatCannotBeWrittenIsAFaultAndTheNextRunFinishes() throws IOException {
        Path obstacle = Files.createDirectories(work.resolve("out/b.txt/inside"));
        assertThat(commit("a.txt", "b.txt", "c.txt").all())
                .singleElement()
                .satisfies(fault -> assertThat(fault.at().file()).endsWith("b.txt"));

        Files.delete(obstacle);
        Files.delete(obstacle.getParent());
        assertThat(commit("a.txt", "b.txt", "c.txt").all()).isEmpty();
        assertThat(Folder.snapshot(work.resolve("out")).keySet())
                .containsExactly(".herald/test.txt", "a.txt", "b.txt", "c.txt");
    }

    @Test
    void namesAreValidOnWindowsAndDistinctWhateverTheCase() {
        List<String> names = List.of(
                "Red",
                "Holy Roman Empire",
                "CON",
                "nul.",
                "Com1",
                "index",
                "../..",
                "!!!",
                "???",
                "Русь",
                "Орда",
                "Ali 李",
                "Ali 王",
                "Ali",
                "Müller",
                "a".repeat(300),
                "a".repeat(301),
                "a:b/c");
        for (List<String> files : List.of(
                names.stream().map(FileNames::slug).toList(),
                names.stream().map(FileNames::readable).toList())) {
            assertThat(files.stream().map(file -> file.toLowerCase(Locale.ROOT)))
                    .doesNotHaveDuplicates()
                    .allMatch(file -> file.matches("[a-z0-9][a-z0-9 -]{0,60}") && !file.matches("con|nul|com1|index"));
        }
        assertThat(FileNames.readable("Holy Roman Empire")).isEqualTo("Holy Roman Empire");
        assertThat(FileNames.slug("St. Péter's")).isEqualTo("st-peters");
    }

    private Faults commit(String... paths) {
        Batch batch = new Batch(work.resolve("out"), "test");
        Stream.of(paths).forEach(path -> batch.later(path, Stamp.of(path), () -> path.getBytes(UTF_8)));
        Faults faults = new Faults();
        batch.commit(faults);
        return faults;
    }
}
