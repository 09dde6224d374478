package herald.publish.output;

import herald.game.text.Digest;
import herald.game.text.Spelling;
import herald.game.text.WindowsNames;
import java.util.regex.Pattern;

/**
 * Makes file and page names that are valid on Windows and in any locale. Different names give slugs that differ in more than case. A slug
 * depends only on its own name, so adding other names never breaks a link.
 */
public final class FileNames {
    private static final int LONGEST = 40;
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9]+([ -][A-Za-z0-9]+)*");

    private static final Pattern FOREIGN = Pattern.compile("[^a-z0-9]+");
    private static final Pattern LOOSE_ENDS = Pattern.compile("^-|-$");

    private FileNames() {}

    /** Returns a slug of lower-case letters, digits and hyphens. For example, {@code St. Péter's} gives {@code st-peters}. */
    public static String slug(String name) {
        String whole = Spelling.slug(name);
        String ascii = FOREIGN.matcher(whole).replaceAll("-");
        String kept = LOOSE_ENDS
                .matcher(ascii.substring(0, Math.min(LONGEST, ascii.length())))
                .replaceAll("");
        if (kept.equals(whole) && !kept.isEmpty() && !kept.equals("index") && !WindowsNames.isDevice(kept)) {
            return kept;
        }
        // A plain slug never contains two hyphens in a row, so this one cannot collide with it.
        return (kept.isEmpty() ? "x" : kept) + "--"
                + new Digest().add(Spelling.key(name)).hex().substring(0, 8);
    }

    /** Returns the name itself if it is valid on every system, and otherwise its slug. This suits folders that people browse. */
    public static String readable(String name) {
        String slug = slug(name);
        return !slug.contains("--") && PLAIN.matcher(name).matches() ? name : slug;
    }
}
