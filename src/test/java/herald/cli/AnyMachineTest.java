package herald.cli;

import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Child;
import herald.testing.Folder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Neither the machine nor the names in a campaign can change or spoil what is written. */
class AnyMachineTest {
    private static final Pattern REFUSED_BY_WINDOWS =
            Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?|.*[<>:\"\\\\|?*\\p{Cntrl}].*|.*[. ]|.{100,}");

    @TempDir
    Path work;

    @Test
    void theOutputIsTheSameInAnyLocaleZoneAndFolderAndWithoutFonts() throws IOException, InterruptedException {
        Folder usual = played(work.resolve("usual"));
        usual.writing("publish", "--close").ok();
        Path noFonts = Files.writeString(work.resolve("fonts.conf"), "<fontconfig/>");
        // Java cannot name a folder with an accent where the system's own encoding is ASCII.
        String folder = Charset.forName(System.getProperty("native.encoding"))
                        .newEncoder()
                        .canEncode('é')
                ? "Mes données "
                : "My games ";
        for (String language : List.of("de", "tr")) {
            Path home = work.resolve(folder + language);
            Folder abroad = played(home);
            new Child(
                            home,
                            "-Duser.language=" + language,
                            "-Duser.timezone=Pacific/Chatham",
                            "-Dfile.encoding=ISO-8859-9")
                    .with("FONTCONFIG_FILE", noFonts.toString())
                    .then("publish", "shire", "--close", "--now", Folder.NOW)
                    .run()
                    .ok();
            assertThat(Folder.snapshot(abroad.output()))
                    .containsKey("site/start.png")
                    .isEqualTo(Folder.snapshot(usual.output()));
            assertThat(Folder.snapshot(abroad.root())).isEqualTo(Folder.snapshot(usual.root()));
        }
    }

    @Test
    void awkwardNamesStayInsideTheOutputFolderAndSuitWindows() {
        List<String> names = List.of(
                "CON",
                "nul.txt",
                "../../up",
                "/root",
                "C:\\x",
                "dot.",
                "a?*<b>|",
                "x".repeat(300),
                "x".repeat(301),
                "a ".repeat(4000) + "b",
                "Борис",
                "Глеб",
                "index");
        Folder shire = Folder.shire(work)
                .write("campaign/players.csv", "Player\n" + String.join("\n", names))
                .write("campaign/places.csv", "Place\n" + String.join("\n", names))
                .write("campaign/routes.csv", "From,To\nCON,index")
                .settings("Title,../CON.", "Map formats,svg")
                .orders(
                        1,
                        names.stream()
                                .map(name -> name + ",claim " + names.get(names.indexOf(name) % 7))
                                .toArray(String[]::new));

        shire.writing("publish", "--close").ok();

        Set<String> files = Folder.snapshot(work).keySet();
        assertThat(files).allMatch(file -> file.matches("shire/.*|output/shire/.*|recent.txt"));
        assertThat(files).noneMatch(file -> Stream.of(file.split("/")).anyMatch(REFUSED_BY_WINDOWS.asMatchPredicate()));
        assertThat(files.stream().map(file -> file.toLowerCase(Locale.ROOT))).doesNotHaveDuplicates();
        assertThat(files)
                .filteredOn(file -> file.startsWith("output/shire/site/players/") && !file.endsWith("/index.html"))
                .hasSameSizeAs(names);
    }

    private static Folder played(Path home) {
        return Folder.shire(home)
                .write("campaign/players.csv", "Player\nIRIS\nZoë")
                .orders(1, "iris,CLAIM MOOR,2027-03-01 10:30", "Zoë,claim Wood");
    }
}
