package herald.publish.output;

import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Thrown to stop a run when a template is unusable or a file cannot be written. */
public final class OutputFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Fault fault;

    public OutputFault(Location at, Message cause) {
        super(at + ": " + cause);
        fault = new Fault(at, cause);
    }

    static OutputFault cannotWrite(Path file, IOException cause) {
        String given = cause instanceof FileSystemException refusal ? refusal.getReason() : cause.getMessage();
        String reason = cause instanceof AccessDeniedException || given == null ? "" : given;
        return new OutputFault(
                Location.ofFile(file.toString()),
                Message.of("publish.fault.cannot-write").with("cause", reason));
    }

    public void report(Faults faults) {
        faults.add(fault.at(), fault.cause());
    }
}
