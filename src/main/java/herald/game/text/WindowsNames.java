package herald.game.text;

import java.util.regex.Pattern;

/**
 * Recognises the file names that are special on Windows. They are checked on every system, since a campaign may be
 * copied to Windows.
 */
public final class WindowsNames {
    private static final Pattern DEVICE =
            Pattern.compile("(?is)(con|prn|aux|nul|com[\\d¹²³]|lpt[\\d¹²³]|conin\\$|conout\\$) *(\\..*)?");
    private static final Pattern SYSTEM_FILE = Pattern.compile("(?i)desktop\\.ini|thumbs\\.db|.*\\WZone\\.Identifier");

    private WindowsNames() {}

    /** Whether Windows takes the name for a device, as it does {@code CON} and {@code aux.csv}. */
    public static boolean isDevice(String name) {
        return DEVICE.matcher(name).matches();
    }

    /** Whether the name is that of a file that Windows creates by itself, such as {@code desktop.ini}. */
    public static boolean isSystemFile(String name) {
        return SYSTEM_FILE.matcher(name).matches();
    }
}
