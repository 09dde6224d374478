package herald.app;

import static java.util.Objects.requireNonNull;

import herald.campaign.RuleSets;
import herald.game.text.Message;
import herald.game.text.Words;
import herald.io.FileFailures;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Turns any exception or error into a plain message. The moderator never sees a stack trace. */
public final class Failures {
    private Failures() {}

    public static Message explain(Throwable failure) {
        if (failure instanceof IOException io) {
            return FileFailures.explain(io);
        }
        if (failure instanceof UncheckedIOException unchecked) {
            return FileFailures.explain(requireNonNull(unchecked.getCause()));
        }
        if (failure instanceof RuleSets.UnloadableException) {
            return Message.of("cli.mishap.rules").with("reason", String.valueOf(failure.getMessage()));
        }
        return failure instanceof OutOfMemoryError
                ? Message.of("cli.mishap.memory")
                : Message.of("cli.mishap.bug").with("file", log(failure).map(file -> new Words(file.toString())));
    }

    private static Optional<Path> log(Throwable bug) {
        try {
            StringWriter trace = new StringWriter();
            bug.printStackTrace(new PrintWriter(trace));
            return Optional.of(Files.writeString(
                    Files.createTempFile("herald-error-", ".txt"), "Herald " + Version.NUMBER + "\n" + trace));
        } catch (IOException nowhereToWrite) {
            return Optional.empty();
        }
    }
}
