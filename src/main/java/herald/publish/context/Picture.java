package herald.publish.context;

import herald.publish.page.Illustration;

/**
 * A named map, which may not have been drawn yet.
 *
 * @param name its path in the archive without the extension, such as {@code turn-001/spring-orders}
 * @param title the text for a caption or an {@code alt} attribute
 * @param svg the SVG's path in the archive, or blank if {@code Map formats} omits SVG
 * @param png the PNG's path in the archive, or blank if the map has no PNG
 */
public record Picture(Kind kind, String name, String title, String svg, String png) {
    public enum Kind {
        POSITION,
        ORDERS,
        FACTIONS,
        CLOSE_UP
    }

    Picture withoutSparePng() {
        return svg.isEmpty() ? this : new Picture(kind, name, title, svg, "");
    }

    /** Returns a copy whose files are stored at the given archive path, which has no extension. */
    Picture storedAs(String path) {
        return new Picture(kind, name, title, svg.isEmpty() ? "" : path + ".svg", png.isEmpty() ? "" : path + ".png");
    }

    /** Whether this is an automatically chosen close-up of a front. */
    public boolean showsAFront() {
        return FrontMaps.rank(this) > 0;
    }

    /** Returns the SVG file if there is one, and otherwise the PNG. */
    public String best() {
        return svg.isEmpty() ? png : svg;
    }

    /** Returns the map as an attachment for a message or draft. PNG is preferred, since more forums accept it. */
    public Illustration asAttachment() {
        return new Illustration(title, "", "", png.isEmpty() ? svg : png);
    }
}
