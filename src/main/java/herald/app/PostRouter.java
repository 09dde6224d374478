package herald.app;

import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.remote.AddressBook;
import herald.remote.OutgoingItem;
import herald.remote.PrivateItem;
import herald.remote.PublicItem;
import herald.remote.RemoteRefusal;
import herald.remote.discord.DiscordAddress;
import herald.remote.login.Keyring;
import herald.remote.login.RemoteAccount;
import herald.remote.login.RemoteService;
import java.io.IOException;
import java.net.URI;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds each item's route from the settings and the credentials, without using the network. */
final class PostRouter {
    private final Destinations where;
    private final Map<RemoteService, Message> problems = new EnumMap<>(RemoteService.class);
    private @Nullable DiscordAddress discord;

    PostRouter(Destinations where, Keyring keyring) throws IOException {
        this.where = where;
        for (RemoteAccount account : where.accounts()) {
            try {
                if (account.service() != RemoteService.DISCORD) {
                    keyring.require(account);
                } else if (!keyring.find(account).isEmpty()) {
                    discord = new DiscordAddress(keyring.find(account), where.thread());
                }
            } catch (RemoteRefusal refused) {
                problems.put(account.service(), refused.why());
            }
        }
    }

    /** Why Herald cannot log in to a service that the settings name. */
    Optional<Message> problemWith(RemoteService service) {
        return Optional.ofNullable(problems.get(service));
    }

    boolean isSetUp() {
        return where.upload().isPresent()
                || where.wiki().isPresent()
                || where.mail().isPresent()
                || forum(true).isPresent()
                || forum(false).isPresent();
    }

    /** The services that can be collected from. */
    List<RemoteService> sources() {
        return Stream.concat(forum(false).stream(), where.mail().map(any -> RemoteService.MAIL).stream())
                .toList();
    }

    /** Returns an item's route, if it has one. {@code mark} is the journal's mark for the item, which is sent as part of it. */
    Optional<PostRoute> route(OutboxItem item, String mark) {
        return switch (item.kind()) {
            case DELETE -> Optional.empty();
            case ARCHIVE -> where.upload().map(target -> whole(item, RemoteService.UPLOAD, target));
            case WIKI -> where.wiki().map(address -> whole(item, RemoteService.WIKI, address.toString()));
            case POST, EDIT, PRIVATE, OPTIONAL_PRIVATE -> {
                OutgoingItem outgoing = item.outgoing(mark);
                yield outgoing instanceof PrivateItem secret
                        ? privately(item, secret)
                        : publicly(item, (PublicItem) outgoing);
            }
        };
    }

    /** The service by which a player's private messages go. */
    Optional<RemoteService> serviceFor(PlayerId player) {
        return where.addresses()
                .addressesOf(player)
                .flatMap(address -> serviceOf(address).stream())
                .findFirst();
    }

    /** Returns the thread's service if it is usable for posting or, when {@code posting} is false, for reading and private messages. */
    Optional<RemoteService> forum(boolean posting) {
        return where.forum()
                .filter(service -> service == RemoteService.FORUM
                        || problems.containsKey(service)
                        || (discord != null && (posting ? discord.hasWebhook() : discord.hasBot())));
    }

    private Optional<PostRoute> publicly(OutboxItem item, PublicItem post) {
        return forum(true).map(service -> {
            String thread = where.thread().map(URI::toString).orElse("");
            Message shown = Message.of("remote.via", service).with("thread", thread);
            return new PostRoute(item, service, discord == null ? thread : discord.destination(), shown, post, null);
        });
    }

    private Optional<PostRoute> privately(OutboxItem item, PrivateItem secret) {
        return where.addresses()
                .address(secret, address -> serviceOf(address).isPresent())
                .map(addressed -> {
                    RemoteService service = serviceOf(addressed.address()).orElseThrow();
                    Message shown = Message.of("remote.via.private", service).with("name", addressed.address());
                    return new PostRoute(
                            item,
                            service,
                            Spelling.slug(service.name()) + " " + addressed.address(),
                            shown,
                            null,
                            addressed);
                });
    }

    private Optional<RemoteService> serviceOf(String address) {
        return AddressBook.isMailAddress(address) ? where.mail().map(any -> RemoteService.MAIL) : forum(false);
    }

    private static PostRoute whole(OutboxItem item, RemoteService service, String target) {
        return new PostRoute(
                item, service, target, Message.of("remote.via.address").with("address", target), null, null);
    }
}
