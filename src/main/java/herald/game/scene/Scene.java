package herald.game.scene;

import herald.game.report.Viewer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Everything on a map that play can change. */
public record Scene(List<Holding> holdings, List<Marker> markers, List<Arrow> arrows, List<Caption> captions) {
    public static final Scene EMPTY = new Scene(List.of(), List.of(), List.of(), List.of());

    public Scene {
        holdings = List.copyOf(holdings);
        markers = List.copyOf(markers);
        arrows = List.copyOf(arrows);
        captions = List.copyOf(captions);
    }

    /** This scene with a step's arrows and signs on top. */
    public Scene plus(List<Marker> signs, List<Arrow> orders) {
        return new Scene(
                holdings,
                Stream.concat(markers.stream(), signs.stream()).toList(),
                Stream.concat(arrows.stream(), orders.stream()).toList(),
                captions);
    }

    /** Marks as newly taken whatever a player holds now and did not hold before. */
    public Scene since(Scene before) {
        Set<Holding> old = new HashSet<>(before.holdings);
        List<Holding> marked = holdings.stream()
                .map(now -> {
                    Holding taken = new Holding(now.place(), now.players(), Holding.Tenure.TAKEN, now.audience());
                    return now.tenure() != Holding.Tenure.HELD || old.contains(now) || old.contains(taken)
                            ? now
                            : taken;
                })
                .toList();
        return new Scene(marked, markers, arrows, captions);
    }

    public Scene seenBy(Viewer viewer) {
        return new Scene(
                viewer.filter(holdings), viewer.filter(markers), viewer.filter(arrows), viewer.filter(captions));
    }
}
