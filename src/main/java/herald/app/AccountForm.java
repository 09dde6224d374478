package herald.app;

import herald.game.text.Message;
import java.util.List;

/**
 * The login questions for one of a campaign's accounts. The form never holds an answer.
 *
 * @param id identifies the account and its hosts
 * @param title says which hosts the answers will be sent to
 * @param given whether answers are saved already
 */
public record AccountForm(String id, Message title, List<Field> fields, boolean given) {
    /** One question. If it is secret, the answer must not be shown while it is typed. */
    public record Field(String name, Message label, boolean secret, boolean optional) {}
}
