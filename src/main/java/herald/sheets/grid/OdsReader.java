package herald.sheets.grid;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.xml.stream.XMLStreamException;

/**
 * Streams an .ods file. Such a file may repeat a blank row or cell a million times, so blank repeats are only counted.
 */
final class OdsReader {
    static final String CONTENT = "content.xml";

    private static final String MANIFEST = "META-INF/manifest.xml";
    private static final String STYLES = "styles.xml";

    private final ZipParts parts;
    private final ReadBudget budget = new ReadBudget();

    private final OdsStyles styles = new OdsStyles();

    /** The columns of the current sheet whose cells are struck through unless they have their own style. */
    private final BitSet struckColumns = new BitSet();

    private record Filled(int column, CellText value, int rowsSpanned) {}

    OdsReader(ZipParts parts) {
        this.parts = parts;
    }

    List<SheetGrid> read(Predicate<String> wanted) throws IOException, XMLStreamException {
        refuseIfLocked();
        if (parts.has(STYLES)) {
            XmlCursor named = parts.open(STYLES);
            while (named.nextIn(1)) {
                if (named.is("styles")) {
                    styles.read(named);
                }
            }
        }
        XmlCursor xml = parts.open(CONTENT);
        List<SheetGrid> grids = new ArrayList<>();
        while (xml.nextIn(1)) {
            if (xml.is("table") && wanted.test(xml.attribute("name"))) {
                grids.add(readSheet(xml, budget.sheet(xml.attribute("name"))));
            } else if (xml.is("automatic-styles")) {
                styles.read(xml);
            } else if (!xml.is("body") && !xml.is("spreadsheet")) {
                xml.skip();
            }
        }
        return grids;
    }

    private void refuseIfLocked() throws IOException, XMLStreamException {
        if (parts.has(MANIFEST)) {
            XmlCursor xml = parts.open(MANIFEST);
            while (xml.nextIn(1)) {
                if (xml.is("encryption-data")) {
                    throw UnreadableException.locked();
                }
            }
        }
    }

    private SheetGrid readSheet(XmlCursor xml, SheetGrid grid) throws XMLStreamException {
        grid.hideSheetIf(styles.hides(xml));
        struckColumns.clear();
        int depth = xml.depth();
        int row = 1;
        int column = 1;
        while (xml.nextIn(depth)) {
            if (xml.is("table-column")) {
                int end = endOfColumns(xml, column);
                struckColumns.set(column, end, styles.isStruck(xml.attribute("default-cell-style-name")));
                if (styles.hides(xml)) {
                    grid.hideColumns(column, end - 1);
                }
                column = end;
            } else if (xml.is("table-row")) {
                int end = row + repeats(xml, "number-rows-repeated");
                readRows(xml, row, end, grid);
                row = Math.min(end, SheetGrid.LAST_ROW + 1);
            } else if (xml.is("shapes")) {
                grid.comment(0, 0, drawnText(xml));
            }
        }
        return grid;
    }

    /** Reads one row element, which represents the rows from {@code first} inclusive to {@code end} exclusive. */
    private void readRows(XmlCursor xml, int first, int end, SheetGrid grid) throws XMLStreamException {
        boolean hidden = styles.hides(xml);
        boolean filtered = xml.attribute("visibility").equals("filter");
        List<Filled> cells = readCells(xml, first, grid);
        for (int row = first; row < end && !cells.isEmpty(); row++) {
            for (Filled cell : cells) {
                grid.put(row, cell.column(), cell.value());
                grid.merge(cell.column(), row, row + cell.rowsSpanned() - 1);
            }
            if (hidden) {
                grid.hideRow(row);
            }
        }
        if (filtered) {
            grid.filterRows(first, end - 1);
        }
    }

