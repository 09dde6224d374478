package herald.rules.warlord.state;

import herald.game.text.PlayerId;
import herald.rules.warlord.setup.Rank;
import org.jspecify.annotations.Nullable;

/**
 * A commander's rank, code, lender, relic and honours.
 *
 * @param lender the player to whom he belongs, if he serves under another
 * @param relic the name of the relic or standard that he carries, or blank
 */
public record Commission(Rank rank, String code, @Nullable PlayerId lender, String relic, String honours) {
    public Commission promoted(Rank higher, String newCode) {
        return new Commission(higher, newCode, lender, relic, honours);
    }

    Commission lentBy(@Nullable PlayerId ally) {
        return new Commission(rank, code, ally, relic, honours);
    }

    Commission carrying(String name) {
        return new Commission(rank, code, lender, name, honours);
    }

    public Commission honoured(String title) {
        return new Commission(rank, code, lender, relic, honours.isEmpty() ? title : honours + "; " + title);
    }
}
