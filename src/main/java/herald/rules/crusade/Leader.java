package herald.rules.crusade;

import static java.util.Objects.requireNonNull;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A prince or a lord, with his army. */
record Leader(ForceId id, PlayerId player, Rank rank, Renown renown, Goods goods, Whereabouts whereabouts)
        implements Force {
    enum Rank {
        PRINCE,
        LORD
    }

    /**
     * A leader's record.
     *
     * @param wins his victories less his defeats
     * @param styled the moderator's name for his titles
     */
    record Renown(int charisma, int wins, int titles, String styled) {}

    sealed interface Whereabouts {}

    /**
     * The whereabouts of a leader who is not a prisoner.
     *
     * @param cameFrom the last place that he left in this turn
     * @param fought whether he has been paired for a battle in this turn
     * @param arrival his rank in the order in which leaders came to their places, or 0 if he was there before the others
     */
    record AtLarge(PlaceId place, @Nullable PlaceId cameFrom, boolean fought, int arrival) implements Whereabouts {
        static AtLarge at(PlaceId place) {
            return new AtLarge(place, null, false, 0);
        }
    }

    /**
     * The whereabouts of a leader who is a prisoner.
     *
     * @param taker the leader or city that took him, which receives his purse and his ransom if it can
     */
    record Captive(PlayerId captor, @Nullable ForceRef taker) implements Whereabouts {
        static Captive of(Force taker) {
            return new Captive(requireNonNull(taker.player()), taker.ref());
        }
    }

    @Override
    public ForceRef ref() {
        return ForceRef.of(id);
    }

    @Override
    public boolean isFree() {
        return whereabouts instanceof AtLarge;
    }

    @Override
    public PlaceId place() {
        return ((AtLarge) whereabouts).place();
    }

    @Override
    public Leader with(Goods now) {
        return new Leader(id, player, rank, renown, now, whereabouts);
    }

    Leader with(Renown now) {
        return new Leader(id, player, rank, now, goods, whereabouts);
    }

    Leader with(Whereabouts now) {
        return new Leader(id, player, rank, renown, goods, now);
    }

    int charisma() {
        return renown.charisma();
    }

    Optional<PlaceId> cameFrom() {
        return whereabouts instanceof AtLarge atLarge ? Optional.ofNullable(atLarge.cameFrom()) : Optional.empty();
    }

    boolean fought() {
        return whereabouts instanceof AtLarge atLarge && atLarge.fought();
    }

    Leader fighting(boolean fights) {
        return with(new AtLarge(place(), cameFrom().orElse(null), fights, arrival()));
    }

    int arrival() {
        return whereabouts instanceof AtLarge atLarge ? atLarge.arrival() : 0;
    }

    Leader withArrival(int arrival) {
        return with(new AtLarge(place(), cameFrom().orElse(null), fought(), arrival));
    }

    /** Whether the leader has an army, which means at least one element (C36). */
    boolean hasArmy() {
        return !troops().isEmpty();
    }

    Optional<Captive> captivity() {
        return whereabouts instanceof Captive captive ? Optional.of(captive) : Optional.empty();
    }
}
