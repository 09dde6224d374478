package herald.game;

import static org.assertj.core.api.Assertions.assertThat;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlayerId;
import herald.game.text.Wording;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NarratorTest {
    private static String describe(String pattern, Message message) {
        Wording packed = WordingFiles.packed();
        return new Narrator(key -> key.equals("it") ? Optional.of(pattern) : packed.pattern(key)).text(message);
    }

    @Test
    void patternsChooseByNumberAndPresence() {
        String pattern = "{who's} {n} {n:dinar|dinars}{?to: for {to}|, kept}";
        Message message = Message.of("it").with("who", new PlayerId("Normans")).with("n", 1);
        assertThat(describe(pattern, message)).isEqualTo("Normans' 1 dinar, kept");
        assertThat(describe(
                        pattern,
                        message.with("who", "Mosul")
                                .with("n", 2.5)
                                .with("to", Listing.ofWords(Listing.Joint.AND, List.of("a", "b", "c")))))
                .isEqualTo("Mosul's 2.5 dinars for a, b and c");
    }

    @Test
    void aUsersBracesAreNoPatternAndABrokenPatternStillReads() {
        assertThat(describe("{name} {", Message.of("it").with("name", "{name}")))
                .isEqualTo("{name} {");
        assertThat(describe("{nmae}", Message.of("it"))).contains(Narrator.MISSING);
    }

    @Test
    void aTranslationNeedHoldOnlyTheKeysThatItChanges(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("wording"));
        Files.write(
                folder.resolve("wording/common.properties"),
                "common.section.orders = Befehle für C:\\users\r\n".getBytes(Charset.forName("windows-1252")));
        Narrator narrator = new Narrator(new WordingFiles(new TemplateFolders(List.of(folder))));
        assertThat(narrator.say("common.section.orders")).isEqualTo("Befehle für C:\\users");
        assertThat(narrator.say("common.wait.orders")).isEqualTo("orders");
    }
}
