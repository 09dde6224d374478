package herald.rules.warlord.state;

import herald.game.text.ForceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.setup.Rank;
import java.util.Optional;

/**
 * A captured commander.
 *
 * @param fatePending whether he is a warlord, taken in this turn, whose captor has not yet offered a ransom (W35)
 * @param asked the ransom that his captor has named, if any
 */
public record Prisoner(Commander commander, PlayerId captor, boolean fatePending, Optional<Double> asked) {
    public static Prisoner taken(WarlordState state, Commander commander, PlayerId captor) {
        boolean fatePending = commander.rank() == Rank.WARLORD && !state.isConquered(commander.sovereign());
        return new Prisoner(commander, captor, fatePending, Optional.empty());
    }

    public ForceId id() {
        return commander.id();
    }

    public PlayerId player() {
        return commander.player();
    }

    /**
     * Returns the prisoner as held for ransom, with his fate no longer pending. An earlier price is kept unless a new
     * one is given.
     */
    public Prisoner heldFor(Optional<Double> price) {
        return new Prisoner(commander, captor, false, price.or(this::asked));
    }
}
