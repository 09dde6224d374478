package herald.remote.login;

import herald.game.text.Spelling;
import herald.remote.Origin;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An account that a campaign's settings require. The settings may come from a stranger, so nothing here is trusted.
 *
 * @param servers every server that would see the credentials
 * @param user the name to log in with if the moderator gives none, or blank
 * @param scope distinguishes several accounts on one server
 */
public record RemoteAccount(RemoteService service, List<Origin> servers, String user, String scope) {
    /** Names the account in the moderator's settings. It changes with any of the servers. */
    public String id() {
        return Stream.concat(
                        Stream.of(Spelling.slug(service.name()), user, scope),
                        servers.stream().map(Origin::toString))
                .filter(part -> !part.isEmpty())
                .map(part -> part.replace("%", "%25").replace(" ", "%20"))
                .collect(Collectors.joining(" "));
    }

    public String hosts() {
        return servers.stream().map(Origin::shown).distinct().collect(Collectors.joining(","));
    }

    public List<CredentialField> fields() {
        if (service == RemoteService.DISCORD) {
            return List.of(CredentialField.WEBHOOK, CredentialField.TOKEN);
        }
        return servers.get(0).scheme().equals("sftp")
                ? List.of(CredentialField.USER, CredentialField.PASSWORD, CredentialField.KEY, CredentialField.HOST_KEY)
                : List.of(CredentialField.USER, CredentialField.PASSWORD);
    }

    public boolean isOptional(CredentialField field) {
        return switch (field) {
            case USER -> !user.isEmpty();
            case PASSWORD -> fields().contains(CredentialField.KEY);
            case WEBHOOK, TOKEN, KEY, HOST_KEY -> true;
        };
    }
}
