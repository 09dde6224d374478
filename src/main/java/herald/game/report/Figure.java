package herald.game.report;

import herald.game.text.Amount;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One of a player's numbers in the standings, which the archive also charts over time. */
public record Figure(PlayerId player, Message name, Measure measure, double amount, Audience audience)
        implements Confided {
    // The goal and the remark are parts of the name, so that ledgers store them with it.
    private static final String NEEDED = "needed-to-win";
    private static final String REMARK = "remark-on-victory";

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

    /** Returns the figure with the amount that is needed to win, so that the standings show it as "3 of 8 needed". */
    public Figure outOf(double needed) {
        return named(name.with(NEEDED, needed));
    }

    /** Returns the figure with a remark for its heading, such as the turn after which it decides the game. */
    public Figure remarking(Message remark) {
        return named(name.with(REMARK, remark));
    }

    public boolean hasGoal() {
        return name.parts().containsKey(NEEDED);
    }

    /** The name without any goal or remark, which is the same for every player and in every turn. */
    public Message series() {
        Map<String, Value> parts = new TreeMap<>(name.parts());
        parts.keySet().removeAll(Set.of(NEEDED, REMARK));
        return new Message(name.key(), Collections.unmodifiableMap(parts));
    }

    /** Returns the name, together with its remark if it has one. */
    public Message heading() {
        Value remark = name.parts().get(REMARK);
        return remark == null
                ? series()
                : Message.of("common.figure.remarked").with("name", series()).with("remark", remark);
    }

    /** Returns the amount, together with the goal if there is one. */
    public Value progress() {
        Value needed = name.parts().get(NEEDED);
        return needed == null
                ? new Amount(amount)
                : Message.of("common.figure.progress").with("amount", amount).with("needed", needed);
    }

    private Figure named(Message other) {
        return new Figure(player, other, measure, amount, audience);
    }
}
