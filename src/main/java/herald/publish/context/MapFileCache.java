package herald.publish.context;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import herald.engine.history.CampaignInfo;
import herald.engine.history.Lazy;
import herald.game.board.Board;
import herald.game.board.Point;
import herald.game.board.Roster;
import herald.game.board.Spot;
import herald.game.text.Narrator;
import herald.maps.MapImages;
import herald.maps.MapRenderer;
import herald.maps.MapRequest;
import herald.maps.geometry.Geography;
import herald.publish.output.Batch;
import herald.publish.output.OutputFile;
import herald.publish.output.Stamp;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Draws a registered map only when one of its files is missing or out of date. A map that has a file is read from that file, so no map
 * stays in memory.
 */
public final class MapFileCache {
    private static final int ANIMATION_WIDTH = 800;
    private static final Duration FRAME = Duration.ofSeconds(1);

    private final Supplier<MapRenderer> renderer;
    private final Supplier<Stamp> basis;
    private final int pngLimit;
    private final Map<String, Entry> entries = new ConcurrentHashMap<>();

    private final Map<String, OutputFile> svgs = new ConcurrentHashMap<>();
    private final Map<String, OutputFile> pngs = new HashMap<>();

    private record Entry(MapRequest request, Supplier<Stamp> stamp) {}

    /** Creates a cache. {@code tools} is the stamp of Herald's version and the wording, and {@code pngLimit} is in bytes. */
    public MapFileCache(
            CampaignInfo info, Narrator narrator, Supplier<Geography> geography, Stamp tools, int pngLimit) {
        Board board = info.board();
        Roster roster = info.roster();
        Supplier<Geography> loaded = new Lazy<>(geography);
        renderer = new Lazy<>(() -> new MapRenderer(loaded.get(), board, roster, narrator));
        basis = new Lazy<>(() ->
                tools.and(loaded.get().digest(), board.layout(), board.places(), board.routes(), roster.players()));
        this.pngLimit = pngLimit;
    }

    int pngLimit() {
        return pngLimit;
    }

    public String svg(Picture picture) {
        OutputFile file = svgs.get(picture.name());
        return file != null ? file.text() : draw(picture);
    }

    /** Finds a spot on the maps of the whole board. */
    public Optional<Point> locate(Spot spot) {
        return renderer.get().locate(spot);
    }

    /** Returns a stamp that changes whenever the map would. */
    public Stamp stamp(Picture picture) {
        return entry(picture).stamp().get();
    }

    public void putSvg(Batch batch, String path, Picture picture) {
        OutputFile file = batch.later(path, stamp(picture), () -> draw(picture).getBytes(UTF_8));
        svgs.put(picture.name(), file);
    }

    public void putPng(Batch batch, String path, Picture picture) {
        OutputFile first = pngs.get(picture.name());
        Supplier<byte[]> maker = first != null ? first::bytes : () -> MapImages.png(svg(picture), pngLimit);
        pngs.putIfAbsent(picture.name(), batch.later(path, stamp(picture).and(pngLimit), maker));
    }

    void putGif(Batch batch, String path, List<Picture> frames) {
        Stamp stamp = Stamp.of(frames.stream().map(this::stamp).toList());
        List<Supplier<String>> svgs =
                frames.stream().<Supplier<String>>map(frame -> () -> svg(frame)).toList();
        batch.later(path, stamp, () -> MapImages.gif(svgs, ANIMATION_WIDTH, FRAME));
    }

    /** Registers a map. The {@code source} stamp must change whenever the scene does, and saves the cost of hashing the scene. */
    void register(String name, MapRequest request, Stamp source) {
        Supplier<Stamp> stamp = new Lazy<>(() -> basis.get()
                .and(name, source, request.title(), request.subtitle(), request.colouring(), request.focus()));
        entries.putIfAbsent(name, new Entry(request, stamp));
    }

    private String draw(Picture picture) {
        return renderer.get().svg(entry(picture).request());
    }

    private Entry entry(Picture picture) {
        return requireNonNull(entries.get(picture.name()), picture.name());
    }
}
