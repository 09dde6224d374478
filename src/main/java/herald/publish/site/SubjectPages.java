package herald.publish.site;

import herald.engine.history.CampaignInfo;
import herald.game.board.Board;
import herald.game.board.Place;
import herald.game.board.Roster;
import herald.game.report.Viewer;
import herald.game.table.Column;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.publish.context.PublicContext;
import herald.publish.output.Stamp;
import herald.publish.page.Block;
import herald.publish.page.ReportFormatter;
import herald.publish.page.Text;
import herald.publish.player.BuilderData;
import herald.publish.player.PlayerPage;
import herald.publish.player.PlayerPages;
import herald.publish.site.SubjectHistories.Episode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a page for each player, place and force, with its current state and its history, five turns to a page. */
final class SubjectPages {
    /** The entries of one step that concern the subject. */
    record StepEntries(ArchiveLink step, List<Block> blocks) {}

    /** The subject as it is now. Only a place has neighbours, and only a player has a {@code player} part. */
    record Present(
            List<Text> facts,
            List<Text> lines,
            List<Text> neighbours,
            List<FigureCharts.Chart> charts,
            @Nullable PlayerPage player) {}

    /**
     * One page of a history. A volume is the page for one range of turns.
     *
     * @param home the address of the subject's main page, which holds the last volume
     * @param present the current state; null except on the main page
     * @param volumes on the main page, all volumes, newest first; on another, the main page and this one
     * @param passages the steps' entries, newest first
     */
    record History(
            String folder,
            Text name,
            String home,
            @Nullable Present present,
            List<ArchiveLink> volumes,
            List<StepEntries> passages) {}

    /** A group of names. Its title is a faction, a region, the player who owns the forces, or empty. */
    record Group(Text title, List<Text> names) {}

    record Index(String folder, List<Group> groups) {}

    private final PublicContext context;
    private final SiteFiles site;
    private final ReportFormatter formatter;
    private final CampaignInfo info;

    private final SubjectHistories histories;
    private final FigureCharts charts;
    private final SceneSummary scene;
    private final PlayerPages players;
    private final Optional<Supplier<String>> map;

    SubjectPages(
            PublicContext context,
            SiteFiles site,
            SubjectHistories histories,
            FigureCharts charts,
            PlayerPages players) {
        this.players = players;
        map = context.catalogue().latest().stream()
                .findFirst()
                .map(latest -> site.data(
                        "map-now",
                        context.catalogue().mapFiles().stamp(latest),
                        () -> context.catalogue().mapFiles().svg(latest)));
        this.context = context;
        this.site = site;
        this.histories = histories;
        this.charts = charts;
        formatter = context.formatter();
        info = context.info();

        scene = new SceneSummary(context.chronicle().latest().scene());
    }

    void write() {
        histories.subjects().forEach(this::write);
        Roster roster = info.roster();
        Board board = info.board();
        index(
                SiteMenu.PLAYERS,
                PlayerId.class,
                id -> new Words(roster.player(id).faction()));
        index(SiteMenu.PLACES, PlaceId.class, id -> new Words(board.place(id).region()));
        index(
                SiteMenu.FORCES,
                ForceId.class,
                id -> histories.owner(id).map(Value.class::cast).orElse(Words.NONE));
    }

    private void write(Subject subject, Value named) {
        NavigableMap<Integer, List<Episode>> volumes = TurnRange.group(histories.of(subject), Episode::step);
        List<ArchiveLink> links = volumes.descendingKeySet().stream()
                .map(first -> new ArchiveLink(
                        formatter.plain(TurnRange.title(first)),
                        first.equals(volumes.lastKey()) ? subject.address() : subject.address(first)))
                .toList();
        List<Episode> latest =
                volumes.isEmpty() ? List.of() : volumes.pollLastEntry().getValue();
        site.page(subject.address(), "history.ftlh", () -> history(subject, named, present(named), links, latest));
        // An earlier volume links only to the latest, so that adding a volume does not change it.
        ArchiveLink home = new ArchiveLink(formatter.narrator().say("site.history.latest"), subject.address());
        volumes.forEach((first, episodes) -> {
            ArchiveLink self = new ArchiveLink(formatter.plain(TurnRange.title(first)), subject.address(first));
            Stamp stamp = context.stamps()
                    .through(episodes.get(episodes.size() - 1).step().step());
            site.page(
                    self.address(),
                    "history.ftlh",
                    stamp,
                    () -> history(subject, named, null, List.of(home, self), episodes));
        });
    }

    private History history(
            Subject subject,
            Value named,
            @Nullable Present present,
            List<ArchiveLink> volumes,
            List<Episode> episodes) {
        List<StepEntries> steps = new ArrayList<>();
        for (Episode episode : episodes) {
            ArchiveLink link = ArchiveLink.to(episode.step(), formatter);
            steps.add(0, new StepEntries(link, formatter.blocks(episode.entries())));
        }
        return new History(subject.folder(), formatter.text(named), subject.address(), present, volumes, steps);
    }

    private Present present(Value named) {
        List<Text> lines = formatter.texts(scene.of(named));
        if (named instanceof PlayerId player) {
            Message faction = Message.of("site.fact.faction")
                    .with("faction", info.roster().player(player).faction());
            Message missed = Message.of("site.fact.missed")
                    .with("turns", context.chronicle().missedTurns(player));
            BuilderData.MapSource source = new BuilderData.MapSource(
                    map.map(address -> "../" + address.get()).orElse(""), "");
            return new Present(
                    facts(faction, missed),
                    lines,
                    List.of(),
                    charts.of(player),
                    players.of(player, Viewer.PUBLIC, source));
        }
        if (named instanceof PlaceId id) {
            Place place = info.board().place(id);

            Message region = Message.of("site.fact.region").with("region", place.region());
            Message aliases =
                    Message.of("site.fact.aliases").with("names", Listing.ofWords(Listing.Joint.OR, aliases(place)));
            List<Text> neighbours = formatter.texts(List.copyOf(info.board().neighbours(id)));
            return new Present(facts(region, aliases), lines, neighbours, List.of(), null);
        }
        Message owner = Message.of("site.fact.owner").with("player", histories.owner((ForceId) named));
        return new Present(facts(owner), lines, List.of(), List.of(), null);
    }

    static List<String> aliases(Place place) {
        return place.allNames().stream()
                .filter(name -> !Spelling.same(name, place.name()))
                .toList();
    }

    private List<Text> facts(Message... facts) {
        return Stream.of(facts)
                .map(formatter::text)
                .filter(fact -> !fact.empty())
                .toList();
    }

    private <T extends Value> void index(SiteMenu page, Class<T> kind, Function<T, Value> groupOf) {
        Comparator<Text> alphabetical = Comparator.comparing(text -> Spelling.key(text.plain()));
        Map<Value, Group> byTitle = new LinkedHashMap<>();
        for (T named : histories.all(kind)) {
            Group group = byTitle.computeIfAbsent(
                    groupOf.apply(named), title -> new Group(formatter.text(title), new ArrayList<>()));
            group.names().add(formatter.text(named));
        }
        List<Group> groups = new ArrayList<>(byTitle.values());
        groups.forEach(group -> group.names().sort(alphabetical));
        groups.sort(Comparator.comparing(
                Group::title, Comparator.comparing(Text::empty).thenComparing(alphabetical)));
        site.page(page.address(), "names.ftlh", () -> new Index(Column.spell(page), groups));
    }
}
