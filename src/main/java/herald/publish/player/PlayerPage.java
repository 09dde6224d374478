package herald.publish.player;

import herald.publish.page.Block;
import herald.publish.page.CampaignPage;
import herald.publish.page.Chapter;
import herald.publish.page.Due;
import herald.publish.page.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The information that a player needs for the open step.
 *
 * @param due the open step with only the decisions that he owes; null once the campaign has ended
 * @param notices the notices of the open step that concern him
 * @param forces each of his forces, with its location
 * @param standing the markers in his places, and his figures; filled only if he has no forces
 * @param orders the results of his orders in the last turn in which he had any to give, latest step first
 * @param builder the order builder; null if the open step takes no orders from him
 */
public record PlayerPage(
        Text player,
        @Nullable Due due,
        List<Chapter> notices,
        List<Text> forces,
        List<Text> standing,
        List<PastOrders> orders,
        @Nullable Builder builder) {

    /** The player's orders in one step. If he sent none, the lines are the default orders that the rules supplied. */
    public record PastOrders(String title, boolean silent, List<Block.OrderLine> lines) {}

    /**
     * The order builder.
     *
     * @param data JSON for its script, which is safe inside a {@code script} element
     * @param offers whether it has any choices to pick from
     */
    public record Builder(String data, boolean offers, boolean hasMap, List<CampaignPage.Phrasing> examples) {}
}
