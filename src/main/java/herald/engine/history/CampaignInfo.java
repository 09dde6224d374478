package herald.engine.history;

import herald.game.OwnRule;
import herald.game.RuleSet;
import herald.game.Setup;
import herald.game.Step;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.order.Example;
import herald.game.text.Narrator;
import herald.game.text.Wording;
import java.time.ZoneId;
import java.util.List;

/**
 * The public facts of a campaign, as its set-up stands today.
 *
 * @param name its folder's name
 * @param rulebook the settings and the rule tables in force, and no other table
 * @param publicKey whether the dice key is known to all, as a sample's is
 */
public record CampaignInfo(
        String name,
        String title,
        RuleSet rules,
        Setup rulebook,
        Board board,
        Roster roster,
        ZoneId zone,
        boolean publicKey,
        List<OwnRule> ownRules) {
    /** Whether the step takes orders rather than results. */
    public boolean takesOrders(Step step) {
        return rules.steps().stream().anyMatch(spec -> spec.name().equals(step.name()) && spec.takesOrders());
    }

    /** Returns the example orders for the players' cheat sheet. */
    public List<Example> examples() {
        return rules.examples(rulebook);
    }

    public Narrator narrator(Wording wording) {
        return new Narrator(wording, board::nameOf, zone);
    }
}
