package herald.maps.placement;

import herald.game.board.Place;
import herald.game.board.Point;
import herald.game.board.Terrain;
import herald.maps.svg.Box;
import herald.maps.text.Label;
import herald.maps.text.MapFont;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Chooses a name's size, line breaks and position together. */
record LabelPlacer(PlaceBounds bounds, CollisionIndex occupied, double scale, double smallest) {
    private static final List<Double> SIZES = List.of(23.0, 21.0, 19.0, 17.5, 16.0, 14.5, 13.0);
    private static final double EACH_SIZE_SMALLER = 9;
    private static final double EACH_EXTRA_LINE = 12;

    private static final double LONGEST = 420;
    private static final double CLEAR_ENOUGH = 240;
    private static final double NO_LIMIT = 1e6;

    /** Puts a name as nearly as possible above its subject, which is the place's symbol or its first counter. */
    Label name(Place place, String wording, Box subject, boolean small) {
        boolean italic = place.terrain().isWater() || place.terrain() == Terrain.IMPASSABLE;
        Label line = Label.fitted(wording, italic ? MapFont.ITALIC : MapFont.BOLD, SIZES.get(0), LONGEST);
        List<Label> forms = Stream.iterate(Optional.of(line), Optional::isPresent, form -> form.flatMap(Label::broken))
                .limit(3)
                .map(Optional::orElseThrow)
                .toList();
        List<Double> sizes =
                SIZES.subList(small ? 3 : Math.sqrt(bounds.room().area()) < 150 * scale ? 1 : 0, SIZES.size());
        // A name that overflows its place a little is still understood, so its bounds are looser than a counter's.
        PlaceBounds loose = bounds.withStrictness(0.45);
        ToDoubleFunction<Box> straying = box -> loose.cost(box) + (small ? remoteness(box, subject) : 0);
        Label best = line;
        double least = NO_LIMIT;
        for (int smaller = 0; smaller < sizes.size(); smaller++) {
            for (Label form : forms) {
                double handicap =
                        smaller * (smaller + EACH_SIZE_SMALLER) + (form.lines().size() - 1) * EACH_EXTRA_LINE;
                if (handicap < least) {
                    Label sized = form.sized(Math.max(smallest, sizes.get(smaller) * scale));
                    double above = subject.top() - sized.box().height() / 2 - 0.1;
                    Box preferred =
                            sized.at(new Point(subject.centre().x(), above)).box();
                    BestPosition position =
                            BestPosition.near(preferred, scale, least - handicap, straying, occupied::cost);
                    double cost = handicap + position.penalty() + position.distance() / 3;
                    if (cost < least) {
                        least = cost;
                        best = sized.at(position.box().centre());
                    }
                }
            }
        }
        return best;
    }

    /** Puts a region's name in capitals near its middle, or nowhere if there is no clear room for it. */
    Optional<Label> region(String name, ToDoubleFunction<Box> wet) {
        PlaceBounds strict = bounds.withStrictness(4);
        ToDoubleFunction<Box> covering = box -> 4 * occupied.cost(box) + 4 * CLEAR_ENOUGH * wet.applyAsDouble(box);
        for (double size : List.of(24.0, 20.0, 16.0)) {
            Label label = Label.of(name.toUpperCase(Locale.ROOT), MapFont.ITALIC, Math.max(smallest, size * scale))
                    .at(bounds.room().bounds().centre());
            Box preferred = label.box().grown(4 * scale);
            BestPosition position = BestPosition.near(preferred, 2 * scale, NO_LIMIT, strict::cost, covering);
            if (position.penalty() < CLEAR_ENOUGH) {
                return Optional.of(label.at(position.box().centre()));
            }
        }
        return Optional.empty();
    }

    /** Returns the cost of a name's distance from its point. A point-to-point map has no borders to show where a name belongs. */
    private static double remoteness(Box name, Box subject) {
        double across = Math.max(0, Math.max(name.left() - subject.right(), subject.left() - name.right()));
        double down = Math.max(0, Math.max(name.top() - subject.bottom(), subject.top() - name.bottom()));
        return 5 * (across + down);
    }
}
