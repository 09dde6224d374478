package herald.game.board;

import herald.game.text.PlayerId;

/**
 * A player's public details. His handles are kept elsewhere, because they are private.
 *
 * @param faction blank unless the rule set has factions, in which case maps get a second view by faction
 */
public record Player(PlayerId id, Colour colour, String faction) {}
