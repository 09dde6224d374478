package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Step;
import herald.game.board.Board;
import herald.game.order.Assets;
import herald.game.prose.CommonWords;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.kit.OrderVocabulary;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that orders may use. */
record KingdomsVocabulary(KingdomsState state, List<ForceId> known, Names<ForceId> armies, Names<ForceId> fallen)
        implements OrderVocabulary<KingdomsVocabulary, KingdomsOrder> {
    private static final int LONGEST_NAME = 60;
    private static final Message KIND = MESSAGES.of("kind.army");
    private static final Pattern KIND_OF_ARMY =
            Pattern.compile("(?i)\\b(?:host|\\p{L}*guards?|legion|horde|company|(?:war)?band|army)\\b");

    static KingdomsVocabulary of(KingdomsState state) {
        List<ForceId> known = state.armies().stream().map(Army::id).toList();
        return new KingdomsVocabulary(state, known, Names.ofForces(KIND, known), Names.ofForces(KIND, state.fallen()));
    }

    KingdomsSetup setup() {
        return state.setup();
    }

    /**
     * Adds the name of an army that the order raises, so that later orders can use it even if the raising turns out to
     * be void.
     */
    @Override
    public KingdomsVocabulary after(KingdomsOrder order) {
        if (!(order instanceof KingdomsOrder.Raise raise)
                || raise.name()
                        .filter(army -> armies.lookUp(army.name()).isEmpty())
                        .isEmpty()) {
            return this;
        }
        List<ForceId> more =
                Stream.concat(known.stream(), raise.name().stream()).toList();
        return new KingdomsVocabulary(state, more, Names.ofForces(KIND, more), fallen);
    }

    @Override
    public Assets assets() {
        Assets assets = new Assets();
        Board board = setup().board();
        state.armies()
                .forEach(army -> assets.force(
                        army.id().name(),
                        army.player(),
                        board.place(army.place()),
                        "army|host|force|troops|survivors|remnants"
                                + (army.strength() < army.size() ? "|damaged army|weakened army|battered army" : "")));
        for (PlayerId player : setup().roster().ids()) {
            String race = setup().race(player).name();
            assets.people(player, race).people(player, race.substring(race.lastIndexOf(' ') + 1));
        }
        for (ProvinceState province : state.provinces()) {
            assets.place(
                    board.place(province.place()),
                    province.owner(),
                    province.settled() ? province.settlement().name().replace("CAPITAL", "capital|capital city") : "");
        }
        return assets;
    }

    /**
     * Reads a size in points. A single digit that is not a listed size is refused, because it is a number of armies, as
     * in "raise 2 armies".
     */
    Reading<Integer> size(String text) {
        return Points.read(text)
                .then(size -> size > 9 || setup().prices().armies().containsKey(size)
                        ? Reading.of(size)
                        : Reading.refused(Message.of("common.order.unreadable").with("text", text)));
    }

    /** Reads a word for a race, such as "elves" for the High Elves. */
    Reading<String> race(String text) {
        return ofRace(text).isEmpty()
                ? Reading.refused(MESSAGES.of("fault.name").with("text", text).with("most", LONGEST_NAME))
                : Reading.of(text);
    }

    /** Reads a player's name, or the word for a race that only one player has. */
    Reading<PlayerId> player(String text) {
        Reading<PlayerId> named = setup().roster().names().find(text);
        List<PlayerId> people = named.found().isPresent() ? List.of() : ofRace(text);
        return people.size() == 1 ? Reading.of(people.get(0)) : named;
    }

    private List<PlayerId> ofRace(String text) {
        String key = Spelling.key(text)
                .replaceFirst("dwar(?:ves|ven|fish)$", "dwarfs")
                .replaceFirst("el(?:f|ven|vish)$", "elves");
        return setup().roster().ids().stream()
                .filter(player -> {
                    String race = setup().race(player).name();
                    return Spelling.same(race, key)
                            || Spelling.words(race).stream()
                                    .reduce("", (first, last) -> last)
                                    .matches(Pattern.quote(key) + "s?");
                })
                .toList();
    }

    /**
     * Reads the name of a new army. A name cannot begin with "of", so that "raise 1000 Army of the North" keeps the
     * word "Army" in the name. It also cannot begin with three digits, which may be the end of "1,500". Unless a word
     * such as "called" introduces it, the text must look like a name, because it could be just a description of the
     * troops.
     */
    Reading<ForceId> newName(String text, boolean announced) {
        String name = text.replaceFirst("^the (?=\\p{Lu})", "")
                .replaceAll("^[\"“”]+|[\"“”]+$", "")
                .strip();
        if (name.length() > LONGEST_NAME
                || name.codePoints().noneMatch(Character::isLetter)
                || name.matches("(?i)(of|\\d{3}) .*|.*[,;].*")) {
            return Reading.refused(MESSAGES.of("fault.name").with("text", text).with("most", LONGEST_NAME));
        }
        return isQuoted(text) || (CommonWords.mayBeNewName(name) && (announced || looksLikeName(name)))
                ? new Reading.Read<>(new ForceId(name), true)
                : noName(text);
    }

    /**
     * Reads a new army's name that has no word such as "army" before it. Such text could be a description rather than a
     * name, as in "Raise 1000 Crowns".
     */
    Reading<ForceId> loneName(String text) {
        return CommonWords.isDescription(text) ? nameOfAnArmy(text) : newName(text, false);
    }

    /**
     * Reads a name in an order that mentions neither an army nor points. The name must then be quoted or contain a word
     * for an army, so that "Raise Taxes 1000" does not raise an army.
     */
    Reading<ForceId> nameOfAnArmy(String text) {
        return isQuoted(text) || KIND_OF_ARMY.matcher(text).find() ? newName(text, false) : noName(text);
    }

    private boolean looksLikeName(String name) {
        return setup().board().names().lookUp(name).isEmpty()
                && (!Character.isLowerCase(name.charAt(0))
                        || KIND_OF_ARMY.matcher(name).find())
                && ofRace(name.replaceFirst(" army$", "")).isEmpty();
    }

    private static boolean isQuoted(String text) {
        return text.matches("[\"“”].*");
    }

    private static Reading<ForceId> noName(String text) {
        return Reading.refused(MESSAGES.of("fault.no-name").with("text", text));
    }

    /**
     * Adapts an order to the step. A retreat is read as a move in {@code orders}, and a move as a retreat in
     * {@code retreats}. An order for a town means the free town in {@code placement}, and a build in {@code orders}.
     */
    @Override
    public KingdomsOrder meantIn(Step step, KingdomsOrder command) {
        if (step.name().equals(Kingdoms.ORDERS)
                && command instanceof KingdomsOrder.Prefer town
                && town.choice() == KingdomsOrder.Prefer.Choice.TOWN
                && town.places().size() == 1) {
            return new KingdomsOrder.StartWork(
                    Work.Kind.BUILD_TOWN, town.places().get(0));
        }
        if (step.name().equals(Kingdoms.ORDERS)
                && command instanceof KingdomsOrder.Retreat retreat
                && retreat.places().size() == 1) {
            return new KingdomsOrder.Move(retreat.army(), retreat.places().get(0));
        }
        if (step.name().equals(Kingdoms.RETREATS) && command instanceof KingdomsOrder.Move move) {
            return new KingdomsOrder.Retreat(move.army(), List.of(move.to()));
        }
        if (step.name().equals(Kingdoms.PLACEMENT)
                && command instanceof KingdomsOrder.StartWork work
                && work.work() == Work.Kind.BUILD_TOWN) {
            return new KingdomsOrder.Prefer(KingdomsOrder.Prefer.Choice.TOWN, List.of(work.place()));
        }
        return command;
    }

    /**
     * Reads the name of one province. The phrasebook tries every part of a list as one name, so text with a comma is
     * refused at once, without the costly search for a suggestion.
     */
    Reading<PlaceId> place(String text) {
        Names<PlaceId> places = setup().board().names();
        return text.contains(",") && places.lookUp(text).isEmpty()
                ? Reading.refused(MESSAGES.of("fault.one-place").with("text", text))
                : places.find(text);
    }

    /**
     * Reads an army's name. A destroyed army matches only by its full name, so that it never makes the abbreviation of
     * a surviving army ambiguous.
     */
    Reading<ForceId> army(String text) {
        return armies.lookUp(text)
                .or(() -> fallen.lookUp(text))
                .map(Reading::of)
                .orElseGet(() -> armies.find(text));
    }
}
