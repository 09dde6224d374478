package herald.app;

import herald.game.text.Message;
import herald.publish.IndexedPost;
import herald.remote.login.Keyring;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Implements the {@link CampaignService}'s calls that concern the outbox. */
record PostingOperations(CampaignAccess access, Installation installation, ProgressListener progress) {
    private interface OutboxOperation<T> {
        Reply<T> on(OpenCampaign campaign, Outbox outbox) throws IOException;
    }

    Reply<List<OutboxTask>> outbox(Path dir, Path out) {
        return withOutbox(dir, out, (campaign, outbox) -> campaign.reply(outbox.tasks(outbox.published())));
    }

    Reply<List<OutboxTask>> reminders(Path dir, String now, Path out) {
        return afterCheck(
                dir,
                now,
                out,
                (campaign, outbox) -> campaign.reply(outbox.tasks(outbox.reminders(campaign.time(now)))));
    }

    Reply<List<OutboxTask>> tick(Path dir, Path out, List<String> ids, boolean done) {
        return withOutbox(dir, out, (campaign, outbox) -> {
            List<OutboxTask> tasks = outbox.tick(ids, done, campaign.time(""));
            countAsFirstRun(campaign, outbox);
            return campaign.reply(tasks);
        });
    }

    Reply<PostPlan> plan(Path dir, PostOptions options, Path out) {
        OutboxOperation<PostPlan> planning = (campaign, outbox) -> DestinationReader.ifSound(campaign, where -> {
            Instant now = campaign.time(options.now());
            return campaign.reply(new PostPlan(dir, out, options, now, planner(outbox, options, now, where)));
        });
        return options.reminders() ? afterCheck(dir, options.now(), out, planning) : withOutbox(dir, out, planning);
    }

    /** The plan is made again under the lock, so that two runs with the same plan send each item once between them. */
    Reply<Posted> post(PostPlan plan) {
        return withOutbox(
                plan.dir,
                plan.out,
                (campaign, outbox) -> DestinationReader.ifSound(campaign, where -> {
                    PostPlanner planner = planner(outbox, plan.options, plan.now, where);
                    if (!planner.agreesWith(plan.signatures)) {
                        return new Reply.Stale<>(campaign.context());
                    }
                    if (!plan.options.reminders()) {
                        planner.recordFirstRun();
                    }
                    return campaign.reply(PostRunner.run(
                            planner.due(),
                            outbox.journal(),
                            where,
                            installation.environment(),
                            plan.options,
                            progress));
                }));
    }

    private PostPlanner planner(Outbox outbox, PostOptions options, Instant now, Destinations where)
            throws IOException {
        List<OutboxItem> items = options.reminders() ? outbox.reminders(now) : outbox.published();
        PostRouter router = router(where);
        if (!router.isSetUp()) {
            throw new RefusedException(Message.of("remote.post.not-set-up"));
        }
        return new PostPlanner(outbox, items, where, router);
    }

    private PostRouter router(Destinations where) throws IOException {
        return new PostRouter(where, new Keyring(installation.environment()));
    }

    /** Counts the moderator's ticks as the first run if no older item is left open, so that Herald skips none of the later steps. */
    private void countAsFirstRun(OpenCampaign campaign, Outbox outbox) throws IOException {
        Optional<Destinations> where = DestinationReader.sound(campaign);
        if (where.isPresent()) {
            PostPlanner planner = new PostPlanner(outbox, outbox.published(), where.get(), router(where.get()));
            if (!planner.leavesOutThePast()) {
                planner.recordFirstRun();
            }
        }
    }

    private <T> Reply<T> withOutbox(Path dir, Path out, OutboxOperation<T> operation) {
        return access.withWholeLedger(dir, campaign -> {
            Optional<List<IndexedPost>> posts = new OutputWriter(campaign, progress).posts(out);
            return posts.isPresent()
                    ? operation.on(campaign, new Outbox(campaign, out, posts.get()))
                    : campaign.faulty();
        });
    }

    /** Runs the operation after checking the open step. The output is written before the check, because writing deletes the preview. */
    private <T> Reply<T> afterCheck(Path dir, String now, Path out, OutboxOperation<T> operation) {
        return withOutbox(dir, out, (campaign, outbox) -> {
            Reply<CheckResult> checked = StepChecker.check(campaign, CloseRequest.COMPLETE_STEPS, now, out);
            return checked instanceof Reply.Done
                    ? operation.on(campaign, outbox)
                    : checked.then(any -> campaign.faulty());
        });
    }
}
