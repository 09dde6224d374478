package herald.remote.discord;

import static java.nio.charset.StandardCharsets.UTF_8;

import herald.game.text.Message;
import herald.remote.ClientPolicy;
import herald.remote.Delivery;
import herald.remote.DeliveryCheck;
import herald.remote.PublicChannel;
import herald.remote.PublicItem;
import herald.remote.RemoteRefusal;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Posts in a campaign's channel. */
public final class DiscordWebhook implements PublicChannel {
    private final DiscordAddress address;
    private final DiscordApi api;
    private final ClientPolicy policy;
    private final Predicate<String> recorded;
    private @Nullable JsonNode description;

    /** Creates the channel. {@code recorded} says whether the journal knows a message's id. */
    public DiscordWebhook(DiscordAddress address, ClientPolicy policy, Predicate<String> recorded)
            throws RemoteRefusal {
        this.address = address;
        this.policy = policy;
        this.recorded = recorded;
        api = DiscordApi.ofWebhook(address, policy);
    }

    @Override
    public Delivery post(PublicItem item) throws IOException {
        return api.write("POST", address.webhook + "?wait=true" + thread("&"), item.content(), DiscordApi.payload());
    }

    @Override
    public Delivery edit(Delivery earlier, PublicItem item) throws IOException {
        String message = address.webhook + "/messages/" + URLEncoder.encode(earlier.id(), UTF_8);
        return api.write("PATCH", message + thread("?"), item.content(), DiscordApi.payload());
    }

    @Override
    public DeliveryCheck find(PublicItem item, Instant tried) throws IOException {
        if (!address.hasBot()) {
            return new DeliveryCheck.CannotTell(Message.of("remote.discord.cannot-read"));
        }
        try {
            return new DiscordHistory(DiscordApi.ofBot(address, policy), address.api)
                    .find(
                            channel(),
                            item.content(),
                            tried,
                            message -> !message.isFromPerson() && isOwn(message) && !recorded.test(message.id()));
        } catch (RemoteRefusal refused) {
            if (refused.scope() == RemoteRefusal.Scope.SERVER) {
                throw refused;
            }
            return new DeliveryCheck.CannotTell(refused.why());
        }
    }

    String channel() throws IOException {
        return address.channel.isEmpty() ? own("channel_id") : address.channel;
    }

    String guild() throws IOException {
        return address.hasWebhook() ? own("guild_id") : address.guild;
    }

    private boolean isOwn(DiscordMessage message) {
        return message.webhookId().equals(address.webhookId);
    }

    /** Returns the {@code thread_id} parameter, or blank for the webhook's own channel. Any other channel must be a thread in it. */
    private String thread(String joint) throws IOException {
        return address.channel.isEmpty() || address.channel.equals(own("channel_id"))
                ? ""
                : joint + "thread_id=" + address.channel;
    }

    private String own(String field) throws IOException {
        if (description == null) {
            description = api.get(address.webhook);
        }
        return DiscordApi.idOf(description.path(field));
    }
}
