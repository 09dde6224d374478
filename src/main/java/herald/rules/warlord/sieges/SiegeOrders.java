package herald.rules.warlord.sieges;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSlots.COMMANDER;
import static herald.rules.warlord.WarlordSlots.PLACE;
import static herald.rules.warlord.WarlordSlots.TROOPS;

import herald.game.order.Match;
import herald.game.order.Slot;
import herald.game.table.Column;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.troops.Troops;
import herald.kit.OrderKinds;
import herald.kit.PhrasebookBuilder;
import herald.rules.warlord.Warlord;
import herald.rules.warlord.WarlordOrder;
import herald.rules.warlord.WarlordVocabulary;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The orders of besiegers and besieged. Each names a commander at the city, the city itself, or both. */
public final class SiegeOrders {
    /** An order about one siege. */
    sealed interface SiegeOrder extends WarlordOrder {
        SiegeRef siegeRef();
    }

    enum Option {
        ASSAULT,
        INVEST,
        WAIT,
        SORTIE,
        OPEN_BATTLE,
        HOLD,
        YIELD;

        boolean isDefenders() {
            return compareTo(SORTIE) >= 0;
        }
    }

    /** The commander or city that an order names. An order that names neither means the player's only siege. */
    record SiegeRef(Optional<ForceId> commander, Optional<PlaceId> city) {
        Message in(String key) {
            return MESSAGES.of(key).with("commander", commander).with("place", city);
        }
    }

    record Choose(SiegeRef siegeRef, Option option) implements SiegeOrder {
        @Override
        public Message reading() {
            return siegeRef.in("order.siege." + Spelling.slug(option.name()));
        }
    }

    record Posting(Troops troops, Wall wall) {
        Message label() {
            return MESSAGES.of("order.posting")
                    .with("troops", troops.describe())
                    .with("wall", wall.label());
        }
    }

    record Assign(SiegeRef siegeRef, List<Posting> postings) implements SiegeOrder, WarlordOrder.Confidential {
        @Override
        public Message reading() {
            List<Message> all = postings.stream().map(Posting::label).toList();
            return siegeRef.in("order.assign").with("postings", Listing.of(Listing.Joint.SEMICOLON, all));
        }
    }

    record Lead(SiegeRef siegeRef, Wall wall) implements SiegeOrder, WarlordOrder.Confidential {
        @Override
        public Message reading() {
            return siegeRef.in("order.lead").with("wall", wall.label());
        }
    }

    private static final Pattern POSTING = Pattern.compile(
            "(?i)\\G[\\s,;]*(?:and )?(.+?) (?:to|on|at|against) (?:the )?(north|east|south|west)(?:ern)?(?: wall)?\\b");
    private static final Slot<WarlordVocabulary, Wall> WALL = Slot.choice("wall", Wall.class);
    private static final Slot<WarlordVocabulary, List<Posting>> POSTINGS = Slot.of("postings", SiegeOrders::postings);

    public static final List<Slot<WarlordVocabulary, ?>> SLOTS = List.of(WALL, POSTINGS);

    private SiegeOrders() {}

    /** Names these orders and their parts for house rules. */
    public static void addKinds(OrderKinds<WarlordState> kinds) {
        for (Option option : Option.values()) {
            String id = option == Option.HOLD ? "hold out" : Column.spell(option);
            withSiege(kinds.add(Choose.class, id).when(order -> order.option() == option));
        }
        withSiege(kinds.add(Assign.class, "assign"));
        withSiege(kinds.add(Lead.class, "lead"));
    }

    private static <K extends SiegeOrder> void withSiege(OrderKinds<WarlordState>.Kind<K> kind) {
        kind.force("Commander", order -> order.siegeRef().commander())
                .place("City", order -> order.siegeRef().city());
    }

    public static void addPhrases(PhrasebookBuilder<WarlordVocabulary, WarlordOrder> book) {
        book.during(Warlord.ENCOUNTERS)
                .example("assault", "Hanno assaults Utica")
                .phrase("[{commander}] assaults|storms [{place}]", choice(Option.ASSAULT))
                .reword("[{commander}] takes {place} by storm|assault", "[{commander}] assaults {place}")
                .reword("[{commander}] takes city|town by storm|assault", "[{commander}] assaults")
                .example("invest", "Hanno invests Utica")
                .phrase("[{commander}] invests|besieges [{place}]", choice(Option.INVEST))
                .reword("[{commander}] puts|places {place} under siege", "[{commander}] invests {place}")
                .reword("[{commander}] invests at {place}", "[{commander}] invests {place}")
                .example("wait", "Hanno waits outside Utica")
                .phrase("{commander} waits outside [{place}]", choice(Option.WAIT))
                .example("assign", "Hanno assigns 4 Sp to north wall")
                .phrase(
                        "[{commander}] assigns|posts {postings} [at|of|in {place}]",
                        match -> new Assign(siegeRef(match), match.get(POSTINGS)))
                .example("assign-garrison", "Utica assigns 2 Sp to north wall, 2 Sp to east wall")
                .or("[[the] garrison of|at] {place} [garrison] assigns|posts {postings}")
                .example("lead", "Hanno leads at north wall")
                .phrase(
                        "{commander} leads [the assault|attack|defence] [at|on] [the] {wall} [wall]",
                        match -> new Lead(siegeRef(match), match.get(WALL)))
                .or("{commander} assigns|posts himself to|at|on [the] {wall} [wall]")
                .example("sortie", "Juba sorties")
                .phrase("{commander} sorties|sallies [out] [from|at {place}]", choice(Option.SORTIE))
                .or("[[the] garrison of|at] {place} [garrison] sorties|sallies [out]")
                .or("[make a] sortie|sally from|at {place}")
                .or("{commander} makes a sortie [from|at {place}]")
                .or("{place} makes a sortie")
                .example("open-battle", "Juba gives battle")
                .phrase("{commander} gives|offers [open] battle [at {place}]", choice(Option.OPEN_BATTLE))
                .or("[[the] garrison of|at] {place} [garrison] gives|offers [open] battle")
                .example("hold-out", "Utica holds out")
                .phrase("[[the] garrison of|at] {place} [garrison] holds|stands [out]", choice(Option.HOLD))
                .example("yield", "Utica surrenders")
                .phrase("{place} surrenders", choice(Option.YIELD))
                .or("surrender {place}");
    }

    private static Function<Match, WarlordOrder> choice(Option option) {
        return match -> new Choose(siegeRef(match), option);
    }

    private static SiegeRef siegeRef(Match match) {
        return new SiegeRef(match.find(COMMANDER), match.find(PLACE));
    }

    private static Reading<List<Posting>> postings(WarlordVocabulary vocabulary, String text) {
        Reading<List<Posting>> all = Reading.of(List.of());
        Matcher posting = POSTING.matcher(text);
        int end = 0;
        while (posting.find()) {
            Wall wall = Wall.valueOf(posting.group(2).toUpperCase(Locale.ROOT));
            Reading<Troops> troops = TROOPS.reader().apply(vocabulary, posting.group(1));
            all = all.then(before ->
                    troops.map(these -> Stream.concat(before.stream(), Stream.of(new Posting(these, wall)))
                            .toList()));
            end = posting.end();
        }
        return end == text.length()
                ? all
                : Reading.refused(MESSAGES.of("fault.bad-posting").with("text", text));
    }

    /** Returns the order to assault the city. "Attacks" has this meaning for a commander who is already outside it. */
    public static WarlordOrder assault(ForceId commander, PlaceId city) {
        return new Choose(new SiegeRef(Optional.of(commander), Optional.of(city)), Option.ASSAULT);
    }
}
