package herald.app;

import herald.game.table.Fault;
import herald.game.text.Message;
import herald.io.AtomicFile;
import herald.io.RetryingFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The mode for a moderator who also plays, in which the workbench is given no order and no draft of a step that is
 * still open. A file in the campaign's folder switches it on, so it holds in every tab and after a restart.
 */
public final class OrderSecrecy {
    private static final String FILE = ".herald-also-plays";

    /** Matches the keys of faults that concern an imported file as a whole, and so quote no order. */
    private static final Pattern ABOUT_A_FILE = Pattern.compile("inbox\\.(file|limit|page|mail)\\..*");

    private OrderSecrecy() {}

    public static boolean isOn(Path campaign) {
        return Files.exists(campaign.resolve(FILE));
    }

    public static void set(Path campaign, boolean on) throws IOException {
        if (on) {
            AtomicFile.write(campaign.resolve(FILE), new byte[0]);
        } else {
            RetryingFiles.delete(campaign.resolve(FILE));
        }
    }

    /** Returns the faults as they may be shown. While the mode is on, any cause that could quote an order is hidden. */
    public static List<Fault> shown(Path campaign, List<Fault> faults) {
        if (!isOn(campaign)) {
            return faults;
        }
        return faults.stream()
                .map(fault -> isSafe(fault) ? fault : new Fault(fault.at(), Message.of("workbench.fault.hidden")))
                .distinct()
                .toList();
    }

    private static boolean isSafe(Fault fault) {
        // A fault in a moderator's formula is located in the set-up, but a player's order triggers it, so it is not
        // safe.
        boolean inAFormula = fault.cause().key().matches("(formula|own|house)\\..*");
        return (!inAFormula && fault.at().file().matches("(?i)campaign(/.*|\\.[a-z]+)|map\\..*|dice\\.key|ledger/.*"))
                || fault.cause().key().startsWith("campaign.folder.")
                || ABOUT_A_FILE.matcher(fault.cause().key()).matches();
    }
}
