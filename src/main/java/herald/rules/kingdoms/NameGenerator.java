package herald.rules.kingdoms;

import static java.util.Objects.requireNonNull;

import herald.game.board.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Invents names for provinces and kingdoms, never the same one twice. */
final class NameGenerator {
    private static final List<String> STEMS = vocabulary("""
            Alder Amber Ash Barrow Black Bleak Bram Briar Bright Brock Cinder Cold Copper Crow Dagger Dawn Deep Dun Dusk Eagle
            Elder Elm Ember Fallow Far Fern Flint Fox Frost Gallow Glimmer Gold Gorse Grey Grim Hallow Hare Hart Hawk Hazel
            Heron High Ivy Iron Kestrel King Lark Long Mist Moon Nettle Night Oak Otter Owl Pike Queen Raven Red Rook Rowan
            Rush Salt Shadow Silver Sorrow Star Stone Storm Swan Tallow Thistle Thorn Troll White Willow Winter Witch Wolf Wyrm""");
    private static final Map<Terrain, List<String>> ENDINGS = Map.of(
            Terrain.PLAIN,
                    vocabulary(
                            "ford field dale ton bury gate march mead wick stead bridge haven vale lea down heath moor cross well garth"),
            Terrain.FOREST, vocabulary("wood holt shaw grove weald hurst glade chase"),
            Terrain.MARSH, vocabulary("marsh fen mire mere moss slough carr"),
            Terrain.MOUNTAINS, vocabulary("crag peak fell tor horn scar spire pike"));
    private static final List<String> QUARTERS = vocabulary("Upper Nether Old Little Great");
    private static final List<String> REALM_STEMS =
            vocabulary("Ald Bren Cal Dra Esk Fal Gor Hal Ith Kar Lor Mor Nar Ost Pel Rhu Sar Tor Ul Var");
    private static final List<String> REALM_ENDINGS =
            vocabulary("avia dor emar gard heim ion mark oria oth undy vane wyn");
    private static final int PLAIN_TRIES = 40;

    private final Random random;
    private final List<String> deck = new ArrayList<>();
    private final Set<String> used = new HashSet<>();

    NameGenerator(Random random) {
        this.random = random;
    }

    String province(Terrain terrain) {
        for (int tries = 0; ; tries++) {
            String stem = nextStem();
            String ending = any(requireNonNull(ENDINGS.get(terrain)));
            String name = (tries < PLAIN_TRIES ? "" : any(QUARTERS) + " ") + stem + ending;
            boolean stammers = stem.equalsIgnoreCase(ending) || stem.endsWith(ending.substring(0, 1));
            if (!stammers && used.add(name)) {
                return name;
            }
        }
    }

    /** Names the kingdoms. The first twenty names begin with different stems. */
    List<String> kingdoms(int count) {
        List<String> stems = new ArrayList<>(REALM_STEMS);
        Collections.shuffle(stems, random);
        List<String> names = new ArrayList<>();
        while (names.size() < count) {
            String name = stems.get(names.size() % stems.size()) + any(REALM_ENDINGS);
            if (used.add(name)) {
                names.add(name);
            }
        }
        return names;
    }

    /**
     * Returns the next name stem. No stem is reused until all have been used, so that a small map has no two names that
     * begin alike.
     */
    private String nextStem() {
        if (deck.isEmpty()) {
            deck.addAll(STEMS);
            Collections.shuffle(deck, random);
        }
        return deck.remove(deck.size() - 1);
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> vocabulary(String text) {
        return List.of(text.split("\\s+"));
    }
}
