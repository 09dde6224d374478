package herald.rules.warlord.setup;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.TroopType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fixed properties of a point on the map.
 *
 * @param board its class of battle terrain, or blank
 * @param zone its climate
 */
public record MapPoint(
        PlaceId id,
        PointKind kind,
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
        return kind.isCity();
    }

    public boolean isPort() {
        return kind == PointKind.PORT;
    }

    public boolean isWater() {
        return kind.isWater();
    }

    public boolean isHomeOf(@Nullable PlayerId player) {
        return home != null && home.equals(player);
    }

    boolean hindersBoats() {
        return feature == Feature.FORD || feature == Feature.FALLS;
    }
}
