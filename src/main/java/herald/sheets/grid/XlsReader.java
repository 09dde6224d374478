package herald.sheets.grid;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.ColumnInfoRecord;
import org.apache.poi.hssf.record.CommonObjectDataSubRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FontRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.NoteRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.ObjRecord;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.record.TextObjectRecord;
import org.apache.poi.hssf.record.common.UnicodeString;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.FormulaError;
import org.jspecify.annotations.Nullable;

/** Streams the records of an Excel 97 file, so that limits apply before the workbook is in memory. */
final class XlsReader {
    /** The logger is kept in a field because Java discards an unreferenced logger, and its level with it. */
    private static final Logger POI = Logger.getLogger("org.apache.poi");

    /** The record that a sheet has while a filter hides some of its rows. POI has no class for it. */
    private static final short FILTER_MODE = 0x9b;

    private static final double TWIPS_A_POINT = 20;
    private static final double WIDTH_UNITS_A_POINT = 48;

    static {
        // POI's log of a broken file means nothing to a moderator, who gets a fault instead.
        POI.setLevel(Level.OFF);
    }

    private final Predicate<String> wanted;
    private final ReadBudget budget = new ReadBudget();
    private final ExcelStyles styles = new ExcelStyles();
    private final List<BoundSheetRecord> names = new ArrayList<>();
    private final List<SheetGrid> grids = new ArrayList<>();
    private final Set<Integer> hidden = new TreeSet<>();
    private final Map<Integer, String> textsOfShapes = new TreeMap<>();
    private SSTRecord strings = new SSTRecord();
    private @Nullable SheetGrid sheet;
    private @Nullable FormulaRecord awaitingText;
    private boolean filtered;
    private int shape;
    private int fonts;
    private int sheetsBegun;
    private int depth;

    private XlsReader(Predicate<String> wanted) {
        this.wanted = wanted;
    }

    static List<SheetGrid> read(byte[] bytes, FileFormat named, Predicate<String> wanted) {
        try (POIFSFileSystem compound = new POIFSFileSystem(new ByteArrayInputStream(bytes))) {
            DirectoryNode root = compound.getRoot();
            // An .xlsx with a password is wrapped in the older format.
            if (root.hasEntryCaseInsensitive("EncryptedPackage")) {
                throw UnreadableException.locked();
            }
            if (!root.hasEntryCaseInsensitive("Workbook")) {
                throw UnreadableException.foreign();
            }
            named.confirm(FileFormat.XLS);
            try (InputStream in = root.createDocumentInputStream(root.getEntryCaseInsensitive("Workbook"))) {
                return new XlsReader(wanted).readAll(new RecordFactoryInputStream(in, false));
            }
        } catch (UnreadableException e) {
            throw e;
        } catch (EncryptedDocumentException e) {
            throw UnreadableException.locked();
        } catch (IOException | RuntimeException e) {
            // POI throws many kinds of unchecked exception for a broken record.
            throw UnreadableException.damaged();
        }
    }

    private List<SheetGrid> readAll(RecordFactoryInputStream records) {
        for (var next = records.nextRecord(); next != null; next = records.nextRecord()) {
            if (next instanceof BOFRecord start) {
                begin(start);
            } else if (next instanceof EOFRecord) {
                end();
            } else if (sheetsBegun == 0) {
                readShared(next);
            } else if (sheet != null && depth == 1) {
                readInSheet(next, sheet);
            }
        }
        if (depth != 0 || sheetsBegun < names.size()) {
            throw UnreadableException.damaged();
        }
        return grids;
    }

    /** Handles a start record. Only one at depth 0 begins a sheet, because a chart inside a sheet has a start record too. */
    private void begin(BOFRecord start) {
        if (depth++ == 0 && start.getType() != BOFRecord.TYPE_WORKBOOK && sheetsBegun < names.size()) {
            BoundSheetRecord entry = BoundSheetRecord.orderByBofPosition(names)[sheetsBegun++];
            if (wanted.test(entry.getSheetname())) {
                sheet = budget.sheet(entry.getSheetname());
                sheet.hideSheetIf(entry.isHidden() || entry.isVeryHidden());
            }
        }
    }

    private void end() {
        if (--depth == 0 && sheet != null) {
            hidden.forEach(sheet::hideRow);
            if (filtered) {
                sheet.filterRows(1, SheetGrid.LAST_ROW);
            }
            for (String textBox : textsOfShapes.values()) {
                sheet.comment(0, 0, textBox);
            }
            hidden.clear();
            textsOfShapes.clear();
            filtered = false;
            grids.add(sheet);
            sheet = null;
        }
    }

