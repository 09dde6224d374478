package herald.app;

import static java.util.Objects.requireNonNull;

import herald.campaign.CampaignLock;
import herald.game.table.Faults;
import herald.io.FileFailures;
import herald.remote.RemoteRefusal;
import herald.wording.WordingFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Locks and opens a campaign for one call of the {@link CampaignService}, and turns any failure of that call into a reply. */
record CampaignAccess(Installation installation, ProgressListener progress) {
    /** Work on an open campaign, which may end early with a {@link RefusedException}. */
    interface Operation<T> {
        Reply<T> on(OpenCampaign campaign) throws IOException;
    }

    interface Attempt<T> {
        Reply<T> run() throws IOException;
    }

    /** Works on a campaign as {@link #opened} does, unless its ledger is damaged. */
    <T> Reply<T> withWholeLedger(Path dir, Operation<T> operation) {
        return opened(dir, campaign -> {
            campaign.requireWholeLedger();
            return campaign.faults().any() ? campaign.faulty() : operation.on(campaign);
        });
    }

    /** Works on a campaign while holding its lock. */
    <T> Reply<T> opened(Path dir, Operation<T> operation) {
        return locked(dir, () -> open(dir, operation));
    }

    /** Works on a campaign whose lock the caller holds. */
    <T> Reply<T> open(Path dir, Operation<T> operation) throws IOException {
        Faults faults = new Faults();
        Optional<OpenCampaign> campaign = OpenCampaign.open(dir, installation, faults);
        if (campaign.isEmpty()) {
            return new Reply.Faulty<>(faults.all(), context(dir, faults));
        }
        try (CampaignMap unused = campaign.get().map()) {
            return operation.on(campaign.get());
        }
    }

    <T> Reply<T> locked(Path dir, Attempt<T> work) {
        return attempt(dir, () -> {
            try (CampaignLock unused = CampaignLock.take(dir, progress::waitingForAnotherRun)) {
                return work.run();
            }
        });
    }

    /** Turns a refusal, or a failure of a file or a server, into a reply. */
    <T> Reply<T> attempt(Path dir, Attempt<T> work) {
        RefusedException refused;
        try {
            return work.run();
        } catch (RefusedException e) {
            refused = e;
        } catch (RemoteRefusal e) {
            refused = new RefusedException(e.why());
        } catch (IOException e) {
            refused = new RefusedException(FileFailures.explain(e));
        } catch (InvalidPathException e) {
            refused = new RefusedException(FileFailures.explain(e));
        } catch (UncheckedIOException e) {
            refused = new RefusedException(FileFailures.explain(requireNonNull(e.getCause())));
        }
        return new Reply.Refused<>(refused.why, refused.badArgument, context(dir, new Faults()));
    }

    private Reply.Context context(Path dir, Faults faults) {
        return Reply.Context.unread(dir, new WordingFiles(installation.templates(dir)), faults);
    }
}
