package herald.remote.login;

import herald.game.text.Digest;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Supplies an account's credentials only if the moderator gave them for that account's servers. Saved credentials are stored under the
 * servers' names. Credentials in the environment also need the variable that names their hosts, since a campaign's folder must never decide
 * where a password goes. Only a server on this machine needs no such variable, and the password is then bound to the first one that uses
 * it.
 */
public final class Keyring {
    private static final Pattern DISCORD = Pattern.compile("((ptb|canary)\\.)?discord(app)?\\.com");

    private final UserEnvironment environment;
    private final CredentialFile file;

    public Keyring(UserEnvironment environment) {
        this.environment = environment;
        file = new CredentialFile(environment.settingsFolder());
    }

    public static boolean isDiscord(Origin server) {
        return server.scheme().equals("https") && DISCORD.matcher(server.host()).matches();
    }

    public Path file() {
        return file.path();
    }

    /** Finds the credentials and writes nothing. They are empty if none were given. */
    public Credentials find(RemoteAccount account) throws IOException {
        Credentials given = inEnvironment(account);
        if (!given.isEmpty() && isBound(given)) {
            Optional<CredentialField> missing = given.missing();
            if (missing.isPresent()) {
                throw RemoteRefusal.stop(Message.of("remote.login.variable-missing")
                        .with("variable", account.service().variable(missing.get())));
            }
            return given;
        }
        Credentials saved = saved(account);
        if (saved.isEmpty() && !given.isEmpty()) {
            throw RemoteRefusal.stop(Message.of("remote.login.unbound")
                    .with("hosts", account.hosts())
                    .with("variable", account.service().hostVariable()));
        }
        return saved;
    }

    /** Works like {@link #find}, but refuses if there are no credentials. */
    public Credentials require(RemoteAccount account) throws IOException {
        Credentials found = find(account);
        if (found.isEmpty()) {
            throw RemoteRefusal.stop(Message.of("remote.login.none").with("hosts", account.hosts()));
        }
        return found;
    }

    /** Returns credentials that are about to be sent. Unbound credentials from the environment are bound to these local servers. */
    public Credentials use(RemoteAccount account) throws IOException {
        Credentials given = inEnvironment(account);
        if (!given.isEmpty() && isLocalAndUnnamed(given)) {
            firstSeen(firstUseKey(given), account.hosts());
        }
        return require(account);
    }

    /** Returns the first value that was stored under this name, storing {@code value} if there is none. */
    public String firstSeen(String name, String value) throws IOException {
        if (!file.read().containsKey(name)) {
            file.change(all -> all.putIfAbsent(name, value));
        }
        return file.read().getProperty(name, "");
    }

    public Credentials saved(RemoteAccount account) throws IOException {
        Properties all = file.read();
        return new Credentials(account, field -> all.getProperty(key(account, field)));
    }

    /** Saves the credentials for their account's servers. Empty ones make Herald forget the account. */
    public void save(Credentials credentials) throws IOException {
        RemoteAccount account = credentials.account();
        file.change(all -> account.fields().forEach(field -> {
            all.remove(key(account, field));
            if (credentials.has(field)) {
                all.setProperty(key(account, field), credentials.get(field));
            }
        }));
    }

    private Credentials inEnvironment(RemoteAccount account) {
        return new Credentials(
                account, field -> environment.get(account.service().variable(field)));
    }

    private boolean isBound(Credentials given) throws IOException {
        RemoteAccount account = given.account();
        if (namesItsOwnServer(given)) {
            return true;
        }
        if (isLocalAndUnnamed(given)) {
            return file.read().getProperty(firstUseKey(given), account.hosts()).equals(account.hosts());
        }
        List<String> named = List.of(environment
                .get(account.service().hostVariable())
                .toLowerCase(Locale.ROOT)
                .split("[,;\\s]+"));
        return account.servers().stream()
                .allMatch(server -> named.stream()
                        .map(host -> host.replaceFirst("^\\w+://", "").replaceFirst("/.*", ""))
                        .anyMatch(host ->
                                host.equals(server.host()) || host.equals(server.host() + ":" + server.port())));
    }

    /** Whether the credentials fix their own server. A webhook is an address, and a bot's token goes only to that server or Discord's. */
    private static boolean namesItsOwnServer(Credentials given) {
        return given.has(CredentialField.WEBHOOK)
                || (given.has(CredentialField.TOKEN)
                        && given.account().servers().stream().allMatch(Keyring::isDiscord));
    }

    private boolean isLocalAndUnnamed(Credentials given) {
        return !namesItsOwnServer(given)
                && environment.get(given.account().service().hostVariable()).isBlank()
                && given.account().servers().stream().allMatch(Origin::isLoopback);
    }

    /**
     * The key for a first-use binding. Four hex digits of a digest distinguish passwords but are too few to recover one. The campaign
     * cannot influence them.
     */
    private static String firstUseKey(Credentials given) {
        Digest digest = new Digest();
        Stream.of(CredentialField.USER, CredentialField.PASSWORD, CredentialField.TOKEN)
                .forEach(field -> digest.add(given.get(field)));
        return "first-use " + given.account().service() + " " + digest.hex().substring(0, 4);
    }

    private static String key(RemoteAccount account, CredentialField field) {
        return account.id() + " " + Spelling.slug(field.name());
    }
}
