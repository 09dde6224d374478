package herald.app;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The options for creating a campaign.
 *
 * @param blank whether the map, the players and the forces are left for the moderator to fill in
 * @param players how many, or null for the rule set's usual world
 * @param seed makes the same generated world again; null for a random one
 * @param variant the Diplomacy variant to import, or null for the rule set's own world
 * @param starter the name of a {@link StarterGame}, or blank
 */
public record NewOptions(
        String rules,
        boolean blank,
        @Nullable Integer players,
        @Nullable Long seed,
        @Nullable VariantFile variant,
        String starter) {
    /**
     * A moderator's own copy of a variant.
     *
     * @param from a folder or a zip
     * @param name chooses among several variants there; blank if he has not chosen
     * @param plainRules whether he accepts playing without the special rules that Herald lacks
     */
    public record VariantFile(Path from, String name, boolean plainRules) {}

    public NewOptions(String rules, boolean blank, @Nullable Integer players, @Nullable Long seed) {
        this(rules, blank, players, seed, null, "");
    }
}
