package herald.remote.upload;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.Login;
import herald.remote.NetworkFailures;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.security.NoSuchAlgorithmException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.apache.commons.net.DefaultSocketFactory;
import org.apache.commons.net.ftp.FTP;
import org.apache.commons.net.ftp.FTPSClient;
import org.jspecify.annotations.Nullable;

/** A folder on an FTP server that speaks TLS, which protects both the password and the files. */
public final class FtpsHost implements FileHost {
    private static final int IMPLICIT_TLS_PORT = 990;

    private final FTPSClient ftp;
    private final RemoteFolder folder;

    /**
     * An FTPS client whose transfers resume the login's TLS session, as most servers require. Java resumes a session only for the same host
     * and port, so the data sockets report the login's port.
     */
    private static final class ResumingClient extends FTPSClient {
        private final SSLContext tls;
        private final Origin server;

        ResumingClient(SSLContext tls, Origin server) {
            super(server.port() == IMPLICIT_TLS_PORT, tls);
            this.tls = tls;
            this.server = server;
            setEndpointCheckingEnabled(true);
            // Under TLS 1.3 Java resumes a session only once, so the second file would be refused.
            setEnabledProtocols(new String[] {"TLSv1.2"});
        }

        void protectData() throws IOException {
            execPBSZ(0);
            execPROT("P");
            setSocketFactory(new DefaultSocketFactory() {
                @Override
                public Socket createSocket() {
                    return new Socket() {
                        @Override
                        public int getPort() {
                            return server.port();
                        }
                    };
                }
            });
        }

        @Override
        protected @Nullable Socket _openDataConnection_(String command, String argument) throws IOException {
            Socket plain = super._openDataConnection_(command, argument);
            if (plain == null) {
                return null;
            }
            SSLSocket secure =
                    (SSLSocket) tls.getSocketFactory().createSocket(plain, server.host(), server.port(), true);
            SSLParameters checks = secure.getSSLParameters();
            checks.setProtocols(getEnabledProtocols());
            checks.setEndpointIdentificationAlgorithm("HTTPS");
            secure.setSSLParameters(checks);
            secure.startHandshake();
            return secure;
        }
    }

    private FtpsHost(FTPSClient ftp, RemoteFolder folder) {
        this.ftp = ftp;
        this.folder = folder;
    }

    public static FtpsHost open(URI address, Login login, ClientPolicy policy) throws IOException {
        Origin server = Origin.of(address);
        RemoteFolder folder = new RemoteFolder(address);
        ResumingClient ftp = new ResumingClient(verifyingContext(), server);
        ftp.setConnectTimeout((int) policy.timeout().toMillis());
        ftp.setDefaultTimeout((int) policy.timeout().toMillis());
        ftp.setDataTimeout(policy.timeout());
        ftp.setControlEncoding("UTF-8");
        try {
            ftp.connect(server.host(), server.port());
            if (!ftp.login(login.user(), login.passwordFor(server))) {
                throw folder.refusal("login", "");
            }
            ftp.protectData();
            ftp.setFileType(FTP.BINARY_FILE_TYPE);
            ftp.enterLocalPassiveMode();
            return new FtpsHost(ftp, folder);
        } catch (IOException e) {
            boolean noTls = e instanceof SSLException && ftp.getReplyCode() >= 400;
            ftp.disconnect();
            throw noTls
                    ? RemoteRefusal.stop(Message.of("remote.network.no-tls").with("host", server.shown()))
                    : NetworkFailures.refusal(e, server);
        }
    }

    /** Returns Java's default TLS context, because the library's own would accept any certificate that has not expired. */
    private static SSLContext verifyingContext() {
        try {
            return SSLContext.getDefault();
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    @Override
    public boolean has(String path) throws IOException {
        return ftp.getSize(folder.resolve(path)) != null;
    }

    @Override
    public void put(String path, InputStream content) throws IOException {
        for (String parent : folder.newParentsOf(path)) {
            // A failure is ignored: either the folder already exists, or storing the file will fail too.
            ftp.makeDirectory(parent);
        }
        if (!ftp.storeFile(folder.resolve(path), content)) {
            throw folder.refusal("refused", path);
        }
    }

    @Override
    public void delete(String path) throws IOException {
        if (!ftp.deleteFile(folder.resolve(path)) && has(path)) {
            throw folder.refusal("refused", path);
        }
    }

    @Override
    public void close() throws IOException {
        ftp.disconnect();
    }
}
