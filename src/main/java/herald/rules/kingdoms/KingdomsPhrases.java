package herald.rules.kingdoms;

import herald.game.order.Match;
import herald.game.order.Phrasebook;
import herald.game.order.Slot;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.AllianceWordings;
import herald.kit.PhrasebookBuilder;
import herald.rules.kingdoms.KingdomsOrder.Disband;
import herald.rules.kingdoms.KingdomsOrder.GiveWay;
import herald.rules.kingdoms.KingdomsOrder.Hold;
import herald.rules.kingdoms.KingdomsOrder.Move;
import herald.rules.kingdoms.KingdomsOrder.Prefer;
import herald.rules.kingdoms.KingdomsOrder.Prefer.Choice;
import herald.rules.kingdoms.KingdomsOrder.Retreat;
import herald.rules.kingdoms.KingdomsOrder.Treaty;
import herald.rules.kingdoms.KingdomsOrder.Upgrade;
import java.util.List;
import java.util.stream.Stream;

/** The phrases in which Kingdoms orders are written. */
final class KingdomsPhrases {
    private static final String RAISE = "raise|recruit|muster";
    private static final String NEW_ARMY = RAISE + " [a|an] {size} [points|pts]";
    private static final List<String> SUPPORTED_ATTACKS = Stream.of(
                    "{army} moves|attacks [to] {place}", "{army} attacks {player} [army] at {place}")
            .flatMap(attack -> Stream.of(
                            " [with] {other} in|as support",
                            " with {other} supporting",
                            " with support|help from|of {other}",
                            " supported|backed|aided|helped|assisted by {other}")
                    .map(attack::concat))
            .toList();

    private static final Slot<KingdomsVocabulary, ForceId> ARMY = Slot.of("army", KingdomsVocabulary::army);
    private static final Slot<KingdomsVocabulary, ForceId> OTHER = Slot.of("other", KingdomsVocabulary::army);
    private static final Slot<KingdomsVocabulary, List<ForceId>> ARMIES = ARMY.series("armies");
    private static final Slot<KingdomsVocabulary, PlaceId> PLACE = Slot.of("place", KingdomsVocabulary::place);
    private static final Slot<KingdomsVocabulary, List<PlaceId>> PLACES = PLACE.list("places");
    private static final Slot<KingdomsVocabulary, List<PlaceId>> ALL_PLACES = PLACE.series("all-places");
    private static final Slot<KingdomsVocabulary, PlayerId> PLAYER = Slot.of("player", KingdomsVocabulary::player);
    private static final Slot<KingdomsVocabulary, Integer> SIZE = Slot.of("size", KingdomsVocabulary::size);
    private static final Slot<KingdomsVocabulary, ForceId> NAME =
            Slot.of("name", (vocabulary, text) -> vocabulary.newName(text, true));
    private static final Slot<KingdomsVocabulary, ForceId> BARE_NAME =
            Slot.of("bare-name", (vocabulary, text) -> vocabulary.newName(text, false));
    private static final Slot<KingdomsVocabulary, ForceId> ARMY_NAME =
            Slot.of("army-name", KingdomsVocabulary::nameOfAnArmy);
    private static final Slot<KingdomsVocabulary, ForceId> LONE_NAME =
            Slot.of("lone-name", KingdomsVocabulary::loneName);
    private static final Slot<KingdomsVocabulary, String> RACE = Slot.of("race", KingdomsVocabulary::race);

    private static final List<Slot<KingdomsVocabulary, ?>> SLOTS = List.of(
            ARMY, OTHER, ARMIES, PLACE, PLACES, ALL_PLACES, PLAYER, SIZE, NAME, BARE_NAME, LONE_NAME, ARMY_NAME, RACE);

    static final Phrasebook<KingdomsVocabulary, KingdomsOrder> PHRASEBOOK = phrases();

    private KingdomsPhrases() {}

