package herald.sheets.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.ss.util.CellRangeAddress;

/**
 * Streams an .xlsx or .xlsm file. POI's streaming handler does not report hidden rows, merged cells, struck text or
 * formulas with no value, and its style table can fill the heap, so the few elements that matter are read here.
 */
final class XlsxReader {
    static final String RELATIONS = "_rels/.rels";

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    /** The width of a digit in the default font, which is the unit of a column's width. */
    private static final double DIGIT_POINTS = 5.25;

    private final ZipParts parts;
    private final ReadBudget budget = new ReadBudget();
    private final ExcelStyles styles = new ExcelStyles();
    private final List<CellText> strings = new ArrayList<>();

    private record Relation(String id, String type, String part) {}

    XlsxReader(ZipParts parts) {
        this.parts = parts;
    }

    List<SheetGrid> read(Predicate<String> wanted) throws IOException, XMLStreamException {
        String book = relations("").stream()
                .filter(relation -> relation.type().equals("officeDocument"))
                .map(Relation::part)
                .filter(part -> part.endsWith(".xml"))
                .findFirst()
                .orElseThrow(UnreadableException::foreign);
        XmlCursor xml = parts.open(book);
        if (!xml.is("workbook")) {
            throw UnreadableException.foreign();
        }
        List<Relation> related = relations(book);
        if (related.isEmpty()) {
            throw UnreadableException.damaged();
        }
        Map<String, String> sheets = new HashMap<>();
        for (Relation relation : related) {
            if (relation.type().equals("worksheet")) {
                sheets.put(relation.id(), relation.part());
            } else if (relation.type().equals("styles") && parts.has(relation.part())) {
                readStyles(parts.open(relation.part()));
            } else if (relation.type().equals("sharedStrings") && parts.has(relation.part())) {
                readStrings(parts.open(relation.part()));
            }
        }
        List<SheetGrid> grids = new ArrayList<>();
        while (xml.nextIn(1)) {
            String part = sheets.get(xml.attribute("id"));
            if (xml.is("workbookPr") && xml.depth() == 2) {
                styles.countFrom1904(xml.flag("date1904"));
            } else if (xml.is("sheet") && part != null && wanted.test(xml.attribute("name"))) {
                SheetGrid grid = budget.sheet(xml.attribute("name"));
                grid.hideSheetIf(List.of("hidden", "veryHidden").contains(xml.attribute("state")));
                readSheet(parts.open(part), grid);
                readComments(part, grid);
                grids.add(grid);
            }
        }
        return grids;
    }

