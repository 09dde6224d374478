package herald.cli;

import static java.util.Objects.requireNonNull;

import herald.app.Installation;
import herald.io.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Java's class data sharing (CDS) archive, which nearly halves Herald's start-up time. From Java 25 on it is an ahead-of-time cache. An
 * archive is valid for one jar and one Java, so only the zip that bundles Java includes one. A run that finds the archive missing, damaged
 * or out of date starts a separate process to make it. A failure here only makes Herald slower.
 */
public final class ClassArchive {
    static final boolean AHEAD_OF_TIME = Runtime.version().feature() >= 25;

    /** The property in which the launchers name the archive. They pass the archive to Java only if its note matches. */
    static final String PROPERTY = "herald.classes";

    private final Path file;
    private final Path jar;
    private final ClassArchiveNote note;

    private ClassArchive(Path file, Path jar) {
        this.file = file.toAbsolutePath();
        this.jar = jar.toAbsolutePath();
        String java = System.getProperty("java.vm.vendor") + " " + System.getProperty("java.vm.version");
        // Only the ahead-of-time cache is sure to stay valid when its jar moves to another folder.
        note = AHEAD_OF_TIME
                ? new ClassArchiveNote(this.file, this.jar, "AOTCache", java)
                : new ClassArchiveNote(this.file, this.jar, "SharedArchiveFile", java + " " + this.jar);
    }

    /** Makes the archive, unless it is up to date or another process is making it. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Optional<ClassArchive> archive = named();
        if (archive.isPresent()) {
            archive.get().make();
        }
    }

    /** Starts a process that makes the archive, if that is due, and does not wait for it. */
    static void refresh() {
        try {
            Optional<ClassArchive> due = named().filter(archive -> archive.note.needsRenewal());
            if (due.isPresent()) {
                due.get()
                        .java("-D" + PROPERTY + "=" + due.get().file, ClassArchive.class.getName())
                        .start();
            }
        } catch (IOException | InvalidPathException cannotStart) {
            // Without the archive Herald starts more slowly, but works the same.
        }
    }

    private static Optional<ClassArchive> named() {
        String classPath = System.getProperty("java.class.path", "");
        int end = (classPath + File.pathSeparator).indexOf(File.pathSeparator);
        return Optional.of(System.getProperty(PROPERTY, ""))
                .filter(name -> !name.isEmpty())
                .map(name -> new ClassArchive(Path.of(name), Path.of(classPath.substring(0, end))));
    }

    private void make() throws IOException, InterruptedException {
        try (FileChannel channel =
                        FileChannel.open(beside(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock lock = channel.tryLock()) {
            if (lock != null && note.needsRenewal() && !note.restoreDates()) {
                replace(beside(".list"), beside(".new"));
            }
        }
    }

    private void replace(Path list, Path draft) throws IOException, InterruptedException {
        long built = jar.toFile().lastModified();
        try {
            note.delete();
            if (dump(list, draft)) {
                // Java may crash on a half-written archive, so the file is replaced atomically.
                AtomicFile.write(file, Files.readAllBytes(draft));
            } else {
                Files.deleteIfExists(file);
            }
            if (built == jar.toFile().lastModified()) {
                // A failure is noted too. Otherwise a Java that can make no archive would try after every run.
                note.write();
            }
        } finally {
            for (Path scrap : List.of(list, draft)) {
                // Java makes these files read-only, and Windows does not delete a read-only file.
                scrap.toFile().setWritable(true);
                Files.deleteIfExists(scrap);
            }
        }
    }

    private boolean dump(Path list, Path draft) throws IOException, InterruptedException {
        String warmUp = ClassArchiveWarmUp.class.getName();
        if (!AHEAD_OF_TIME) {
            return succeeds("-XX:DumpLoadedClassList=" + list, warmUp)
                    && succeeds("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + draft);
        }
        return succeeds("-XX:AOTMode=record", "-XX:AOTConfiguration=" + list, warmUp)
                && succeeds(
                        "-XX:AOTMode=create",
                        "-XX:AOTConfiguration=" + list,
                        "-XX:AOTCache=" + draft,
                        // Cached adapters are machine code for this processor, and would crash on an older one.
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:-AOTAdapterCaching");
    }

    private boolean succeeds(String... arguments) throws IOException, InterruptedException {
        return java(arguments).start().waitFor() == 0;
    }

    private ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                jar.toString()));
        command.addAll(List.of(arguments));
        // The process may outlive this run, so it inherits neither the working folder nor the output pipes.
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(requireNonNull(file.getParent()).toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        Path home = Installation.installed().folder().toAbsolutePath();
        process.environment().put(Installation.HOME_VARIABLE, home.toString());
        return process;
    }

    private Path beside(String ending) {
        return file.resolveSibling(file.getFileName() + ending);
    }
}
