package herald.rules.crusade;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A capital or a lesser city.
 *
 * @param claims for an unowned city, the players who took it together (C30); for an owned city, the awards that its
 *     enemies have made this turn in the hope of taking it
 */
record City(PlaceId place, @Nullable PlayerId player, Goods goods, List<Claim> claims) implements Force {
    /** A claimant, and the player to whom he has awarded the city so far. */
    record Claim(PlayerId player, @Nullable PlayerId awardsTo) {}

    @Override
    public ForceRef ref() {
        return ForceRef.of(place);
    }

    @Override
    public City with(Goods now) {
        return new City(place, player, now, claims);
    }

    City heldBy(PlayerId owner) {
        return new City(place, owner, goods, List.of());
    }

    /** Returns the city as unowned and claimed by those players, keeping any awards that they have already made. */
    City claimedBy(List<PlayerId> players) {
        return new City(place, null, goods, players.stream().map(this::claimOf).toList());
    }

    private Claim claimOf(PlayerId claimant) {
        return claims.stream()
                .filter(claim -> claim.player().equals(claimant))
                .findFirst()
                .orElse(new Claim(claimant, null));
    }

    /** Returns the player to whom every claimant has awarded the city, if they all agree. */
    Optional<PlayerId> awardedTo() {
        List<Optional<PlayerId>> awards = claims.stream()
                .map(claim -> Optional.ofNullable(claim.awardsTo()))
                .distinct()
                .toList();
        return awards.size() == 1 ? awards.get(0) : Optional.empty();
    }

    City with(Claim claim) {
        List<Claim> all = new ArrayList<>(claims);
        all.replaceAll(old -> old.player().equals(claim.player()) ? claim : old);
        if (!all.contains(claim)) {
            all.add(claim);
        }
        return new City(place, player, goods, List.copyOf(all));
    }

    List<PlayerId> claimants() {
        return claims.stream().map(Claim::player).toList();
    }
}
