package herald.game.report;

import herald.game.text.PlayerId;
import java.util.Collection;
import java.util.List;

/** Who may see something. The moderator always may. */
public record Audience(boolean everyone, List<PlayerId> players) {
    public static final Audience PUBLIC = new Audience(true, List.of());
    public static final Audience MODERATOR = new Audience(false, List.of());

    public static Audience only(PlayerId... players) {
        return only(List.of(players));
    }

    public static Audience only(Collection<PlayerId> players) {
        return new Audience(false, players.stream().distinct().sorted().toList());
    }
}
