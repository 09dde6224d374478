package herald.remote.board;

import herald.remote.AddressedItem;
import herald.remote.ClientPolicy;
import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.Login;
import herald.remote.MessageSource;
import herald.remote.PrivateChannel;
import herald.remote.PublicChannel;
import herald.remote.PublicItem;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A campaign's thread on phpBB, SMF or MyBB, and the moderator's private messages there. All share one login. */
public final class ForumBoard implements PublicChannel, PrivateChannel, MessageSource {
    private static final Map<String, Supplier<BoardSoftware>> ENGINES =
            Map.of("phpbb", PhpBb::new, "smf", Smf::new, "mybb", MyBb::new);

    private final BoardAccount account;
    private final BoardThread thread;
    private final Predicate<String> isPlayer;
    private final BoardPoster poster;
    private final BoardMessenger messenger;

    /**
     * Creates the client without contacting the board.
     *
     * @param engine one that is {@linkplain #supports supported}
     * @param isPlayer whether a member may send orders. Nobody else's private messages are opened
     */
    public ForumBoard(String engine, URI threadUrl, Login login, ClientPolicy policy, Predicate<String> isPlayer) {
        BoardSoftware software =
                Objects.requireNonNull(ENGINES.get(engine), engine).get();
        this.isPlayer = isPlayer;
        account = new BoardAccount(software, BoardAddresses.rootOf(threadUrl), login, policy);
        thread = new BoardThread(account, threadUrl);
        FloodWait posts = new FloodWait(account.session(), software.waits.posts());
        poster = new BoardPoster(account, thread, posts);
        messenger = new BoardMessenger(
                account,
                software.waits
                        .messages()
                        .map(wait -> new FloodWait(account.session(), wait))
                        .orElse(posts));
    }

    /** Whether Herald has a client for this forum software, which is named by the {@code escape} of a forum's profile. */
    public static boolean supports(String engine) {
        return ENGINES.containsKey(engine);
    }

    @Override
    public Delivery post(PublicItem item) throws IOException {
        return poster.post(item);
    }

    @Override
    public Delivery edit(Delivery earlier, PublicItem item) throws IOException {
        return poster.edit(earlier, item);
    }

    @Override
    public DeliveryCheck find(PublicItem item, Instant tried) throws IOException {
        return poster.find(item, tried);
    }

    @Override
    public Delivery send(AddressedItem item) throws IOException {
        return messenger.send(item);
    }

    @Override
    public DeliveryCheck find(AddressedItem item, Instant tried) throws IOException {
        return messenger.find(item, tried);
    }

    @Override
    public void collect(@Nullable Instant since, Store store) throws IOException {
        new BoardCollector(account, thread, isPlayer, since, store).collect();
    }
}
