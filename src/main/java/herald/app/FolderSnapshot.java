package herald.app;

import herald.game.text.Digest;
import herald.remote.journal.OutboxJournal;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names, sizes and modification times of a campaign's files, for detecting changes. Unlike the system's file change events, comparing
 * snapshots also works on network drives and when Excel saves by renaming twice.
 */
record FolderSnapshot(Set<Entry> files) {
    /** Deep enough for {@code templates/site/assets/custom.css}. */
    private static final int DEPTH = 4;

    record Entry(Path file, long size, FileTime modified) {}

    /** Leaves out the campaign's output, which may lie inside its folder, and the folders that no step reads. */
    static FolderSnapshot of(Path campaign, Path out) {
        Set<Entry> files = new HashSet<>();
        Path output = new OutputFolder(out, campaign).path().toAbsolutePath().normalize();
        Path root = campaign.toAbsolutePath().normalize();
        add(
                root,
                List.of(output, root.resolve(OutboxJournal.FOLDER), root.resolve(CollectedFiles.FOLDER)),
                DEPTH,
                files);
        return new FolderSnapshot(files);
    }

    /** Takes a snapshot of the ledger's index and the outbox's journal. */
    static FolderSnapshot ofRecords(Path campaign) {
        Set<Entry> files = new HashSet<>();
        add(campaign.resolve("ledger"), List.of(), 1, files);
        add(campaign.resolve(OutboxJournal.FOLDER), List.of(), 1, files);
        return new FolderSnapshot(files);
    }

    String digest() {
        Digest digest = new Digest();
        files.stream().map(Entry::toString).sorted().forEach(digest::add);
        return digest.hex();
    }

    private static void add(Path folder, List<Path> leftOut, int depth, Set<Entry> files) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                BasicFileAttributes found = attributes(entry);
                if (found == null) {
                    continue;
                }
                if (!found.isDirectory()) {
                    files.add(new Entry(entry, found.size(), found.lastModifiedTime()));
                } else if (depth > 1 && !entry.getFileName().toString().startsWith(".") && !leftOut.contains(entry)) {
                    add(entry, leftOut, depth - 1, files);
                }
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            // A folder that is missing or cannot be read has no files.
        }
    }

    /** Returns null for a file that vanishes in the middle of a save. The snapshot then lacks the file, which counts as a change. */
    private static @Nullable BasicFileAttributes attributes(Path entry) {
        try {
            return Files.readAttributes(entry, BasicFileAttributes.class);
        } catch (IOException vanished) {
            return null;
        }
    }
}
