package herald.rules.warlord.state;

import herald.game.text.PlayerId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Queries a {@link WarlordState} for who commands an absent player's forces, and which countries are protected by
 * disorder (W36).
 */
public record Absences(WarlordState state) {
    /**
     * Returns whether the player is marked absent. A player who has left does not count, because disorder would protect
     * his land for ever.
     */
    public boolean isAbsent(PlayerId player) {
        return state.countries().get(player).absent() && !state.hasLeft(player);
    }

    /**
     * Returns who commands the player's country: the player himself, or his first regent if he is absent. The result is
     * empty for a conquered country or one in disorder.
     */
    public Optional<PlayerId> commandedBy(PlayerId player) {
        return (isAbsent(player) ? regents(player).stream().findFirst() : Optional.of(player))
                .filter(any -> !state.isConquered(player));
    }

    /** Whether the player is absent and has no partner to command for him (W36). */
    public boolean inDisorder(@Nullable PlayerId player) {
        return player != null && isAbsent(player) && regents(player).isEmpty();
    }

    /** The partners who command for an absent player under a support treaty. */
    public List<PlayerId> regents(PlayerId player) {
        List<PlayerId> partners =
                isAbsent(player) ? state.relations().others(player, WarOrTreaty.Subject.SUPPORT) : List.of();
        return partners.stream()
                .filter(partner -> !isAbsent(partner) && !state.hasLeft(partner))
                .toList();
    }

    /** Whether the two players are at war, and neither is shielded by disorder (W36). */
    public boolean mayFight(PlayerId one, @Nullable PlayerId other) {
        return state.relations().atWar(one, other) && !inDisorder(one) && !inDisorder(other);
    }
}
