package herald.game.text;

/** Anything that can stand in a message or a report's table. It holds no markup and no prose of Herald's. */
public sealed interface Value permits Words, Amount, PlayerId, PlaceId, ForceId, Message, Listing, Moment, Link {}
