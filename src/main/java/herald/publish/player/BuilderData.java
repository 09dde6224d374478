package herald.publish.player;

import herald.engine.history.Opening;
import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.order.Choice;
import herald.game.table.Column;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.publish.context.PublicContext;
import herald.publish.template.PageData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a player's choices into the data of the order builder, {@code orders.js}. */
public final class BuilderData {
    /**
     * The source of the order builder's map. Both fields are blank in a campaign without maps.
     *
     * @param script the address of a data script that holds the SVG, which the archive's pages share
     * @param svg the map itself, for a page that must be a single file
     */
    public record MapSource(String script, String svg) {
        public static final MapSource NONE = new MapSource("", "");

        boolean exists() {
            return !equals(NONE);
        }
    }

    /**
     * The data passed to the script.
     *
     * @param draftKey the key under which the browser stores the player's unsent orders
     * @param inches on a wargames table, the map positions of the points (0, 0) and (1, 1); otherwise empty
     */
    record Data(String draftKey, MapSource map, List<Stop> stops, List<Point> inches, List<Unit> subjects) {}

    /** A spot on a choice's path. The {@code place} is blank on a wargames table, and {@code at} is null if it is not on the map. */
    record Stop(String place, @Nullable Point at, @Nullable Point inches) {}

    /** A force or place that can be given orders, or the group of general orders whose subject is a player. */
    record Unit(String name, String force, String place, List<Offer> choices) {}

    /** A choice, whose path is a list of indexes into the stops. */
    record Offer(String order, String kind, String decision, List<Integer> path) {}

    private final PublicContext context;
    private final MapSource map;
    private final Map<Spot, Integer> stops = new LinkedHashMap<>();

    BuilderData(PublicContext context, MapSource map) {
        this.context = context;
        this.map = map;
    }

    String json(Opening open, PlayerId player, List<Choice> choices) {
        Value general = Message.of("player.builder.general");
        Map<Value, List<Offer>> offers = new LinkedHashMap<>();
        for (Choice choice : choices) {
            offers.computeIfAbsent(
                            choice.subject() instanceof PlayerId ? general : choice.subject(), any -> new ArrayList<>())
                    .add(offer(choice));
        }
        String draftKey = String.join(
                "/",
                "herald",
                open.campaignId(),
                open.step().toString(),
                open.opened().toString(),
                player.name());
        return PageData.json(new Data(
                draftKey,
                map,
                stops.keySet().stream().map(this::stop).toList(),
                Stream.of(Spot.at(0, 0), Spot.at(1, 1))
                        .flatMap(spot -> locate(spot).stream())
                        .toList(),
                offers.entrySet().stream()
                        .sorted(Comparator.comparing(entry -> !(entry.getKey() instanceof ForceId)))
                        .map(entry -> unit(entry.getKey(), entry.getValue()))
                        .toList()));
    }

    private Offer offer(Choice choice) {
        List<Integer> path = choice.path().stream()
                .map(spot -> stops.computeIfAbsent(spot, any -> stops.size()))
                .toList();
        return new Offer(choice.order(), Column.spell(choice.kind()), Column.spell(choice.decision()), path);
    }

    private Unit unit(Value subject, List<Offer> choices) {
        return new Unit(
                context.plain(subject),
                subject instanceof ForceId force ? force.name() : "",
                subject instanceof PlaceId place ? place.code() : "",
                choices);
    }

    private Stop stop(Spot spot) {
        Point at = locate(spot)
                .map(point -> new Point(Math.rint(point.x()), Math.rint(point.y())))
                .orElse(null);
        return new Stop(spot.place() == null ? "" : spot.place().code(), at, spot.point());
    }

    private Optional<Point> locate(Spot spot) {
        return map.exists() ? context.catalogue().mapFiles().locate(spot) : Optional.empty();
    }
}
