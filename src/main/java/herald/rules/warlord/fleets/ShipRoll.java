package herald.rules.warlord.fleets;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.text.Message;
import herald.rules.warlord.Modifiers;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.WarlordState;

/** A ship's roll in a match against another ship or the sea: a d10 read from 0 to 9, with its modifiers (W31). */
record ShipRoll(int face, Modifiers modifiers, boolean rolled) {
    /** The score of a cargo ship or a prize, which does not roll in battle and always scores 0. */
    static final ShipRoll HELPLESS = new ShipRoll(0, Modifiers.NONE, false);

    static ShipRoll of(WarlordContext context, Ship ship) {
        WarlordState state = context.state();
        boolean led = new ShipLoads(state, ship.fleet())
                .commandersAboard(ship).stream()
                        .anyMatch(name -> state.commander(name).rank().isSenior());
        Modifiers modifiers = Modifiers.NONE
                .and(ship.damaged(), "modifier.damaged", context.whole(WarlordNumber.DAMAGED_MODIFIER))
                .and(led, "modifier.admiral", context.whole(WarlordNumber.ADMIRAL_MODIFIER));
        return new ShipRoll(context.dice().roll("naval " + ship.name(), 10) % 10, modifiers, true);
    }

    int score() {
        return face + modifiers.sum();
    }

    Message label() {
        return MESSAGES.of(rolled ? "effort" : "effort.helpless")
                .with("roll", face)
                .with("modifiers", modifiers.label())
                .with("score", score());
    }
}
