package herald.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.apache.commons.io.FileUtils;

/**
 * The text file beside a {@link ClassArchive} that says which jar and which Java it was made for. The launchers read its first line, and
 * leave the archive out unless both files have the sizes given there and the archive has the note's own date. Java would crash on a damaged
 * archive, and some builds of Java 25 would run an old jar's classes from it.
 *
 * @param option the name of the JVM option that passes the archive to this Java
 * @param java the Java vendor and version, and anything else that the archive depends on
 */
record ClassArchiveNote(Path archive, Path jar, String option, String java) {
    private static final int LINE_OF_DATE = 2;

    /** Whether the folder is writable and the note no longer matches the jar and the archive. Only their sizes and dates are read. */
    boolean needsRenewal() {
        try {
            return Files.isWritable(requireNonNull(archive.getParent()))
                    && !(read().startsWith(purpose() + jarDate()) && isArchiveUntouched());
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * Gives the jar its old date if both files are otherwise as noted, and says whether they were. Java refuses an
     * archive if the jar's date has changed, which unzipping and copying often do.
     */
    boolean restoreDates() throws IOException {
        String noted = read();
        if (!noted.startsWith(purpose()) || !noted.endsWith(checksums())) {
            return false;
        }
        String date = noted.lines().skip(LINE_OF_DATE).findFirst().orElse("");
        if (!date.matches("\\d{1,15}") || !isRedated(Long.parseLong(date))) {
            return false;
        }
        write();
        return true;
    }

    /** Sets the jar's date and says whether that worked, since a memory stick may not store it. Java compares whole seconds. */
    private boolean isRedated(long millis) {
        return jar.toFile().setLastModified(millis) && jar.toFile().lastModified() / 1000 == millis / 1000;
    }

    void write() throws IOException {
        AtomicFile.write(file(), (purpose() + jarDate() + checksums()).getBytes(UTF_8));
        if (Files.exists(archive)) {
            FileTime date = FileTime.fromMillis(jar.toFile().lastModified());
            Files.setLastModifiedTime(archive, date);
            Files.setLastModifiedTime(file(), date);
        }
    }

    void delete() throws IOException {
        Files.deleteIfExists(file());
    }

    private String purpose() {
        return archive.toFile().length() + " " + jar.toFile().length() + " " + option + "\n" + java + "\n";
    }

    private String jarDate() {
        return jar.toFile().lastModified() + "\n";
    }

    private boolean isArchiveUntouched() {
        return !Files.exists(archive)
                || archive.toFile().lastModified() == file().toFile().lastModified();
    }

    private String checksums() throws IOException {
        return checksum(jar) + " " + checksum(archive) + "\n";
    }

    private static long checksum(Path file) throws IOException {
        return Files.exists(file) ? FileUtils.checksumCRC32(file.toFile()) : 0;
    }

    private String read() throws IOException {
        return Files.exists(file()) ? new String(Files.readAllBytes(file()), UTF_8) : "";
    }

    private Path file() {
        return archive.resolveSibling(archive.getFileName() + ".txt");
    }
}
