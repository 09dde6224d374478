package herald.maps.paint;

import herald.game.board.Colour;
import herald.game.board.Place;
import herald.game.scene.Holding;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.maps.placement.BoardLayout;
import herald.maps.style.Lab;
import herald.maps.style.NeutralColours;
import herald.maps.style.PlayerStyle;
import herald.maps.style.PlayerStyles;
import herald.maps.svg.SvgTag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Shows who holds each place in one scene, by player or by faction. */
final class HoldingPainter {
    private final Map<PlaceId, Holding> holdings = new HashMap<>();
    private final Map<PlaceId, List<PlayerStyle>> sides = new HashMap<>();
    private final PlaceTitles titles;

    HoldingPainter(Scene scene, PlayerStyles styles, PlaceTitles titles) {
        this.titles = titles;
        for (Holding holding : scene.holdings()) {
            holdings.put(holding.place(), holding);
            List<PlayerId> players = holding.players();
            sides.put(
                    holding.place(),
                    players.size() == 1
                            ? List.of(styles.of(players.get(0)))
                            : players.stream().map(styles::of).distinct().toList());
        }
    }

    List<PlayerStyle> sides(PlaceId place) {
        return sides.getOrDefault(place, List.of());
    }

    /** Returns a place's tenure. In the view by faction, a place shared only within one faction counts as held. */
    Holding.Tenure tenure(PlaceId place) {
        Holding holding = holdings.get(place);
        boolean amongThemselves = holding != null
                && holding.tenure() == Holding.Tenure.SHARED
                && holding.players().size() > 1
                && sides(place).size() == 1;
        return holding == null || amongThemselves ? Holding.Tenure.HELD : holding.tenure();
    }

    /** Returns the paint of a place that anyone holds or disputes. */
    Optional<String> fill(Layer layer, PlaceId place) {
        return paint(layer, place, sides(place));
    }

    /** Returns a stronger paint, for use at low opacity over the moderator's own map. */
    Optional<String> wash(Layer layer, PlaceId place) {
        return paint(
                layer, place, sides(place).stream().map(PlayerStyle::deepened).toList());
    }

    private Optional<String> paint(Layer layer, PlaceId place, List<PlayerStyle> sides) {
        Holding.Tenure tenure = tenure(place);
        sides(place).forEach(layer::show);
        layer.show(tenure);
        if (sides.size() > 1 || tenure == Holding.Tenure.SHARED || tenure == Holding.Tenure.DISPUTED) {
            List<Colour> tints = sides.stream().map(PlayerStyle::tint).toList();
            return Optional.of(Fills.divided(layer, tints, tenure == Holding.Tenure.DISPUTED));
        }
        return sides.stream().findFirst().map(side -> Fills.held(layer, side));
    }

    boolean isOutlined(PlaceId place) {
        return tenure(place) == Holding.Tenure.TAKEN || tenure(place) == Holding.Tenure.DISPUTED;
    }

    /** Outlines a place that is newly taken or disputed. The supplier gives a new element for each stroke. */
    void outline(Layer layer, PlaceId place, double scale, Supplier<SvgTag> outline) {
        List<PlayerStyle> sides = sides(place);
        Colour colour = sides.isEmpty() ? NeutralColours.FADED : sides.get(0).colour();
        outline(layer, tenure(place), colour, scale, outline);
    }

    static void outline(Layer layer, Holding.Tenure tenure, Colour colour, double scale, Supplier<SvgTag> outline) {
        if (tenure == Holding.Tenure.TAKEN) {
            layer.add(outline.get().line(NeutralColours.WHITE, 6.5 * scale));
            Colour visible = Lab.of(colour).lightness() > 70 ? NeutralColours.darker(colour, 0.3) : colour;
            layer.add(outline.get().line(visible, 3.4 * scale));
        } else if (tenure == Holding.Tenure.DISPUTED) {
            layer.add(outline.get().line(NeutralColours.RED, 2.4 * scale).dashed(6 * scale, 6 * scale));
        }
    }

    /** Describes each holding whose place is not on the map, as in an old step after the place was removed. */
    static Stream<Message> offMap(Scene scene, BoardLayout layout) {
        return scene.holdings().stream()
                .filter(holding -> layout.at(holding.place()).isEmpty())
                .map(holding -> Message.of("map.place")
                        .with("place", holding.place())
                        .with("holding", PlaceTitles.holders(holding)));
    }

    /** Gives the element of a place its id and its title. */
    SvgTag identify(SvgTag element, Place place) {
        return element.set("data-place", place.id().code()).titled(titles.of(place, holdings.get(place.id())));
    }
}
