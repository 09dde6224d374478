package herald.sheets.grid;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** The styles of an .ods file that strike text through, or that hide a row, a column or a sheet. */
final class OdsStyles {
    private static final Pattern LENGTH = Pattern.compile("(\\d*\\.?\\d+)(in|cm|mm|pt)");
    private static final Map<String, Double> POINTS = Map.of("in", 72.0, "cm", 28.35, "mm", 2.835, "pt", 1.0);

    private final Set<String> struck = new HashSet<>();
    private final Set<String> hiding = new HashSet<>();
    private final ReadBudget budget = new ReadBudget();

    /** Reads the styles inside the element just entered. A style's parent is always written before it. */
    void read(XmlCursor xml) throws XMLStreamException {
        String style = "";
        int depth = xml.depth();
        while (xml.nextIn(depth)) {
            if (xml.depth() == depth + 1) {
                style = xml.attribute("name");
                budget.cell();
                budget.characters(style.length());
                include(struck, style, isStruck(xml.attribute("parent-style-name")));
            } else if (xml.is("text-properties")) {
                // LibreOffice writes either attribute, or both. With neither, the style inherits its parent's
                // strike-through.
                String line = xml.attribute("text-line-through-style") + xml.attribute("text-line-through-type");
                include(struck, style, line.isEmpty() ? isStruck(style) : !line.contains("none"));
            } else if (xml.is("table-properties")) {
                include(hiding, style, xml.attribute("display").equals("false"));
            } else if (xml.is("table-row-properties") || xml.is("table-column-properties")) {
                include(hiding, style, isTiny(xml.attribute("row-height") + xml.attribute("column-width")));
            }
        }
    }

    boolean isStruck(String style) {
        return struck.contains(style);
    }

    /** Whether the row, column or sheet just entered is hidden, by its own attribute or by its style. */
    boolean hides(XmlCursor xml) {
        return Set.of("collapse", "filter").contains(xml.attribute("visibility"))
                || hiding.contains(xml.attribute("style-name"));
    }

    private static void include(Set<String> styles, String style, boolean included) {
        if (included && !style.isEmpty()) {
            styles.add(style);
        } else {
            styles.remove(style);
        }
    }

    private static boolean isTiny(String length) {
        Matcher parts = LENGTH.matcher(length);
        return parts.matches()
                && Double.parseDouble(parts.group(1)) * POINTS.getOrDefault(parts.group(2), 1.0)
                        < SheetGrid.LEAST_POINTS;
    }
}
