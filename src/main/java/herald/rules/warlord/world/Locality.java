package herald.rules.warlord.world;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopType;
import herald.rules.warlord.rulebook.Ground;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A point as the rules know it.
 *
 * @param board its class of battle terrain, or blank
 * @param zone its climate
 */
public record Locality(
        PlaceId id,
        Ground ground,
        @Nullable PlayerId home,
        double income,
        String board,
        String zone,
        Feature feature,
        List<TroopType> recruits) {
    public enum Feature {
        NONE,
        FORD,
        FALLS,
        BEACH,
        ISLAND
    }

    public boolean isCity() {
        return ground.isCity();
    }

    public boolean isPort() {
        return ground == Ground.PORT;
    }

    public boolean isWater() {
        return ground.isWater();
    }

    public boolean isHomeOf(@Nullable PlayerId player) {
        return home != null && home.equals(player);
    }

    public boolean hindersBoats() {
        return feature == Feature.FORD || feature == Feature.FALLS;
    }
}
