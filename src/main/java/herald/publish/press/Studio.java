package herald.publish.press;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.game.board.Board;
import herald.game.history.Masthead;
import herald.game.scene.Scene;
import herald.game.text.Narrator;
import herald.maps.Cartographer;
import herald.maps.MapRequest;
import herald.maps.Pictures;
import herald.maps.geometry.Geography;
import herald.publish.output.Batch;
import herald.publish.output.Stamp;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Draws the maps that have been commissioned, each at most once, and only when a file of it is missing or out of date. */
public final class Studio {
    private static final int ANIMATION_WIDTH = 800;
    private static final Duration FRAME = Duration.ofSeconds(1);

    private final Supplier<Geography> geography;
    private final Supplier<Cartographer> cartographer;
    private final Supplier<Stamp> basis;
    private final int pngLimit;
    private final Map<String, Canvas> canvases = new ConcurrentHashMap<>();

    private final IdentityHashMap<Object, Stamp> stampsOfParts = new IdentityHashMap<>();

    private record Canvas(Supplier<Stamp> stamp, Supplier<String> svg, Supplier<byte[]> png) {}

    /**
     * Makes ready, and loads nothing yet.
     *
     * @param tools the stamp of Herald's version and the wording
     * @param pngLimit in bytes
     */
    public Studio(Masthead masthead, Narrator narrator, Supplier<Geography> geography, Stamp tools, int pngLimit) {
        Board board = masthead.board();
        this.geography = new Once<>(geography);
        this.cartographer = new Once<>(() -> new Cartographer(geography(), board, masthead.roster(), narrator));
        this.basis = new Once<>(() -> tools.and(
                geography().digest(),
                board.layout(),
                board.places(),
                board.routes(),
                masthead.roster().players()));
        this.pngLimit = pngLimit;
    }

    int pngLimit() {
        return pngLimit;
    }

    public Geography geography() {
        return geography.get();
    }

    /** Draws the map, if that has not been done yet. */
    public String svg(Picture picture) {
        return canvas(picture).svg().get();
    }

    /** Changes whenever the map would. */
    public Stamp stamp(Picture picture) {
        return canvas(picture).stamp().get();
    }

    public void putSvg(Batch batch, String path, Picture picture) {
        Canvas canvas = canvas(picture);
        batch.later(path, canvas.stamp().get(), () -> canvas.svg().get().getBytes(UTF_8));
    }

    public void putPng(Batch batch, String path, Picture picture) {
        Canvas canvas = canvas(picture);
        batch.later(path, canvas.stamp().get().and(pngLimit), canvas.png());
    }

    void putGif(Batch batch, String path, List<Picture> frames) {
        List<Canvas> all = frames.stream().map(this::canvas).toList();
        batch.later(
                path,
                Stamp.of(all.stream().map(canvas -> canvas.stamp().get()).toList()),
                () -> Pictures.gif(
                        all.stream().map(canvas -> canvas.svg().get()).toList(), ANIMATION_WIDTH, FRAME));
    }

    void commission(String name, MapRequest request) {
        Supplier<String> svg = new Softly<>(() -> cartographer.get().svg(request));
        canvases.putIfAbsent(
                name,
                new Canvas(
                        new Once<>(() -> stamp(request)), svg, new Softly<>(() -> Pictures.png(svg.get(), pngLimit))));
    }

    /** Most of a scene's parts are the very objects of the step before, so each is spelt out once. */
    private Stamp stamp(MapRequest request) {
        Scene scene = request.scene();
        StringBuilder parts = new StringBuilder();
        synchronized (stampsOfParts) {
            for (List<?> kind : List.of(scene.holdings(), scene.markers(), scene.arrows(), scene.captions())) {
                kind.forEach(part -> parts.append(
                        stampsOfParts.computeIfAbsent(part, Stamp::of).hex()));
            }
        }
        return basis.get()
                .and(
                        new MapRequest(
                                request.title(), request.subtitle(), Scene.EMPTY, request.colouring(), request.focus()),
                        parts);
    }

    private Canvas canvas(Picture picture) {
        return requireNonNull(canvases.get(picture.name()), picture.name());
    }
}
