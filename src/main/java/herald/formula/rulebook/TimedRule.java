package herald.formula.rulebook;

import herald.formula.effects.Effect;
import herald.formula.effects.EffectSummary;
import herald.game.OwnRule;

/**
 * A row of Rules that has a {@code When}, and so runs without being called.
 *
 * @param step the step for {@link When#BEFORE} and {@link When#AFTER}, and otherwise blank
 * @param fromTurn the turn in which the row comes into force, or 0
 */
record TimedRule(OwnRule about, When when, String step, int fromTurn, Effect effect, EffectSummary summary) {
    enum When {
        START,
        BEFORE,
        AFTER,
        EACH_BATTLE
    }
}
