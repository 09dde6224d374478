package herald.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.campaign.ledger.Ledger;
import herald.campaign.ledger.LedgerEntry;
import herald.engine.history.Opening;
import herald.game.dice.Secret;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.text.Message;
import herald.io.AtomicFile;
import herald.io.RetryingFiles;
import herald.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The key in the file {@code dice.key}, from which each turn's secret is derived. Below the key, Herald keeps a note of one line that says
 * how the key has been used.
 *
 * @param fresh whether the key has yet to be installed as that file
 * @param usage how far play has got with the key; null if it is unused or public, or was last used by a Herald that kept no note
 */
public record DiceKey(Secret key, boolean fresh, @Nullable DiceKeyUsage usage) {
    static final String FILE = "dice.key";

    /** Holds a new key until the ledger that needs it is saved, so that a run cut short loses neither key. */
    private static final String NEXT = "dice.key.next";

    /** The prefix of a sample's key, which lets the sample's pages say that anyone can predict its rolls. */
    private static final String PUBLIC = "public ";

    private static final String NOTE = "# Herald: ";
    private static final String MADE_FOR = NOTE + "not used yet, made for ";

    public static DiceKey make() {
        byte[] random = new byte[32];
        new SecureRandom().nextBytes(random);
        return new DiceKey(new Secret(HexFormat.of().formatHex(random)), true, null);
    }

    /** Returns the campaign's key. Reports a fault if the key is lost or does not match the ledger. */
    public static DiceKey of(Campaign campaign, Ledger ledger, Faults faults) throws IOException {
        Path root = campaign.folder().root();
        if (!ledger.begun()) {
            return forNewGame(campaign);
        }
        Optional<DiceKey> fitting = onDisk(root).stream()
                .filter(key -> key.check().equals(ledger.keyCheck()))
                .findFirst();
        if (fitting.isEmpty()) {
            faults.add(
                    Location.ofFile(FILE),
                    Message.of(stored(root).isEmpty() ? "campaign.key.lost" : "campaign.key.wrong"));
        }
        return fitting.orElseGet(DiceKey::make);
    }

    /**
     * Returns the key for a campaign that has not begun. A key from a copied folder is replaced if that loses nothing: either it was made
     * for a folder of another name and never used, or it is a sample's and no sheet has been answered.
     */
    private static DiceKey forNewGame(Campaign campaign) throws IOException {
        CampaignFolder folder = campaign.folder();
        boolean madeForAnother = lines(folder.root().resolve(FILE)).stream()
                .anyMatch(line -> line.startsWith(MADE_FOR) && !line.equals((MADE_FOR + folder.name()).strip()));
        TurnSheets sheets = new TurnSheets(campaign, new Faults());
        return stored(folder.root())
                .filter(key -> !madeForAnother)
                .filter(key -> !key.isPublic() || sheets.stepsWithFiles().anyMatch(sheets::isAnswered))
                .orElseGet(DiceKey::make);
    }

    /** The installed key, and then any that a run staged before it was cut short. */
    static List<DiceKey> onDisk(Path campaign) throws IOException {
        return Stream.concat(stored(campaign).stream(), read(campaign.resolve(NEXT), true).stream())
                .toList();
    }

    static Optional<DiceKey> stored(Path campaign) throws IOException {
        return read(campaign.resolve(FILE), false);
    }

    private static Optional<DiceKey> read(Path file, boolean fresh) throws IOException {
        List<String> lines = lines(file);
        String key = lines.stream()
                .filter(line -> !line.startsWith(NOTE))
                .collect(Collectors.joining("\n"))
                .strip();
        DiceKeyUsage usage = lines.stream()
                .filter(line -> line.startsWith(NOTE))
                .flatMap(line -> DiceKeyUsage.parse(line.substring(NOTE.length())).stream())
                .findFirst()
                .orElse(null);
        return key.isEmpty() ? Optional.empty() : Optional.of(new DiceKey(new Secret(key), fresh, usage));
    }

    private static List<String> lines(Path file) throws IOException {
        return Files.isRegularFile(file) && Files.size(file) < 10_000
                ? TextFiles.read(file).strip().lines().toList()
                : List.of();
    }

    boolean isPublic() {
        return key.text().startsWith(PUBLIC);
    }

    /** Writes the key of a campaign that has just been made. */
    public void saveUnused(CampaignFolder folder) throws IOException {
        write(folder.root().resolve(FILE), MADE_FOR + folder.name().replaceAll("\\R", " "));
    }

    /** Puts a fresh key on disk beside the old one, before the ledger is saved. */
    public void stage(Path campaign) throws IOException {
        if (fresh) {
            write(campaign.resolve(NEXT), NOTE + "not installed yet");
        }
    }

    /** Makes this the campaign's key after the ledger has been saved, and notes how far play has got. */
    public void install(Path campaign, Ledger saved) throws IOException {
        if (!isPublic() && (fresh || usage == null || !usage.reaches(saved))) {
            write(campaign.resolve(FILE), NOTE + DiceKeyUsage.of(saved).text());
        }
        RetryingFiles.delete(campaign.resolve(NEXT));
    }

    private void write(Path file, String note) throws IOException {
        AtomicFile.write(file, (key.text() + "\n" + note + "\n").getBytes(UTF_8));
    }

    /** Returns a value that identifies the key. It is derived from turn 0, which no campaign has, so it reveals no roll. */
    String check() {
        return key.ofTurn(0, 0).commitment();
    }

    /** The secret for a step that opens now: the turn's first edition that has not been revealed. */
    Secret unrevealed(int turn, Ledger ledger) {
        return editions(turn, ledger)
                .filter(secret -> !ledger.revealed().containsKey(secret.commitment()))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the secret that a step committed to when it opened, or empty if that secret was lost with its key. */
    Optional<Secret> committed(Opening opening, Ledger ledger) {
        return Optional.ofNullable(ledger.revealed().get(opening.commitment()))
                .or(() -> editions(opening.step().turn(), ledger)
                        .filter(secret -> secret.commitment().equals(opening.commitment()))
                        .findFirst());
    }

    /** The ledger with the secrets of all turns before this one revealed. */
    Ledger revealingBefore(int turn, Ledger ledger) {
        SortedMap<String, Secret> revealed = new TreeMap<>(ledger.revealed());
        for (LedgerEntry step : ledger.steps()) {
            Opening opening = step.closed().opening();
            if (opening.step().turn() < turn && !revealed.containsKey(opening.commitment())) {
                committed(opening, ledger).ifPresent(secret -> revealed.put(opening.commitment(), secret));
            }
        }
        return ledger.withDice(check(), revealed);
    }

    /** Returns the secrets that a turn can have had. Each correction uses up one edition at most. */
    private Stream<Secret> editions(int turn, Ledger ledger) {
        return IntStream.rangeClosed(0, ledger.amendments().size() + 1).mapToObj(edition -> key.ofTurn(turn, edition));
    }
}
