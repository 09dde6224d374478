package herald.maps.paint;

import herald.game.board.Colour;
import herald.game.text.Spelling;
import herald.maps.style.Hatch;
import herald.maps.style.NeutralColours;
import herald.maps.style.PlayerStyle;
import herald.maps.svg.Box;
import herald.maps.svg.SvgTag;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The paints of held places. Each method returns the value for a {@code fill}, and defines it if it is a pattern. */
final class Fills {
    private static final int STRIPE = 12;
    private static final int SHARED_PITCH = 24;

    private Fills() {}

    static String held(Layer layer, PlayerStyle side) {
        if (side.hatch() == Hatch.PLAIN) {
            return side.tint().hex();
        }
        // The id is derived from the pattern's appearance, so two maps on one page never use one id for different
        // patterns.
        String id = Spelling.slug(side.hatch().name()) + side.tint().hex().substring(1);
        layer.define(id, () -> pattern(id, Hatch.TILE).around(hatching(side)));
        return url(id);
    }

    private static String hatching(PlayerStyle side) {
        SvgTag lines = SvgTag.path(side.hatch().lines())
                .line(side.shade(), side.hatch().weight());
        return background(Hatch.TILE, side.tint())
                + lines.set("stroke-linecap", "round").alone();
    }

    private static String background(int side, Colour colour) {
        return SvgTag.rect(new Box(-1, -1, side + 2, side + 2)).fill(colour).alone();
    }

    /** Makes stripes of each side's tint, or a chequer for a disputed place. */
    static String divided(Layer layer, List<Colour> tints, boolean chequered) {
        List<Colour> colours = new ArrayList<>(tints);
        while (colours.size() < 2) {
            colours.add(colours.isEmpty() ? NeutralColours.WASTE : NeutralColours.LAND);
        }
        String id = (chequered ? "c" : "s")
                + colours.stream().map(colour -> colour.hex().substring(1)).collect(Collectors.joining());
        int side = (chequered ? STRIPE : SHARED_PITCH) * colours.size();
        layer.define(id, () -> pattern(id, side).around(chequered ? chequer(colours) : stripes(colours)));
        return url(id);
    }

    /** Makes faint stripes, since half a map may be shared. The tile is upright, because Batik blurs a rotated one. */
    private static String stripes(List<Colour> colours) {
        int side = SHARED_PITCH * colours.size();
        StringBuilder tile = new StringBuilder(background(side, NeutralColours.paler(NeutralColours.LAND, 0.35)));
        for (int i = 0; i < colours.size(); i++) {
            String across = "l-" + (side + 4) + " " + (side + 4);
            String stripe =
                    "M" + (i * SHARED_PITCH + 14) + "-2" + across + "m" + (2 * side + 4) + "-" + (side + 4) + across;
            tile.append(SvgTag.path(stripe).line(colours.get(i), 2.4, 0.5).alone());
        }
        return tile.toString();
    }

    private static String chequer(List<Colour> colours) {
        StringBuilder tile = new StringBuilder();
        for (int row = 0; row < colours.size(); row++) {
            for (int column = 0; column < colours.size(); column++) {
                SvgTag square = SvgTag.rect(new Box(column * STRIPE, row * STRIPE, STRIPE, STRIPE));
                tile.append(square.fill(colours.get((row + column) % colours.size()))
                        .alone());
            }
        }
        return tile.toString();
    }

    private static SvgTag pattern(String id, int side) {
        return new SvgTag("pattern").set("id", id).size(side, side).set("patternUnits", "userSpaceOnUse");
    }

    static String url(String id) {
        return "url(#" + id + ")";
    }
}
