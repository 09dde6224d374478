package herald.publish.site;

import herald.game.board.Place;
import herald.game.history.ClosedStep;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.publish.output.Stamp;
import herald.publish.press.Picture;
import herald.publish.press.Press;
import herald.publish.press.Studio;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The map to explore. A page opened from a disk can reach into an SVG only if a script hands it over, so each frame
 * of the slider is a script: the map as a {@link Patch} of the first, and what stands in each place.
 */
record Explorer(Press press, Printer printer) {
    /**
     * One stop of the slider.
     *
     * @param id the step's path, or {@code start}
     */
    record Frame(String id, Waypoint step, String data) {}

    record Landmark(String id, Waypoint page) {}

    /** @param base the address of the first map, which the frames patch */
    record Exploration(Picture latest, String base, List<Frame> frames, List<Landmark> places) {}

    /** @param places by id, for those of which there is something to say */
    record State(List<Patch.Piece> map, Map<String, List<String>> places, List<String> headlines) {}

    void write() {
        Studio studio = press.atlas().studio();
        Picture first = press.atlas().start().get(0);
        List<Frame> frames = new ArrayList<>();
        Scene start = press.chronicle().start().scene();
        frames.add(new Frame(
                "start",
                new Waypoint(first.title(), ""),
                printer.data("map-start", studio.stamp(first), () -> state(first, start, List.of()))));
        Picture shown = first;
        for (ClosedStep step : press.chronicle().steps()) {
            Picture map = press.atlas().of(step.step()).get(0);
            if (!step.uneventful() || !map.equals(shown)) {
                frames.add(frame(step, map, studio.stamp(first).and(studio.stamp(map), step.stamp())));
            }
            shown = map;
        }
        String base = printer.data("map", studio.stamp(first), () -> studio.svg(first));
        printer.page(Menu.MAP.address(), "map.ftlh", new Exploration(shown, base, frames, landmarks()));
    }

    private Frame frame(ClosedStep step, Picture map, Stamp stamp) {
        String data = printer.data(
                "map-" + step.step().folder() + "-" + step.step().name(),
                stamp,
                () -> state(map, step.outcome().after().scene(), Overviews.headlines(step)));
        return new Frame(step.step().toString(), Waypoint.to(step, press.teller()), data);
    }

    private State state(Picture map, Scene scene, List<Message> headlines) {
        Studio studio = press.atlas().studio();
        Situation situation = new Situation(scene);
        Map<String, List<String>> places = new LinkedHashMap<>();
        for (Place place : press.chronicle().masthead().board().places()) {
            if (!situation.of(place.id()).isEmpty()) {
                places.put(place.id().code(), plain(situation.of(place.id())));
            }
        }
        return new State(
                new Patch(studio.svg(press.atlas().start().get(0))).to(studio.svg(map)), places, plain(headlines));
    }

    private List<Landmark> landmarks() {
        return press.chronicle().masthead().board().places().stream()
                .sorted(Comparator.comparing(place -> Spelling.key(place.name())))
                .map(place -> new Landmark(
                        place.id().code(),
                        new Waypoint(
                                place.name(),
                                Subject.of(place.id(), press.teller()).address())))
                .toList();
    }

    private List<String> plain(List<? extends Value> values) {
        return values.stream().map(press.teller()::plain).toList();
    }
}
