package herald.publish.site;

import herald.game.history.Draft;
import herald.publish.output.Batch;
import herald.publish.press.Picture;
import herald.publish.press.Post;
import herald.publish.press.Press;
import java.util.List;

/** Writes the pages that are read in a browser. */
public final class Site {
    private Site() {}

    /** Adds the archive's pages under {@code site/}. Its maps are in the batch already. */
    public static void write(Press press, Batch site) {}

    /** Adds {@code moderator/index.html}, with each post and message ready to copy. The posts come oldest first. */
    public static void desk(Press press, List<Post> posts, Batch desk) {}

    /** Adds {@code preview/index.html}. The draft holds every secret; its maps are in the batch already, under {@code preview/}. */
    public static void preview(Press press, Draft draft, List<Picture> maps, List<Post> posts, Batch preview) {}
}
