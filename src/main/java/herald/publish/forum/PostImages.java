package herald.publish.forum;

import herald.publish.context.Picture;
import herald.publish.context.PublicContext;
import herald.publish.output.Batch;
import herald.publish.page.Illustration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Puts public maps into posts: as links to the archive if it has a {@code Site URL}, and otherwise as attachments. */
record PostImages(PublicContext context, int mostAttachments, Batch batch) {
    private static final String FOLDER = "forum/";

    List<Illustration> show(List<Picture> pictures) {
        if (context.campaign().siteUrl().isEmpty()) {
            return attached(pictures)
                    .map(map -> new Illustration(map.title(), "", "", map.name() + ".png"))
                    .toList();
        }
        return pictures.stream()
                .map(map -> new Illustration(
                        map.title(), map.png().isEmpty() ? "" : context.link(map.png()), context.link(map.best()), ""))
                .toList();
    }

    /**
     * Returns the position map for the standings post. A close-up is added if the forum allows only two attachments, since a step's post
     * uses both for its whole maps.
     */
    List<Picture> withStandings() {
        List<Picture> latest = context.catalogue().latest();
        List<Picture> attached = attached(latest).toList();
        return mostAttachments == 2 && attached.size() == 2
                ? attached
                : latest.stream().limit(1).toList();
    }

    /** Adds to the batch the attachments that {@link #show} refers to, and returns their paths. */
    List<String> attach(List<Picture> pictures) {
        List<String> paths = new ArrayList<>();
        for (Picture picture : attached(pictures).toList()) {
            String path = FOLDER + picture.name() + ".png";
            if (!batch.has(path)) {
                context.catalogue().mapFiles().putPng(batch, path, picture);
            }
            paths.add(path);
        }
        return paths;
    }

    private Stream<Picture> attached(List<Picture> pictures) {
        return context.campaign().siteUrl().isEmpty()
                ? context.catalogue().toAttach(pictures).stream().limit(mostAttachments)
                : Stream.empty();
    }
}
