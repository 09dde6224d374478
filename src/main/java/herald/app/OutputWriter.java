package herald.app;

import herald.campaign.FormFiles;
import herald.campaign.ledger.Ledger;
import herald.engine.history.Opening;
import herald.publish.Checklist;
import herald.publish.IndexedPost;
import herald.publish.PublishRequest;
import herald.publish.Publisher;
import herald.publish.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a campaign's output, either after saving a planned ledger or from the stored one. */
record OutputWriter(OpenCampaign open, ProgressListener progress) {

    Reply<PublishResult> commit(ChangePlan plan) throws IOException {
        Ledger ledger = plan.ledger();
        OutputFolder output = new OutputFolder(plan.out().folder(), open.root());
        output.requireOwnedBy(open.ledger());
        output.discardPreview(open.faults());
        if (!open.ledger().begun() && output.wasWrittenWithAnotherKey(ledger)) {
            Publisher.discardAll(output.path(), open.faults());
        }
        open.save(ledger, plan.key());
        Opening next = ledger.open();
        FormFiles forms = open.forms(ledger);
        // Making a workbook takes a tenth of a run, so it is done while the output is written.
        try (Background<Optional<Path>> sheet = new Background<>(
                () -> next == null ? Optional.empty() : Optional.of(forms.step(next, ledger.form())))) {
            Checklist checklist = write(ledger, output, plan.out());
            return done(output, checklist, sheet.get().orElse(null));
        }
    }

    Reply<PublishResult> render(OutputOptions out) throws IOException {
        open.requireBegun();
        OutputFolder output = new OutputFolder(out.folder(), open.root());
        output.requireOwnedBy(open.ledger());
        Publisher.check(open.publishRequest(open.ledger(), output, out.targets(), progress), open.faults());
        if (open.faults().any()) {
            return open.faulty();
        }
        open.map().storeGenerated();
        return done(output, write(open.ledger(), output, out), null);
    }

    /** Returns the posts for the stored ledger, after writing the output if it is out of date. Returns empty if there is a fault. */
    Optional<List<IndexedPost>> posts(Path out) throws IOException {
        open.requireBegun();
        OutputFolder output = new OutputFolder(out, open.root());
        output.requireOwnedBy(open.ledger());
        PublishRequest request = open.publishRequest(open.ledger(), output, Target.ALL, progress);
        Optional<List<IndexedPost>> posts = Publisher.posts(request);
        if (posts.isEmpty() && render(new OutputOptions(out, List.of())) instanceof Reply.Done<PublishResult> done) {
            // The caller lists what is to be sent, so the next publish need not repeat the checklist.
            Publisher.acknowledge(output.path(), done.value().checklist());
            posts = Publisher.posts(request);
        }
        return open.faults().any() ? Optional.empty() : posts;
    }

    private Checklist write(Ledger ledger, OutputFolder output, OutputOptions out) throws IOException {
        output.claim(ledger);
        return Publisher.publish(open.publishRequest(ledger, output, out.targets(), progress), open.faults());
    }

    private Reply<PublishResult> done(OutputFolder output, Checklist checklist, @Nullable Path sheet) {
        Path page = Stream.of("moderator/index.html", "site/index.html")
                .map(output.path()::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElse(null);
        return new Reply.Done<>(
                new PublishResult(output.path(), page, checklist, open.faults().all(), sheet), open.context());
    }
}