    private List<Relation> relations(String part) throws IOException, XMLStreamException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        String listing = folder + "_rels/" + part.substring(folder.length()) + ".rels";
        List<Relation> relations = new ArrayList<>();
        if (!parts.has(listing)) {
            return relations;
        }
        XmlCursor xml = parts.open(listing);
        while (xml.nextIn(1)) {
            String id = xml.attribute("Id");
            String type = xml.attribute("Type");
            String target = xml.attribute("Target");
            budget.cell();
            budget.characters(id.length() + type.length() + target.length());
            String path =
                    target.startsWith("/") ? target.substring(1) : (folder + target).replaceFirst("[^/]++/\\.\\./", "");
            relations.add(new Relation(id, type.substring(type.lastIndexOf('/') + 1), path));
        }
        return relations;
    }

    private void readStyles(XmlCursor xml) throws XMLStreamException {
        int font = -1;
        while (xml.nextIn(1)) {
            switch (xml.name()) {
                case "numFmt" -> styles.format(xml.number("numFmtId", 0), xml.attribute("formatCode"));
                case "font" -> font++;
                case "strike" -> styles.font(font, isOn(xml));
                case "xf" -> styles.style(xml.number("numFmtId", 0), xml.number("fontId", 0));
                case "numFmts", "fonts", "cellXfs" -> {}
                default -> xml.skip();
            }
        }
    }

    /** An element such as {@code <strike/>} is on unless its value says otherwise. */
    private static boolean isOn(XmlCursor xml) {
        return xml.attribute("val").isEmpty() || xml.flag("val");
    }

    private void readStrings(XmlCursor xml) throws XMLStreamException {
        ReadBudget shared = new ReadBudget();
        while (xml.nextIn(1)) {
            CellText text = richText(xml);
            shared.cell();
            shared.characters(text.text().length());
            strings.add(text);
        }
    }

    private void readSheet(XmlCursor xml, SheetGrid grid) throws XMLStreamException {
        int row = 0;
        while (xml.nextIn(1)) {
            switch (xml.name()) {
                case "row" -> {
                    row = xml.number("r", row + 1);
                    readRow(xml, row, grid);
                }
                case "col" -> {
                    if (isHidden(xml, "width", DIGIT_POINTS)) {
                        grid.hideColumns(xml.number("min", 1), xml.number("max", 1));
                    }
                }
                case "mergeCell" -> grid.merge(CellRangeAddress.valueOf(xml.attribute("ref")));
                case "autoFilter" -> {
                    CellRangeAddress range = CellRangeAddress.valueOf(xml.attribute("ref"));
                    // A filter with no criteria inside it is only a row of buttons.
                    if (xml.nextIn(xml.depth()) && xml.is("filterColumn")) {
                        grid.filterRows(range.getFirstRow() + 1, range.getLastRow() + 1);
                    }
                }
                case "cols", "sheetData", "mergeCells" -> {}
                default -> xml.skip();
            }
        }
    }

    private static boolean isHidden(XmlCursor xml, String sizeAttribute, double pointsPerUnit) {
        String size = xml.attribute(sizeAttribute);
        return xml.flag("hidden")
                || (!size.isEmpty() && Double.parseDouble(size) * pointsPerUnit < SheetGrid.LEAST_POINTS);
    }

    private void readRow(XmlCursor xml, int row, SheetGrid grid) throws XMLStreamException {
        boolean hidden = isHidden(xml, "ht", 1);
        int depth = xml.depth();
        int column = 0;
        while (xml.nextIn(depth)) {
            String reference = xml.attribute("r");
            column = reference.isEmpty() ? column + 1 : new CellAddress(reference).getColumn() + 1;
            int style = xml.number("s", 0);
            grid.put(row, column, styles.conceal(readCell(xml, style), style));
        }
        if (hidden) {
            grid.hideRow(row);
        }
    }

    /** Reads the cells' comments, and the paragraphs of the sheet's text boxes. */
    private void readComments(String sheet, SheetGrid grid) throws IOException, XMLStreamException {
        for (Relation relation : relations(sheet)) {
            if (List.of("comments", "drawing").contains(relation.type()) && parts.has(relation.part())) {
                XmlCursor xml = parts.open(relation.part());
                while (xml.nextIn(1)) {
                    if (xml.is("comment")) {
                        CellAddress cell = new CellAddress(xml.attribute("ref"));
                        // Excel prefixes a threaded comment with a long notice for its older versions, which is removed
                        // here.
                        String text = richText(xml).text().replaceFirst("(?s)^\\[.*?linkid=\\d+", "");
                        grid.comment(cell.getRow() + 1, cell.getColumn() + 1, text);
                    } else if (xml.is("p")) {
                        grid.comment(0, 0, richText(xml).text());
                    }
                }
            }
        }
    }

    private CellText readCell(XmlCursor xml, int style) throws XMLStreamException {
        String type = xml.attribute("t");
        int depth = xml.depth();
        String formula = null;
        String value = null;
        CellText inline = null;
        while (xml.nextIn(depth)) {
            switch (xml.name()) {
                case "f" -> formula = xml.text();
                case "v" -> value = xml.text();
                case "is" -> inline = richText(xml);
                default -> xml.skip();
            }
        }
        if (inline != null) {
            return inline;
        }
        if (value == null || (value.isEmpty() && !type.equals("str"))) {
            return formula == null
                    ? CellText.BLANK
                    : CellText.uncalculated(formula).computedBy(formula);
        }
        CellText read = switch (type) {
            case "s" -> strings.get(Integer.parseInt(value.strip()));
            case "str", "inlineStr" -> CellText.text(unescape(value));
            case "b" -> CellText.yesNo(value.equals("1") || value.equals("true"));
            case "e" -> CellText.error(value);
            case "d" -> CellText.iso(value);
            default -> styles.read(Double.parseDouble(value), style);
        };
        return formula == null ? read : read.computedBy(formula);
    }

    /** Joins the runs of differently styled text, and leaves out Japanese phonetic guides (furigana). */
    private static CellText richText(XmlCursor xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        boolean runStruck = false;
        boolean anyStruck = false;
        int depth = xml.depth();
        while (xml.nextIn(depth)) {
            switch (xml.name()) {
                case "r" -> runStruck = false;
                case "strike" -> runStruck = isOn(xml);
                case "t" -> {
                    String run = xml.text();
                    anyStruck |= runStruck && !run.isBlank();
                    XmlCursor.append(text, run);
                }
                case "rPr", "text" -> {}
                default -> xml.skip();
            }
        }
        return CellText.text(unescape(text.toString())).concealedIf(anyStruck, Concealment.STRUCK);
    }

    private static String unescape(String text) {
        if (!text.contains("_x") || text.length() > ReadLimit.CELL_CHARACTERS.most()) {
            return text;
        }
        return ESCAPE.matcher(text)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }
}
