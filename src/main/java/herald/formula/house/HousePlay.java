package herald.formula.house;

import herald.game.GivenOrder;
import herald.game.Resolution;
import herald.game.dice.Dice;
import herald.game.report.Reporter;
import java.util.function.Predicate;

/** Plays one set of answers, of which some are for the built-in game and some for the house rules. */
interface HousePlay {
    /** Lets the game play its part. */
    Resolution builtIn(Predicate<GivenOrder> admitted, Dice dice);

    /** Plays the house rules' part, after the state has been updated from the game. Returns the resolution with its waits and arrows. */
    Resolution own(Resolution played, Reporter reporter, Dice dice);
}
