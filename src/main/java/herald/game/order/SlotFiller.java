package herald.game.order;

import herald.game.prose.NumberWords;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the plain text for a slot from a player's own words, such as "Bohemund", "ten dinars", "my army" or "him". */
final class SlotFiller<C> {
    private static final Pattern AND = Pattern.compile("(?i)\\s*(?:,\\s*and\\s|,|\\sand\\s|&|\\+)\\s*");
    private static final Pattern EVERY =
            Pattern.compile("(?i)(?:both|all)(?: of)?(?: my| our| the)? ((?:damaged )?\\p{L}+s)");
    private static final Pattern PEOPLE = Pattern.compile("(\\p{L}{3,}?)(?:inian|ian|an|ish|ese|ium)s?");

    /**
     * One way to fill a slot.
     *
     * @param texts several if the order is given for each of them, as in "Hanno and Mago move to Zama"
     * @param cost how far the words are from what was typed
     * @param guessed whether the reading counts only if it gives a legal order
     */
    record Filling(List<String> texts, int cost, boolean guessed) {}

    private record Key(String slot, String text) {}

    private final C vocabulary;
    private final Assets assets;
    private final PlayerId player;
    private final Map<Key, Reading<?>> readings = new HashMap<>();
    private final Map<Key, List<Filling>> fillings = new HashMap<>();
    private final Map<String, List<String>> descriptions = new HashMap<>();
    private final Map<String, String> plainWords = new HashMap<>();

    SlotFiller(C vocabulary, Assets assets, PlayerId player) {
        this.vocabulary = vocabulary;
        this.assets = assets;
        this.player = player;
    }

    C vocabulary() {
        return vocabulary;
    }

    private Reading<?> read(Slot<C, ?> slot, String text) {
        return readings.computeIfAbsent(new Key(slot.name(), text), key -> slot.read(vocabulary, text));
    }

    /** Returns a filling for each of the names that the slot accepts exactly as written. */
    List<Filling> among(Slot<C, ?> slot, List<String> names, int cost, boolean guessed) {
        return names.stream()
                .distinct()
                .filter(name -> read(slot, name) instanceof Reading.Read<?> read && !read.loose())
                .map(name -> new Filling(List.of(name), cost, guessed))
                .toList();
    }

    boolean namesPlayer(Slot<C, ?> slot, String text) {
        return read(slot, text).found().orElse(null) instanceof PlayerId;
    }

    /**
     * Whether the slot would take the words as a new name. After "a", such words describe somebody and do not name him.
     */
    boolean makesUpName(Slot<C, ?> slot, String text) {
        return read(slot, text) instanceof Reading.Read<?> read && read.loose() && text.equals(read.value());
    }

    /** Recognises troops with no number. After "the" or "his" they may mean all such troops, and not one element. */
    boolean lacksCount(Slot<C, ?> slot, String text) {
        return read(slot, text).found().isPresent()
                && read(slot, "1 " + text).found().equals(read(slot, text).found());
    }

    List<Filling> fill(Slot<C, ?> slot, String text) {
        return fillings.computeIfAbsent(new Key(slot.name(), text), key -> {
            List<Filling> one = single(slot, text);
            return one.isEmpty() ? several(slot, text) : one;
        });
    }

    private List<Filling> single(Slot<C, ?> slot, String text) {
        Matcher every = EVERY.matcher(text.replaceFirst("(?i)^every(?:one|body)$", "all forces"));
        List<Filling> described = among(
                slot,
                descriptions.computeIfAbsent(
                        every.matches() ? every.group(1) : text, words -> assets.described(words, player)),
                1,
                false);
        if (!described.isEmpty() && every.matches()) {
            boolean counted = described.size() == 2 || !text.regionMatches(true, 0, "both", 0, 4);
            return counted
                    ? List.of(new Filling(
                            described.stream().map(one -> one.texts().get(0)).toList(), 0, true))
                    : List.of();
        }
        // A plural such as "my armies" must not be read as just one of them.
        if (described.size() > 1
                && text.endsWith("s")
                && read(slot, text).found().isEmpty()) {
            return List.of();
        }
        if (read(slot, text) instanceof Reading.Read<?> read && !(read.loose() && !described.isEmpty())) {
            // A new name may not begin with "the" or run on into the next sentence.
            boolean overruns = read.loose() && (text.startsWith("the ") || text.matches(".*(?:;|\\w{3}[.!] ).*"));
            return overruns ? List.of() : List.of(new Filling(List.of(text), read.loose() ? 2 : 0, false));
        }
        return described.isEmpty() ? reworded(slot, text) : described;
    }

    /** Tries other readings of the text: in digits or without a possessive, as a people's name, as the end of a name, and as a typo. */
    private List<Filling> reworded(Slot<C, ?> slot, String text) {
        String plain = plainWords.computeIfAbsent(
                text,
                words -> Assets.withoutPossessive(NumberWords.ordinalsInWords(NumberWords.inDigits(words))
                        .replaceFirst("(?<=^\\d{1,9}) (?:more|points?)$", "")));
        if (!plain.equals(text) && read(slot, plain).found().isPresent()) {
            return List.of(new Filling(List.of(plain), 1, false));
        }
        // A player may be called by his people, as "Numidians" for Numidia.
        Matcher people = PEOPLE.matcher(text);
        if (people.matches()
                && read(slot, people.group(1)).found().orElse(null) instanceof PlayerId named
                && Character.isUpperCase(text.charAt(0))) {
            return List.of(new Filling(List.of(named.name()), 3, true));
        }
        List<Filling> shortened = among(slot, assets.endingIn(text), 3, true);
        return !shortened.isEmpty()
                ? shortened
                : corrected(slot, text, 2)
                        .map(meant -> new Filling(List.of(meant), 3, true))
                        .toList();
    }

    private Stream<String> corrected(Slot<C, ?> slot, String text, int slips) {
        return read(slot, text)
                .refusal()
                .map(why -> slips == 0
                        ? Stream.<String>empty()
                        : Respellings.of(text, why).stream().flatMap(meant -> corrected(slot, meant, slips - 1)))
                .orElseGet(() -> Stream.of(text));
    }

    private List<Filling> several(Slot<C, ?> slot, String text) {
        List<Filling> each = new ArrayList<>();
        String[] items = AND.split(text, -1);
        for (String item : items) {
            List<Filling> ways = items.length < 2 || item.isEmpty() ? List.of() : single(slot, item);
            if (ways.size() != 1 || ways.get(0).cost() == 2) {
                return List.of();
            }
            each.add(ways.get(0));
        }
        return List.of(new Filling(
                each.stream().map(one -> one.texts().get(0)).toList(),
                3,
                each.stream().anyMatch(Filling::guessed)));
    }
}
