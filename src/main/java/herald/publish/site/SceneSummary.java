package herald.publish.site;

import herald.game.scene.Holding;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes in sentences what a map shows of each player, place and force. */
final class SceneSummary {
    private final Map<Value, List<Value>> lines = new LinkedHashMap<>();

    SceneSummary(Scene scene) {
        scene.holdings().forEach(holding -> add(holding.place(), tenure(holding, "site.now.")));
        addLands("site.now.holds", scene, false);
        addLands("site.now.shares", scene, true);
        for (Marker marker : scene.markers()) {
            PlaceId place = marker.at().place();
            add(place, marker.title());
            add(marker.force(), marker.title());
            if (place != null) {
                add(marker.force(), Message.of("site.now.stands").with("place", place));
            }
        }
    }

    /** Describes who holds a place. The message key is {@code keyStart} plus {@code held}, {@code shared} or {@code disputed}. */
    static Message tenure(Holding holding, String keyStart) {
        String tenure = switch (holding.tenure()) {
            case HELD, TAKEN -> "held";
            case SHARED -> "shared";
            case DISPUTED -> "disputed";
        };
        return Message.of(keyStart + tenure).with("players", Listing.and(holding.players()));
    }

    List<Value> of(Value subject) {
        return lines.getOrDefault(subject, List.of());
    }

    private void addLands(String key, Scene scene, boolean shared) {
        Map<PlayerId, List<PlaceId>> lands = new LinkedHashMap<>();
        for (Holding holding : scene.holdings()) {
            if ((holding.players().size() > 1) == shared) {
                for (PlayerId player : holding.players()) {
                    lands.computeIfAbsent(player, any -> new ArrayList<>()).add(holding.place());
                }
            }
        }
        lands.forEach((player, places) -> add(player, Message.of(key).with("places", Listing.and(places))));
    }

    private void add(@Nullable Value subject, Value line) {
        if (subject != null) {
            lines.computeIfAbsent(subject, key -> new ArrayList<>()).add(line);
        }
    }
}
