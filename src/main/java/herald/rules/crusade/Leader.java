package herald.rules.crusade;

import static java.util.Objects.requireNonNull;

import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A prince or a lord, with his army. */
record Leader(ForceId id, PlayerId player, Rank rank, Renown renown, Goods goods, Station station) implements Host {
    enum Rank {
        PRINCE,
        LORD
    }

    /** {@code wins} is net of defeats, and {@code styled} is the moderator's name for his titles. */
    record Renown(int charisma, int wins, int titles, String styled) {}

    sealed interface Station {}

    /**
     * At large.
     *
     * @param cameFrom the last place that he left in this turn
     * @param fought whether he has been paired for a battle in this turn
     */
    record Afield(PlaceId place, @Nullable PlaceId cameFrom, boolean fought) implements Station {
        static Afield at(PlaceId place) {
            return new Afield(place, null, false);
        }
    }

    /** A prisoner of {@code captor}. The {@code taker} has first call on his purse and his ransom. */
    record Captive(PlayerId captor, @Nullable Party taker) implements Station {
        static Captive of(Host taker) {
            return new Captive(requireNonNull(taker.player()), taker.party());
        }
    }

    @Override
    public Party party() {
        return Party.of(id);
    }

    @Override
    public boolean isFree() {
        return station instanceof Afield;
    }

    @Override
    public PlaceId place() {
        return ((Afield) station).place();
    }

    @Override
    public Leader with(Goods now) {
        return new Leader(id, player, rank, renown, now, station);
    }

    Leader with(Renown now) {
        return new Leader(id, player, rank, now, goods, station);
    }

    Leader with(Station now) {
        return new Leader(id, player, rank, renown, goods, now);
    }

    int charisma() {
        return renown.charisma();
    }

    Optional<PlaceId> cameFrom() {
        return station instanceof Afield afield ? Optional.ofNullable(afield.cameFrom()) : Optional.empty();
    }

    boolean fought() {
        return station instanceof Afield afield && afield.fought();
    }

    Leader fighting() {
        return with(new Afield(place(), cameFrom().orElse(null), true));
    }

    Optional<Captive> captivity() {
        return station instanceof Captive captive ? Optional.of(captive) : Optional.empty();
    }
}
