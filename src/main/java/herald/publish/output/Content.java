package herald.publish.output;

import java.io.IOException;
import java.io.OutputStream;

/** What is to be in a file, if it may be too large to hold in memory. */
@FunctionalInterface
public interface Content {
    void writeTo(OutputStream out) throws IOException;
}
