package herald.campaign;

import herald.game.text.Digest;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/**
 * Lets one run at a time work on a campaign; a second run waits. The lock file is in the system's temporary folder, so it leaves nothing in
 * the campaign, and the system releases the lock when a run is killed.
 */
public final class CampaignLock implements AutoCloseable {
    /** A file lock keeps out other processes, but not other threads of this one. */
    private static final Map<String, Semaphore> IN_THIS_PROCESS = new ConcurrentHashMap<>();

    private final Semaphore turn;
    private final FileChannel channel;

    private CampaignLock(Semaphore turn, FileChannel channel) {
        this.turn = turn;
        this.channel = channel;
    }

    public static CampaignLock take(Path campaign, Runnable onWaiting) throws IOException {
        Path real = Files.exists(campaign)
                ? campaign.toRealPath()
                : campaign.toAbsolutePath().normalize();
        // A short digest limits the number of lock files. If two campaigns get the same name, they only wait for each
        // other.
        String name = "herald-"
                + new Digest().add(System.getProperty("user.name", "")).hex().substring(0, 8) + "-"
                + new Digest().add(real.toString()).hex().substring(0, 4);
        Semaphore turn = IN_THIS_PROCESS.computeIfAbsent(name, any -> new Semaphore(1));
        turn.acquireUninterruptibly();
        try {
            Path file = Path.of(System.getProperty("java.io.tmpdir"), name + ".lock");
            return new CampaignLock(turn, lockFile(file, onWaiting));
        } catch (IOException | RuntimeException e) {
            // The workbench keeps running after a failure, and its next call would otherwise wait for ever.
            turn.release();
            throw e;
        }
    }

    private static FileChannel lockFile(Path file, Runnable onWaiting) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() == null) {
                onWaiting.run();
                channel.lock();
            }
            return channel;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            turn.release();
        }
    }
}
