package herald.maps.paint;

import herald.game.board.Colour;
import herald.game.board.Point;
import herald.game.board.Symbol;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.maps.placement.PlacedMarker;
import herald.maps.style.NeutralColours;
import herald.maps.style.PlayerStyle;
import herald.maps.svg.Box;
import herald.maps.svg.SvgTag;
import herald.maps.text.Label;
import herald.maps.text.MapFont;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws counters and the symbols of places, each around the origin at a scale of 1. */
final class CounterPainter {
    private static final Point CORNER = new Point(-11, -11);
    private static final Colour GOLD = new Colour(0xfbe9a6);
    private static final Colour NOBODY = new Colour(0xd9d2c0);

    private CounterPainter() {}

    /** Draws a counter. The enclosing element must be {@linkplain #painted painted} in its {@link #colour}. */
    static void counter(Layer layer, Marker marker, @Nullable PlayerStyle side) {
        Icon icon = marker.icon();
        Colour ink = NeutralColours.on(colour(marker, side));
        layer.add(layer.shared(face(marker, ink)));
        if (side != null && (icon == Icon.CITY || icon == Icon.CAPITAL)) {
            emblem(layer, side, new Point(0, icon == Icon.CITY ? 4 : 6.5), 1.1, ink);
        } else if (side != null && (plate(icon).isPresent() || icon == Icon.TOWN)) {
            layer.show(side);
            // A garrison gets no emblem, since the city beside it already shows one.
            if (icon != Icon.GARRISON) {
                layer.add(layer.shared(roundel(side, CORNER)));
            }
        }
        state(layer, marker.state(), Point.ORIGIN);
    }

    private static Layer face(Marker marker, Colour ink) {
        if (marker.icon() == Icon.VALUE) {
            return value(marker);
        }
        Layer face = new Layer();
        Optional<String> plate = plate(marker.icon());
        boolean badgeOnFace =
                PlacedMarker.hasBadgeOnFace(marker) && !marker.badge().isBlank();
        face.show(marker.icon());
        plate.ifPresent(id -> face.add(face.sign(id)));
        if (!badgeOnFace || plate.isEmpty()) {
            face.add(face.sign(marker.icon()));
        }
        if (badgeOnFace) {
            Label badge = Label.fitted(marker.badge(), MapFont.BOLD, 27, 23);
            face.write(badge.at(new Point(0, plate.isEmpty() ? -2 : 1)), plate.isEmpty() ? NeutralColours.INK : ink);
        } else if (!marker.badge().isBlank()) {
            Label badge = PlacedMarker.badge(marker).at(new Point(0, 17.5));
            Box tag = Box.around(new Point(0, 18.5), Math.rint(badge.box().width() + 6), 18);
            face.add(SvgTag.rect(tag).set("rx", 5).fill(NeutralColours.WHITE).stroke(NeutralColours.INK, 1));
            face.write(badge, NeutralColours.INK);
        }
        return face;
    }

    private static Layer value(Marker marker) {
        SvgTag tag = SvgTag.rect(PlacedMarker.valueTag(marker)).set("rx", 10);
        Layer face = new Layer().add(tag.fill(GOLD).stroke(NeutralColours.FADED, 1.2));
        face.write(PlacedMarker.badge(marker), NeutralColours.INK);
        return face;
    }

    /** Returns a counter's colour, which is paler for a force that is lost or hidden. */
    static Colour colour(Marker marker, @Nullable PlayerStyle side) {
        Colour colour = side == null ? NOBODY : side.colour();
        boolean faint = marker.state() == Marker.State.LOST || marker.state() == Marker.State.HIDDEN;
        return faint ? NeutralColours.paler(colour, 0.5) : colour;
    }

    static void state(Layer layer, Marker.State state, Point at) {
        if (state != Marker.State.NORMAL) {
            layer.show(state);
            layer.add(layer.sign(state).at(at, 1));
        }
    }

    /** Draws a place's symbol, with its holder's colour and emblem if it has exactly one holder. */
    static void symbol(Layer layer, Symbol symbol, @Nullable PlayerStyle side) {
        boolean atSea = symbol == Symbol.SEA_CIRCLE || symbol == Symbol.SEA_SQUARE;
        Colour unheld = atSea ? NeutralColours.SHALLOWS : NeutralColours.WHITE;
        Colour colour = side == null ? unheld : atSea ? side.tint() : side.colour();
        layer.show(symbol);
        Enum<?> sign = symbol == Symbol.CITY ? Icon.CITY : symbol == Symbol.CAPITAL ? Icon.CAPITAL : symbol;
        layer.add(painted(layer.sign(sign), colour));
        if (side == null) {
            if (symbol == Symbol.SUPPLY_CENTRE) {
                layer.add(SvgTag.circle(Point.ORIGIN, 2.4).fill(NeutralColours.INK));
            } else if (symbol == Symbol.CITY || symbol == Symbol.CAPITAL) {
                layer.add(SvgTag.path(symbol == Symbol.CITY ? "M-3 12V6a3 3 0 0 1 6 0v6z" : "M-3 14V8a3 3 0 0 1 6 0v6z")
                        .fill(NeutralColours.INK));
            }
            return;
        }
        switch (symbol) {
            case ANCHOR, RUINS, SEA_CIRCLE, SEA_SQUARE -> roundel(layer, side, CORNER, 0.85);
            case CITY -> emblem(layer, side, new Point(0, 4), 1.1, NeutralColours.on(colour));
            case CAPITAL -> emblem(layer, side, new Point(0, 6.5), 1.1, NeutralColours.on(colour));
            case SUPPLY_CENTRE -> emblem(layer, side, Point.ORIGIN, 0.9, NeutralColours.on(colour));
            default -> emblem(layer, side, Point.ORIGIN, 1.2, NeutralColours.on(colour));
        }
    }

    /** Draws a side's emblem on a white disc. */
    static void roundel(Layer layer, PlayerStyle side, Point at, double scale) {
        layer.add(layer.shared(roundel(side, Point.ORIGIN)).at(at, scale));
    }

    private static Layer roundel(PlayerStyle side, Point at) {
        Layer roundel =
                new Layer().add(SvgTag.circle(at, 6).fill(NeutralColours.WHITE).stroke(NeutralColours.INK, 0.9));
        emblem(roundel, side, at, 1, NeutralColours.INK);
        return roundel;
    }

    static void emblem(Layer layer, PlayerStyle side, Point at, double scale, Colour ink) {
        layer.add(layer.sign(side.emblem()).fill(ink).at(at, scale));
        layer.show(side);
    }

    static SvgTag painted(SvgTag element, Colour colour) {
        return element.fill(colour).set("color", NeutralColours.on(colour).hex());
    }

    private static Optional<String> plate(Icon icon) {
        return switch (icon) {
            case ARMY, FOOT, HORSE, HORSE_ARCHERS, SKIRMISHERS, ARTILLERY -> Optional.of("plate-square");
            case FLEET -> Optional.of("plate-disc");
            case LEADER, SOVEREIGN, HERO -> Optional.of("plate-shield");
            case GARRISON -> Optional.of("plate-tower");
            case OUTPOST -> Optional.of("plate-tent");
            default -> Optional.empty();
        };
    }
}
