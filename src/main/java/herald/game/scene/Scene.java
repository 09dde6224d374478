package herald.game.scene;

import herald.game.report.Viewer;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        // Only the holders are compared, so that a change in who can see a place does not mark it as taken.
        Map<PlaceId, List<PlayerId>> old = new HashMap<>();
        before.holdings.stream()
                .filter(held -> held.tenure() == Holding.Tenure.HELD || held.tenure() == Holding.Tenure.TAKEN)
                .forEach(held -> old.put(held.place(), held.players()));
        List<Holding> marked = holdings.stream()
                .map(now -> {
                    Holding taken = new Holding(now.place(), now.players(), Holding.Tenure.TAKEN, now.audience());
                    return now.tenure() != Holding.Tenure.HELD || now.players().equals(old.get(now.place()))
                            ? now
                            : taken;
                })
                .toList();
        return new Scene(marked, markers, arrows, captions);
    }

    /** Whether places are held but the public can see no holder and no marker, as in fog of war. */
    public boolean isWhollySecret() {
        return !holdings.isEmpty()
                && Stream.concat(holdings.stream(), markers.stream())
                        .noneMatch(item -> item.audience().everyone());
    }

    public Scene seenBy(Viewer viewer) {
        return new Scene(
                viewer.filter(holdings), viewer.filter(markers), viewer.filter(arrows), viewer.filter(captions));
    }
}
