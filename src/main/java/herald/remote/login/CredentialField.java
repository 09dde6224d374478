package herald.remote.login;

/** One field of an account's credentials. */
public enum CredentialField {
    USER,
    PASSWORD,
    WEBHOOK,
    TOKEN,
    /** The path of a private key's file, for SFTP. */
    KEY,
    /** The fingerprint by which an SFTP server is recognised. */
    HOST_KEY;

    /** Whether the value must be hidden while it is typed. */
    public boolean isSecret() {
        return this == PASSWORD || this == WEBHOOK || this == TOKEN;
    }
}