    private static Phrasebook<KingdomsVocabulary, KingdomsOrder> phrases() {
        return new PhrasebookBuilder<KingdomsVocabulary, KingdomsOrder>("kingdoms.help", SLOTS)
                .during(Kingdoms.PLACEMENT)
                .example("capital", "capital at Highgate, Oakford")
                .phrase("[place] capital [at|in] {places}", match -> new Prefer(Choice.CAPITAL, match.get(PLACES)))
                .reword("capital is|be|goes [in|at] {places}", "capital at {places}")
                .reword("{places} is|as|for capital", "capital at {places}")
                .reword("start|settle in {places}", "capital at {places}")
                .reword("make {places} capital", "capital at {places}")
                .reword(
                        "capital at {place} with {all-places} [as [two] provinces]",
                        "capital at {place}",
                        "claim {all-places}")
                .example("claim", "claim Greymarsh, Crag")
                .phrase("claims {all-places}", match -> new Prefer(Choice.CLAIM, match.get(ALL_PLACES)))
                .reword("provinces {all-places}", "claim {all-places}")
                .reword("claim {all-places} as [two] provinces", "claim {all-places}")
                .example("town", "town at Crag")
                .phrase("[place] town [at|in] {places}", match -> new Prefer(Choice.TOWN, match.get(PLACES)))
                .during(Kingdoms.ORDERS)
                .example("move", "First Host moves to Greymarsh")
                .phrase(
                        "{army} moves|marches|march|goes|advances|attacks|invades|enters [to|into|on] {place}",
                        match -> new Move(match.get(ARMY), match.get(PLACE)))
                .or("[move|march] {army} to|into {place}")
                .reword("{army} claims|explores|annexes|scouts {place}", "{army} moves to {place}")
                .reword("{army} attacks {other} at {place}", "{army} moves to {place}")
                .reword("{army} attacks {player} [army] at {place}", "{army} moves to {place}")
                .reword("{army} attacks {race} [army] at|holding|occupying {place}", "{army} moves to {place}")
                .example("hold", "First Host holds")
                .phrase("{army} holds|stays|stands|rests|defends|remains", match -> new Hold(match.get(ARMY)))
                .or("hold {army}")
                .example("support", "Second Host supports First Host into Greymarsh")
                .phrase(
                        "{army} supports {other} [[moving|holding] into|to|in|at {place}]",
                        match -> new KingdomsOrder.Support(match.get(ARMY), match.get(OTHER), match.find(PLACE)))
                .or("{army} supports {other} holds|holding")
                .reword(SUPPORTED_ATTACKS, "{army} moves to {place}", "{other} supports {army} into {place}")
                .reword(
                        "{army} supports {other} attack|move on|against|into {place}",
                        "{army} supports {other} into {place}")
                .reword("{army} supports {other} against|on {place}", "{army} supports {other} into {place}")
                .example("yield", "First Host yields to Karak")
                .phrase("{army} yields to {player}", match -> new GiveWay(match.get(ARMY), match.get(PLAYER)))
                .example("raise", "raise 1500 army Third Host in Highgate")
                .phrase(
                        NEW_ARMY + " [army] [called|named {name}] in|at {place}",
                        match -> new KingdomsOrder.Raise(
                                match.get(SIZE),
                                match.find(NAME).or(() -> match.find(BARE_NAME)).or(() -> match.find(LONE_NAME)),
                                match.get(PLACE)))
                .or(NEW_ARMY + " army {bare-name} in|at {place}")
                .or(NEW_ARMY + " {lone-name} in|at {place}")
                .or(NEW_ARMY + " [army] in|at {place} called|named {name}")
                .reword(
                        NEW_ARMY + " [army] in {place} as {bare-name}",
                        "raise {size} army called {bare-name} in {place}")
                .reword(
                        NEW_ARMY + " [army] [of] {race} [army] [called {name}] in {place}",
                        "raise {size} army [called {name}] in {place}")
                .reword(
                        RAISE + "|new army [of|worth] {size} [called {name}] in {place}",
                        "raise {size} army [called {name}] in {place}")
                .reword("new {size} army [called {name}] in {place}", "raise {size} army [called {name}] in {place}")
                .reword("new {size} army {bare-name} in {place}", "raise {size} army called {bare-name} in {place}")
                .reword(
                        RAISE + "|new army in {place} {size} [called {name}]",
                        "raise {size} army [called {name}] in {place}")
                .reword(
                        RAISE + " army {bare-name} [at|with] {size} in {place}",
                        "raise {size} army called {bare-name} in {place}")
                .reword(
                        RAISE + " {lone-name} [at|with] {size} points|pts in {place}",
                        "raise {size} army called {lone-name} in {place}")
                .reword(
                        RAISE + " {army-name} [at|with] {size} in {place}",
                        "raise {size} army called {army-name} in {place}")
                .example("upgrade", "upgrade First Host to 2000")
                .phrase("upgrades {army} to {size}", match -> new Upgrade(match.get(ARMY), match.get(SIZE)))
                .or("{army} upgrades to {size}")
                .reword("{army} goes up to {size}", "upgrade {army} to {size}")
                .reword("upgrade {army} to {size} army", "upgrade {army} to {size}")
                .reword("make {army} {size} [army]", "upgrade {army} to {size}")
                .example("reinforce", "reinforce First Host")
                .phrase("reinforces {army}", match -> new KingdomsOrder.Reinforce(match.get(ARMY)))
                .or("{army} reinforces")
                .reword("{army} stays|rests|remains to reinforce", "reinforce {army}")
                .reword("bring|restore|get {army} [up] to full [strength|size]", "reinforce {army}")
                .reword("bring|restore|get {army} [up] to strength", "reinforce {army}")
                .reword("{army} brought|restored [up] to full [strength]", "reinforce {army}")
                .reword("{army} gets|receives|takes reinforcements|replacements", "reinforce {army}")
                .reword("[send] reinforcements|replacements for|to {army}", "reinforce {army}")
                .reword("replace {army} losses", "reinforce {army}")
                .reword("{army} is reinforced", "reinforce {army}")
                .example("disband", "disband Second Host, First Host")
                .phrase("disbands {armies} [first] [if needed|necessary]", match -> new Disband(match.get(ARMIES)))
                .example("build-town", "build town in Greymarsh")
                .phrase("builds|found [a] town in|at|on {place}", match -> work(Work.Kind.BUILD_TOWN, match))
                .example("build-city", "build city in Highgate")
                .phrase("builds|found [a] city in|at|on {place}", match -> work(Work.Kind.BUILD_CITY, match))
                .or("upgrades [town in|at] {place} to [a] city")
                .reword("make {place} city", "build city in {place}")
                .reword("{place} becomes city", "build city in {place}")
                .reword("{place} to city", "build city in {place}")
                .reword("{place} [town] upgrades to city", "build city in {place}")
                .reword("{place} gets town", "build town in {place}")
                .reword("build town for {place}", "build town in {place}")
                .reword("convert {place} to {race} town|city", "convert {place}")
                .reword("raze {race} town|city at|of {place}", "raze {place}")
                .reword("convert {race} town|city at|of {place}", "convert {place}")
                .reword("spend {size} gold|gp on town in {place}", "build town in {place}")
                .reword("spend {size} gold|gp on city in {place}", "build city in {place}")
                .reword("put {place} to torch", "raze {place}")
                .reword("{place} put to torch", "raze {place}")
                .example("convert", "convert Oakford")
                .phrase("converts [[the] town|city in|at|of] {place}", match -> work(Work.Kind.CONVERT, match))
                .example("raze", "raze Oakford")
                .phrase("razes [[the] town|city in|at|of] {place}", match -> work(Work.Kind.RAZE, match))
                .example("concede", "concede Oakford")
                .phrase("concedes {all-places}", match -> new KingdomsOrder.Concede(match.get(ALL_PLACES)))
                .example("ally", "ally with Karak")
                .phrase("ally [with|to] {player}", match -> new Treaty(match.get(PLAYER), true))
                .or("[offers|accepts] alliance with|to|from {player}")
                .reword(AllianceWordings.MAKING, "ally with {player}")
                .example("break", "break alliance with Karak")
                .phrase("breaks|ends [the] [alliance] with {player}", match -> new Treaty(match.get(PLAYER), false))
                .or("declares war on {player}")
                .reword(AllianceWordings.BREAKING, "break alliance with {player}")
                .during(Kingdoms.RETREATS)
                .example("retreat", "First Host retreats to Oakford")
                .phrase(
                        "{army} retreats|withdraws [to|into] {places}",
                        match -> new Retreat(match.get(ARMY), match.get(PLACES)))
                .or("retreat {army} to|into {places}")
                .build();
    }

    private static KingdomsOrder work(Work.Kind kind, Match match) {
        return new KingdomsOrder.StartWork(kind, match.get(PLACE));
    }
}
