package herald.rules.warlord.play;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.List;

/**
 * Something that a player has to decide at a point, after the turn's first step.
 *
 * @param what as it is named in reminders
 * @param offers whole orders to pick from
 */
public record Decision(PlayerId player, PlaceId place, Message what, String draft, List<String> offers) {}
