package herald.cli;

import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the moderator edits between two runs, the second gives what a run from nothing would. */
class CachingTest {
    @TempDir
    Path work;

    static Stream<Named<Consumer<Folder>>> edits() {
        return Stream.of(
                Named.of("a new step", shire -> shire.orders(3, "Red,pass", "Blue,claim Vale")),
                Named.of("an amendment", shire -> shire.orders(2, "Red,pass", "Blue,pass")),
                Named.of("a story", shire -> shire.write("turn-001/orders.md", "It *rained*.")),
                Named.of("a setting", shire -> shire.settings("Title,The War of the Shire")),
                Named.of(
                        "a colour",
                        shire -> shire.write("campaign/players.csv", "Player,Colour\nRed,#112233\nBlue,#ccddee")),
                Named.of(
                        "a handle",
                        shire -> shire.write("campaign/players.csv", "Player,Handles\nRed,a-proxy\nBlue,another")),
                Named.of("the wording", shire -> shire.write("templates/wording/site.properties", "site.feed = News")),
                Named.of("a template", shire -> shire.write("templates/site/turns.ftlh", "None")),
                Named.of("a style", shire -> shire.write("templates/site/assets/custom.css", "p{color:red}")));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void nothingStaleIsLeft(Consumer<Folder> edit) throws IOException {
        Folder shire =
                Folder.shire(work).orders(1, "Red,claim Moor", "Blue,pass").orders(2, "Red,pass", "Blue,claim Heath");
        shire.writing("publish").ok();
        SortedMap<String, String> before = Folder.snapshot(shire.output());

        edit.accept(shire);
        shire.writing("publish", "--amend").ok();
        SortedMap<String, String> cached = Folder.snapshot(shire.output());
        Files.move(shire.output(), work.resolve("set-aside"));
        shire.writing("render").ok();

        assertThat(cached).isNotEqualTo(before).isEqualTo(Folder.snapshot(shire.output()));
    }
}
