package herald.sheets;

import herald.sheets.grid.FileFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Distinguishes spreadsheets from the lock files and other side files that programs leave beside them. */
public final class SheetFiles {
    private SheetFiles() {}

    /** Whether the file's name is that of a spreadsheet. Lock files, hidden files and macOS's {@code ._} files are excluded. */
    public static boolean isSheet(Path file) {
        String name = nameOf(file);
        return !name.startsWith("~")
                && !name.startsWith(".")
                && FileFormat.named(name).isPresent();
    }

    /** The file's name without its extension. */
    public static String baseName(Path file) {
        return FilenameUtils.removeExtension(nameOf(file));
    }

    /** Whether Excel or LibreOffice has the file open, and so may hold unsaved changes. */
    public static boolean isOpenElsewhere(Path file) {
        String name = nameOf(file);
        return Stream.of("~$" + name, ".~lock." + name + "#")
                .map(file::resolveSibling)
                .anyMatch(Files::exists);
    }

    private static String nameOf(Path file) {
        return Objects.toString(file.getFileName(), "");
    }
}
