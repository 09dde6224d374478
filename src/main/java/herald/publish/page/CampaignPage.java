package herald.publish.page;

import herald.game.Step;
import java.util.List;

/**
 * The description of a campaign. It holds nothing that changes during play.
 *
 * @param siteUrl ends in a slash, or is blank
 * @param settings the rule set's settings, with this campaign's values and their meanings
 * @param tables the campaign's rule tables, such as charts and lists
 * @param tablesInWords the same tables for a post, with the moderator's own rules as text instead of formulas
 * @param dice whether the rule set rolls dice
 */
public record CampaignPage(
        String title,
        String description,
        String rulesTitle,
        String rulesSummary,
        String siteUrl,
        String zone,
        List<Side> players,
        List<Phrasing> examples,
        Block.Grid settings,
        List<Block.Grid> tables,
        List<Block.Grid> tablesInWords,
        boolean dice,
        boolean publicKey) {
    public List<Phrasing> examplesFor(Step step) {
        return examples.stream()
                .filter(example -> example.steps().isEmpty() || example.steps().contains(step.name()))
                .toList();
    }

    /** A player. His faction may be blank. */
    public record Side(Text name, String slug, String colour, String faction) {}

    /** An example of an order. If it names no steps, it applies to every step of orders. */
    public record Phrasing(String order, Text meaning, List<String> steps) {}
}
