package herald.app;

import herald.game.Step;
import herald.game.table.Faults;
import herald.publish.Publisher;
import herald.remote.login.Keyring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;

/**
 * The entry point for every operation on a campaign. Each call takes the campaign's lock, reads the folder afresh and keeps no state, so
 * one service may be called repeatedly and from several threads.
 *
 * <p>A change to the ledger takes two calls. {@link #plan} works out what would happen and writes nothing, so that the moderator can be
 * asked. {@link #commit} then does exactly that, unless the folder has changed in between.
 */
public final class CampaignService {
    private final Installation installation;
    private final ProgressListener progress;
    private final CampaignAccess access;
    private final PostingOperations posting;

    public CampaignService(Installation installation, ProgressListener progress) {
        this.installation = installation;
        this.progress = progress;
        access = new CampaignAccess(installation, progress);
        posting = new PostingOperations(access, installation, progress);
    }

    /** Makes the folder of a new campaign. */
    public Reply<CreatedCampaign> create(Path dir, NewOptions options) {
        return access.locked(dir, () -> CampaignCreator.create(dir, options, ClubDetails.NONE, installation));
    }

    /** Makes a new campaign with the club's details in its set-up, or makes nothing if they have a fault. */
    public Reply<CreatedCampaign> create(Path dir, NewOptions options, ClubDetails details) {
        return access.locked(dir, () -> {
            if (!options.blank()
                    && WorldSketch.tryOut(options, details, installation, open -> open.reply(true))
                            instanceof Reply.Faulty<Boolean> faulty) {
                return new Reply.Faulty<>(faulty.faults(), faulty.context());
            }
            return CampaignCreator.create(dir, options, details, installation);
        });
    }

    /** Shows the players and the map that a new campaign would have. */
    public Reply<WorldSketch> sketch(NewOptions options) {
        return access.attempt(
                installation.folder(),
                () -> WorldSketch.tryOut(options, ClubDetails.NONE, installation, WorldSketch::of));
    }

    /** Returns a digest that changes whenever a file of the campaign changes. The call is quick and takes no lock. */
    public String version(Path dir, Path out) {
        return FolderSnapshot.of(dir, out).digest();
    }

    /** Returns a digest like {@link #version}, but of the ledger and the outbox's journal, which record what was published and sent. */
    public String recordsVersion(Path dir) {
        return FolderSnapshot.ofRecords(dir).digest();
    }

    /** Checks the campaign as {@link #check} does, but describes the open step even if the input has faults. */
    public Reply<StepOverview> overview(Path dir, Path out) {
        OutputFolder output = new OutputFolder(out, dir);
        return access.locked(dir, () -> {
            Reply<StepOverview> reply = access.open(dir, campaign -> {
                output.requireOwnedBy(campaign.ledger());
                return new OverviewReader(campaign).read(output);
            });
            return replacingPreview(reply, output);
        });
    }

    /** Lists the closed steps. */
    public Reply<CampaignHistory> history(Path dir) {
        return access.opened(dir, campaign -> campaign.reply(CampaignHistory.of(campaign)));
    }

    /** Says what can be entered for a step such as {@code turn-003/fall}, or for {@code turn-003/rulings} or its dice. */
    public Reply<EntryForm> entryForm(Path dir, String subject) {
        return access.opened(
                dir, campaign -> campaign.reply(new EntryFormReader(campaign, campaign.subject(subject)).read()));
    }

    /** Writes the rows that the moderator has entered to a separate typed sheet. No file that he has edited is changed. */
    public Reply<Step> enter(Path dir, TypedRows rows) {
        return access.withWholeLedger(dir, rows::record);
    }

    /** Records the moderator's decision on an {@link OpenQuestion} in a typed sheet, as {@link #enter} does. */
    public Reply<Step> answer(Path dir, String question, OpenQuestion.Decision decision) {
        return access.withWholeLedger(
                dir,
                campaign -> new QuestionRows(campaign, campaign.replay(campaign.key())).answer(question, decision));
    }

    /** Lists the Diplomacy variants in a folder or zip, by the names that {@link NewOptions.VariantFile} takes. */
    public Reply<List<String>> variantsIn(Path from) {
        return access.attempt(
                from,
                () -> new Reply.Done<>(
                        VariantSetup.names(from), Reply.Context.unread(from, installation.wording(), new Faults())));
    }

    /** Says where the campaign stands. The reply quotes no order, so it is safe for a moderator who also plays. */
    public Reply<Status> status(Path dir, String now) {
        return access.opened(dir, campaign -> StatusReader.read(campaign, now));
    }

    /** Finds faults and writes the preview of the open step. If there are faults, they replace any older preview. */
    public Reply<CheckResult> check(Path dir, CloseRequest close, String now, Path out) {
        return access.locked(dir, () -> {
            Reply<CheckResult> reply = access.attempt(
                    dir, () -> access.open(dir, campaign -> StepChecker.check(campaign, close, now, out)));
            return replacingPreview(reply, new OutputFolder(out, dir));
        });
    }

    /**
     * Plans a change without saving it. If faults or changed history stop the plan, any older preview is out of date and is deleted.
     *
     * @param now the time as the moderator would type it, or blank for the current time
     */
    public Reply<ChangePlan> plan(Path dir, Change change, String now, OutputOptions out) {

        return access.locked(dir, () -> {
            // The snapshot comes first, so that a file which is saved while it is being read makes the plan stale.
            FolderSnapshot inputs = FolderSnapshot.of(dir, out.folder());
            Reply<ChangePlan> reply =
                    access.open(dir, campaign -> new ChangePlanner(campaign, inputs, now, out).plan(change));
            if (reply instanceof Reply.Faulty || reply instanceof Reply.HistoryChanged) {
                new OutputFolder(out.folder(), dir).discardPreview(new Faults());
            }
            return reply;
        });
    }

