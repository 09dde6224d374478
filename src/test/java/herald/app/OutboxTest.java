package herald.app;

import static org.assertj.core.api.Assertions.assertThat;

import herald.app.OutboxTask.Kind;
import herald.app.OutboxTask.State;
import herald.game.Step;
import herald.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The list of what is still to be sent, for a moderator who pastes. */
class OutboxTest {
    @TempDir
    Path work;

    private Folder shire;
    private CampaignService service;
    private Path out;

    @BeforeEach
    void playTwoTurns() {
        shire = Folder.shire(work).settings("Map formats,svg", "Site URL,https://example.org/shire/", "Wiki,none");
        service = new CampaignService(new Installation(work, work.resolve("recent.txt")), ProgressListener.NONE);
        out = work.resolve("output");
        play(1);
        play(2);
    }

    private void play(int turn) {
        shire.publish("--close-step", Step.folder(turn) + "/orders", "--yes").ok();
    }

    private static <T> T done(Reply<T> reply) {
        assertThat(reply).isInstanceOf(Reply.Done.class);
        return ((Reply.Done<T>) reply).value();
    }

    private List<OutboxTask> toSend(Kind kind) {
        return done(service.outbox(shire.root(), out)).stream()
                .filter(task -> task.kind() == kind && task.state() == State.TO_SEND)
                .toList();
    }

    private void tickAll() {
        List<String> ids = done(service.outbox(shire.root(), out)).stream()
                .map(OutboxTask::id)
                .toList();
        done(service.tick(shire.root(), out, ids, true));
    }

    @Test
    void beginsWithTheLastStepAndForgetsNothingAfterTheFirstTick() {
        assertThat(done(service.outbox(shire.root(), out)))
                .extracting(OutboxTask::kind)
                .startsWith(Kind.ARCHIVE, Kind.POST, Kind.EDIT);
        assertThat(toSend(Kind.POST))
                .singleElement()
                .satisfies(post -> assertThat(post.text()).isEqualTo(shire.output("forum/turn-002/orders.bbcode")));
        assertThat(shire.root().resolve("outbox")).doesNotExist();

        String id = toSend(Kind.POST).get(0).id();
        service.tick(shire.root(), out, List.of(id), true);
        assertThat(toSend(Kind.POST)).isEmpty();
        service.tick(shire.root(), out, List.of(id), false);
        play(3);

        assertThat(toSend(Kind.POST))
                .hasSize(2)
                .first()
                .extracting(OutboxTask::id)
                .isEqualTo(id);
    }

    @Test
    void aStepThatIsReopenedIsDeletedCorrectedAndPostedAgain() {
        tickAll();
        shire.writing("reopen", "--yes", "--only", "moderator").ok();
        assertThat(toSend(Kind.DELETE)).hasSize(1);
        assertThat(toSend(Kind.POST))
                .singleElement()
                .satisfies(post -> assertThat(post.text()).isEqualTo(shire.output("forum/correction-1.bbcode")));

        tickAll();
        play(2);

        assertThat(toSend(Kind.POST))
                .singleElement()
                .satisfies(post -> assertThat(post.text()).isEqualTo(shire.output("forum/turn-002/orders.bbcode")));
    }

    private void sendFallAndWinterInOnePost() {
        shire = new Folder(work, "game")
                .write(
                        "campaign/settings.csv",
                        "Setting,Value\nRules,diplomacy\nMap,standard\nMap formats,none\nWiki,none")
                .write("turn-001/spring.csv", "Player,Order\nFrance,A Mar - Spa");
        shire.publish("--close-step", "turn-001/spring", "--yes").ok();
        shire.publish("--close-step", "turn-001/winter", "--yes").ok();
        assertThat(toSend(Kind.OPTIONAL_PRIVATE))
                .anyMatch(message -> message.subject().contains("Fall 1901"));
        tickAll();
        assertThat(shire.root().resolve("outbox/journal.txt")).content().contains(".joined");
    }

    @Test
    void aStepThatSharedItsPostWithAReopenedOneIsPostedAgainWithoutIt() {
        sendFallAndWinterInOnePost();

        shire.writing("reopen", "--yes", "--only", "moderator").ok();

        assertThat(toSend(Kind.DELETE)).hasSize(1);
        assertThat(toSend(Kind.POST))
                .extracting(OutboxTask::subject)
                .satisfiesExactlyInAnyOrder(
                        subject -> assertThat(subject).contains("Correction 1"),
                        subject -> assertThat(subject).contains("Fall 1901").doesNotContain("Winter"));
    }

    @Test
    void restylingThePostsOfStepsSendsNoneOfThemAgain() throws IOException {
        sendFallAndWinterInOnePost();

        shire.write("templates/posts/step.ftl", Files.readString(Path.of("templates/posts/step.ftl")) + "\nRestyled");

        assertThat(toSend(Kind.POST)).isEmpty();
    }

    @Test
    void aTickMakesNoPlanStaleAndIsNoStrayFile() {
        String id = toSend(Kind.POST).get(0).id();
        ChangePlan plan = done(service.plan(
                shire.root(),
                new Change.Publish(new CloseRequest(false, "turn-003/orders", false), false),
                Folder.NOW,
                new OutputOptions(out, List.of(OutputOptions.Part.MODERATOR))));

        service.tick(shire.root(), out, List.of(id), true);

        assertThat(service.commit(plan)).isInstanceOf(Reply.Done.class);
        assertThat(shire.writing("check").ok().said()).doesNotContain("outbox");
    }

    @Test
    void aPostThatWasEditedInTheOutputIsListedAsEdited() throws IOException {
        toSend(Kind.POST);
        Files.writeString(shire.output().resolve("forum/turn-002/orders.bbcode"), "In my own words");

        assertThat(toSend(Kind.POST)).extracting(OutboxTask::text).containsExactly("In my own words");
    }
}
