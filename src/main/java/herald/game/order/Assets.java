package herald.game.order;

import herald.game.board.Place;
import herald.game.prose.Tokens;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forces and places of a position, as far as an order may describe them: "my army in Millbrook", "the capital". */
public final class Assets {
    private static final int LONGEST_NAME = 4;
    private static final Pattern DESCRIPTION = Pattern.compile(
            "(?i)(.+?) (?:(?:stationed |based |currently |standing |now |(?:that )?(?:I|we) have |(?:that|which) is )?(?:in|at|from|of) (.+))");

    /**
     * A force or a place.
     *
     * @param names all its names, beginning with the one that a plain order uses
     * @param place the names of the place in which a force stands; none for a place
     * @param nouns the normalised nouns that a player may use for it, such as "army"
     */
    private record Asset(List<String> names, @Nullable PlayerId owner, List<String> place, List<String> nouns) {
        boolean isA(String noun) {
            return nouns.contains(noun);
        }

        boolean isAt(String where) {
            return (place.isEmpty() ? names : place).stream().anyMatch(name -> Spelling.same(name, where));
        }
    }

    private final List<Asset> all = new ArrayList<>();
    private final Map<String, Asset> byName = new HashMap<>();
    private final Set<String> nouns = new HashSet<>();
    private final Map<PlayerId, List<String>> peoples = new HashMap<>();

    /** Adds a force. The nouns are separated by bars, as in {@code army|host}. Pass null for the place if it is secret. */
    public Assets force(String name, PlayerId owner, @Nullable Place place, String nouns) {
        return add(new Asset(List.of(name), owner, place == null ? List.of() : place.allNames(), keys(nouns)));
    }

    public Assets place(Place place, @Nullable PlayerId owner, String nouns) {
        return add(new Asset(place.allNames(), owner, List.of(), keys(nouns)));
    }

    /** Adds a name for a player's people, which he may use to refer to himself. */
    public Assets people(PlayerId player, String name) {
        peoples.computeIfAbsent(player, any -> new ArrayList<>()).add(name);
        return this;
    }

    boolean calls(PlayerId player, String text) {
        return Spelling.same(text, player.name())
                || peoples.getOrDefault(player, List.of()).stream().anyMatch(name -> Spelling.same(name, text));
    }

    private Assets add(Asset asset) {
        all.add(asset);
        nouns.addAll(asset.nouns());
        asset.names().forEach(name -> byName.putIfAbsent(Spelling.key(name), asset));
        return this;
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    private Optional<Asset> named(String name) {
        Asset whole = byName.get(Spelling.key(name));
        return Optional.ofNullable(
                whole == null && name.regionMatches(true, 0, "the ", 0, 4)
                        ? byName.get(Spelling.key(name.substring(4)))
                        : whole);
    }

    /** Returns the end of the longest name that begins at that token, or {@code at} if none does. */
    int skipName(Tokens line, int at) {
        int end = line.isSign(at) ? at : Math.min(line.size(), at + LONGEST_NAME);
        while (end > at
                && (line.isSign(end - 1)
                        || named(withoutPossessive(line.text(at, end))).isEmpty())) {
            end--;
        }
        return end;
    }

    List<String> of(PlayerId player) {
        return names(asset -> player.equals(asset.owner()));
    }

    Optional<PlayerId> ownerOf(String name) {
        return named(name).map(Asset::owner);
    }

    boolean belongsTo(String name, PlayerId player) {
        return ownerOf(name).filter(player::equals).isPresent();
    }

    boolean belongsToAnother(String name, PlayerId player) {
        return named(name).isPresent() && !belongsTo(name, player);
    }

    boolean standsAt(String force, String where) {
        return named(force)
                .filter(asset -> !asset.place().isEmpty() && asset.isAt(where))
                .isPresent();
    }

    /** Returns the place in which the named force stands, or an empty list if that is not known. */
    List<String> placeOf(String force) {
        return named(force).stream()
                .flatMap(asset -> asset.place().stream().limit(1))
                .toList();
    }

    /**
     * The names of the player's forces and places that fit a description, such as "army", "army in Millbrook",
     * "Millbrook army" or "town of Oakford".
     */
    List<String> described(String text, PlayerId player) {
        String whole = nounKey(text);
        Matcher located = DESCRIPTION.matcher(text);
        boolean placeLast = located.matches();
        int gap = text.lastIndexOf(' ');
        String noun = nounKey(placeLast ? located.group(1) : text.substring(gap + 1));
        String where = placeLast ? located.group(2) : text.substring(0, Math.max(gap, 0));
        return !nouns.contains(whole) && !nouns.contains(noun)
                ? List.of()
                : names(asset -> player.equals(asset.owner())
                        && (asset.isA(whole)
                                || (asset.isA(noun)
                                        && (asset.isAt(where)
                                                || Spelling.same(
                                                        withoutPossessive(where),
                                                        asset.names().get(0))))));
    }

    /** Returns the multi-word names that end in this capitalised word, such as "Cilician Gates" for "Gates". */
    List<String> endingIn(String word) {
        return Character.isUpperCase(word.charAt(0))
                ? names(asset -> asset.names().get(0).endsWith(" " + word))
                : List.of();
    }

    private List<String> names(Predicate<Asset> wanted) {
        return all.stream().filter(wanted).map(asset -> asset.names().get(0)).toList();
    }

    static String withoutPossessive(String text) {
        return text.endsWith("'s") || text.endsWith("’s") ? text.substring(0, text.length() - 2) : text;
    }

    private static List<String> keys(String nouns) {
        return nouns.isEmpty()
                ? List.of()
                : Stream.of(nouns.split("\\|")).map(Assets::nounKey).toList();
    }

    private static String nounKey(String noun) {
        return Tokens.stem(Spelling.key(noun));
    }
}
