package herald.maps.geometry.shapes;

import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.board.Colour;
import herald.game.board.Place;
import herald.game.text.PlaceId;
import herald.maps.style.Lab;
import herald.maps.style.NeutralColours;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Detects key colours: fills that only distinguish one province from the next, as opposed to artwork such as terrain. */
public final class KeyColours {
    /** No natural ground has more chroma than this, on the CIELAB scale. */
    private static final double GLARING = 52;

    private static final double ALIKE = 6;

    /** With fewer borders than this, neighbours may differ in colour by chance. */
    private static final int FEWEST_BORDERS = 6;

    private KeyColours() {}

    /** Chooses the places to repaint, given the flat colour of each. */
    public static Set<PlaceId> among(Map<PlaceId, Colour> colours, Board board) {
        Map<PlaceId, Colour> land = new HashMap<>(colours);
        land.keySet().removeIf(place -> board.place(place).terrain().isWater());
        boolean varied =
                land.values().stream().anyMatch(one -> land.values().stream().anyMatch(other -> !alike(one, other)));
        Set<PlaceId> glaring = new HashSet<>(colours.keySet());
        glaring.removeIf(place -> {
            Colour colour = requireNonNull(colours.get(place));
            return !isGlaring(colour) || (land.containsKey(place) ? !varied : isBlue(colour));
        });
        boolean keyed = varied && (3 * glaring.size() > colours.size() || neighboursDiffer(land, board));
        return keyed ? colours.keySet() : glaring;
    }

    public static boolean isGlaring(Colour colour) {
        Lab lab = Lab.of(colour);
        return Math.hypot(lab.a(), lab.b()) > GLARING;
    }

    /** Tells whether a colour could be that of water. */
    public static boolean isBlue(Colour colour) {
        int red = colour.rgb() >> 16 & 255;
        int green = colour.rgb() >> 8 & 255;
        int blue = colour.rgb() & 255;
        return blue > red + 30 && blue > green - 15 && green > red - 10;
    }

    /** Returns the plain terrain colour that replaces a place's key colour. */
    public static Colour plain(Place place) {
        return NeutralColours.ground(place.terrain());
    }

    /** Whether nearly all neighbours differ in colour. Key colours do, whereas terrain colours continue across many borders. */
    private static boolean neighboursDiffer(Map<PlaceId, Colour> land, Board board) {
        List<Boolean> same = board.routes().stream()
                .filter(route -> land.containsKey(route.from()) && land.containsKey(route.to()))
                .map(route -> alike(requireNonNull(land.get(route.from())), requireNonNull(land.get(route.to()))))
                .toList();
        return same.size() >= FEWEST_BORDERS && 12 * Collections.frequency(same, true) < same.size();
    }

    private static boolean alike(Colour one, Colour other) {
        return Lab.of(one).distance(Lab.of(other)) < ALIKE;
    }
}
