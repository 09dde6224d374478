package herald.campaign;

import static java.nio.charset.StandardCharsets.US_ASCII;

import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.WindowsNames;
import herald.sheets.SheetFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds files that may hold somebody's orders and that Herald would not read. Each stops the run while its turn can still
 * be played. Once the turn is over it can change no result, and is only pointed out.
 */
record StrayFiles(CampaignFolder folder, List<PlayerId> players, int firstUnfinishedTurn, Faults faults) {
    private static final Pattern ORDERS_IN_NAME = Pattern.compile("(?i)(?<![a-z])orders(?![a-z])");
    private static final Pattern TURN_IN_NAME = Pattern.compile("(?i)turn[-_ .]*(\\d{1,6})");
    private static final Pattern HEADINGS = Pattern.compile("(?im)^\\W*Player\\W.*\\bOrder\\b");
    private static final Pattern SAVED_MESSAGE = Pattern.compile("(?i).*\\.(txt|eml|html?)");
    private static final Pattern OTHER_TABLE =
            Pattern.compile("(?i).*\\.(tsv|tab|xlsb|xltx?|xlk|fods|ots|numbers|gsheet|prn|slk|dif)");
    private static final Pattern HARMLESS = Pattern.compile("(?i).*\\.(md|png|jpe?g|gif|svg|tmp|bak)");

    /** Herald's own folders, which hold sheets that are named like steps or like tables of the set-up. */
    private static final Set<String> OWN_FOLDERS = Set.of("campaign", "ledger", "templates", "output");

    private static final int DEEPEST = 4;

    void check() throws IOException {
        for (Path entry : visible(folder.root())) {
            Optional<Integer> turn = folder.turnOf(entry);
            if (turn.isPresent()) {
                checkTurn(entry, turn.get());
            } else if (name(entry).equalsIgnoreCase("campaign") && Files.isDirectory(entry)) {
                checkSetup(entry);
            } else if (!OWN_FOLDERS.contains(name(entry).toLowerCase(Locale.ROOT))) {
                checkBesideTurns(entry);
            }
        }
    }

    private void checkTurn(Path turnFolder, int turn) throws IOException {
        for (Path entry : visible(turnFolder)) {
            if (Files.isDirectory(entry)) {
                for (Path file : within(entry, DEEPEST)) {
                    if (SheetFiles.isSheet(file) || isUnreadSheet(file, turn)) {
                        report(file, turn, "campaign.folder.in-subfolder");
                    }
                }
            } else if (!SheetFiles.isSheet(entry) && isUnreadSheet(entry, turn)) {
                report(entry, turn, "campaign.folder.not-a-sheet");
            }
        }
    }

    /** Reports set-up tables that are saved in a format Herald does not read. Such a table would silently take its defaults. */
    private void checkSetup(Path setupFolder) throws IOException {
        for (Path file : visible(setupFolder)) {
            boolean table = OTHER_TABLE.matcher(name(file)).matches()
                    || (name(file).matches("(?i).*\\.txt") && folder.isSetupTable(SheetFiles.baseName(file)));
            if (table) {
                report(file, firstUnfinishedTurn, "campaign.folder.not-a-sheet");
            }
        }
    }

    private void checkBesideTurns(Path entry) throws IOException {
        Matcher named = TURN_IN_NAME.matcher(name(entry));
        boolean likeATurn = named.find();
        int turn = likeATurn ? Integer.parseInt(named.group(1)) : firstUnfinishedTurn;
        if (!Files.isDirectory(entry)) {
            boolean table = SheetFiles.isSheet(entry)
                    || OTHER_TABLE.matcher(name(entry)).matches();
            if (table ? likeATurn || isNamedLikeASheet(entry) : hasHeadings(entry)) {
                report(entry, turn, "campaign.folder.outside-turn");
            }
            return;
        }
        for (Path file : within(entry, likeATurn ? DEEPEST : 1)) {
            boolean sheet = SheetFiles.isSheet(file);
            if (likeATurn ? sheet || isUnreadSheet(file, turn) : sheet && isNamedLikeASheet(file)) {
                report(entry, turn, "campaign.folder.not-a-turn");
            }
        }
    }

    /**
     * Whether the file may hold answers that Herald would not read. A saved page or mail that is named after its step or its sender is
     * allowed if the turn has an import that may have come from it.
     */
    private boolean isUnreadSheet(Path file, int turn) throws IOException {
        if (HARMLESS.matcher(name(file)).matches()) {
            return false;
        }
        if (OTHER_TABLE.matcher(name(file)).matches() || hasHeadings(file)) {
            return true;
        }
        if (!SAVED_MESSAGE.matcher(name(file)).matches()) {
            return isNamedLikeASheet(file);
        }
        String sender = SheetFiles.baseName(file).replaceFirst("[\\W\\d]+$", "");
        Optional<String> subject = folder.subjectIn(file);
        return (isNamedLikeASheet(file) || players.stream().anyMatch(player -> Spelling.same(player.name(), sender)))
                && folder.sheets().stream()
                        .noneMatch(sheet -> sheet.importNumber() > 0
                                && sheet.subject().turn() == turn
                                && subject.map(sheet.subject().name()::equals).orElse(true));
    }

    /** Whether the file is named after a step, rulings or dice, or "orders", which people use even if no step has that name. */
    private boolean isNamedLikeASheet(Path file) {
        return folder.subjectIn(file).isPresent()
                || ORDERS_IN_NAME.matcher(name(file)).find();
    }

    /**
     * Whether a text file has the headings Player and Order near its start. They are ASCII, so they match in every encoding once the zero
     * bytes of UTF-16 are dropped.
     */
    private static boolean hasHeadings(Path file) throws IOException {
        if (!name(file).matches("(?i).*\\.txt|[^.]*")) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return HEADINGS.matcher(new String(in.readNBytes(500), US_ASCII).replace("\0", ""))
                    .find();
        }
    }

    private void report(Path stray, int turn, String key) {
        if (turn >= firstUnfinishedTurn) {
            faults.add(folder.locate(stray), Message.of(key));
        } else {
            faults.warn(folder.locate(stray), Message.of(key));
        }
    }

    private static List<Path> within(Path folder, int depth) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path entry : visible(folder)) {
            if (!Files.isDirectory(entry)) {
                files.add(entry);
            } else if (depth > 1) {
                files.addAll(within(entry, depth - 1));
            }
        }
        return files;
    }

    /**
     * Lists a folder without hidden files, lock files, files that the moderator has marked as his own with a leading underscore, and
     * unreadable folders such as the one that Windows keeps at the top of each drive.
     */
    private static List<Path> visible(Path folder) throws IOException {
        return CampaignFolder.entries(folder).stream()
                .filter(entry -> !name(entry).matches("[._~].*") && !WindowsNames.isSystemFile(name(entry)))
                .filter(entry -> Files.isDirectory(entry) ? Files.isReadable(entry) : Files.exists(entry))
                .toList();
    }

    private static String name(Path entry) {
        return String.valueOf(entry.getFileName());
    }
}
