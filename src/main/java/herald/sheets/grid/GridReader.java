package herald.sheets.grid;

import herald.io.TextFiles;
import herald.io.UnknownEncodingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import javax.xml.stream.XMLStreamException;

/** Reads a spreadsheet file of any format, and throws {@link UnreadableException} if it cannot. */
public final class GridReader {
    private static final int SNIFFED = 64;

    private GridReader() {}

    /**
     * The file's sheets, in order.
     *
     * @param wanted which sheets to read, by name
     * @param headings how many known headings a line holds, which reveals the delimiter of a CSV file
     */
    public static List<SheetGrid> read(Path file, Predicate<String> wanted, ToIntFunction<List<String>> headings) {
        FileFormat named = FileFormat.named(file.toString()).orElseThrow(UnreadableException::foreign);
        try {
            ReadLimit.FILE_MEGABYTES.checkBytes(Files.size(file));
            byte[] bytes = Files.readAllBytes(file);
            if (named != FileFormat.CSV && bytes.length < 8) {
                throw UnreadableException.damaged();
            }
            return switch (FileFormat.of(Arrays.copyOf(bytes, Math.min(bytes.length, SNIFFED)))) {
                case XLSX, ODS -> zipped(file, named, wanted);
                case XLS -> XlsReader.read(bytes, named, wanted);
                case CSV -> {
                    String text = text(bytes, named);
                    named.confirm(FileFormat.CSV);
                    yield List.of(CsvReader.read(text, headings));
                }
            };
        } catch (NoSuchFileException e) {
            throw UnreadableException.because("sheets.file.missing");
        } catch (IOException e) {
            throw UnreadableException.because("sheets.file.busy");
        }
    }

    public static SheetGrid csv(byte[] bytes, ToIntFunction<List<String>> headings) {
        ReadLimit.FILE_MEGABYTES.checkBytes(bytes.length);
        return CsvReader.read(text(bytes, FileFormat.CSV), headings);
    }

    private static String text(byte[] bytes, FileFormat named) {
        try {
            String text = TextFiles.read(bytes);
            if (text.indexOf('\0') < 0) {
                return text;
            }
            throw named == FileFormat.CSV ? UnreadableException.foreign() : UnreadableException.damaged();
        } catch (UnknownEncodingException e) {
            throw UnreadableException.because(named == FileFormat.CSV ? "sheets.csv.mixed" : "sheets.file.damaged");
        }
    }

    private static List<SheetGrid> zipped(Path file, FileFormat named, Predicate<String> wanted) {
        try (ZipParts parts = new ZipParts(file)) {
            // Newer versions of LibreOffice store a password-protected file as one encrypted entry.
            if (parts.has("encrypted-package")) {
                throw UnreadableException.locked();
            }
            boolean open = parts.has(OdsReader.CONTENT);
            if (!open && !parts.has(XlsxReader.RELATIONS)) {
                throw UnreadableException.foreign();
            }
            named.confirm(open ? FileFormat.ODS : FileFormat.XLSX);
            return open ? new OdsReader(parts).read(wanted) : new XlsxReader(parts).read(wanted);
        } catch (IOException
                | XMLStreamException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | DateTimeException
                | ArithmeticException e) {
            throw UnreadableException.damaged();
        }
    }
}
