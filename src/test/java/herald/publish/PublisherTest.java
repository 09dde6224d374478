package herald.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import herald.engine.history.Chronicle;
import herald.game.Step;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.io.TextFiles;
import herald.publish.context.Picture;
import herald.publish.context.PublicContext;
import herald.publish.output.OutputStore;
import herald.testing.Folder;
import herald.testing.ForumModel;
import herald.wording.TemplateFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublisherTest {
    @TempDir
    Path work;

    @Test
    void aCachedRunGivesTheSameBytesAsOneFromNothingAndDrawsOnlyWhatIsNew() {
        Path cached = work.resolve("cached");
        List<Integer> totals = new ArrayList<>();
        new Saga().setting("Map formats", "svg").turns(1).publish(cached);
        Saga later = new Saga().setting("Map formats", "svg").turns(3);
        Saga.publish(later.request(cached, TemplateFolders.PACKED, Target.ALL, (done, total) -> totals.add(total)));
        int withCache = totals.get(0);
        totals.clear();
        Saga.publish(later.request(
                work.resolve("fresh"), TemplateFolders.PACKED, Target.ALL, (done, total) -> totals.add(total)));

        assertThat(Folder.snapshot(cached)).isEqualTo(Folder.snapshot(work.resolve("fresh")));
        assertThat(withCache).isLessThan(totals.get(0));
    }

    @ParameterizedTest
    @CsvSource({"Forum,discord", "Wiki,dokuwiki", "Wiki,none", "Site URL,https://example.org/", "Description,Another"})
    void aChangedSettingLeavesNothingStale(String setting, String value) {
        new Saga().publish(work.resolve("cached"));
        Saga changed = new Saga().setting(setting, value);
        changed.publish(work.resolve("cached"));
        changed.publish(work.resolve("fresh"));

        assertThat(Folder.snapshot(work.resolve("cached"))).isEqualTo(Folder.snapshot(work.resolve("fresh")));
    }

    @Test
    void anAmendedOrReopenedStepLeavesNothingStale() {
        new Saga().turns(3).publish(work.resolve("cached"));
        new Saga().amended().publish(work.resolve("cached"));
        new Saga().amended().publish(work.resolve("fresh"));
        // Only the note of the addresses that the archive once had may tell the two apart.
        new OutputStore(work).delete("cached/.herald/site.txt.dropped");

        assertThat(Folder.snapshot(work.resolve("cached"))).isEqualTo(Folder.snapshot(work.resolve("fresh")));
        assertThat(work.resolve("cached/moderator/turn-003")).doesNotExist();
    }

    @Test
    void aSecondRunTouchesNothingButWhatWasDeletedOrDamaged() throws IOException {
        new Saga().publish(work);
        SortedMap<String, String> whole = Folder.snapshot(work);
        for (String file : whole.keySet()) {
            Files.setLastModifiedTime(work.resolve(file), FileTime.fromMillis(0));
        }
        Files.delete(work.resolve("forum/turn-001/orders.bbcode"));
        Files.writeString(work.resolve("site.zip"), "damaged");
        new Saga().publish(work);

        assertThat(Folder.snapshot(work)).isEqualTo(whole);
        assertThat(whole.keySet().stream()
                        .filter(file -> !file.startsWith(".herald/")
                                && work.resolve(file).toFile().lastModified() != 0))
                .containsExactly("forum/turn-001/orders.bbcode", "site.zip");
    }

    @Test
    void theZipHoldsTheArchiveAndNothingElse() throws IOException {
        new Saga().publish(work);
        try (java.util.zip.ZipFile zip =
                new java.util.zip.ZipFile(work.resolve("site.zip").toFile())) {
            assertThat(zip.stream().map(entry -> entry.getName()))
                    .isNotEmpty()
                    .containsExactlyElementsOf(
                            Folder.snapshot(work.resolve("site")).keySet());
        }
    }

    @Test
    void outputThatIsUpToDateNeedsNoMap() {
        Saga saga = new Saga();
        assertThat(Publisher.hasSameSources(withoutAMap(saga.chronicle(), Target.ALL)))
                .isFalse();

        saga.publish(work);

        assertThat(Publisher.hasSameSources(withoutAMap(saga.chronicle(), Target.ALL)))
                .isTrue();
        assertThat(Saga.publish(withoutAMap(saga.chronicle(), Target.ALL))).isEmpty();
    }

    private PublishRequest withoutAMap(Chronicle chronicle, Set<Target> only) {
        return new PublishRequest(
                chronicle,
                turn -> Tables.NONE,
                Map::of,
                () -> {
                    throw new AssertionError("The geography was loaded");
                },
                List::of,
                TemplateFolders.PACKED,
                only,
                work,
                "test",
                (done, total) -> {});
    }

    @Test
    void theModeratorsExportsNeedNoMapAndLeaveTheRestAlone() {
        Chronicle chronicle = new Saga().setting("Forum", "no such forum").chronicle();
        new Saga().publish(work);
        SortedMap<String, String> whole = Folder.snapshot(work);
        Saga.publish(withoutAMap(chronicle, EnumSet.of(Target.MODERATOR)));

        assertThat(Folder.snapshot(work)).isEqualTo(whole);
        assertThat(Folder.snapshot(work.resolve("moderator/turn-001/orders")).keySet())
                .containsExactly("battle-log.csv", "outcome.csv", "players.csv", "treasury.csv");
        assertThat(TextFiles.read(work.resolve("moderator/turn-001/orders/outcome.csv"))
                        .lines())
                .containsExactly("Winner");
        assertThat(TextFiles.read(work.resolve("moderator/turn-001/orders/treasury.csv")))
                .contains("'=CON", ",-1");
    }

    @Test
    void onPhpBbAPostPlacesItsMapsAndCountsThemFromTheLast() {
        new Saga()
                .turns(1)
                .setting("Forum", "phpbb")
                .setting("Map formats", "png")
                .publish(work);

        assertThat(work.resolve("forum/turn-001/orders.bbcode"))
                .content(UTF_8)
                .containsSubsequence(
                        "\n[attachment=1]orders.png[/attachment]\n",
                        "\n[attachment=0]orders-orders.png[/attachment]\n");
    }

    @Test
    void mapsAreDrawnOnceAndThePictureToAttachFitsTheForum() {
        new Saga()
                .turns(1)
                .setting("Forum", "smf")
                .setting("Map formats", "SVG, png and gif")
                .setting("Close-ups", "p2")
                .publish(work);

        assertThat(Folder.snapshot(work.resolve("site")).keySet())
                .contains(
                        "start.png",
                        "turn-001/orders.svg",
                        "turn-001/orders.png",
                        "turn-001/orders-orders.svg",
                        "campaign.gif")
                .anyMatch(file -> file.startsWith("turn-001/orders-close-up-"))
                .noneMatch(file -> file.startsWith("turn-001/retreats"));
        assertThat(work.resolve("forum/turn-001/orders.png"))
                .hasSameBinaryContentAs(work.resolve("site/turn-001/orders.png"));
        assertThat(work.resolve("forum/turn-001/orders.png").toFile().length()).isLessThanOrEqualTo(96 * 1024);
        assertThat(ForumModel.SMF.shown(TextFiles.read(work.resolve("forum/turn-001/orders.bbcode"))))
                .contains("attached as orders.png");
        assertThat(work.resolve("forum/opening.bbcode")).content(UTF_8).contains("start.png");
    }

    @Test
    void anArchiveThatFitsKeepsThePngOfEveryStep() {
        Saga saga = new Saga().turns(45).setting("Map formats", "svg, png");
        assertThat(positionAfter(1, saga).png()).isEqualTo("turn-001/orders.png");
    }

    private Picture positionAfter(int turn, Saga saga) {
        PublishRequest request = saga.request(work);
        return PublicContext.of(request.all(), request.geography(), request.templates(), "test", 100_000)
                .catalogue()
                .of(new Step(turn, "orders"))
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Forum|phpbbb|Did you mean phpbb?",
                "Forum|../x|no profile",
                "Site URL|example.org|in full",
                "Site URL|javascript:alert(1)|in full",
                "Site URL|https://example.org/?a|in full",
                "Map formats|svg, jpeg|jpeg",
                "Close-ups|batles|Did you mean battles?",
                "Wiki|fandom|fandom"
            })
    void aBadSettingIsFoundBeforeAnythingIsWritten(String setting, String value, String said) {
        PublishRequest request = new Saga().setting(setting, value).request(work.resolve("out"));
        Faults checked = new Faults();
        Faults published = new Faults();
        Publisher.check(request, checked);
        Publisher.publish(request, published);

        assertThat(Saga.describe(checked))
                .isEqualTo(Saga.describe(published))
                .singleElement()
                .asString()
                .startsWith("settings.csv, ")
                .contains(said);
        assertThat(work).isEmptyDirectory();
    }
}
