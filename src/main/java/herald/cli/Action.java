package herald.cli;

import herald.app.Installation;
import java.io.IOException;

/** The work of one command, which runs after picocli has filled in its options. */
interface Action {
    Exit run(Terminal terminal, Installation installation) throws IOException;
}
