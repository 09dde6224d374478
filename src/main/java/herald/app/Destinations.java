package herald.app;

import herald.remote.AddressBook;
import herald.remote.Origin;
import herald.remote.board.ForumBoard;
import herald.remote.login.RemoteAccount;
import herald.remote.login.RemoteService;
import herald.remote.mail.MailAccount;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The places that a campaign posts to and collects from, according to its settings.
 *
 * @param engine the forum's software
 * @param forumNames every name on the forum that may send orders
 */
record Destinations(
        Path campaign,
        String engine,
        Optional<URI> thread,
        Optional<URI> wiki,
        Optional<MailAccount> mail,
        Optional<URI> uploadServer,
        Optional<Path> uploadFolder,
        AddressBook addresses,
        List<String> forumNames) {

    /** The service of the campaign's thread, if Herald can use it. */
    Optional<RemoteService> forum() {
        if (engine.equals("discord")) {
            return Optional.of(RemoteService.DISCORD);
        }
        return thread.filter(any -> ForumBoard.supports(engine)).map(any -> RemoteService.FORUM);
    }

    List<RemoteAccount> accounts() {
        return Stream.of(RemoteService.values())
                .flatMap(service -> account(service).stream())
                .toList();
    }

    /**
     * Returns the account for a service. A Discord webhook is tied to one campaign's folder, and an upload login to one folder on its host.
     */
    Optional<RemoteAccount> account(RemoteService service) {
        return switch (service) {
            case FORUM, DISCORD ->
                forum().filter(service::equals)
                        .map(any -> new RemoteAccount(
                                service,
                                thread.map(Origin::of).stream().toList(),
                                "",
                                service == RemoteService.DISCORD ? campaign.toString() : ""));
            case WIKI -> wiki.map(address -> new RemoteAccount(service, List.of(Origin.of(address)), "", ""));
            case MAIL ->
                mail.map(own -> new RemoteAccount(service, List.of(own.imap(), own.smtp()), own.address(), ""));
            case UPLOAD ->
                uploadServer.map(address -> new RemoteAccount(
                        service,
                        List.of(Origin.of(address)),
                        Objects.requireNonNullElse(address.getUserInfo(), ""),
                        address.getPath()));
        };
    }

    Optional<String> upload() {
        return uploadServer.map(URI::toString).or(() -> uploadFolder.map(Path::toString));
    }
}
