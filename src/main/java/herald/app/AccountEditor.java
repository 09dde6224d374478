package herald.app;

import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.remote.discord.DiscordAddress;
import herald.remote.login.CredentialField;
import herald.remote.login.Credentials;
import herald.remote.login.Keyring;
import herald.remote.login.RemoteAccount;
import herald.remote.login.RemoteService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Saves and forgets the credentials for the accounts that a campaign's settings name. */
record AccountEditor(Destinations where, Keyring keyring) {
    List<AccountForm> forms() throws IOException {
        List<AccountForm> forms = new ArrayList<>();
        for (RemoteAccount account : where.accounts()) {
            forms.add(form(account));
        }
        return forms;
    }

    /** A blank answer keeps what was saved, so that one value can be changed without typing the others. */
    AccountForm save(String id, Map<String, String> answers) throws IOException {
        RemoteAccount account = account(id);
        Credentials old = keyring.saved(account);
        Credentials given = new Credentials(account, field -> {
            String answer = answers.getOrDefault(nameOf(field), "");
            return answer.isEmpty() ? old.get(field) : answer;
        });
        if (given.isEmpty() || given.missing().isPresent()) {
            throw RefusedException.badArgument(Message.of("remote.login.incomplete"));
        }
        if (account.service() == RemoteService.DISCORD) {
            DiscordAddress.check(given, where.thread());
        }
        keyring.save(given);
        return form(account);
    }

    AccountForm forget(String id) throws IOException {
        RemoteAccount account = account(id);
        keyring.save(new Credentials(account, field -> ""));
        return form(account);
    }

    /** Finds an account by its id. The id includes the hosts, so answers typed for one host cannot be saved for another. */
    private RemoteAccount account(String id) {
        return where.accounts().stream()
                .filter(account -> account.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new RefusedException(Message.of("remote.login.changed")));
    }

    private AccountForm form(RemoteAccount account) throws IOException {
        List<AccountForm.Field> fields = account.fields().stream()
                .map(field -> new AccountForm.Field(
                        nameOf(field),
                        Message.of("remote.field", field).with("default", account.user()),
                        field.isSecret(),
                        account.isOptional(field)))
                .toList();
        Message title = Message.of("remote.account", account.service())
                .with("hosts", account.hosts().replace(",", ", "));
        return new AccountForm(
                account.id(), title, fields, !keyring.saved(account).isEmpty());
    }

    private static String nameOf(CredentialField field) {
        return Spelling.slug(field.name());
    }
}
