package herald.remote.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SftpException;
import herald.remote.ClientPolicy;
import herald.remote.Login;
import herald.remote.NetworkFailures;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import herald.remote.login.CredentialField;
import herald.remote.login.Credentials;
import herald.remote.login.Keyring;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder on an SFTP server. */
public final class SftpHost implements FileHost {
    private final Session session;
    private final ChannelSftp sftp;
    private final RemoteFolder folder;

    private SftpHost(Session session, ChannelSftp sftp, RemoteFolder folder) {
        this.session = session;
        this.sftp = sftp;
        this.folder = folder;
    }

    /** Connects and logs in. If a key is given it is used, and the password is then the key's passphrase. */
    public static SftpHost open(
            URI address, Credentials credentials, Keyring keyring, Path knownHosts, ClientPolicy policy)
            throws RemoteRefusal {
        Origin server = Origin.of(address);
        RemoteFolder folder = new RemoteFolder(address);
        Login login = credentials.login();
        byte[] password = login.passwordFor(server).getBytes(UTF_8);
        boolean byKey = credentials.has(CredentialField.KEY);
        JSch ssh = new JSch();
        Session session;
        try {
            if (Files.isRegularFile(knownHosts)) {
                ssh.setKnownHosts(knownHosts.toString());
            }
            if (byKey) {
                ssh.addIdentity(credentials.get(CredentialField.KEY), password.length == 0 ? null : password);
            }
            session = ssh.getSession(login.user(), server.host(), server.port());
        } catch (JSchException unreadable) {
            throw folder.refusal("bad-key", "");
        }
        HostKeyCheck check = new HostKeyCheck(
                server, credentials.get(CredentialField.HOST_KEY), ssh.getHostKeyRepository(), keyring);
        session.setHostKeyRepository(check);
        session.setConfig("StrictHostKeyChecking", "yes");
        session.setConfig("PreferredAuthentications", byKey ? "publickey" : "password,keyboard-interactive");
        session.setConfig("MaxAuthTries", byKey ? "3" : "1");
        session.setClientVersion(
                "SSH-2.0-" + policy.userAgent().replaceFirst(" .*", "").replaceAll("[/-]", "_"));
        session.setPassword(password);
        try {
            int timeout = (int) policy.timeout().toMillis();
            session.setTimeout(timeout);
            // Disable keep-alives: a server whose disk has stalled still answers them, so Herald would wait for ever.
            session.setServerAliveCountMax(0);
            session.setDaemonThread(true);
            session.connect(timeout);
            ChannelSftp sftp = (ChannelSftp) session.openChannel("sftp");
            sftp.connect(timeout);
            return new SftpHost(session, sftp, folder);
        } catch (JSchException e) {
            session.disconnect();
            throw check.objection()
                    .map(RemoteRefusal::stop)
                    .orElseGet(() -> String.valueOf(e.getMessage()).matches("(?s)(USERAUTH|Auth) .*")
                            ? folder.refusal("login", "")
                            : NetworkFailures.refusal(e, server));
        }
    }

    @Override
    public boolean has(String path) throws IOException {
        return exists(folder.resolve(path));
    }

    @Override
    public void put(String path, InputStream content) throws IOException {
        try {
            for (String parent : folder.newParentsOf(path)) {
                if (!exists(parent)) {
                    sftp.mkdir(parent);
                }
            }
            sftp.put(content, literal(folder.resolve(path)));
        } catch (SftpException e) {
            throw failure(e, path);
        }
    }

    @Override
    public void delete(String path) throws IOException {
        try {
            sftp.rm(literal(folder.resolve(path)));
        } catch (SftpException e) {
            if (e.id != ChannelSftp.SSH_FX_NO_SUCH_FILE) {
                throw failure(e, path);
            }
        }
    }

    @Override
    public void close() {
        session.disconnect();
    }

    private boolean exists(String full) throws IOException {
        try {
            sftp.stat(literal(full));
            return true;
        } catch (SftpException e) {
            if (e.id != ChannelSftp.SSH_FX_NO_SUCH_FILE) {
                throw failure(e, "");
            }
            return false;
        }
    }

    /** Escapes the characters that the library treats as wildcards. */
    private static String literal(String path) {
        return path.replaceAll("[*?\\\\]", "\\\\$0");
    }

    private IOException failure(SftpException e, String path) {
        return e.getCause() == null ? folder.refusal("refused", path) : new IOException("The connection broke", e);
    }
}
