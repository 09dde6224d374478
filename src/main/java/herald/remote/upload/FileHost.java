package herald.remote.upload;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A folder on a host. Paths are relative to it and use forward slashes. Any call may safely be repeated. */
public interface FileHost extends Closeable {
    boolean has(String path) throws IOException;

    /** Writes the file, creating any folders that it needs. */
    void put(String path, InputStream content) throws IOException;

    /** Deletes the file, or does nothing if it is already gone. */
    void delete(String path) throws IOException;
}
