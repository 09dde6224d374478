package herald.maps.paint;

import herald.game.board.Colour;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.maps.placement.BoardLayout;
import herald.maps.placement.PlaceLayout;
import herald.maps.placement.PlacedMarker;
import herald.maps.style.NeutralColours;
import herald.maps.svg.Box;
import herald.maps.svg.SvgTag;
import herald.maps.text.Label;
import java.util.List;
import java.util.stream.Stream;

/** Draws the names of places, regions and forces. */
final class NamePainter {
    private static final Colour QUIET = NeutralColours.mix(NeutralColours.FADED, NeutralColours.INK, 0.35);
    private static final Colour REGION = NeutralColours.paler(NeutralColours.REGION, 0.2);
    private static final Colour FORCE = NeutralColours.mix(NeutralColours.INK, NeutralColours.REGION, 0.6);

    private final BoardLayout layout;
    private final boolean hasBackdrop;

    /** Whether over a fifth of a province map's places are cities. If so, the other land's names are drawn in fainter ink. */
    private final boolean hasCities;

    private final List<Label> usual;
    private final Layer all;

    NamePainter(BoardLayout layout, boolean hasBackdrop) {
        this.layout = layout;
        this.hasBackdrop = hasBackdrop;
        hasCities = !layout.isPointToPoint()
                && 5 * layout.places().stream().filter(NamePainter::isCity).count()
                        > layout.places().size();
        usual = layout.places().stream().map(PlaceLayout::name).toList();
        all = lettered(usual, layout.bounds());
    }

    /** Returns each place's name in its default position. */
    List<Label> usual() {
        return usual;
    }

    /** Draws the names that are in view. {@code names} must be in the order of the places. */
    Layer places(List<Label> names, Box view) {
        return view.equals(layout.bounds()) && names.equals(usual) ? all : lettered(names, view);
    }

    Layer forces(List<PlacedMarker> pieces) {
        Layer names = new Layer();
        pieces.stream().flatMap(piece -> Stream.ofNullable(piece.name())).forEach(name -> names.write(name, FORCE));
        Layer haloed = new Layer();
        haloed.addHaloed(names, NeutralColours.PAPER, 3 * layout.scale());
        return haloed;
    }

    private Layer lettered(List<Label> names, Box view) {
        Layer ashore = new Layer();
        Layer afloat = new Layer();
        Layer lettering = new Layer();
        layout.regionNames().stream()
                .filter(name -> name.box().touches(view))
                .forEach(name -> ashore.write(name, REGION));
        for (int i = 0; i < names.size(); i++) {
            PlaceLayout place = layout.places().get(i);
            if (names.get(i).box().touches(view)) {
                Layer haloed = place.terrain().isWater() && !hasBackdrop ? afloat : ashore;
                (needsHalo(place) ? haloed : lettering).write(names.get(i), ink(place));
            }
        }
        lettering.addHaloed(afloat, NeutralColours.shallowSea(0.35), 3 * layout.scale());
        lettering.addHaloed(ashore, NeutralColours.PAPER, 3.2 * layout.scale());
        layout.compass().filter(view::touches).ifPresent(box -> {
            SvgTag rose = lettering.sign("compass").at(box.centre(), box.width() / 60);
            lettering.add(rose.set("stroke-opacity", 0.7).set("fill-opacity", 0.7));
        });
        return lettering;
    }

    /** Whether a name needs a halo. Halos are slow to paint, so a faint or sea name has none unless a border or route may cross it. */
    private boolean needsHalo(PlaceLayout place) {
        return hasBackdrop
                || layout.isPointToPoint()
                || ink(place).equals(NeutralColours.INK)
                || place.room().share(place.name().box()) < 0.97;
    }

    private Colour ink(PlaceLayout place) {
        if (place.terrain().isWater()) {
            return NeutralColours.SEA_INK;
        }
        return place.terrain() == Terrain.IMPASSABLE || (hasCities && !isCity(place)) ? QUIET : NeutralColours.INK;
    }

    private static boolean isCity(PlaceLayout place) {
        return place.place().symbol() == Symbol.CITY || place.place().symbol() == Symbol.CAPITAL;
    }
}
