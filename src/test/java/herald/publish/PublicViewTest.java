package herald.publish;

import static org.assertj.core.api.Assertions.assertThat;

import herald.campaign.Campaign;
import herald.campaign.ledger.LedgerStore;
import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.game.Setup;
import herald.game.report.Viewer;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.maps.geometry.Geography;
import herald.testing.Folder;
import herald.wording.TemplateFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublicViewTest {
    @TempDir
    Path work;

    @ParameterizedTest
    @ValueSource(strings = {"crusade", "diplomacy", "dorylaeum", "kingdoms", "warlord"})
    void thePublicFilesAreTheSameWithoutAnySecret(String sample) throws IOException {
        Path root = Path.of("input", sample);
        Faults faults = new Faults();
        Chronicle all =
                Campaign.open(root, faults).orElseThrow().chronicle(new LedgerStore(root, "test").load(faults), faults);
        Chronicle seen = all.seenBy(Viewer.PUBLIC);
        assertThat(seen.steps()).isNotEqualTo(all.steps());
        List<ClosedStep> restamped = seen.steps().stream()
                .map(step -> new ClosedStep(
                        step.opening(), step.closed(), step.outcome(), step.revision(), "another " + step.step()))
                .toList();

        assertThat(published(all, all.steps(), "with")).isNotEmpty().isEqualTo(published(seen, restamped, "without"));
    }

    @Test
    void aPrivateRetreatChangesNoPublicByteOfAnArchiveWithMaps() {
        Folder start = new Folder(work, "war");
        start.command("new", "--rules", "diplomacy").ok();
        List<Folder> games = Stream.of("Gas", "Pic")
                .map(refuge -> Folder.copyOf(start.root(), work.resolve(refuge))
                        .write("dice.key", "a key for tests")
                        .write(
                                "turn-001/spring.csv",
                                "Player,Order\nFrance,A Par H\nFrance,\"if dislodged, A Par retreats to " + refuge
                                        + "\""))
                .toList();
        games.forEach(game -> game.writing("publish", "--close").ok());

        assertThat(Folder.snapshot(games.get(0).output().resolve("private")))
                .isNotEqualTo(Folder.snapshot(games.get(1).output().resolve("private")));
        assertThat(publicFiles(games.get(0).output()))
                .isEqualTo(publicFiles(games.get(1).output()));
    }

    private Map<String, String> published(Chronicle from, List<ClosedStep> steps, String folder) {
        CampaignInfo info = from.info();
        Row noMaps = Table.of("Settings", List.of("Map formats"), List.of(List.of("none")))
                .rows()
                .get(0);
        Chronicle chronicle = new Chronicle(
                new CampaignInfo(
                        info.name(),
                        info.title(),
                        info.rules(),
                        new Setup(noMaps, info.rulebook().tables()),
                        info.board(),
                        info.roster(),
                        info.zone(),
                        info.publicKey(),
                        info.ownRules()),
                from.start(),
                steps,
                from.open(),
                from.form(),
                from.corrections(),
                from.secrets(),
                from.stories());
        Saga.publish(new PublishRequest(
                chronicle,
                turn -> Tables.NONE,
                Map::of,
                () -> Geography.TABLE,
                List::of,
                TemplateFolders.PACKED,
                EnumSet.of(Target.SITE, Target.FORUM, Target.WIKI),
                work.resolve(folder),
                "test",
                (done, total) -> {}));
        return publicFiles(work.resolve(folder));
    }

    private static Map<String, String> publicFiles(Path out) {
        Map<String, String> files = new TreeMap<>(Folder.snapshot(out));
        files.keySet().removeIf(file -> !file.matches("site\\.zip|(site|forum|wiki)/.*"));
        return files;
    }
}
