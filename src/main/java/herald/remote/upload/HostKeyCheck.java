package herald.remote.upload;

import com.jcraft.jsch.HostKey;
import com.jcraft.jsch.HostKeyRepository;
import com.jcraft.jsch.UserInfo;
import herald.game.text.Message;
import herald.remote.Origin;
import herald.remote.login.Keyring;
import java.io.IOException;
import java.util.Base64;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Verifies an SFTP server's host key before a password is sent, against the fingerprint that the moderator gave or his known_hosts file. A
 * server on this machine is trusted on first use, and must then keep its key.
 */
final class HostKeyCheck implements HostKeyRepository {
    private final Origin server;
    private final String given;
    private final HostKeyRepository knownHosts;
    private final Keyring keyring;
    private @Nullable Message objection;

    HostKeyCheck(Origin server, String given, HostKeyRepository knownHosts, Keyring keyring) {
        this.server = server;
        this.given = given;
        this.knownHosts = knownHosts;
        this.keyring = keyring;
    }

    /** Why the server was not trusted, if it was not. */
    Optional<Message> objection() {
        return Optional.ofNullable(objection);
    }

    @Override
    public int check(String host, byte[] key) {
        String fingerprint = "SHA256:" + Base64.getEncoder().withoutPadding().encodeToString(DigestUtils.sha256(key));
        int verdict =
                given.isEmpty() ? knownHosts.check(host, key) : given.contains(fingerprint.substring(7)) ? OK : CHANGED;
        if (verdict == NOT_INCLUDED && server.isLoopback()) {
            try {
                verdict = keyring.firstSeen("host-key " + server, fingerprint).equals(fingerprint) ? OK : CHANGED;
            } catch (IOException cannotRemember) {
                verdict = NOT_INCLUDED;
            }
        }
        if (verdict != OK) {
            objection = Message.of(verdict == CHANGED ? "remote.upload.key-changed" : "remote.upload.key-unknown")
                    .with("host", server.shown())
                    .with("fingerprint", fingerprint);
        }
        return verdict == OK ? OK : NOT_INCLUDED;
    }

    @Override
    public HostKey[] getHostKey() {
        return knownHosts.getHostKey();
    }

    @Override
    public HostKey[] getHostKey(String host, String type) {
        return knownHosts.getHostKey(host, type);
    }

    @Override
    public String getKnownHostsRepositoryID() {
        return "Herald";
    }

    // Herald never changes the moderator's list of known hosts.

    @Override
    public void add(HostKey key, UserInfo user) {}

    @Override
    public void remove(String host, String type) {}

    @Override
    public void remove(String host, String type, byte[] key) {}
}
