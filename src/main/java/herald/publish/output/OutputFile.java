package herald.publish.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Supplier;

/** A handle for reading a file of a {@link Batch}. Any thread may read it until the batch is committed. */
public record OutputFile(String path, Supplier<byte[]> source) {
    /** Returns the content, generating the file first if it was deferred. */
    public byte[] bytes() {
        return source.get();
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }
}
