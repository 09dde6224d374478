package herald.fuzz;

import java.io.IOException;
import java.util.stream.Stream;

/** A reader of other people's input, which must answer anything with a result or a fault, and quickly. */
public interface Target {
    /** Inputs that reach deep, for the fuzzer to vary. */
    Stream<String> seeds();

    void read(String input) throws IOException;
}
