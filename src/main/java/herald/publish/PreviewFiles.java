package herald.publish;

import herald.game.text.Message;
import herald.publish.context.Picture;
import herald.publish.context.Post;
import java.util.List;

/**
 * The files written under {@code preview/}.
 *
 * @param tasks suggestions for what the moderator may do with the files
 */
public record PreviewFiles(List<Message> tasks, List<Picture> maps, List<Post> posts) {
    static final PreviewFiles NONE = new PreviewFiles(List.of(), List.of(), List.of());
}
