package herald.rules.warlord.play;

import herald.game.order.Match;
import herald.game.order.Phrase;
import herald.game.order.Slot;
import herald.game.table.Cell;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.Troops;
import java.util.List;
import java.util.function.Function;

/** The gaps that the phrases of all subjects share. */
public final class Slots {
    public static final Slot<Vocabulary, ForceId> COMMANDER = Slot.named("commander", Vocabulary::commanders);
    public static final Slot<Vocabulary, ForceId> OTHER = Slot.named("other", Vocabulary::commanders);
    public static final Slot<Vocabulary, String> FLEET = Slot.named("fleet", Vocabulary::vessels);
    public static final Slot<Vocabulary, List<String>> SHIPS = FLEET.list("ships");
    public static final Slot<Vocabulary, PlaceId> PLACE =
            Slot.named("place", words -> words.theatre().realms().board().names());
    public static final Slot<Vocabulary, List<PlaceId>> ROUTE = PLACE.list("route");
    public static final Slot<Vocabulary, PlayerId> PLAYER =
            Slot.named("player", words -> words.theatre().realms().roster().names());
    public static final Slot<Vocabulary, Troops> TROOPS = TroopCatalogue.slot(
            "troops", words -> words.theatre().rules().arms().catalogue());
    public static final Slot<Vocabulary, Integer> COUNT = Slot.count("count");
    public static final Slot<Vocabulary, Double> SUM = Slot.of(
            "sum",
            (words, text) -> Cell.number(text)
                    .then(sum -> sum >= 0 && sum * 2 == Math.rint(sum * 2)
                            ? Reading.of(sum)
                            : Reading.refused(
                                    Message.of("warlord.fault.bad-sum").with("text", text))));
    public static final Slot<Vocabulary, String> TEXT = Slot.words("text");
    /** A new name, which later orders and the Cargo column must be able to hold. */
    public static final Slot<Vocabulary, String> NAME = Slot.of(
            "name",
            (words, text) -> text.length() <= 40 && !text.matches(".*[,;:].*")
                    ? new Reading.Read<>(text, true)
                    : Reading.refused(Message.of("warlord.fault.bad-name").with("text", text)));

    public static final List<Slot<Vocabulary, ?>> ALL =
            List.of(COMMANDER, OTHER, FLEET, SHIPS, PLACE, ROUTE, PLAYER, TROOPS, COUNT, SUM, TEXT, NAME);

    private Slots() {}

    public static Phrase<Vocabulary, Command> phrase(String pattern, Function<Match, Command> meaning) {
        return Phrase.of(pattern, meaning);
    }
}
