package herald.rules.warlord.marches;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.MARCHES;

import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.economy.Cession;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Decides who holds a point once forces have come to it (W4). */
public final class PointClaims {
    private PointClaims() {}

    /** Two commanders fight when they meet if they are hostile and both have troops (W37). */
    public static boolean areFoes(WarlordState state, Commander one, Commander other) {
        return one.isForce() && other.isForce() && areHostile(state, one, other);
    }

    /** Enemies are hostile unless both were ordered to come in peace (W13). */
    public static boolean areHostile(WarlordState state, Commander one, Commander other) {
        return state.absences().mayFight(one.player(), other.player())
                && !(one.arrival().manner().isPeaceful()
                        && other.arrival().manner().isPeaceful());
    }

    public static void everywhere(WarlordContext context) {
        context.state().armies().occupiedPoints().forEach(place -> at(context, place));
    }

    /**
     * Ranks the players who reached the point at the same time. The point's holder comes first, and the others draw
     * lots (W38).
     */
    static void drawLots(WarlordContext context, PlaceId place) {
        WarlordState state = context.state();
        List<Commander> present = state.armies().forcesAt(place);
        int lot = present.stream()
                .mapToInt(commander -> commander.arrival().lot())
                .max()
                .orElse(0);
        for (List<Commander> together : present.stream()
                .collect(Collectors.groupingBy(Commander::arrival, TreeMap::new, Collectors.toList()))
                .values()) {
            List<PlayerId> players =
                    together.stream().map(Commander::player).distinct().toList();
            if (players.size() > 1) {
                List<PlayerId> visitors = players.stream()
                        .filter(player -> !state.holding(place).heldBy(player))
                        .toList();
                for (PlayerId player : context.dice().rank("arrival " + place.code(), visitors, PlayerId::name)) {
                    int drawn = ++lot;
                    together.stream()
                            .filter(one -> one.player().equals(player))
                            .forEach(one -> state.put(one.arrived(one.arrival().placed(drawn))));
                }
            }
        }
    }

    public static void at(WarlordContext context, PlaceId place) {
        drawLots(context, place);
        WarlordState state = context.state();
        PlayerId holder = state.holder(place);
        List<Commander> present = state.armies().forcesAt(place);
        boolean disputed = present.stream()
                .anyMatch(one ->
                        present.stream().anyMatch(other -> state.relations().atWar(one.player(), other.player())));
        if (disputed
                || state.isLocked(place)
                || (holder != null
                        && (Threats.occupants(state, place).contains(holder)
                                || state.absences().inDisorder(holder)))) {
            return;
        }
        present.stream()
                .filter(commander ->
                        state.relations().treaties(commander.player(), holder).isEmpty()
                                && !state.isConquered(commander.player()))
                .findFirst()
                .ifPresent(first -> take(context, place, first.player()));
    }

    private static void take(WarlordContext context, PlaceId place, PlayerId taker) {
        PlaceState holding = context.state().holding(place);
        context.lose(place, holding.garrison());
        Cession.handOver(context, place, taker);
        String otherwise = holding.outpost() ? "event.outpost-taken" : "event.taken";
        Message message = MESSAGES.of(context.state().isCity(place) ? "event.occupied" : otherwise)
                .with("player", taker)
                .with("place", place)
                .with("other", Optional.ofNullable(holding.holder()));
        context.log().event(MARCHES, "W4", message);
    }
}
