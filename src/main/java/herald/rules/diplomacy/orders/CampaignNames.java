package herald.rules.diplomacy.orders;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names in one campaign: its provinces, and its players with their adjectives. */
final class CampaignNames {
    private static final int STEM = 4;
    private static final Pattern ADJECTIVE = Pattern.compile(".{4,}(an|ish|ese|ic|er|i)s?|.{4}s");

    private static final Pattern COMPASS = Pattern.compile("(?i)(.+) \\(?(n|s|north|south)[- ]?(e|w|east|west)\\)?");

    final ProvinceGraph graph;
    final PhraseIndex<Integer> places = new PhraseIndex<>();
    final PhraseIndex<String> powers = new PhraseIndex<>();
    private final Names<PlaceId> names;
    private final List<String> spellings = new ArrayList<>();
    private final Map<String, String> powersByStem = new HashMap<>();

    CampaignNames(Board board, ProvinceGraph graph, Map<String, String> powerNames) {
        this.graph = graph;
        names = board.names();
        // A name keeps its first meaning, so the actual names are added before the spellings derived from them.
        addPlaces(board, List::of);
        addPlaces(board, name -> name.regionMatches(true, 0, "the ", 0, 4) ? List.of(name.substring(4)) : List.of());
        addPlaces(board, CampaignNames::byCompass);
        board.places().forEach(place -> spellings.addAll(place.allNames()));
        powerNames.forEach((name, player) -> {
            String key = Spelling.key(name);
            powers.add(name, player);
            powersByStem.putIfAbsent(key.substring(0, Math.min(STEM, key.length())), player);
        });
    }

    private void addPlaces(Board board, Function<String, List<String>> forms) {
        for (Place place : board.places()) {
            int number = graph.number(place.id());
            place.allNames().forEach(name -> forms.apply(name).forEach(form -> places.add(form, number)));
        }
    }

    /** Returns the other spellings of a name such as "Outer Ocean NW", for example "north-west Outer Ocean". */
    private static List<String> byCompass(String name) {
        Matcher point = COMPASS.matcher(name);
        if (!point.matches()) {
            return List.of();
        }
        String one = Coasts.point(point.group(2).toLowerCase(Locale.ROOT)).orElseThrow();
        String other = Coasts.point(point.group(3).toLowerCase(Locale.ROOT)).orElseThrow();
        return Stream.of(one + " " + other, one.substring(0, 1) + other.charAt(0))
                .flatMap(spelt -> Stream.of(point.group(1) + " " + spelt, spelt + " " + point.group(1)))
                .toList();
    }

    /** Finds a province by a prefix or by initials that fit it alone. */
    Reading<Integer> loosely(String text) {
        return names.find(text).map(graph::number);
    }

    /** Returns whether the text is a prefix or the initials of at least one province. */
    boolean abbreviates(String text) {
        return names.findQuickly(text).isPresent();
    }

    Optional<Integer> abbreviated(String text) {
        return names.findQuickly(text).flatMap(Reading::found).map(graph::number);
    }

    /** Reads a coast that is joined to its province's name, as in {@code StPsc}. */
    Optional<Site> withCoast(String key) {
        int split = Math.max(key.length() - 2, 0);
        return names.lookUp(key.substring(0, split))
                .map(graph::number)
                .flatMap(province -> Coasts.among(graph.coasts(province), key.substring(split))
                        .map(coast -> new Site(province, coast)));
    }

    /** Reads a unit's letter that is joined to its province's name, as in {@code APar}. */
    Optional<Site> withKind(String key) {
        return key.startsWith("a") || key.startsWith("f")
                ? names.lookUp(key.substring(1)).map(graph::number).map(Site::of)
                : Optional.empty();
    }

    /** Returns whether the word could be short for a player, as "Eng" is in "S Eng F Nth". */
    boolean startsPower(String key) {
        return key.length() > 2 && powers.startsName(key);
    }

    /** Returns the player from whose name the word is made, as "Austrians" is, unless it is a misspelt place. */
    Optional<String> adjectiveOf(String key) {

        return ADJECTIVE.matcher(key).matches()
                ? Optional.ofNullable(powersByStem.get(key.substring(0, STEM)))
                        .filter(any -> nearest(key).isEmpty())
                : Optional.empty();
    }

    /** Suggests a name for a misspelling. A short word may have one typo only, or it would match too much. */
    Optional<String> nearest(String text) {
        String key = Spelling.key(text);
        return Spelling.nearest(text, spellings)
                .filter(name -> Spelling.slips(Spelling.key(name), key) <= 1 + key.length() / 6);
    }
}
