package herald.remote;

import herald.game.text.Message;
import java.util.Set;

/** A name and a password, which are bound to the servers that the moderator gave them for. */
public final class Login {
    private final Set<Origin> servers;
    private final String user;
    private final String password;

    public Login(Set<Origin> servers, String user, String password) {
        this.servers = Set.copyOf(servers);
        this.user = user;
        this.password = password;
    }

    public String user() {
        return user;
    }

    /** Returns the password for a request to this server, and refuses any server to which the login is not bound. */
    public String passwordFor(Origin server) throws RemoteRefusal {
        if (!servers.contains(server)) {
            throw RemoteRefusal.stop(Message.of("remote.other-host").with("host", server.shown()));
        }
        return password;
    }
}
