package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.battle.Role;
import herald.game.report.Audience;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.kit.StepOrders;
import herald.rules.crusade.CrusadeOrder.Deploy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Settles who deploys on which edge (C21). Where both sides attack, the orders and the lots are secret. */
final class EdgeSelection {
    private final CrusadeContext context;
    private final Map<ForceRef, Sent<Deploy>> requests = new HashMap<>();
    private final List<PlaceId> blindFronts;

    /**
     * Takes the orders for edges. Call this before any gift is carried out, since a gift may leave a leader without his
     * army.
     */
    EdgeSelection(CrusadeContext context) {
        this.context = context;
        this.blindFronts = context.state().fronts().stream()
                .filter(front -> mayBeBlind(front, context.state()))
                .map(Front::place)
                .toList();
        StepOrders<CrusadeOrder> orders = context.orders();
        List<Sent<Deploy>> own = orders.take(Deploy.class, sent -> {
            if (mayBeBlind(sent.command().army())) {
                orders.keepSecret(sent);
            }
            context.ownUnlocked(sent, sent.command().army(), "C21");
        });
        for (Sent<Deploy> sent : orders.onePer(Deploy::army, own, "")) {
            ForceRef army = sent.command().army();
            requests.put(army, sent);
            // This verdict is provisional, and is replaced if the army is paired for a battle.
            Message noGame = MESSAGES.of("void.no-game").with("name", army.name());
            boolean atFront =
                    context.state().front(context.state().force(army).place()).isPresent();
            orders.judge(sent, atFront ? sent.failed("C21", noGame) : sent.voided("C21", noGame));
        }
    }

    /** Whether some battle at that front may have a blind deployment, which happens when both sides attack. */
    static boolean mayBeBlind(Front front, CrusadeState state) {
        return FrontSide.of(front, Role.DEFENDER, state).able().stream().anyMatch(front::attacks);
    }

    /** Settles the defender's edge for one battle, and judges the orders that asked for an edge in it. */
    BoardEdge edge(Front front, Leader attacker, Force defender) {
        Optional<Sent<Deploy>> ofAttacker = Optional.ofNullable(requests.get(attacker.ref()));
        Optional<Sent<Deploy>> ofDefender = Optional.ofNullable(requests.get(defender.ref()));
        String label = "edge " + defender.ref().spelt();
        if (!front.attacks(defender)) {
            Message why = MESSAGES.of("void.defender-chooses");
            boolean hadAChance = blindFronts.contains(front.place());
            ofAttacker.ifPresent(sent ->
                    context.orders().judge(sent, hadAChance ? sent.failed("C21", why) : sent.voided("C21", why)));
            ofDefender.ifPresent(sent -> context.orders().done(sent));
            return ofDefender
                    .map(sent -> sent.command().edge())
                    .orElseGet(() -> context.dice().pick(label, List.of(BoardEdge.values())));
        }
        List<BoardEdge> requested = Stream.concat(
                        ofDefender.map(sent -> sent.command().edge()).stream(),
                        ofAttacker.map(sent -> sent.command().edge().opposite()).stream())
                .distinct()
                .toList();
        BoardEdge edge = context.dice()
                .seenBy(Audience.only(attacker.player(), requireNonNull(defender.player())))
                .pick(label, requested.isEmpty() ? List.of(BoardEdge.values()) : requested);
        ofDefender.ifPresent(sent -> judge(sent, edge));
        ofAttacker.ifPresent(sent -> judge(sent, edge.opposite()));
        return edge;
    }

    private boolean mayBeBlind(ForceRef army) {
        return context.state()
                .find(army)
                .filter(force -> force.isFree() && blindFronts.contains(force.place()))
                .isPresent();
    }

    private void judge(Sent<Deploy> sent, BoardEdge given) {
        Message byLot = MESSAGES.of("failed.edge-by-lot");
        context.orders().judge(sent, sent.command().edge() == given ? sent.done() : sent.failed("C21", byLot));
    }
}
