package herald.game;

import herald.game.report.Viewer;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A decision that is still owed. It is published in reminders, so it must not reveal any order.
 *
 * @param what a phrase with no full stop, such as "a retreat for Kerbogha"
 * @param hasDefault whether the step may be closed without it; a battle has no default
 */
public record Wait(List<PlayerId> players, Message what, boolean hasDefault) {
    private static final String SECRET = "common.wait.secret";
    private static final String WARNED = "common.wait.warned";

    public static Wait of(PlayerId player, Message what) {
        return new Wait(List.of(player), what, true);
    }

    /** A decision of which only its player and the moderator may know. Others are told only that somebody owes something. */
    public static Wait secret(PlayerId player, Message what) {
        return of(player, Message.of(SECRET).with("what", what));
    }

    public boolean isHiddenFrom(Viewer viewer) {
        return what.key().equals(SECRET) && players.stream().noneMatch(viewer::speaksFor);
    }

    /** Returns the waits with those that are hidden from the viewer replaced by one that names nobody. */
    public static List<Wait> seenBy(List<Wait> waits, Viewer viewer) {
        List<Wait> seen = new ArrayList<>(waits);
        if (seen.removeIf(wait -> wait.isHiddenFrom(viewer))) {
            seen.add(new Wait(List.of(), Message.of("common.wait.in-private"), true));
        }
        return List.copyOf(seen);
    }

    public static Wait forOrders(PlayerId player) {
        return of(player, Message.of("common.wait.orders"));
    }

    /**
     * Returns the wait with a warning of what the player loses if he sends nothing. The warning is a phrase with no full stop, and is shown
     * to everyone who can see the wait.
     */
    public Wait warning(Value cost) {
        Message warned = Message.of(WARNED).with("warning", cost);
        // A secret wait is recognised by its outermost message key, so the warning is nested inside that message.
        return new Wait(
                players,
                what.key().equals(SECRET)
                        ? what.with(
                                "what",
                                warned.with(
                                        "what", Optional.ofNullable(what.parts().get("what"))))
                        : warned.with("what", what),
                hasDefault);
    }

    public boolean warns() {
        return what.key().equals(WARNED);
    }

    /** Returns the warning of what the player loses if he sends nothing, provided that the wait has one and is not secret. */
    public Optional<Value> cost() {
        return Optional.ofNullable(what.parts().get("warning")).filter(any -> warns());
    }

    /** Returns the wait without its warning. */
    public Wait withoutWarning() {
        return warns() && what.parts().get("what") instanceof Message plain
                ? new Wait(players, plain, hasDefault)
                : this;
    }
}
