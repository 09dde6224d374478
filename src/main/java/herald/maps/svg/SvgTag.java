package herald.maps.svg;

import herald.game.board.Colour;
import herald.game.board.Point;
import java.awt.geom.AffineTransform;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes one SVG element. Attribute values and titles are escaped. */
public final class SvgTag {
    private static final long HUNDREDTHS = 100;
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\n -\\x{d7ff}\\x{e000}-\\x{fffd}\\x{10000}-\\x{10ffff}]");

    private final String name;
    private final StringBuilder start = new StringBuilder(128).append('<');
    private String title = "";

    public SvgTag(String name) {
        this.name = name;
        start.append(name);
    }

    public static SvgTag group() {
        return new SvgTag("g");
    }

    public static SvgTag path(String outline) {
        return new SvgTag("path").setUnescaped("d", outline);
    }

    public static SvgTag rect(Box box) {
        return new SvgTag("rect").set("x", box.left()).set("y", box.top()).size(box.width(), box.height());
    }

    public static SvgTag circle(Point centre, double radius) {
        return new SvgTag("circle").set("cx", centre.x()).set("cy", centre.y()).set("r", radius);
    }

    public static SvgTag use(String id) {
        return new SvgTag("use").set("xlink:href", "#" + id);
    }

    public SvgTag set(String attribute, String value) {
        return setUnescaped(attribute, escape(value));
    }

    private SvgTag setUnescaped(String attribute, String value) {
        start.append(' ').append(attribute).append("=\"").append(value).append('"');
        return this;
    }

    public SvgTag set(String attribute, double value) {
        return setUnescaped(attribute, number(value));
    }

    public SvgTag set(Map<String, String> attributes) {
        attributes.forEach(this::set);
        return this;
    }

    /** Keeps four decimals, for a number in a drawing's own units, which may be far larger than pixels. */
    public SvgTag setPrecise(String attribute, double value) {
        return set(attribute, precise(value, 4));
    }

    /** Sets a transform, unless it changes nothing. */
    public SvgTag set(String attribute, AffineTransform transform) {
        double[] matrix = new double[6];
        transform.getMatrix(matrix);
        List<String> numbers =
                Arrays.stream(matrix).mapToObj(value -> precise(value, 7)).toList();
        return transform.isIdentity() ? this : set(attribute, "matrix(" + String.join(" ", numbers) + ")");
    }

    public SvgTag size(double width, double height) {
        return set("width", width).set("height", height);
    }

    public SvgTag fill(Colour colour) {
        return setUnescaped("fill", colour.hex());
    }

    public SvgTag stroke(Colour colour, double width) {
        return setUnescaped("stroke", colour.hex()).set("stroke-width", width);
    }

    /** Strokes the element and leaves it unfilled. */
    public SvgTag line(Colour colour, double width) {
        return setUnescaped("fill", "none").stroke(colour, width);
    }

    public SvgTag line(Colour colour, double width, double opacity) {
        return line(colour, width).set("stroke-opacity", opacity);
    }

    public SvgTag joinsAndCaps(String join, String cap) {
        return set("stroke-linejoin", join).set("stroke-linecap", cap);
    }

    public SvgTag dashed(double dash, double gap) {
        return setUnescaped("stroke-dasharray", number(dash) + " " + number(gap));
    }

    /** Makes the element ignore the mouse, so that pointer events reach the place beneath. */
    public SvgTag ignorePointer() {
        return set("pointer-events", "none");
    }

    public SvgTag at(Point origin, double scale) {
        return at(origin, scale, 0);
    }

    /** Moves the element's origin, and scales and rotates it clockwise around that. */
    public SvgTag at(Point origin, double scale, double degrees) {
        String scaled = scale == 1 ? "" : "scale(" + number(scale) + ")";
        String turned = degrees == 0 ? "" : "rotate(" + number(degrees) + ")";
        return setUnescaped(
                "transform", "translate(" + number(origin.x()) + " " + number(origin.y()) + ")" + scaled + turned);
    }

    /** Sets the tooltip that a browser shows. */
    public SvgTag titled(String text) {
        title = "<title>" + escape(text) + "</title>";
        return this;
    }

    public String opening() {
        return start + ">" + title;
    }

    public String closing() {
        return "</" + name + ">";
    }

    public String around(String markup) {
        return opening() + markup + closing();
    }

    /** Returns the element with nothing in it but its title. */
    public String alone() {
        return title.isEmpty() ? start + "/>" : around("");
    }

    /** Escapes text, and drops the characters that XML cannot hold, which turn up in pasted names. */
    public static String escape(String text) {
        if (needsNoEscape(text)) {
            return text;
        }
        String legal = NOT_XML.matcher(text.replace('\t', ' ')).replaceAll("");
        // Dashes and arrows in titles become entities, since one character beyond Latin-1 doubles the memory of the
        // map's string.
        return legal.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("–", "&#8211;")
                .replace("→", "&#8594;");
    }

    private static boolean needsNoEscape(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > 'ÿ' || c == '&' || c == '<' || c == '>' || c == '"') {
                return false;
            }
        }
        return true;
    }

    static String precise(double value, int decimals) {
        BigDecimal exact = BigDecimal.valueOf(Double.isFinite(value) ? value : 0);
        return exact.setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String number(double value) {
        return decimal(Math.round(value * HUNDREDTHS));
    }

    /** Writes a count of hundredths in the fewest characters, such as {@code -.5} or {@code 12}. */
    static String decimal(long hundredths) {
        long whole = Math.abs(hundredths) / HUNDREDTHS;
        long part = Math.abs(hundredths) % HUNDREDTHS;
        if (part == 0) {
            return Long.toString(hundredths / HUNDREDTHS);
        }
        return (hundredths < 0 ? "-" : "") + (whole == 0 ? "" : whole) + "." + part / 10
                + (part % 10 == 0 ? "" : part % 10);
    }
}
