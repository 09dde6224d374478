package herald.remote.login;

/** A kind of server that Herald logs in to. */
public enum RemoteService {
    UPLOAD,
    FORUM,
    DISCORD,
    WIKI,
    MAIL;

    /** The environment variable for a field, such as {@code HERALD_FORUM_USER}. */
    public String variable(CredentialField field) {
        return "HERALD_" + name() + "_" + field.name();
    }

    /** The environment variable that names the hosts to which this service's credentials may be sent. */
    public String hostVariable() {
        return "HERALD_" + name() + "_HOST";
    }
}
