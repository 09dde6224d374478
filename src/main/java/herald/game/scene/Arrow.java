package herald.game.scene;

import herald.game.board.Spot;
import herald.game.report.Audience;
import herald.game.report.Confided;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.List;

/**
 * An order as the map shows it.
 *
 * @param path a move's stages. For the support of a hold: the supporter and the supported. For the support or convoy
 *     of a move: the helper, then where that move starts and where it ends
 */
public record Arrow(Kind kind, List<Spot> path, PlayerId player, Value title, boolean failed, Audience audience)
        implements Confided {
    public enum Kind {
        MOVE,
        SAIL,
        CHARGE,
        RETREAT,
        SUPPORT,
        CONVOY,
        FIRE
    }

    public static Arrow of(Kind kind, List<Spot> path, PlayerId player, Value title) {
        return new Arrow(kind, List.copyOf(path), player, title, false, Audience.PUBLIC);
    }

    public static Arrow along(Kind kind, List<PlaceId> places, PlayerId player, Value title) {
        return of(kind, places.stream().map(Spot::of).toList(), player, title);
    }

    public Arrow failing() {
        return new Arrow(kind, path, player, title, true, audience);
    }

    public Arrow seenBy(Audience others) {
        return new Arrow(kind, path, player, title, failed, others);
    }
}
