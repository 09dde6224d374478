package herald.remote;

import herald.game.text.Message;
import java.util.List;

/**
 * Confirms that an item has arrived.
 *
 * @param id the post's number, by which it can be edited; blank if there is none, as when it awaits approval
 * @param url the address at which it can be read, or blank
 * @param notes notes for the moderator, such as that it awaits approval or that a picture was left out
 */
public record Delivery(String id, String url, List<Message> notes) {
    public static Delivery of(String id, String url) {
        return new Delivery(id, url, List.of());
    }
}
