package herald.game.board;

import herald.game.text.PlaceId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place, with the details that reports and maps show.
 *
 * @param region the province or home country that it is part of, or blank; its border is drawn
 * @param at its {@code X} and {@code Y}, if the moderator gave them
 * @param size its width and depth, on a wargames table
 * @param kind the moderator's own word for it, such as {@code woods}, or blank; the legend of a grid shows it
 */
public record Place(
        PlaceId id,
        String name,
        List<String> aliases,
        Terrain terrain,
        Symbol symbol,
        String region,
        @Nullable Point at,
        @Nullable Point size,
        Nudges nudges,
        String kind) {
    /** How far to shift the label and the markers, rightwards and downwards, in thousandths of the map's width. */
    public record Nudges(Point label, Point markers) {
        public static final Nudges NONE = new Nudges(Point.ORIGIN, Point.ORIGIN);
    }

    public Place(
            PlaceId id,
            String name,
            List<String> aliases,
            Terrain terrain,
            Symbol symbol,
            String region,
            @Nullable Point at,
            @Nullable Point size,
            Nudges nudges) {
        this(id, name, aliases, terrain, symbol, region, at, size, nudges, "");
    }

    public static Place named(String name) {
        return new Place(new PlaceId(name), name, List.of(), Terrain.PLAIN, Symbol.NONE, "", null, null, Nudges.NONE);
    }

    public Place drawnAs(Terrain ground, Symbol sign) {
        return new Place(id, name, aliases, ground, sign, region, at, size, nudges, kind);
    }

    /** Gives the place a kind in the moderator's own words, and the terrain and symbol that those words suggest. */
    public Place ofKind(String words) {
        return new Place(
                id,
                name,
                aliases,
                PlaceKinds.terrain(words),
                PlaceKinds.symbol(words),
                region,
                at,
                size,
                nudges,
                words.strip());
    }

    public Place inRegion(String partOf) {
        return new Place(id, name, aliases, terrain, symbol, partOf, at, size, nudges, kind);
    }

    public Place placed(@Nullable Point centre, @Nullable Point extent) {
        return new Place(id, name, aliases, terrain, symbol, region, centre, extent, nudges, kind);
    }

    /** The place's id, name and aliases. */
    public List<String> allNames() {
        return Stream.concat(Stream.of(id.code(), name), aliases.stream())
                .distinct()
                .toList();
    }
}
