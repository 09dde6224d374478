package herald.sheets.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.poi.ss.usermodel.IgnoredErrorType;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.WorkbookUtil;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Writes sheets as an .xlsx file. The same sheets give the same bytes, at any time and on any machine. */
public final class XlsxWriter {
    /** The hidden sheet that holds the drop-downs' items. */
    public static final String LISTS = "Lists";

    private static final int LONGEST_NAME = 31;
    private static final int LONGEST_TEXT = 32_767;
    private static final int LAST_ROW = 65_535;

    /** The characters across one printed page. More would be too small to read. */
    private static final int WIDEST_PRINT = 200;

    private static final LocalDateTime ZIP_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    /** Matches the numbers that read back as exactly the same text. Only these are stored as numbers. */
    private static final Pattern NUMBER = Pattern.compile("0|-?(0(?=\\.)|[1-9]\\d{0,8})(\\.\\d{0,5}[1-9])?");

    private static final Pattern NOT_IN_XML = Pattern.compile("[\\x00-\\x08\\x0b-\\x1f\\ufffe\\uffff]");
    private static final Pattern LIKE_AN_ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private final XSSFWorkbook book;
    private final WorkbookStyles styles;
    private final DropDowns dropDowns = new DropDowns();

    private XlsxWriter(XSSFWorkbook book) {
        this.book = book;
        this.styles = new WorkbookStyles(book);
    }

    public static byte[] bytes(List<OutputSheet> sheets) {
        XSSFWorkbook book = new XSSFWorkbook();
        try {
            XlsxWriter writer = new XlsxWriter(book);
            sheets.forEach(writer::add);
            writer.dropDowns.finish(book, sheets);
            book.getProperties().getCoreProperties().setCreator("Herald");
            book.getProperties().getCoreProperties().setCreated(Optional.empty());
            ByteArrayOutputStream zip = new ByteArrayOutputStream();
            try (ZipArchiveOutputStream draft = new ZipArchiveOutputStream(zip)) {
                draft.setLevel(Deflater.NO_COMPRESSION);
                book.write(draft);
            }
            return repackReproducibly(zip.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            // Closing the workbook would write it a second time.
            book.getPackage().revert();
        }
    }

    /** Loads the spreadsheet library on another thread, for a caller that has long work to do before it writes. */
    public static void loadInBackground() {
        OutputSheet sample = new OutputSheet("Sample", List.of(OutputColumn.plain("Sample", 1)), List.of());
        Thread loader = new Thread(() -> bytes(List.of(sample)), "workbook-loader");
        loader.setDaemon(true);
        loader.start();
    }

    /** Removes the characters that XML cannot hold, and escapes text that looks like Excel's own {@code _x0000_}. */
    static String storable(String text) {
        String safe =
                LIKE_AN_ESCAPE.matcher(NOT_IN_XML.matcher(text).replaceAll("")).replaceAll("_x005F_");
        return safe.substring(0, Math.min(safe.length(), LONGEST_TEXT));
    }

    private void add(OutputSheet output) {
        XSSFSheet sheet = book.createSheet(freeName(output.name()));
        int[] widths = output.widths();
        for (int i = 0; i < widths.length; i++) {
            sheet.setColumnWidth(i, widths[i] * 256);
            sheet.setDefaultColumnStyle(i, styles.of(output.columns().get(i).format()));
        }
        List<List<OutputCell>> rows = new ArrayList<>(output.above());
        rows.add(output.columns().stream().map(OutputColumn::heading).toList());
        rows.addAll(output.rows());
        for (int i = 0; i < rows.size(); i++) {
            write(sheet.createRow(i), rows.get(i), widths);
        }
        if (output.frozen()) {
            sheet.createFreezePane(widths.length > 4 ? 1 : 0, output.headingRow() + 1);
        }
        sheet.setDisplayGridlines(output.frozen());
        sheet.addIgnoredErrors(
                new CellRangeAddress(0, LAST_ROW, 0, widths.length), IgnoredErrorType.NUMBER_STORED_AS_TEXT);
        setUpPrinting(sheet, output, widths);
        dropDowns.addTo(sheet, output);
    }

    private static void setUpPrinting(XSSFSheet sheet, OutputSheet output, int[] widths) {
        int pagesAcross = 1 + (IntStream.of(widths).sum() - 1) / WIDEST_PRINT;
        sheet.setPrintGridlines(output.frozen());
        sheet.setFitToPage(true);
        sheet.getPrintSetup().setLandscape(true);
        sheet.getPrintSetup().setFitHeight((short) 0);
        sheet.getPrintSetup().setFitWidth((short) pagesAcross);
        if (output.frozen() && pagesAcross > 1) {
            // The first column is repeated, so that the second page shows whose row is whose.
            sheet.setRepeatingColumns(CellRangeAddress.valueOf("A:A"));
        }
    }

    private void write(XSSFRow row, List<OutputCell> cells, int[] widths) {
        for (int i = 0; i < cells.size(); i++) {
            OutputCell cell = cells.get(i);
            XSSFCell written = row.createCell(i);
            written.setCellStyle(styles.of(cell.format()));
            if (cell.format().holds() == CellFormat.Holds.NUMBER
                    && NUMBER.matcher(cell.text()).matches()) {
                written.setCellValue(Double.parseDouble(cell.text()));
            } else if (!cell.text().isEmpty()) {
                written.setCellValue(storable(cell.text()));
            }
        }
        if (OutputSheet.runsAcross(cells) && widths.length > 1) {
            CellRangeAddress across = new CellRangeAddress(row.getRowNum(), row.getRowNum(), 0, widths.length - 1);
            row.getSheet().addMergedRegionUnsafe(across);
        }
        row.setHeightInPoints(OutputSheet.height(cells, widths));
        // A row for input gets no fixed height, so that it grows to fit what is pasted into it.
        boolean typedIn = cells.stream().anyMatch(cell -> cell.format().role().isTypedIn());
        row.getCTRow().setCustomHeight(!typedIn);
    }

    private String freeName(String wanted) {
        String safe = WorkbookUtil.createSafeSheetName(wanted.replaceAll("\\p{Cntrl}", " "));
        String name = safe;
        for (int copy = 2; book.getSheet(name) != null; copy++) {
            String suffix = " " + copy;
            name = safe.substring(0, Math.min(safe.length(), LONGEST_NAME - suffix.length())) + suffix;
        }
        return name;
    }

    /** Repacks the zip reproducibly: entries in name order, a fixed timestamp, and LF line endings. */
    private static byte[] repackReproducibly(byte[] zip) throws IOException {
        Map<String, String> parts = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                parts.put(entry.getName(), new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n"));
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                ZipEntry entry = new ZipEntry(part.getKey());
                entry.setTimeLocal(ZIP_TIME);
                out.putNextEntry(entry);
                out.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
