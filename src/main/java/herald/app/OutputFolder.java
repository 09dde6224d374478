package herald.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.campaign.CampaignFolder;
import herald.campaign.ledger.Ledger;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.Words;
import herald.io.AtomicFile;
import herald.publish.Publisher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One campaign's folder in the output. It is named after the campaign's own folder, so the names of two campaigns can collide. A small file
 * in the folder names its owner, and no other campaign may write there.
 *
 * @param out holds the output of all campaigns
 */
record OutputFolder(Path out, Path campaign) {
    private static final String OWNER_FILE = ".herald-campaign";

    /**
     * The campaign that owns an output folder.
     *
     * @param keyCheck identifies the campaign after its folder has been moved; blank before play begins
     */
    private record Owner(Path folder, String keyCheck) {}

    String name() {
        return new CampaignFolder(campaign).name();
    }

    Path path() {
        return out.resolve(name());
    }

    Path preview() {
        return path().resolve("preview");
    }

    /** Deletes the preview, unless it is another campaign's. */
    void discardPreview(Faults faults) throws IOException {
        if (otherOwnerOnDisk().isEmpty()) {
            Publisher.discardPreview(path(), faults);
        }
    }

    /** Refuses the folder if it holds the output of another campaign. */
    void requireOwnedBy(Ledger ledger) throws IOException {
        Optional<Owner> owner = owner();
        Optional<Owner> other = otherOwner();
        boolean movedHere = other.filter(old -> !CampaignFolder.isCampaign(old.folder()))
                .filter(old -> old.keyCheck().isEmpty() || old.keyCheck().equals(ledger.keyCheck()))
                .isPresent();
        // A campaign that has not begun has published nothing, so forum output with no owner file belongs to another
        // campaign.
        boolean unnamed = owner.isEmpty() && !ledger.begun() && Files.isDirectory(path().resolve("forum"));
        if (unnamed || (other.isPresent() && !movedHere)) {
            throw new RefusedException(Message.of("cli.output.taken")
                    .with("output", path().toString())
                    .with("other", other.map(old -> new Words(old.folder().toString()))));
        }
    }

    /** Whether the output is from a game with another dice key, such as a trial that had the same folder. */
    boolean wasWrittenWithAnotherKey(Ledger ledger) throws IOException {
        return owner().filter(old -> !old.keyCheck().equals(ledger.keyCheck())).isPresent();
    }

    /** The folder of another campaign that owns this output and still exists. */
    Optional<Path> otherOwnerOnDisk() throws IOException {
        return otherOwner().map(Owner::folder).filter(CampaignFolder::isCampaign);
    }

    /** Writes the owner file. The campaign's path is stored relative to the output, so the two can be moved or copied together. */
    void claim(Ledger ledger) throws IOException {
        Path from = Files.createDirectories(path()).toRealPath();
        Path to = campaign.toRealPath();
        Path way = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        String text = way.toString().replace(way.getFileSystem().getSeparator(), "/") + "\n" + ledger.keyCheck() + "\n";
        AtomicFile.write(path().resolve(OWNER_FILE), text.getBytes(UTF_8));
    }

    private Optional<Owner> otherOwner() throws IOException {
        Optional<Owner> owner = owner();
        boolean ours = owner.isPresent()
                && Files.exists(owner.get().folder())
                && Files.exists(campaign)
                && Files.isSameFile(owner.get().folder(), campaign);
        return ours ? Optional.empty() : owner;
    }

    private Optional<Owner> owner() throws IOException {
        Path file = path().resolve(OWNER_FILE);
        List<String> lines = Files.isRegularFile(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
                : List.of();
        try {
            return lines.size() == 2
                    ? Optional.of(
                            new Owner(path().toRealPath().resolve(lines.get(0)).normalize(), lines.get(1)))
                    : Optional.empty();
        } catch (InvalidPathException damaged) {
            return Optional.empty();
        }
    }
}
