package herald.publish.site;

import herald.engine.history.ClosedStep;
import herald.engine.history.Lazy;
import herald.engine.history.Outcome;
import herald.game.Step;
import herald.game.Survey;
import herald.game.board.Place;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.publish.context.Picture;
import herald.publish.context.PublicContext;
import herald.publish.output.Stamp;
import herald.publish.page.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the interactive map page. A page opened from disk can access an SVG's elements only if a script supplies the SVG, so each frame of
 * the slider is a script holding the map as a {@link SvgPatch} and the contents of each place. A turn's first frame patches the starting
 * map and its other frames patch the first, so any frame needs at most three small files.
 */
record MapExplorer(PublicContext context, SiteFiles site) {
    /** The page loads these typefaces in full, so a frame need not carry its own subset of them. */
    private static final String SHARED_FACE = "@font-face{font-family:herald-alegreya-";

    /**
     * One position of the slider.
     *
     * @param id the step's path, or {@code start}
     * @param base the id of the frame that it patches; blank for the start
     */
    record Frame(String id, ArchiveLink step, String data, String base) {}

    record PlaceLink(String id, ArchiveLink page) {}

    record Exploration(Picture latest, List<Frame> frames, List<PlaceLink> places) {}

    /** A frame's data. The places are keyed by id, and those with nothing to show are left out. */
    record State(List<SvgPatch.Piece> map, Map<String, List<String>> places, List<String> headlines) {}

    private record Base(String id, Picture map, Supplier<SvgPatch> patch) {}

    static String dataName(Step step) {
        return "map-" + step.folder() + "-" + step.name();
    }

    void write() {
        Base start = base("start", context.catalogue().start().get(0));
        List<Supplier<Frame>> frames = new ArrayList<>(List.of(first(start.map())));
        Map<Integer, Base> turns = new HashMap<>();
        Picture shown = start.map();
        for (ClosedStep step : context.chronicle().steps()) {
            Picture map = context.catalogue().of(step.step()).get(0);
            if (!step.uneventful() || !map.equals(shown)) {
                Base earlier =
                        turns.putIfAbsent(step.step().turn(), base(step.step().toString(), map));
                frames.add(frame(step, map, earlier == null ? start : earlier));
            }
            shown = map;
        }
        Picture latest = shown;
        site.page(
                SiteMenu.MAP.address(),
                "map.ftlh",
                () -> new Exploration(latest, frames.stream().map(Supplier::get).toList(), placeLinks()));
    }

    private Base base(String id, Picture map) {
        return new Base(id, map, new Lazy<>(() -> new SvgPatch(svg(map))));
    }

    private Supplier<Frame> first(Picture map) {
        Survey start = context.chronicle().start();
        Supplier<State> state = () -> new State(List.of(new SvgPatch.Fresh(svg(map))), places(start), List.of());
        Supplier<String> data = site.data("map-start", stamp(map), state);
        return () -> new Frame("start", new ArchiveLink(map.title(), ""), data.get(), "");
    }

    private Supplier<Frame> frame(ClosedStep step, Picture map, Base base) {
        Outcome outcome = step.outcome();
        Supplier<State> state =
                () -> new State(base.patch().get().to(svg(map)), places(outcome.after()), headlines(outcome));
        Supplier<String> data =
                site.data(dataName(step.step()), stamp(base.map()).and(stamp(map), step.stamp()), state);
        // The frame keeps only the id, so that the base's large text can be freed once its frames are made.
        String baseId = base.id();
        return () -> new Frame(step.step().toString(), ArchiveLink.to(step, context.formatter()), data.get(), baseId);
    }

    private String svg(Picture map) {
        String svg = context.catalogue().mapFiles().svg(map);
        int style = svg.indexOf("<style>") + "<style>".length();
        int end = svg.indexOf("</style>", style);
        String rules = Stream.of(svg.substring(style, end).split("}", -1))
                .filter(rule -> !rule.isEmpty() && !rule.startsWith(SHARED_FACE))
                .map(rule -> rule + "}")
                .collect(Collectors.joining());
        return String.join("", svg.substring(0, style), rules, svg.substring(end));
    }

    private Stamp stamp(Picture map) {
        return context.catalogue().mapFiles().stamp(map);
    }

    private Map<String, List<String>> places(Survey survey) {
        SceneSummary scene = new SceneSummary(survey.scene());
        Map<String, List<String>> places = new LinkedHashMap<>();
        for (Place place : context.info().board().places()) {
            List<Value> lines = scene.of(place.id());
            if (!lines.isEmpty()) {
                places.put(place.id().code(), lines.stream().map(context::plain).toList());
            }
        }
        return places;
    }

    private List<PlaceLink> placeLinks() {
        return context.info().board().places().stream()
                .sorted(Comparator.comparing(place -> Spelling.key(place.name())))
                .map(this::link)
                .toList();
    }

    private PlaceLink link(Place place) {
        String address = Subject.of(place.id(), context.formatter()).address();
        return new PlaceLink(place.id().code(), new ArchiveLink(place.name(), address));
    }

    private List<String> headlines(Outcome outcome) {
        return context.formatter().headlines(outcome.report()).stream()
                .map(Text::plain)
                .toList();
    }
}
