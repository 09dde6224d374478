package herald.game.report;

import herald.game.text.PlayerId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reader of a page: the public, one player, or the moderator. */
public record Viewer(@Nullable PlayerId player, boolean moderator) {
    public static final Viewer PUBLIC = new Viewer(null, false);
    public static final Viewer MODERATOR = new Viewer(null, true);

    public static Viewer of(PlayerId player) {
        return new Viewer(player, false);
    }

    public boolean sees(Audience audience) {
        return moderator
                || audience.everyone()
                || (player != null && audience.players().contains(player));
    }

    public boolean speaksFor(PlayerId owner) {
        return moderator || owner.equals(player);
    }

    public <T extends Confided> List<T> filter(List<T> items) {
        for (T item : items) {
            if (!sees(item.audience())) {
                return items.stream().filter(one -> sees(one.audience())).toList();
            }
        }
        // Most lists hold no secret, and every run filters all the lists of a campaign, so such a list is not copied.
        return items;
    }
}
