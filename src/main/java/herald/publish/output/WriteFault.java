package herald.publish.output;

import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Stops a run at a file that cannot be written. The next run finishes the work. */
public final class WriteFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final String reason;

    WriteFault(Path file, IOException cause) {
        super(cause);
        this.file = file.toString();
        String given = cause instanceof FileSystemException refusal ? refusal.getReason() : cause.getMessage();
        reason = cause instanceof AccessDeniedException || given == null ? "" : given;
    }

    public void report(Faults faults) {
        faults.add(
                Location.ofFile(file), Message.of("publish.fault.cannot-write").with("cause", reason));
    }
}
