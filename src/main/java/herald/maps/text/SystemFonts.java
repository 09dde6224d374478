package herald.maps.text;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.commons.io.function.Uncheck;

/** Registers a bundled font when Java finds no system fonts, since Java then refuses to load any font at all. */
public final class SystemFonts {
    private static boolean prepared;

    private SystemFonts() {}

    /** Sets up the fallback font if it is needed. This must be called before anything else uses {@link Font}. */
    public static synchronized void prepare() {
        if (prepared) {
            return;
        }
        System.setProperty("java.awt.headless", "true");
        try {
            new Font(Font.SERIF, Font.PLAIN, 1).getStringBounds("a", new FontRenderContext(null, true, true));
        } catch (RuntimeException | InternalError noFonts) {
            Uncheck.run(SystemFonts::standIn);
        }
        prepared = true;
    }

    private static void standIn() throws IOException {
        Path font = Files.write(scratch(".ttf"), MapFont.bytes(MapFont.BOLD.file()));
        Properties mapping = new Properties();
        mapping.setProperty("version", "1");
        mapping.setProperty("sequence.allfonts", "default");
        mapping.setProperty("allfonts.default", "Alegreya Bold");
        mapping.setProperty("filename.Alegreya_Bold", font.toString());
        Path configuration = scratch(".properties");
        try (OutputStream out = Files.newOutputStream(configuration)) {
            mapping.store(out, null);
        }
        System.setProperty("sun.awt.fontconfig", configuration.toString());
    }

    private static Path scratch(String suffix) throws IOException {
        Path file = Files.createTempFile("herald-font", suffix);
        file.toFile().deleteOnExit();
        return file;
    }
}
