package herald.publish.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Opening;
import herald.game.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Makes the stable ids by which calendars and feed readers recognise an item. They derive from the campaign's id in the ledger, so they
 * differ between campaigns and survive a change of title, address or folder name.
 *
 * <p>A step that was opened without a campaign id was published under an id made from the rule set and the folder's name. It keeps that id,
 * since a new one would put its deadline into the players' calendars twice.
 */
final class CampaignIds {
    private final CampaignInfo info;
    private final Map<Step, Opening> firstOpenings = new HashMap<>();
    private final String firstId;

    CampaignIds(Chronicle chronicle) {
        info = chronicle.info();
        List<Opening> openings = Stream.concat(chronicle.replaced().map(ClosedStep::opening), chronicle.openings())
                .toList();
        openings.forEach(opening -> firstOpenings.putIfAbsent(opening.step(), opening));
        // A blank id sorts first, so a campaign that began without an id keeps its original feed id.
        firstId = openings.stream()
                .map(Opening::campaignId)
                .min(Comparator.naturalOrder())
                .orElse("");
    }

    String ofDeadline(Step step) {
        return ofStep(step, "deadline " + step);
    }

    String ofReport(Step step) {
        return ofStep(step, step.toString());
    }

    /** Returns the id of an item that belongs to no single step, such as the feed itself. */
    String of(String item) {
        return uuid(firstId, item);
    }

    private String ofStep(Step step, String item) {
        return uuid(requireNonNull(firstOpenings.get(step)).campaignId(), item);
    }

    private String uuid(String campaignId, String item) {
        String campaign = campaignId.isEmpty() ? info.rules().name() + "/" + info.name() : campaignId;
        return UUID.nameUUIDFromBytes((campaign + "/" + item).getBytes(UTF_8)).toString();
    }
}
