package herald.web;

import herald.game.text.Message;
import herald.game.text.WindowsNames;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Holds dropped files and pasted text in a scratch folder for as long as one request needs them. */
final class Uploads implements AutoCloseable {
    static final int MOST_MEGABYTES = 60;
    static final int MOST_FIELDS = 5000;
    private static final int MOST_FILES = 500;
    private static final int DEEPEST = 8;
    private static final int LONGEST_NAME = 80;

    private final Path scratch = Uncheck.get(() -> Files.createTempDirectory("herald-upload-"));
    private final List<Path> files = new ArrayList<>();

    /** Refuses a request by the length that it declares, before any of it is read. */
    static void requireSmallEnough(Context request) {
        if (request.req().getContentLengthLong() > MOST_MEGABYTES << 20
                || request.header("Transfer-Encoding") != null) {
            throw tooLarge();
        }
    }

    private static Rejection tooLarge() {
        return new Rejection(
                HttpStatus.CONTENT_TOO_LARGE,
                Message.of("workbench.problem.too-large")
                        .with("megabytes", MOST_MEGABYTES)
                        .with("files", MOST_FILES));
    }

    /**
     * Saves the files of a form's field. Each keeps its modification time, which is the latest that an undated message in it can have been
     * sent.
     */
    void addFiles(Context request, String field) throws IOException {
        List<UploadedFile> uploaded = uploaded(request, field);
        List<String> times = request.formParams("modified");
        for (int i = 0; i < uploaded.size(); i++) {
            Path file = next(uploaded.get(i).filename());
            try (InputStream content = uploaded.get(i).content()) {
                Files.copy(content, file);
            }
            if (i < times.size() && times.get(i).matches("[0-9]{1,13}")) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(Long.parseLong(times.get(i))));
            }
        }
    }

    /** Saves the files of a dropped folder, each under the path that it has there. */
    void addFolder(Context request, String field) throws IOException {
        for (UploadedFile uploaded : uploaded(request, field)) {
            Path file = scratch.resolve(Stream.of(uploaded.filename().split("/", DEEPEST))
                    .map(Uploads::harmless)
                    .collect(Collectors.joining("/")));
            try (InputStream content = uploaded.content()) {
                FileUtils.copyToFile(content, file.toFile());
            }
            files.add(file);
        }
    }

    private static List<UploadedFile> uploaded(Context request, String field) {
        List<UploadedFile> uploaded = request.uploadedFiles(field).stream()
                .filter(file -> !file.filename().isEmpty())
                .toList();
        if (uploaded.size() > MOST_FILES) {
            throw tooLarge();
        }
        return uploaded;
    }

    /** The only file, or else the folder that holds them all. */
    Path fileOrFolder() {
        return files.size() == 1 ? files.get(0) : scratch;
    }

    void addText(String text) throws IOException {
        if (!text.isEmpty()) {
            // The byte-order mark identifies the encoding, which a short text may not be enough to detect.
            Files.writeString(next("pasted text.txt"), "\ufeff" + text);
        }
    }

    List<Path> files() {
        return List.copyOf(files);
    }

    /** Takes the scratch folder out of a path, since it would mean nothing to the moderator. */
    String shown(String path) {
        return path.startsWith(scratch.toString()) ? FilenameUtils.getName(path) : path;
    }

    /** Returns the path for the next file. Each file gets a folder of its own, since two may have the same name. */
    private Path next(String sent) throws IOException {
        Path file = Files.createDirectory(scratch.resolve(Integer.toString(files.size())))
                .resolve(harmless(sent.replaceFirst("(?s).*[/\\\\]", "")));
        files.add(file);
        return file;
    }

    /** Sanitises a file name, which the sender chose, so that it cannot lead to another folder and is valid on Windows. */
    private static String harmless(String name) {
        String kept = name.substring(Math.max(0, name.length() - LONGEST_NAME))
                .replaceAll("[^\\p{L}\\p{N} ._()-]", "_")
                .replaceAll("^[. ]+|[. ]+$", "");
        return kept.isEmpty() || WindowsNames.isDevice(kept) ? "_" + kept : kept;
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(scratch.toFile());
    }
}
