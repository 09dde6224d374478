package herald.remote.discord;

import herald.game.text.Digest;
import herald.game.text.Message;
import herald.remote.Origin;
import herald.remote.RemoteRefusal;
import herald.remote.login.CredentialField;
import herald.remote.login.Credentials;
import herald.remote.login.Keyring;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A campaign's location on Discord. This is not a record, because {@code toString} must never print the webhook or the token. */
public final class DiscordAddress {
    private static final Pattern WEBHOOK = Pattern.compile(
            "(https?://[\\w.:\\[\\]-]+)((?:/[\\w.-]+)*?)/webhooks/([\\w-]+)/([\\w.-]+)/?(?:\\?([\\w=&-]*))?");
    private static final Pattern THREAD_ID = Pattern.compile("(?:^|&)thread_id=(\\d+)");
    private static final Pattern CHANNEL_LINK = Pattern.compile("/channels/(\\d+)/(\\d+)(/\\d+)?/?");

    final Origin server;
    final String api;

    /** The webhook's address, or blank if there is none. The fields below are also blank when absent. */
    final String webhook;

    final String webhookId;
    final String token;
    final String guild;

    /** The channel or thread that the moderator named. Without one, the campaign is in the webhook's own channel. */
    final String channel;

    /** Parses the address. {@code link} is the setting {@code Thread URL}, which determines the server only if there is no webhook. */
    public DiscordAddress(Credentials credentials, Optional<URI> link) throws RemoteRefusal {
        Matcher hook = WEBHOOK.matcher(credentials.get(CredentialField.WEBHOOK));
        Matcher linked = CHANNEL_LINK.matcher(link.map(URI::getPath).orElse(""));
        boolean hasHook = hook.matches();
        boolean hasLink = linked.matches();
        if (!hasHook && (credentials.has(CredentialField.WEBHOOK) || !hasLink)) {
            throw refusal("bad-webhook");
        }
        server = hasHook ? originOf(hook.group(1)) : Origin.of(link.orElseThrow());
        if (!Keyring.isDiscord(server) && !server.isLoopback()) {
            throw refusal("bad-webhook");
        }
        token = credentials.get(CredentialField.TOKEN).replaceFirst("^Bot ", "");
        if (!token.matches("\\p{Graph}*")) {
            throw refusal("bad-token");
        }
        String base = server + (hasHook ? hook.group(2) : "/api");
        api = base.endsWith("/api") ? base + "/v10" : base;
        webhookId = hasHook ? hook.group(3) : "";
        webhook = hasHook ? base + "/webhooks/" + webhookId + "/" + hook.group(4) : "";
        guild = hasLink ? linked.group(1) : "";
        Matcher thread = THREAD_ID.matcher(hasHook ? Objects.requireNonNullElse(hook.group(5), "") : "");
        channel = thread.find() ? thread.group(1) : hasLink ? linked.group(2) : "";
    }

    /** Refuses a webhook or a token that cannot be Discord's. */
    public static void check(Credentials credentials, Optional<URI> link) throws RemoteRefusal {
        DiscordAddress unused = new DiscordAddress(credentials, link);
    }

    public static boolean isChannelLink(URI link) {
        return CHANNEL_LINK.matcher(link.getPath()).matches();
    }

    public boolean hasWebhook() {
        return !webhook.isEmpty();
    }

    public boolean hasBot() {
        return !token.isEmpty();
    }

    /** A short identifier that distinguishes this destination from others without revealing a secret. */
    public String destination() {
        return "discord " + new Digest().add(webhookId).add(channel).hex().substring(0, 8);
    }

    private static Origin originOf(String address) throws RemoteRefusal {
        try {
            return Origin.of(new URI(address));
        } catch (URISyntaxException quotesTheAddress) {
            throw refusal("bad-webhook");
        }
    }

    private static RemoteRefusal refusal(String key) {
        return RemoteRefusal.stop(Message.of("remote.discord." + key));
    }
}
