package herald.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class CampaignLockTest {
    /** Another run of Herald, which holds the lock until it is killed or its input ends. */
    public static final class OtherRun {
        private OtherRun() {}

        public static void main(String[] args) throws IOException {
            try (CampaignLock unused = CampaignLock.take(Path.of(args[0]), () -> {})) {
                System.out.println("locked");
                System.in.readAllBytes();
            }
        }
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aFailureWhileWaitingLeavesTheLockFreeForTheNextCall(@TempDir Path campaign) throws IOException {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherRun.class.getName(),
                        campaign.toString())
                .start();
        try {
            assertThat(other.inputReader(UTF_8).readLine()).isEqualTo("locked");

            assertThatThrownBy(() -> CampaignLock.take(campaign, () -> {
                        throw new IllegalStateException("The listener failed");
                    }))
                    .hasMessage("The listener failed");

            AtomicBoolean waited = new AtomicBoolean();
            CampaignLock.take(campaign, () -> {
                        waited.set(true);
                        other.destroyForcibly();
                    })
                    .close();
            assertThat(waited).isTrue();
        } finally {
            other.destroyForcibly();
        }
    }
}