    private List<Filled> readCells(XmlCursor xml, int row, SheetGrid grid) throws XMLStreamException {
        List<Filled> cells = new ArrayList<>();
        ReadBudget kept = new ReadBudget();
        boolean rowStruck = styles.isStruck(xml.attribute("default-cell-style-name"));
        int depth = xml.depth();
        int column = 1;
        while (xml.nextIn(depth)) {
            int first = column;
            column = endOfColumns(xml, first);
            int spanned = repeats(xml, "number-rows-spanned");
            String style = xml.attribute("style-name");
            boolean covered = xml.is("covered-table-cell");
            CellText value = readCell(xml, comment -> grid.comment(row, first, comment))
                    .concealedIf(covered, Concealment.COVERED);
            kept.characters(value.text().length());
            for (int copy = first;
                    copy < column && !TextNormaliser.text(value.text()).isEmpty();
                    copy++) {
                boolean struck = style.isEmpty() ? rowStruck || struckColumns.get(copy) : styles.isStruck(style);
                kept.characters(value.text().length());
                cells.add(new Filled(copy, value.concealedIf(struck, Concealment.STRUCK), spanned));
            }
        }
        return cells;
    }

    private static int endOfColumns(XmlCursor xml, int first) {
        return Math.min(first + repeats(xml, "number-columns-repeated"), SheetGrid.LAST_COLUMN + 1);
    }

    private static int repeats(XmlCursor xml, String attribute) {
        return Math.max(1, Math.min(xml.number(attribute, 1), SheetGrid.LAST_ROW));
    }

    private CellText readCell(XmlCursor xml, Consumer<String> comments) throws XMLStreamException {
        String type = xml.attribute("value-type");
        String formula = xml.attribute("formula");
        String value =
                xml.attribute(List.of("date", "time", "boolean", "string").contains(type) ? type + "-value" : "value");
        StringBuilder text = new StringBuilder();
        boolean struck = false;
        int depth = xml.depth();
        while (xml.nextIn(depth)) {
            if (xml.is("p")) {
                struck |= appendParagraph(xml, text);
            } else {
                comments.accept(drawnText(xml));
            }
        }
        boolean hasParagraph = !text.isEmpty();
        String shown = text.toString();
        CellText read = switch (type) {
            case "float", "currency" -> CellText.number(Double.parseDouble(value));
            case "percentage" -> CellText.percentage(Double.parseDouble(value));
            case "date" -> CellText.iso(value);
            case "time" ->
                CellText.timeOfDay(Duration.parse(value).plusMillis(500).toSeconds());
            case "boolean" -> CellText.yesNo(value.equals("true"));
            case "error" -> CellText.error(shown);
            case "string" -> CellText.text(value.isEmpty() ? shown : value);
            default ->
                formula.isEmpty() || hasParagraph
                        ? CellText.text(shown)
                        : CellText.uncalculated(formula.substring(formula.indexOf('=') + 1));
        };
        boolean showsNothing = hasParagraph && shown.isBlank() && !read.text().equals("0");
        return (formula.isEmpty() ? read : read.computedBy(formula.substring(formula.indexOf('=') + 1)))
                .concealedIf(showsNothing, Concealment.BLANK_FORMAT)
                .concealedIf(struck, Concealment.STRUCK);
    }

    /** The paragraphs of the comment or drawing just entered. */
    private String drawnText(XmlCursor xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        int depth = xml.depth();
        while (xml.nextIn(depth)) {
            if (xml.is("p")) {
                appendParagraph(xml, text);
            }
        }
        return text.toString();
    }

    /** Appends the paragraph just entered, with a line break, and returns whether any of it is struck through. */
    private boolean appendParagraph(XmlCursor xml, StringBuilder text) throws XMLStreamException {
        boolean struck = styles.isStruck(xml.attribute("style-name"));
        int depth = xml.depth();
        while (xml.nextIn(depth, text)) {
            switch (xml.name()) {
                case "s" -> XmlCursor.append(text, " ".repeat(Math.min(repeats(xml, "c"), 1000)));
                case "tab" -> XmlCursor.append(text, " ");
                case "line-break" -> XmlCursor.append(text, "\n");
                case "annotation" -> xml.skip();
                default -> struck |= styles.isStruck(xml.attribute("style-name"));
            }
        }
        XmlCursor.append(text, "\n");
        return struck;
    }
}