    /** Saves the planned ledger, and writes the output and the next form. */
    public Reply<PublishResult> commit(ChangePlan plan) {
        OpenCampaign campaign = plan.campaign();
        return access.locked(
                campaign.root(),
                () -> plan.isCurrent()
                        ? new OutputWriter(campaign, progress).commit(plan)
                        : new Reply.Stale<>(campaign.context()));
    }

    /** Records that the moderator has been shown this checklist. Until then, each run repeats its tasks. */
    public void acknowledge(PublishResult output) {
        Publisher.acknowledge(output.folder(), output.checklist());
    }

    /** Writes the output again from the ledger. */
    public Reply<PublishResult> render(Path dir, OutputOptions out) {
        return access.withWholeLedger(dir, campaign -> new OutputWriter(campaign, progress).render(out));
    }

    /** Turns saved pages, mail and pasted text into a new sheet for the open step, and deletes the preview in {@code out}. */
    public Reply<Imported> importFiles(Path dir, ImportOptions options, Path out) {
        return access.withWholeLedger(dir, campaign -> {
            OutputFolder output = new OutputFolder(out, dir);
            output.discardPreview(campaign.faults());
            return new OrderImporter(campaign, options, output.path()).run();
        });
    }

    /**
     * Returns the file of a form, and creates it if it is missing.
     *
     * @param turn the turn that rulings or dice are for, or 0 for the present one
     */
    public Reply<Path> form(Path dir, FormKind kind, int turn) {
        return access.withWholeLedger(dir, campaign -> campaign.reply(campaign.form(kind, turn)));
    }

    /** Writes a Routes table from the borders in the moderator's own drawing. */
    public Reply<ProposedRoutes> proposeRoutes(Path dir, Path out) {
        return access.opened(dir, campaign -> ProposedRoutes.write(campaign, new OutputFolder(out, dir)));
    }

    /** Plays random campaigns in memory and writes a page about them. The lock is held only while the folder is read. */
    public Reply<SimulationResult> simulate(Path dir, SimulationOptions options, Path out) {
        Reply<SimulationRunner> read = access.opened(
                dir,
                campaign -> campaign.reply(new SimulationRunner(
                        campaign, options, new OutputFolder(out, dir), installation.templates(dir))));
        if (read instanceof Reply.Done<SimulationRunner> ready) {
            return access.attempt(dir, () -> new Reply.Done<>(ready.value().run(progress), read.context()));
        }
        return read instanceof Reply.Refused<SimulationRunner> refused
                ? new Reply.Refused<>(refused.why(), refused.badArgument(), read.context())
                : new Reply.Faulty<>(((Reply.Faulty<SimulationRunner>) read).faults(), read.context());
    }

    /** Lists the items still to be sent, in order, together with the latest finished ones. Outdated output is rewritten first. */
    public Reply<List<OutboxTask>> outbox(Path dir, Path out) {
        return posting.outbox(dir, out);
    }

    /** Checks the open step, and then lists its reminder and receipts. */
    public Reply<List<OutboxTask>> reminders(Path dir, String now, Path out) {
        return posting.reminders(dir, now, out);
    }

    /**
     * Marks items as sent by hand, or unmarks them. The items must all come from one list (the outbox or the reminders), and that list is
     * returned.
     */
    public Reply<List<OutboxTask>> tick(Path dir, Path out, List<String> ids, boolean done) {
        return posting.tick(dir, out, ids, done);
    }

    /** Works out what {@link #post} would send, and where. It uses no network, and records nothing. */
    public Reply<PostPlan> planPost(Path dir, PostOptions options, Path out) {
        return posting.plan(dir, options, out);
    }

    /** Sends the plan's items that are still due. The reply is stale if the items differ from those that the moderator was shown. */
    public Reply<Posted> post(PostPlan plan) {
        return posting.post(plan);
    }

    /** Fetches the new posts, private messages and mail, keeps each in the campaign's folder, and imports them. */
    public Reply<Collected> collect(Path dir, Path out) {
        return new MessageCollector(this, access, installation.environment(), progress).collect(dir, out);
    }

    /** Lists the accounts that the campaign's settings name, each with its login questions. */
    public Reply<List<AccountForm>> accounts(Path dir) {
        return withAccounts(dir, AccountEditor::forms);
    }

    /** Saves a form's answers, keyed by field name, in the user's own settings folder. A blank answer keeps the old value. */
    public Reply<AccountForm> saveAccount(Path dir, String id, Map<String, String> answers) {
        return withAccounts(dir, editor -> editor.save(id, answers));
    }

    public Reply<AccountForm> forgetAccount(Path dir, String id) {
        return withAccounts(dir, editor -> editor.forget(id));
    }

    /**
     * Runs work on the campaign's accounts. The reply ignores the campaign's own wording, because a campaign from a stranger could reword
     * the questions to hide which host receives the answers.
     */
    private <T> Reply<T> withAccounts(Path dir, IOFunction<AccountEditor, T> work) {
        return access.opened(
                dir,
                campaign -> DestinationReader.ifSound(
                        campaign,
                        where -> new Reply.Done<>(
                                work.apply(new AccountEditor(where, new Keyring(installation.environment()))),
                                Reply.Context.unread(dir, installation.wording(), campaign.faults()))));
    }

    /** Replaces an older preview with a page of faults if the call failed, because that preview would suggest that all is well. */
    private static <T> Reply<T> replacingPreview(Reply<T> reply, OutputFolder output) throws IOException {
        if (!(reply instanceof Reply.Done) && Files.isDirectory(output.preview())) {
            FaultPreview.write(reply, output);
        }
        return reply;
    }
}
