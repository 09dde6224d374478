package herald.remote.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.game.text.Message;
import herald.remote.AddressedItem;
import herald.remote.ClientPolicy;
import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.MessageSource;
import herald.remote.PrivateChannel;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the campaign's channel and the players' direct messages, and sends direct messages to the players. */
public final class DiscordBot implements PrivateChannel, MessageSource {
    private static final Pattern USER_ID = Pattern.compile("\\d{17,20}");

    private final DiscordApi api;
    private final String base;
    private final DiscordHistory history;
    private final DiscordWebhook webhook;
    private final List<String> senders;
    private final Predicate<String> recorded;

    /** The ids of users, by their names in lower case. */
    private final Map<String, String> users = new HashMap<>();

    private final Map<String, String> directChannels = new HashMap<>();
    private boolean channelRead;

    /**
     * Creates the bot without contacting Discord.
     *
     * @param senders the names whose direct messages are collected
     * @param recorded says whether the journal knows a message's id
     */
    public DiscordBot(DiscordAddress address, ClientPolicy policy, List<String> senders, Predicate<String> recorded)
            throws RemoteRefusal {
        this.senders = senders;
        this.recorded = recorded;
        api = DiscordApi.ofBot(address, policy);
        base = address.api;
        history = new DiscordHistory(api, base);
        webhook = new DiscordWebhook(address, policy, recorded);
    }

    @Override
    public Delivery send(AddressedItem item) throws IOException {
        ObjectNode payload =
                DiscordApi.payload().put("nonce", item.content().mark()).put("enforce_nonce", true);
        return api.write(
                "POST", base + "/channels/" + directChannel(item.address()) + "/messages", item.content(), payload);
    }

    @Override
    public DeliveryCheck find(AddressedItem item, Instant tried) throws IOException {
        return history.find(
                directChannel(item.address()),
                item.content(),
                tried,
                message -> !message.isFromPerson() && !recorded.test(message.id()));
    }

    @Override
    public void collect(@Nullable Instant since, Store store) throws IOException {
        Instant from = since == null ? Instant.MIN : since;
        List<DiscordMessage> posts = history.sinceAndBefore(webhook.channel(), from);
        learnAuthors(posts);
        List<DiscordMessage> written =
                posts.stream().filter(DiscordMessage::isFromPerson).toList();
        if (posts.isEmpty() && history.hasAnyMessage(webhook.channel())) {
            throw RemoteRefusal.stop(Message.of("remote.discord.no-history"));
        }
        keep(posts, from, store);
        for (String sender : senders) {
            try {
                keep(history.sinceAndBefore(directChannel(sender), from), from, store);
            } catch (RemoteRefusal refused) {
                if (refused.scope() == RemoteRefusal.Scope.SERVER) {
                    throw refused;
                }
                store.note(Message.of("remote.discord.not-read")
                        .with("name", sender)
                        .with("why", refused.why()));
            }
        }
        if (written.stream().anyMatch(message -> message.isEmptied() && !message.wasLastChangedBefore(from))) {
            throw RemoteRefusal.stop(Message.of("remote.discord.no-intent"));
        }
    }

    private static void keep(List<DiscordMessage> messages, Instant from, Store store) throws IOException {
        for (DiscordMessage message : messages) {
            if (message.isFromPerson() && !message.isEmptied() && !message.wasLastChangedBefore(from)) {
                store.keep("discord-" + message.id() + ".json", message.exported());
            }
        }
    }

    private void learnAuthors(List<DiscordMessage> messages) {
        channelRead = true;
        messages.stream().filter(DiscordMessage::isFromPerson).forEach(message -> learn(message.author()));
    }

    private String directChannel(String name) throws IOException {
        String user = userId(name);
        if (!directChannels.containsKey(user)) {
            JsonNode channel =
                    api.ask(base + "/users/@me/channels", DiscordApi.payload().put("recipient_id", user));
            String id = DiscordApi.idOf(channel.path("id"));
            if (id.isEmpty()) {
                throw RemoteRefusal.stop(Message.of("remote.discord.unknown-answer"));
            }
            directChannels.put(user, id);
        }
        return requireNonNull(directChannels.get(user));
    }

    /** Finds a user's id. Only the exact user name counts, because anyone can take any nickname. */
    private String userId(String name) throws IOException {
        if (USER_ID.matcher(name).matches()) {
            return name;
        }
        String key = name.toLowerCase(Locale.ROOT);
        if (!users.containsKey(key) && !channelRead) {
            learnAuthors(history.since(webhook.channel(), Instant.MAX));
        }
        if (!users.containsKey(key)) {
            api.get(base + "/guilds/" + webhook.guild() + "/members/search?limit=100&query="
                            + URLEncoder.encode(name, UTF_8))
                    .forEach(member -> learn(member.path("user")));
        }
        return Optional.ofNullable(users.get(key))
                .orElseThrow(() -> RemoteRefusal.ofItem(
                        Message.of("remote.discord.no-member").with("name", name)));
    }

    /** Records a user's id. Bots are skipped, because their names need not be unique and one could impersonate a player. */
    private void learn(JsonNode user) {
        if (!user.path("bot").asBoolean(false)) {
            users.put(user.path("username").asString("").toLowerCase(Locale.ROOT), DiscordApi.idOf(user.path("id")));
        }
    }
}
