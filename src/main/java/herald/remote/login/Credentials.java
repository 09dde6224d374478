package herald.remote.login;

import herald.remote.Login;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The moderator's credentials for one account. This is not a record, so that {@code toString} reveals nothing. */
public final class Credentials {
    private final RemoteAccount account;
    private final Map<CredentialField, String> values = new EnumMap<>(CredentialField.class);

    /** Reads the fields. Spaces around a pasted value are removed, except in a password. */
    public Credentials(RemoteAccount account, Function<CredentialField, @Nullable String> given) {
        this.account = account;
        for (CredentialField field : account.fields()) {
            String value = Objects.requireNonNullElse(given.apply(field), "");
            values.put(field, field == CredentialField.PASSWORD ? value : value.strip());
        }
    }

    public RemoteAccount account() {
        return account;
    }

    /** The value, or blank if none was given. */
    public String get(CredentialField field) {
        return values.getOrDefault(field, "");
    }

    public boolean has(CredentialField field) {
        return !get(field).isEmpty();
    }

    /** Whether there is nothing to log in with. */
    public boolean isEmpty() {
        return account.fields().stream()
                .noneMatch(field -> has(field) && (field.isSecret() || field == CredentialField.KEY));
    }

    public Optional<CredentialField> missing() {
        return account.fields().stream()
                .filter(field -> !has(field) && !account.isOptional(field))
                .findFirst();
    }

    public Login login() {
        return new Login(
                Set.copyOf(account.servers()),
                has(CredentialField.USER) ? get(CredentialField.USER) : account.user(),
                get(CredentialField.PASSWORD));
    }
}
