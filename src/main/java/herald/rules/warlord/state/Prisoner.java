package herald.rules.warlord.state;

import herald.game.text.PlayerId;

/**
 * A captured commander.
 *
 * @param fatePending he is a warlord taken in this turn, whose captor has not yet offered to ransom him (W35)
 */
public record Prisoner(Commander commander, PlayerId captor, boolean fatePending) {}
