package herald.publish.context;

import herald.engine.history.ClosedStep;
import herald.engine.history.Lazy;
import herald.engine.history.Opening;
import herald.game.Step;
import herald.game.board.Player;
import herald.game.scene.Holding;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.maps.MapRequest;
import herald.publish.context.Picture.Kind;
import herald.publish.output.Batch;
import herald.publish.output.Stamp;
import herald.publish.page.Pages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Decides which maps each step has and what they are called, for the archive, the posts and the wiki alike. Nothing is drawn until the
 * {@link MapFileCache} is asked for a file. There are no maps if {@code Map formats} has neither svg nor png.
 */
public final class MapCatalogue {
    public static final String ANIMATION = "campaign.gif";
    static final String ORDERS = "-orders";
    private static final String FACTIONS = "-factions";

    private final Pages pages;
    private final MapFileCache mapFiles;
    private final MapSettings settings;
    private final PictureRegister register;
    private final CloseUpMaps closeUps;
    private final boolean hasFactions;
    private final List<Picture> start;
    private final List<Picture> presentFronts;
    private final Supplier<Set<Picture>> withoutPng;
    private final Map<Step, List<Picture>> steps = new LinkedHashMap<>();

    /**
     * Lists and names the maps for the public pages.
     *
     * @param hosted whether posts embed pictures from the archive, which must then keep every PNG
     */
    public MapCatalogue(Pages pages, MapFileCache mapFiles, MapSettings settings, boolean hosted) {
        this.pages = pages;
        this.mapFiles = mapFiles;
        this.settings = settings;
        register = new PictureRegister(pages, mapFiles, settings);
        closeUps = new CloseUpMaps(register);
        List<Player> players = pages.chronicle().info().roster().players();
        long distinct = players.stream().map(Player::faction).distinct().count();
        hasFactions = distinct > 1 && distinct < players.size();
        StampedScene first = StampedScene.of(pages.chronicle().start().scene());
        List<Picture> views = views("start", Message.of("publish.map.start"), first);
        List<Picture> byFaction = factions("start", first);
        start = together(views, byFaction, List.of());
        Scene shown = first.scene();
        for (ClosedStep step : pages.chronicle().steps()) {
            String name = step.step().toString();
            StampedScene now = StampedScene.after(step);
            if (!SceneComparison.sameHoldings(now.scene(), shown)) {
                byFaction = factions(name, now);
            }
            if (!SceneComparison.same(now.scene(), shown)) {
                shown = now.scene();
                views = views(name, after(step), now);
            }
            steps.put(step.step(), together(views, byFaction, eventMaps(name, step)));
        }
        presentFronts = together(presentFronts(), List.of(), List.of());
        withoutPng = new Lazy<>(() -> hosted
                ? Set.of()
                : ArchiveBudget.withoutPng(
                        all(), () -> mapFiles.svg(start.get(0)).length(), mapFiles.pngLimit()));
    }

    /** The maps of the position before the first step. */
    public List<Picture> start() {
        return start;
    }

    /**
     * Returns a closed step's maps: the position, the orders, and then any others. A step that changed nothing shows
     * the position map of an earlier step.
     */
    public List<Picture> of(Step step) {
        return steps.getOrDefault(step, List.of()).stream().map(this::archived).toList();
    }

    /** The maps of the last reported step before this one, or else those of the start. */
    public List<Picture> before(ClosedStep step) {
        return pages.reportedBefore(step).map(earlier -> of(earlier.step())).orElse(start);
    }

    /** The maps of the position as it stands now. */
    public List<Picture> latest() {
        List<ClosedStep> closed = pages.chronicle().steps();
        List<Picture> maps =
                closed.isEmpty() ? start : of(closed.get(closed.size() - 1).step());
        return Stream.concat(
                        maps.stream().filter(map -> map.kind() != Kind.ORDERS && !map.showsAFront()),
                        presentFronts.stream())
                .toList();
    }

    /** The path in the archive of the campaign's animation, if one is wanted. */
    public Optional<String> animation() {
        return settings.gif() && !start.isEmpty() ? Optional.of(ANIMATION) : Optional.empty();
    }

    /** The maps of the position and the orders in one player's view of a step. Their paths begin with the name. */
    public List<Picture> privateMaps(String name, ClosedStep step) {
        Picture position = position(name, after(step), StampedScene.after(step));
        return together(List.of(position), List.of(), orders(name, step));
    }

    /** Returns a draft's maps, titled as drafts. To keep a preview fast, they have no PNG unless that is the only format. */
    public List<Picture> draft(ClosedStep step) {
        Opening opening = step.opening();
        Message title = Message.of("publish.map.draft").with("step", opening.title());
        Opening marked = opening.asking(title, opening.notices(), opening.waiting(), opening.commitment());
        // The draft's own stamp changes with the time of day, so the stamp is computed from its scenes instead.
        Stamp scenes = Stamp.of(step.outcome().after().scene(), step.outcome().orders());
        ClosedStep draft = new ClosedStep(marked, step.closed(), step.outcome(), step.revision(), scenes.hex());
        return privateMaps("draft", draft).stream()
                .map(Picture::withoutSparePng)
                .toList();
    }