    private void readShared(org.apache.poi.hssf.record.Record next) {
        if (next instanceof BoundSheetRecord name) {
            names.add(name);
            ReadLimit.SHEETS.check(names.size());
        } else if (next instanceof SSTRecord table) {
            strings = table;
        } else if (next instanceof FormatRecord format) {
            styles.format(format.getIndexCode(), format.getFormatString());
        } else if (next instanceof ExtendedFormatRecord style) {
            styles.style(style.getFormatIndex(), style.getFontIndex());
        } else if (next instanceof FontRecord font) {
            // The format has no font number 4.
            styles.font(fonts < 4 ? fonts : fonts + 1, font.isStruckout());
            fonts++;
        } else if (next instanceof DateWindow1904Record window) {
            styles.countFrom1904(window.getWindowing() == 1);
        }
    }

    private void readInSheet(org.apache.poi.hssf.record.Record next, SheetGrid grid) {
        if (next instanceof FormulaRecord formula && formula.hasCachedResultString()) {
            awaitingText = formula;
        } else if (next instanceof StringRecord text && awaitingText != null) {
            put(awaitingText, CellText.text(text.getString()).computedBy(""), grid);
            awaitingText = null;
        } else if (next instanceof CellValueRecordInterface cell) {
            put(cell, cell instanceof FormulaRecord ? value(cell).computedBy("") : value(cell), grid);
        } else if (next instanceof RowRecord row && isHidden(row)) {
            hidden.add(row.getRowNumber() + 1);
        } else if (next instanceof ColumnInfoRecord columns && isHidden(columns)) {
            grid.hideColumns(columns.getFirstColumn() + 1, columns.getLastColumn() + 1);
        } else if (next instanceof MergeCellsRecord merges) {
            for (int i = 0; i < merges.getNumAreas(); i++) {
                grid.merge(merges.getAreaAt(i));
            }
        } else if (next instanceof ObjRecord object
                && object.getSubRecords().get(0) instanceof CommonObjectDataSubRecord data) {
            shape = data.getObjectId();
        } else if (next instanceof TextObjectRecord text) {
            textsOfShapes.put(shape, text.getStr().getString());
        } else if (next instanceof NoteRecord note && textsOfShapes.containsKey(note.getShapeId())) {
            grid.comment(note.getRow() + 1, note.getColumn() + 1, textsOfShapes.remove(note.getShapeId()));
        } else if (next.getSid() == FILTER_MODE) {
            filtered = true;
        }
    }

    private static boolean isHidden(RowRecord row) {
        // A negative height stands for the sheet's default.
        return row.getZeroHeight()
                || (row.getHeight() >= 0 && row.getHeight() / TWIPS_A_POINT < SheetGrid.LEAST_POINTS);
    }

    private static boolean isHidden(ColumnInfoRecord columns) {
        return columns.getHidden() || columns.getColumnWidth() / WIDTH_UNITS_A_POINT < SheetGrid.LEAST_POINTS;
    }

    private void put(CellValueRecordInterface cell, CellText value, SheetGrid grid) {
        grid.put(cell.getRow() + 1, cell.getColumn() + 1, styles.conceal(value, cell.getXFIndex()));
    }

    private CellText richText(UnicodeString text) {
        boolean struck = IntStream.range(0, text.getFormatRunCount())
                .mapToObj(text::getFormatRun)
                .anyMatch(run -> run.getCharacterPos() < text.getCharCount() && styles.isStruck(run.getFontIndex()));
        return CellText.text(text.getString()).concealedIf(struck, Concealment.STRUCK);
    }

    private CellText value(CellValueRecordInterface cell) {
        if (cell instanceof LabelSSTRecord label) {
            return richText(strings.getString(label.getSSTIndex()));
        }
        if (cell instanceof LabelRecord label) {
            return CellText.text(label.getValue());
        }
        if (cell instanceof NumberRecord number) {
            return styles.read(number.getValue(), cell.getXFIndex());
        }
        if (cell instanceof BoolErrRecord flag) {
            return flag.isBoolean() ? CellText.yesNo(flag.getBooleanValue()) : error(flag.getErrorValue());
        }
        if (cell instanceof FormulaRecord formula) {
            return switch (formula.getCachedResultType()) {
                case NUMERIC -> styles.read(formula.getValue(), cell.getXFIndex());
                case BOOLEAN -> CellText.yesNo(formula.getCachedBooleanValue());
                case ERROR -> error(formula.getCachedErrorValue());
                default -> CellText.BLANK;
            };
        }
        return CellText.BLANK;
    }

    private static CellText error(int code) {
        return CellText.error(
                FormulaError.isValidCode(code) ? FormulaError.forInt(code).getString() : "");
    }
}
