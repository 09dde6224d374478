package herald.publish.context;

import herald.game.scene.Holding;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Decides whether two scenes can share a map. Differences in the temporary "new" and "taken" marks are ignored. */
final class SceneComparison {
    private SceneComparison() {}

    static boolean same(Scene one, Scene other) {
        return one.arrows().equals(other.arrows())
                && one.captions().equals(other.captions())
                && alike(one.markers(), other.markers(), SceneComparison::settled)
                && sameHoldings(one, other);
    }

    static boolean sameHoldings(Scene one, Scene other) {
        return alike(one.holdings(), other.holdings(), SceneComparison::settled);
    }

    static Holding settled(Holding holding) {
        return holding.tenure() == Holding.Tenure.TAKEN
                ? new Holding(holding.place(), holding.players(), Holding.Tenure.HELD, holding.audience())
                : holding;
    }

    private static Marker settled(Marker marker) {
        return marker.state() == Marker.State.NEW ? marker.in(Marker.State.NORMAL) : marker;
    }

    private static <T> boolean alike(List<T> ones, List<T> others, UnaryOperator<T> settled) {
        return ones.size() == others.size()
                && IntStream.range(0, ones.size())
                        .allMatch(i -> Objects.equals(settled.apply(ones.get(i)), settled.apply(others.get(i))));
    }
}
