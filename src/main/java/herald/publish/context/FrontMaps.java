package herald.publish.context;

import herald.game.board.Board;
import herald.game.board.Spot;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.maps.CrowdedFronts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the close-ups of crowded fronts, unless the settings turn them off. */
record FrontMaps(Board board, MapSettings settings) {
    private static final String FRONT = "front-";
    private static final Pattern NAME = Pattern.compile("(?!.*-close-up-).*-" + FRONT + "(\\d)");
    private static final int OF_THE_POSITION = 3;

    /**
     * A close-up of one front.
     *
     * @param ending the suffix of its name, such as {@code front-1} for the busiest front
     */
    record Shot(String ending, Message subject, List<Spot> spots) {}

    List<Shot> ofMoves(Scene orders, int most) {
        return orders.arrows().isEmpty() ? List.of() : shots(orders, most, "publish.map.moves-at");
    }

    List<Shot> ofPosition(Scene position) {
        return shots(position, OF_THE_POSITION, "publish.map.front");
    }

    /** Returns 1 for the busiest front and so on, or 0 for any other map. */
    static int rank(Picture map) {
        Matcher name = NAME.matcher(map.name());
        return name.matches() ? Integer.parseInt(name.group(1)) : 0;
    }

    private List<Shot> shots(Scene scene, int most, String key) {
        List<Shot> shots = new ArrayList<>();
        for (List<Spot> front : CrowdedFronts.in(scene, board, settings.fronts() ? most : 0)) {
            Message subject = Message.of(key)
                    .with("place", Optional.ofNullable(front.get(0).place()));
            shots.add(new Shot(FRONT + (shots.size() + 1), subject, front));
        }
        return shots;
    }
}
