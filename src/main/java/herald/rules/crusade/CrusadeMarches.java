package herald.rules.crusade;

import static herald.kit.IllegalOrder.require;
import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.Sent;
import herald.game.board.Board;
import herald.game.scene.Arrow;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Value;
import herald.kit.IllegalOrder;
import herald.rules.crusade.CrusadeOrder.Move;
import java.util.ArrayList;
import java.util.List;

/** Carries out the leaders' moves (C6 to C8). */
record CrusadeMarches(CrusadeContext context) {
    /**
     * Checks a move against the position at the start of the step. The move of a leader who has yet to be hired or ransomed is skipped
     * here, and is checked when it is carried out.
     */
    void checkFromTheStart(Sent<Move> sent) {
        if (context.state().find(sent.command().leader()).filter(Leader::isFree).isPresent()) {
            way(sent);
        }
    }

    void move(Sent<Move> sent) {
        List<PlaceId> way = way(sent);
        Leader leader = context.state().leader(sent.command().leader());
        if (way.size() > 1 && new Fronts(context.state()).pins(leader)) {
            context.log().draw(arrow(sent, way).failing());
            context.state().requireUnlocked(leader.place());
            Message why = MESSAGES.of("void.pinned").with("leader", leader.id());
            throw new IllegalOrder("C7", why.with("place", leader.place()));
        }
        if (way.size() > 1) {
            march(sent, leader, way);
        }
    }

    /**
     * Lists the places on the leader's way, beginning with his own. A place that the order left out is filled in if
     * only one fits.
     */
    private List<PlaceId> way(Sent<Move> sent) {
        Force leader = context.own(sent, ForceRef.of(sent.command().leader()), "C6");
        Board board = context.setup().board();
        int most = context.number(CrusadeNumber.MOVE);
        List<PlaceId> way = new ArrayList<>(List.of(leader.place()));
        for (PlaceId next : sent.command().path()) {
            PlaceId here = way.get(way.size() - 1);
            if (next.equals(here)) {
                continue;
            }
            if (!board.adjacent(here, next)) {
                List<PlaceId> between = board.neighbours(here).stream()
                        .filter(place -> board.adjacent(place, next))
                        .toList();
                Message why = MESSAGES.of("void.no-route").with("from", here).with("to", next);
                require(
                        between.size() == 1,
                        "C6",
                        why.with("ways", Listing.or(way.size() < most ? between : List.of())));
                way.add(between.get(0));
            }
            way.add(next);
        }
        Message tooFar = MESSAGES.of("void.too-far").with("places", way.size() - 1);
        require(way.size() - 1 <= most, "C6", tooFar.with("most", most));
        way.stream().skip(1).forEach(context.state()::requireUnlocked);
        return way;
    }

    private void march(Sent<Move> sent, Leader leader, List<PlaceId> way) {
        CrusadeState state = context.state();
        int stage = 1;
        while (stage < way.size() - 1 && !halts(state, way.get(stage), leader.player())) {
            stage++;
        }
        PlaceId end = way.get(stage);
        state.arrive(leader, end, way.get(stage - 1));
        Fronts fronts = new Fronts(state);
        fronts.review(leader.place());
        fronts.afterArmiesChange(end);
        context.log().draw(arrow(sent, way.subList(0, stage + 1)));

        boolean enemyCity = state.isEnemyCity(end, leader.player());
        List<Value> foes = new ArrayList<>(state.enemyArmiesAt(end, leader.player()).stream()
                .map(Leader::id)
                .toList());
        state.city(end)
                .filter(city -> enemyCity && !city.troops().isEmpty())
                .ifPresent(city -> foes.add(city.describe()));
        if (!foes.isEmpty()) {
            Message meets = MESSAGES.of(stage < way.size() - 1 ? "done.stopped" : "done.meets");
            context.orders().done(sent, "C7", meets.with("place", end).with("foes", Listing.and(foes)));
        } else if (enemyCity) {
            context.orders().done(sent, "C8", MESSAGES.of("done.enters").with("place", end));
        }
    }

    /** Whether that player's march must stop in the place, because it is an enemy city or holds an enemy army (C7, C8). */
    static boolean halts(CrusadeState state, PlaceId place, PlayerId player) {
        return state.isEnemyCity(place, player)
                || !state.enemyArmiesAt(place, player).isEmpty();
    }

    private static Arrow arrow(Sent<Move> sent, List<PlaceId> way) {
        return Arrow.along(Arrow.Kind.MOVE, way, sent.player(), sent.command().reading());
    }
}
