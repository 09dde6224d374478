package herald.rules.crusade;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A capital or a lesser city.
 *
 * @param claims those who took it together, while it is unowned (C30)
 */
record City(PlaceId place, @Nullable PlayerId player, Goods goods, List<Claim> claims) implements Host {
    /** A claimant, and the player to whom he has awarded the city so far. */
    record Claim(PlayerId player, @Nullable PlayerId awardsTo) {}

    @Override
    public Party party() {
        return Party.of(place);
    }

    @Override
    public City with(Goods now) {
        return new City(place, player, now, claims);
    }

    City heldBy(PlayerId owner) {
        return new City(place, owner, goods, List.of());
    }

    City claimedBy(List<PlayerId> players) {
        return new City(
                place,
                null,
                goods,
                players.stream().map(one -> new Claim(one, null)).toList());
    }

    City with(Claim claim) {
        List<Claim> all = new ArrayList<>(claims);
        int index = claimants().indexOf(claim.player());
        if (index < 0) {
            all.add(claim);
        } else {
            all.set(index, claim);
        }
        return new City(place, player, goods, List.copyOf(all));
    }

    List<PlayerId> claimants() {
        return claims.stream().map(Claim::player).toList();
    }
}
