package herald.maps.geometry.drawing;

import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import herald.maps.geometry.shapes.MapShapes;
import herald.maps.geometry.shapes.PlaceShape;
import herald.maps.geometry.shapes.Shapes;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.w3c.dom.Element;

/**
 * Finds the place labels in a drawing. Herald removes them and draws the names itself, so that each name appears once, above the ownership
 * tints and clear of the counters.
 */
final class OwnLabels {
    /** How far outside its shape a label may stand, in the map's pixels. */
    private static final double BESIDE_A_SHAPE = 40;

    private static final double BESIDE_A_POINT = 110;

    /** A text with more than this many words besides a place's name is treated as a sentence, not a label. */
    private static final int MOST_EXTRA_WORDS = 4;

    private final Set<Element> taken = new HashSet<>();
    private final SortedMap<PlaceId, String> wording = new TreeMap<>();

    OwnLabels(List<SvgShape> texts, MapShapes shapes, Board board, ShapeNames names) {
        Set<PlaceId> named = new HashSet<>();
        for (SvgShape text : texts) {
            names.exactly(SvgText.words(text.element())).ifPresent(place -> {
                taken.add(text.element());
                if (text.isVisible() && Spelling.same(SvgText.words(text.element()), board.nameOf(place))) {
                    named.add(place);
                }
            });
        }
        shapes.places().forEach((id, site) -> {
            if (!named.contains(id)) {
                adopt(
                        board.place(id),
                        texts.stream()
                                .filter(text -> text.isVisible() && !takes(text.element()) && isAt(text, site))
                                .toList());
            }
        });
    }

    boolean takes(Element text) {
        return taken.contains(text);
    }

    /** Returns the labels that say more than their place's name, such as {@code Aldmoor (Ald)}. */
    SortedMap<PlaceId, String> wording() {
        return wording;
    }

    private void adopt(Place place, List<SvgShape> nearby) {
        List<Element> texts = nearby.stream().map(SvgShape::element).toList();
        texts.stream()
                .filter(text -> says(SvgText.words(text), place.name()))
                .min(Comparator.comparingInt(text -> SvgText.words(text).length()))
                .ifPresent(text -> {
                    taken.add(text);
                    wording.put(place.id(), SvgText.words(text));
                });
        texts.stream().filter(text -> standsFor(SvgText.words(text), place)).forEach(taken::add);
    }

    private static boolean says(String text, String name) {
        List<String> words = Spelling.words(text);
        List<String> wanted = Spelling.words(name);
        return Collections.indexOfSubList(words, wanted) >= 0 && words.size() <= wanted.size() + MOST_EXTRA_WORDS;
    }

    /** Tells whether a text is one line of a place's name, a short form of it or a misspelling. */
    private static boolean standsFor(String text, Place place) {
        List<String> name = place.allNames().stream()
                .flatMap(one -> Spelling.words(one).stream())
                .toList();
        List<String> words = Spelling.words(text);
        String key = Spelling.key(text);
        boolean shortened = words.stream().allMatch(word -> name.stream().anyMatch(part -> part.startsWith(word)));
        return key.length() > 1
                && (shortened
                        || Spelling.key(place.name()).contains(key)
                        || Spelling.nearest(text, List.of(place.name())).isPresent());
    }

    private static boolean isAt(SvgShape text, PlaceShape site) {
        Rectangle2D box = text.outline().getBounds2D();
        Envelope around = new Envelope(box.getMinX(), box.getMaxX(), box.getMinY(), box.getMaxY());
        Geometry extent = Shapes.FACTORY.toGeometry(around);
        return site.shape().isEmpty()
                ? extent.isWithinDistance(Shapes.dot(site.anchor()), BESIDE_A_POINT)
                : extent.isWithinDistance(site.shape(), BESIDE_A_SHAPE);
    }
}
