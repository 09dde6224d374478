package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.order.Slot;
import herald.game.prose.CommonWords;
import herald.game.table.Cell;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.rules.warlord.state.WarOrTreaty.Subject;
import java.util.List;

/** The slots that are shared by the phrases of all topics. */
public final class WarlordSlots {
    public static final Slot<WarlordVocabulary, ForceId> COMMANDER =
            Slot.named("commander", WarlordVocabulary::commanders);
    public static final Slot<WarlordVocabulary, ForceId> OTHER = Slot.named("other", WarlordVocabulary::commanders);
    public static final Slot<WarlordVocabulary, String> FLEET = Slot.named("fleet", WarlordVocabulary::vessels);
    public static final Slot<WarlordVocabulary, List<String>> SHIPS = FLEET.series("ships");
    public static final Slot<WarlordVocabulary, PlaceId> PLACE =
            Slot.named("place", vocabulary -> vocabulary.setup().board().names());
    public static final Slot<WarlordVocabulary, List<PlaceId>> ROUTE = PLACE.series("route");
    public static final Slot<WarlordVocabulary, PlayerId> PLAYER =
            Slot.named("player", vocabulary -> vocabulary.setup().roster().names());
    public static final Slot<WarlordVocabulary, Troops> TROOPS =
            TroopCatalogue.slot("troops", WarlordVocabulary::catalogue);
    public static final Slot<WarlordVocabulary, Troops> MERCENARIES = Slot.of(
            "mercenaries",
            (vocabulary, text) ->
                    TROOPS.reader().apply(vocabulary, text.replaceAll("(?i) (?:as )?merc(?:s|enary|enaries)?\\b", "")));
    private static final Slot<WarlordVocabulary, TroopType> TYPE =
            Slot.named("type", vocabulary -> vocabulary.catalogue().names());
    public static final Slot<WarlordVocabulary, List<TroopType>> TYPES = TYPE.list("types");
    public static final Slot<WarlordVocabulary, Subject> SUBJECT = Slot.of("subject", (any, text) -> subject(text));
    public static final Slot<WarlordVocabulary, Integer> COUNT = Slot.count("count");
    public static final Slot<WarlordVocabulary, Double> SUM = Slot.of(
            "sum",
            (vocabulary, text) -> Cell.number(text)
                    .then(sum -> sum >= 0 && sum * 2 == Math.rint(sum * 2)
                            ? Reading.of(sum)
                            : Reading.refused(MESSAGES.of("fault.bad-sum").with("text", text))));
    public static final Slot<WarlordVocabulary, String> TEXT = Slot.words("text");
    /** A new name. It is restricted so that later orders and the Cargo column can contain it. */
    public static final Slot<WarlordVocabulary, String> NAME = Slot.of(
            "name",
            (vocabulary, text) -> text.length() <= 40 && CommonWords.mayBeNewName(text)
                    ? new Reading.Read<>(text, true)
                    : Reading.refused(MESSAGES.of("fault.bad-name").with("text", text)));

    public static final List<Slot<WarlordVocabulary, ?>> ALL = List.of(
            COMMANDER,
            OTHER,
            FLEET,
            SHIPS,
            PLACE,
            ROUTE,
            PLAYER,
            TROOPS,
            MERCENARIES,
            COUNT,
            SUM,
            TEXT,
            NAME,
            TYPES,
            SUBJECT);

    private WarlordSlots() {}

    private static Reading<Subject> subject(String text) {
        return switch (Spelling.key(text)) {
            case "trade" -> Reading.of(Subject.TRADE);
            case "defence", "defense", "defensive" -> Reading.of(Subject.DEFENCE);
            case "support" -> Reading.of(Subject.SUPPORT);
            default -> Reading.refused(MESSAGES.of("fault.bad-subject").with("text", text));
        };
    }
}