    /** The map of one player's view of a position, if the campaign has maps. */
    public List<Picture> privateMaps(String name, Message when, Scene scene) {
        return together(List.of(position(name, when, StampedScene.of(scene))), List.of(), List.of());
    }

    /** Adds every public map to the archive. */
    public void writeTo(Batch site) {
        List<Picture> all = all();
        all.forEach(picture -> write(site, "site/", start.contains(picture) ? picture : archived(picture)));
        List<Picture> frames =
                all.stream().filter(map -> map.kind() == Kind.POSITION).toList();
        animation().ifPresent(path -> mapFiles.putGif(site, "site/" + path, frames));
    }

    /** Adds a map's files to the batch. The {@code folder} prefix must be blank or end in a slash. */
    public void write(Batch batch, String folder, Picture picture) {
        if (!picture.svg().isEmpty()) {
            mapFiles.putSvg(batch, folder + picture.svg(), picture);
        }
        if (!picture.png().isEmpty()) {
            mapFiles.putPng(batch, folder + picture.png(), picture);
        }
    }

    /** Chooses the maps to upload to a forum or wiki as PNG files. Of the close-ups of fronts, only the busiest is included. */
    public List<Picture> toAttach(List<Picture> pictures) {
        return pictures.stream()
                .filter(picture -> settings.png() && picture.kind() != Kind.FACTIONS)
                .filter(picture -> FrontMaps.rank(picture) <= 1)
                .toList();
    }

    /**
     * Returns the names of all the maps that a replaced report may have had. The exact list depended on the steps and settings at the time,
     * which the ledger does not keep.
     */
    public List<String> possibleNames(ClosedStep replaced) {
        String name = replaced.step().toString();
        List<String> names = new ArrayList<>(List.of(name));
        if (!replaced.outcome().orders().equals(Scene.EMPTY)) {
            names.add(name + ORDERS);
        }
        if (hasFactions) {
            names.add(name + FACTIONS);
        }
        names.addAll(closeUps.possibleNames(name, replaced));
        return names;
    }

    public MapSettings settings() {
        return settings;
    }

    public MapFileCache mapFiles() {
        return mapFiles;
    }

    private Picture archived(Picture picture) {
        return withoutPng.get().contains(picture) ? picture.withoutSparePng() : picture;
    }

    private List<Picture> all() {
        return Stream.of(List.of(start), steps.values(), List.of(presentFronts))
                .flatMap(Collection::stream)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private Picture position(String name, Message when, StampedScene scene) {
        return register.add(Kind.POSITION, name, when, scene, UnaryOperator.identity());
    }

    /** Returns the map coloured by faction. It shows no forces, so it can be reused until a place changes hands. */
    private List<Picture> factions(String name, StampedScene position) {
        if (!hasFactions) {
            return List.of();
        }
        List<Holding> held = position.scene().holdings().stream()
                .map(SceneComparison::settled)
                .toList();
        StampedScene holdings = position.showing(new Scene(held, List.of(), List.of(), List.of()));
        Message caption = Message.of("publish.map.factions");
        return List.of(register.add(Kind.FACTIONS, name + FACTIONS, caption, holdings, MapRequest::byFaction));
    }

    private List<Picture> views(String name, Message when, StampedScene scene) {
        return Stream.concat(Stream.of(position(name, when, scene)), closeUps.chosen(name, when, scene).stream())
                .toList();
    }

    private List<Picture> eventMaps(String name, ClosedStep step) {
        return step.uneventful()
                ? List.of()
                : Stream.concat(orders(name, step).stream(), closeUps.ofEvents(name, step, steps.size()).stream())
                        .toList();
    }

    private List<Picture> presentFronts() {
        List<ClosedStep> closed = pages.chronicle().steps();
        if (closed.isEmpty()) {
            return List.of();
        }
        ClosedStep last = closed.get(closed.size() - 1);
        return closeUps.presentFronts(last, after(last));
    }

    private List<Picture> orders(String name, ClosedStep step) {
        Scene scene = step.outcome().orders();
        if (scene.equals(Scene.EMPTY)
                || SceneComparison.same(scene, step.outcome().after().scene())
                || SceneComparison.same(scene, pages.before(step).scene())) {
            return List.of();
        }
        Message caption =
                Message.of("publish.map.orders").with("step", step.opening().title());
        StampedScene shown = StampedScene.after(step).showing(scene);
        return List.of(register.add(Kind.ORDERS, name + ORDERS, caption, shown, UnaryOperator.identity()));
    }

    private static Message after(ClosedStep step) {
        return Message.of("publish.after").with("step", step.opening().title());
    }

    /** Sorts the maps by kind, and drops them all if the settings ask for neither SVG nor PNG. */
    private static List<Picture> together(List<Picture> views, List<Picture> byFaction, List<Picture> eventMaps) {
        return Stream.of(views, byFaction, eventMaps)
                .flatMap(List::stream)
                .filter(map -> !map.best().isEmpty())
                .sorted(Comparator.comparing(Picture::kind))
                .toList();
    }
}
