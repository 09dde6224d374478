package herald.maps.paint;

import herald.game.board.Place;
import herald.game.scene.Holding;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.PlaceId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Builds the tooltips of places. They are cached, since few places change hands from one map to the next. */
final class PlaceTitles {
    private final Narrator narrator;
    private final Map<PlaceId, String> unheld = new ConcurrentHashMap<>();
    private final Map<Holding, String> held = new ConcurrentHashMap<>();

    PlaceTitles(Narrator narrator) {
        this.narrator = narrator;
    }

    String of(Place place, @Nullable Holding holding) {
        return holding == null || (holding.players().isEmpty() && holding.tenure() != Holding.Tenure.DISPUTED)
                ? unheld.computeIfAbsent(place.id(), first -> narrator.text(describe(place)))
                : held.computeIfAbsent(
                        holding, first -> narrator.text(describe(place).with("holding", holders(holding))));
    }

    static Message holders(Holding holding) {
        return Message.of("map.holding", holding.tenure()).with("players", Listing.and(holding.players()));
    }

    private static Message describe(Place place) {
        Message title = Message.of("map.place")
                .with("place", place.name())
                .with("region", place.region().equals(place.name()) ? "" : place.region());
        if (!place.kind().isEmpty()) {
            return title.with("terrain", place.kind());
        }
        return Signs.has(place.terrain()) ? title.with("terrain", Message.of(Signs.key(place.terrain()))) : title;
    }
}
