package herald.app;

import herald.campaign.DiceKey;
import herald.campaign.ledger.Ledger;
import herald.game.report.Report;
import herald.game.report.Verdict;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A change that has been worked out and not yet made. {@link CampaignService#commit} makes it. */
public final class ChangePlan {
    private final Summary summary;
    private final OpenCampaign campaign;
    private final FolderSnapshot inputs;
    private final Ledger ledger;
    private final DiceKey key;
    private final OutputOptions out;

    /**
     * The facts that the moderator needs before he confirms the change.
     *
     * @param action describes a reopening, a withdrawal or a new key; null for publishing
     * @param amendments how closed steps will change, in a section for each step
     * @param risks why closing now may lose orders. A plan with risks must be committed only if the moderator confirms it
     * @param after where play will stand
     */
    public record Summary(
            @Nullable Message action,
            Report amendments,
            List<ClosingStep> closing,
            List<Message> risks,
            PlayState after) {

        /** Whether the plan does more than bring the output up to date. */
        public boolean changesPlay() {
            return action != null || !amendments.sections().isEmpty() || !closing.isEmpty();
        }
    }

    /**
     * A step that will close. The rules' defaults are taken for whatever it is still waiting for.
     *
     * @param orders how many each player has sent
     * @param defaults the orders that the rules supply for those who are missing
     */
    public record ClosingStep(
            StepSummary step, List<SavedSheet> sheets, Map<PlayerId, Integer> orders, List<Verdict> defaults) {}

    /**
     * A sheet that affects a step.
     *
     * @param openElsewhere whether Excel or LibreOffice has it open, and so may hold changes that are not saved
     */
    public record SavedSheet(String file, Instant saved, boolean openElsewhere) {}

    ChangePlan(
            Summary summary,
            OpenCampaign campaign,
            FolderSnapshot inputs,
            Ledger ledger,
            DiceKey key,
            OutputOptions out) {
        this.summary = summary;
        this.campaign = campaign;
        this.inputs = inputs;
        this.ledger = ledger;
        this.key = key;
        this.out = out;
    }

    public Summary summary() {
        return summary;
    }

    /** Returns the {@linkplain CampaignService#version version} of the campaign on which this plan is based. */
    public String version() {
        return inputs.digest();
    }

    boolean isCurrent() {
        return inputs.equals(FolderSnapshot.of(campaign.root(), out.folder()));
    }

    OpenCampaign campaign() {
        return campaign;
    }

    Ledger ledger() {
        return ledger;
    }

    DiceKey key() {
        return key;
    }

    OutputOptions out() {
        return out;
    }
}
