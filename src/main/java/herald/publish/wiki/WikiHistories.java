package herald.publish.wiki;

import herald.engine.history.ClosedStep;
import herald.game.report.Entry;
import herald.game.report.Report;
import herald.game.text.Value;
import herald.publish.page.Block;
import herald.publish.page.Pages;
import herald.publish.page.ReportFormatter;
import herald.publish.page.ReportIndex;
import herald.publish.wiki.WikiContents.WikiPage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The steps in which each player and place is named. */
final class WikiHistories {
    /** A history shows this many recent steps in full. Older ones are only linked, so that the page stays short. */
    private static final int TOLD_IN_FULL = 8;

    private final ReportFormatter formatter;
    private final Map<Value, List<Mention>> mentions = new HashMap<>();

    /** A step in a player's or place's history. The {@code blocks} are empty for an older step, which is only linked. */
    record Episode(WikiPage step, List<Block> blocks) {}

    private record Mention(WikiPage page, ReportIndex index) {}

    WikiHistories(Pages pages, WikiContents contents) {
        formatter = pages.formatter();
        for (ClosedStep step : pages.reported()) {
            ReportIndex index = new ReportIndex(step.outcome().report());
            Mention mention = new Mention(contents.step(step), index);
            for (Value subject : index.all()) {
                mentions.computeIfAbsent(subject, any -> new ArrayList<>()).add(0, mention);
            }
        }
    }

    /** Returns the subject's history, the latest step first. */
    List<Episode> of(Value subject) {
        List<Episode> episodes = new ArrayList<>();
        for (Mention mention : mentions.getOrDefault(subject, List.of())) {
            Report report = episodes.size() < TOLD_IN_FULL ? mention.index().about(subject) : Report.EMPTY;
            episodes.add(new Episode(mention.page(), formatter.blocks(report.all(Entry.class))));
        }
        return episodes;
    }
}
