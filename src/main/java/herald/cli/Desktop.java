package herald.cli;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Opens a file or an address as a double click would. {@code java.awt.Desktop} needs a screen, and Herald runs headless. */
final class Desktop {
    private Desktop() {}

    static boolean open(String target) {
        String system = System.getProperty("os.name");
        List<String> opener = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler")
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open");
        try {
            new ProcessBuilder(Stream.concat(opener.stream(), Stream.of(target)).toList())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException noOpener) {
            return false;
        }
    }
}
