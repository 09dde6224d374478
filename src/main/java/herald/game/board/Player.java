package herald.game.board;

import herald.game.text.PlayerId;

/**
 * A side, as everyone may know it. Its handles are kept elsewhere, since they are never public.
 *
 * @param faction blank unless the rule set has factions; maps then get a second view by faction
 */
public record Player(PlayerId id, Colour colour, String faction) {}
