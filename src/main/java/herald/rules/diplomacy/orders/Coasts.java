package herald.rules.diplomacy.orders;

import herald.rules.diplomacy.judge.ProvinceGraph;
import herald.rules.diplomacy.judge.Site;
import java.util.List;
import java.util.Optional;

/** Recognises the different spellings of a coast. */
public final class Coasts {
    private static final List<String> POINTS = List.of("north", "south", "east", "west");
    private static final String INITIALS = "nsew";
    private static final List<String> ENDINGS = List.of("", "c", "ern", "coast");

    private Coasts() {}

    /** Returns the compass point for a spelling such as {@code nc}, {@code n} or {@code northern}. */
    public static Optional<String> point(String key) {
        int initial = key.isEmpty() ? -1 : INITIALS.indexOf(key.charAt(0));
        if (initial < 0) {
            return Optional.empty();
        }
        String point = POINTS.get(initial);
        String rest = key.substring(key.startsWith(point) ? point.length() : 1);
        return ENDINGS.contains(rest) ? Optional.of(point) : Optional.empty();
    }

    /** Returns the coast as the map spells it, if it is one of these. */
    public static Optional<String> among(List<String> coasts, String key) {
        Optional<String> point = point(key);
        for (String coast : coasts) {
            if (coast.equals(key) || (point.isPresent() && point(coast).equals(point))) {
                return Optional.of(coast);
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the site that a player meant. A wrong coast is kept, so that the order is refused, unless the province
     * has no named coasts at all.
     */
    static Site site(ProvinceGraph graph, int province, String key) {
        return key.isEmpty() || graph.coasts(province).isEmpty()
                ? Site.of(province)
                : new Site(province, among(graph.coasts(province), key).orElse(key));
    }
}
