package herald.formula.own;

import herald.formula.effects.StepRun;
import herald.formula.rulebook.OwnOrders;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.Visibility;
import herald.game.table.Common;
import herald.game.text.Message;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Applies the setting {@code Crossing} to the moves that a step's orders have made. */
record CrossingJudge(OwnReferee rules, StepRun run, OwnOrders orders) {
    /** All of a force's moves in the step, combined into one from its start to its end. */
    private record Journey(GameRow force, Datum from, Datum to, List<OwnOrders.OrderedMove> moves) {}

    /** Turns forces back as the setting says, and returns them. */
    Set<GameRow> judge() {
        if (rules.crossing() == OwnSettings.CrossingRule.PASS) {
            return Set.of();
        }
        List<Journey> journeys = journeys();
        Map<List<Datum>, List<Journey>> byRoute =
                journeys.stream().collect(Collectors.groupingBy(journey -> List.of(journey.from(), journey.to())));
        boolean bounce = rules.crossing() == OwnSettings.CrossingRule.BOUNCE;
        Set<GameRow> through = new HashSet<>();
        Map<Journey, GameRow> stopped = new LinkedHashMap<>();
        for (Journey journey : journeys) {
            byRoute.getOrDefault(List.of(journey.to(), journey.from()), List.of()).stream()
                    .map(Journey::force)
                    .filter(other -> (bounce || through.contains(other))
                            && rules.hostility().between(journey.force(), other, run.evaluation()))
                    .findFirst()
                    .ifPresentOrElse(other -> stopped.put(journey, other), () -> through.add(journey.force()));
        }
        stopped.forEach((journey, other) -> turnBack(journey, other, bounce));
        return stopped.keySet().stream().map(Journey::force).collect(Collectors.toSet());
    }

    /** The journeys in the order in which they began. */
    private List<Journey> journeys() {
        Map<GameRow, List<OwnOrders.OrderedMove>> byForce = new LinkedHashMap<>();
        orders.moves()
                .forEach(move -> byForce.computeIfAbsent(move.move().force(), any -> new ArrayList<>())
                        .add(move));
        return byForce.entrySet().stream()
                .filter(entry -> run.state().has(entry.getKey()))
                .map(entry -> new Journey(
                        entry.getKey(),
                        entry.getValue().get(0).move().from(),
                        run.state().get(entry.getKey(), Common.PLACE),
                        entry.getValue()))
                .filter(journey -> !journey.from().equals(journey.to()))
                .toList();
    }

    private void turnBack(Journey journey, GameRow other, boolean bounce) {
        Visibility visibility = run.evaluation().visibility();
        GameColumn place = journey.force().table().column(Common.PLACE);
        Message why = Message.of(bounce ? "own.crossing.bounced" : "own.crossing.stopped")
                .with("other", visibility.ofChange(other, place).everyone() ? other.describe() : Words.NONE)
                .with("place", journey.from().describe());
        run.state().set(journey.force(), place, journey.from());
        run.log()
                .retract(journey.moves().stream()
                        .map(OwnOrders.OrderedMove::move)
                        .toList());
        journey.moves().forEach(move -> orders.fail(move.sent(), why));
    }
}
