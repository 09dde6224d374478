package herald.publish.context;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;

/**
 * Keeps the archive within a free web host's size limit by omitting the PNG files of its oldest maps. The list of files is needed before
 * the maps are drawn, so the total is estimated from the size of one map.
 */
final class ArchiveBudget {
    private static final double BYTES = 98e6;

    /** In a long Crusade campaign, an SVG with its pages and frames is this many times the size of the first map. */
    private static final double SVG_WITH_PAGES = 1.6;

    private static final double PNG = 2.2;

    /** This many of the newest PNG files are kept, whatever their size. */
    private static final int FEWEST = 40;

    static final int MOST_FRONTS = 2;

    /** After this many steps, each step keeps a close-up of only its busiest front. */
    private static final int STEPS_WITH_MOST_FRONTS = 60;

    /** A close-up takes about this fraction of the disk space of a whole map and its pages. */
    private static final double CLOSE_UP = 0.35;

    private ArchiveBudget() {}

    static int frontsAfter(int steps) {
        return steps < STEPS_WITH_MOST_FRONTS ? MOST_FRONTS : 1;
    }

    /**
     * Chooses the maps whose PNG files are omitted.
     *
     * @param maps the maps, oldest first
     * @param svgBytes gives the size of the first map's SVG; called only if needed, since it may have to draw the map
     */
    static Set<Picture> withoutPng(List<Picture> maps, IntSupplier svgBytes, int pngLimit) {
        List<Picture> spare = maps.stream()
                .filter(map -> !map.svg().isEmpty() && !map.png().isEmpty())
                .toList();
        if (spare.size() <= FEWEST) {
            return Set.of();
        }
        int svg = svgBytes.getAsInt();
        double wholeMaps = maps.stream()
                .mapToDouble(map -> map.kind() == Picture.Kind.CLOSE_UP ? CLOSE_UP : 1)
                .sum();
        double room = (BYTES - SVG_WITH_PAGES * svg * wholeMaps) / Math.min(pngLimit, PNG * svg);
        int kept = (int) Math.min(spare.size(), Math.max(FEWEST, room));
        return new HashSet<>(spare.subList(0, spare.size() - kept));
    }
}
