package herald.cli;

import static org.assertj.core.api.Assertions.assertThat;

import herald.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NothingIsLostTest {
    @TempDir
    Path work;

    private Folder played(String where) {
        return Folder.shire(work.resolve(where))
                .orders(1, "Red,claim Moor", "Blue,claim Moor")
                .orders(2, "Red,claim Vale", "Blue,claim Heath");
    }

    private static SortedMap<String, String> result(Folder folder) {
        return Folder.snapshot(folder.root().getParent());
    }

    /** A run writes the steps' files, then the index, then the form, then the output; it is cut short after each. */
    @Test
    void aRunCutShortAtAnyFileIsFinishedByTheNextWithTheSameResult() throws IOException {
        Folder whole = played("whole");
        Set<String> typed = result(whole).keySet();
        whole.publish().ok();
        List<String> written = result(whole).keySet().stream()
                .filter(file -> !typed.contains(file) && file.startsWith("shire/"))
                .sorted(Comparator.comparingInt(file -> file.contains("ledger/turn")
                        ? 0
                        : file.contains("index") ? 1 : file.contains(".herald") ? 2 : 3))
                .toList();
        assertThat(written).hasSize(5);
        for (int done = 0; done <= written.size(); done++) {
            Folder cut = played("cut" + done);
            for (String file : written.subList(0, done)) {
                cut.write("../" + file, Files.readAllBytes(work.resolve("whole").resolve(file)));
            }
            if (done < written.size()) {
                Path next = Path.of("..", written.get(done));
                cut.write(next.resolveSibling("." + next.getFileName() + ".tmp").toString(), "half a fi");
            }
            cut.publish().ok();
            assertThat(result(cut)).isEqualTo(result(whole));
        }
    }

    @Test
    void aRekeyCutShortLosesNeitherKey() throws IOException {
        Folder shire = played("rekey");
        shire.publish().ok();
        shire.write("dice.key.next", "staged, and the ledger never saved")
                .publish()
                .ok();
        shire.writing("rekey", "--only=moderator").ok();
        SortedMap<String, String> done = result(shire);
        Files.move(shire.root().resolve("dice.key"), shire.root().resolve("dice.key.next"));
        shire.write("dice.key", "a key for tests").publish().ok();
        assertThat(result(shire)).isEqualTo(done);
    }

    @Test
    void twoRunsAtOnceGiveTheResultOfOne() {
        Folder alone = played("alone");
        alone.publish().ok();
        Folder twice = played("twice");
        CompletableFuture<Folder.Run> other = CompletableFuture.supplyAsync(twice::publish);
        twice.publish().ok();
        other.join().ok();
        assertThat(result(twice)).isEqualTo(result(alone));
    }

    @Test
    void outputThatCannotBeWrittenCostsNothingOfTheLedger() throws IOException {
        Folder shire = played("blocked").write("../output", "a file in the way");
        assertThat(shire.publish().exits(1).said()).contains("output");
        Files.delete(work.resolve("blocked/output"));
        shire.writing("render", "--only=moderator").ok();
        assertThat(shire.output("moderator/turn-002/orders/holdings.csv")).contains("Vale,Red");
    }

    @Test
    void renderingFromTheLedgerGivesTheBytesThatPublishingDid() {
        Folder shire = played("first");
        shire.writing("publish").ok();
        Folder copy = Folder.copyOf(shire.root(), work.resolve("second"));
        copy.writing("render").ok();
        assertThat(Folder.snapshot(copy.output())).isEqualTo(Folder.snapshot(shire.output()));
    }

    @Test
    void aLedgerOpensWholeAfterACopyHasChangedItsLineEnds() throws IOException {
        Folder shire = played("copied");
        shire.publish().ok();
        String index = Files.readString(shire.root().resolve("ledger/index.txt"));
        for (String file : Folder.snapshot(shire.root().resolve("ledger")).keySet()) {
            Path stored = shire.root().resolve("ledger").resolve(file);
            Files.writeString(stored, Files.readString(stored).replace("\n", "\r\n"));
        }

        shire.publish().ok();

        assertThat(shire.root().resolve("ledger/index.txt")).content().isEqualToNormalizingNewlines(index);
    }

    @Test
    void aLedgerThatIsDamagedOrFromANewerHeraldIsRefusedPlainly() throws IOException {
        Folder shire = played("ledger");
        shire.publish().ok();
        String index = Files.readString(shire.root().resolve("ledger/index.txt"));
        assertThat(shire.write("ledger/index.txt", index.replaceFirst("\\[1]", "[99]"))
                        .publish()
                        .exits(1)
                        .said())
                .contains("stored by a newer Herald");
        assertThat(shire.write("ledger/index.txt", index.substring(0, index.length() / 2))
                        .publish()
                        .exits(1)
                        .said())
                .contains("ledger/index.txt: this file of the ledger");
        shire.write("ledger/index.txt", index.replace("\n", "\r\n")).publish().ok();
        String step = Folder.snapshot(shire.root()).keySet().stream()
                .filter(file -> file.startsWith("ledger/turn-001"))
                .findFirst()
                .orElseThrow();
        shire.write(step, Files.readString(shire.root().resolve(step)).replace("Moor", "Vale"));
        assertThat(shire.publish().exits(1).said()).contains(step + ": this file of the ledger");
    }

    @Test
    void newOverwritesNothing() {
        Folder shire = played("taken");
        SortedMap<String, String> before = result(shire);
        assertThat(shire.command("new", "--rules", "landgrab").exits(1).said()).contains("already holds files");
        assertThat(result(shire)).isEqualTo(before);
    }
}
