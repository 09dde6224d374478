package herald.publish.player;

import herald.engine.history.Chronicle;
import herald.engine.history.ClosedStep;
import herald.engine.history.Lazy;
import herald.engine.history.Opening;
import herald.game.Survey;
import herald.game.board.Spot;
import herald.game.order.Choice;
import herald.game.report.Confided;
import herald.game.report.Entry;
import herald.game.report.Figure;
import herald.game.report.Report;
import herald.game.report.Verdict;
import herald.game.report.Viewer;
import herald.game.scene.Marker;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.publish.context.PublicContext;
import herald.publish.forum.PrivateEntries;
import herald.publish.page.Chapter;
import herald.publish.page.Mentions;
import herald.publish.page.ReportFormatter;
import herald.publish.page.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the {@link PlayerPage}s. Everything on a page is filtered for its viewer. */
public final class PlayerPages {
    private final PublicContext context;
    private final ReportFormatter formatter;
    private final Chronicle chronicle;
    private final Supplier<Map<PlayerId, List<Choice>>> choices;
    private final Supplier<Set<PlayerId>> confidants = new Lazy<>(this::confidants);

    public PlayerPages(PublicContext context, Chronicle chronicle, Supplier<Map<PlayerId, List<Choice>>> choices) {
        this.context = context;
        this.formatter = context.formatter();
        this.chronicle = chronicle;
        this.choices = choices;
    }

    /** Makes a player's page as the viewer may see it. */
    public PlayerPage of(PlayerId player, Viewer viewer, BuilderData.MapSource map) {
        Opening open = chronicle.open();
        List<Marker> forces = viewer.filter(chronicle.latest().scene().markers()).stream()
                .filter(marker -> player.equals(marker.player()))
                .sorted(Comparator.comparing(marker -> marker.force() == null))
                .toList();
        return new PlayerPage(
                formatter.text(player),
                open == null ? null : context.pages().due(open.owedBy(player)),
                open == null ? List.of() : notices(open.notices().seenBy(viewer), player, forces),
                forces.stream().map(this::withPlace).toList(),
                forces.isEmpty() ? standing(player, viewer) : List.of(),
                lastOrders(player, viewer),
                open == null ? null : builder(open, player, viewer, map));
    }

    /** Whether the player's own view of his page contains anything that the public view does not. */
    boolean hasSecrets(PlayerId player) {
        return confidants.get().contains(player)
                || lastTurn(player, Viewer.of(player)).stream()
                        .anyMatch(step -> confidedIn(step.outcome().report().all(Entry.class))
                                .anyMatch(player::equals))
                || confidedIn(choicesOf(player)).anyMatch(player::equals);
    }

    /** Returns the players who know more than the public about the position or the open step. */
    private Set<PlayerId> confidants() {
        Survey now = chronicle.latest();
        Optional<Opening> open = Optional.ofNullable(chronicle.open());
        Stream<PlayerId> told = Stream.<List<? extends Confided>>of(
                        now.records().all(Entry.class),
                        open.map(Opening::notices).orElse(Report.EMPTY).all(Entry.class),
                        now.figures(),
                        now.scene().markers(),
                        now.scene().holdings())
                .flatMap(PlayerPages::confidedIn);
        Stream<PlayerId> asked = open.stream()
                .flatMap(step -> step.waiting().stream())
                .filter(wait -> wait.isHiddenFrom(Viewer.PUBLIC))
                .flatMap(wait -> wait.players().stream());
        return Stream.concat(told, asked).collect(Collectors.toSet());
    }

    private static Stream<PlayerId> confidedIn(List<? extends Confided> items) {
        return items.stream().flatMap(item -> item.audience().players().stream());
    }

    private List<Choice> choicesOf(PlayerId player) {
        return choices.get().getOrDefault(player, List.of());
    }

    private PlayerPage.@Nullable Builder builder(
            Opening open, PlayerId player, Viewer viewer, BuilderData.MapSource map) {
        List<Choice> offered = viewer.filter(choicesOf(player));
        if (!context.info().takesOrders(open.step())
                || (offered.isEmpty() && open.owedBy(player).waiting().isEmpty())) {
            return null;
        }
        return new PlayerPage.Builder(
                new BuilderData(context, map).json(open, player, offered),
                !offered.isEmpty(),
                map.exists(),
                context.campaign().examplesFor(open.step()));
    }

    /** Keeps the notices that name the player or one of his forces, and those that name no player or force, such as the weather. */
    private List<Chapter> notices(Report notices, PlayerId player, List<Marker> forces) {
        Set<Value> his = new HashSet<>(Set.of(player));
        forces.forEach(marker -> Optional.ofNullable(marker.force()).ifPresent(his::add));
        Predicate<Entry> namesHim = entry -> !Collections.disjoint(Mentions.in(entry), his);
        // A section of battles and their shared terms is of no use to a player who is in none of them.
        Report relevant = new Report(notices.sections().stream()
                .filter(section ->
                        !section.hasBattles() || section.entries().stream().anyMatch(namesHim))
                .toList());
        return formatter.chapters(relevant.keeping(
                namesHim.or(entry -> Mentions.in(entry).stream().allMatch(PlaceId.class::isInstance))));
    }

    /** Lists the markers in a player's places, and his figures. Many games have no forces and record strength in these instead. */
    private List<Text> standing(PlayerId player, Viewer viewer) {
        Survey now = chronicle.latest();
        List<Figure> figures = viewer.filter(now.figures()).stream()
                .filter(figure -> figure.player().equals(player))
                .toList();
        Set<Spot> held = viewer.filter(now.scene().holdings()).stream()
                .filter(holding -> holding.players().contains(player))
                .map(holding -> Spot.of(holding.place()))
                .collect(Collectors.toSet());
        Stream<Text> places = viewer.filter(now.scene().markers()).stream()
                .filter(marker -> marker.player() == null && held.contains(marker.at()))
                .map(this::withPlace);
        return Stream.concat(places, new PrivateEntries(player, formatter).figures(figures).stream())
                .toList();
    }

    private Text withPlace(Marker marker) {
        Optional<PlaceId> unnamed = Optional.ofNullable(marker.at().place())
                .filter(place -> !Mentions.in(Stream.of(marker.title())).contains(place));
        return formatter.text(
                Message.of("player.force").with("force", marker.title()).with("place", unnamed));
    }

    private List<PlayerPage.PastOrders> lastOrders(PlayerId player, Viewer viewer) {
        return lastTurn(player, viewer).stream()
                .map(step -> new PlayerPage.PastOrders(
                        formatter.plain(step.opening().title()),
                        step.outcome().silent().contains(player),
                        verdicts(step, player, viewer).stream()
                                .map(formatter::line)
                                .toList()))
                .toList();
    }

    /** Returns the steps in which the player gave orders or sent none, from the last turn that has such a step, latest first. */
    private List<ClosedStep> lastTurn(PlayerId player, Viewer viewer) {
        List<ClosedStep> found = new ArrayList<>();
        for (int i = chronicle.steps().size() - 1; i >= 0; i--) {
            ClosedStep step = chronicle.steps().get(i);
            if (!found.isEmpty() && found.get(0).step().turn() != step.step().turn()) {
                break;
            }
            if (step.outcome().silent().contains(player)
                    || !verdicts(step, player, viewer).isEmpty()) {
                found.add(step);
            }
        }
        return found;
    }

    private static List<Verdict> verdicts(ClosedStep step, PlayerId player, Viewer viewer) {
        return step.outcome().report().seenBy(viewer).all(Verdict.class).stream()
                .filter(verdict -> verdict.player().equals(player))
                .toList();
    }
}
