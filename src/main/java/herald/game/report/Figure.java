package herald.game.report;

import herald.game.text.Message;
import herald.game.text.PlayerId;

/** One of a player's numbers in the standings, which the archive also charts over time. */
public record Figure(PlayerId player, Message name, Measure measure, double amount, Audience audience)
        implements Confided {
    public enum Measure {
        TERRITORY,
        STRENGTH,
        MONEY,
        OTHER
    }

    public static Figure of(PlayerId player, String nameKey, Measure measure, double amount) {
        return new Figure(player, Message.of(nameKey), measure, amount, Audience.PUBLIC);
    }

    public Figure secret() {
        return new Figure(player, name, measure, amount, Audience.only(player));
    }
}
