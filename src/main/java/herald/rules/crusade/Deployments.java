package herald.rules.crusade;

import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.battle.Role;
import herald.game.order.Rivals;
import herald.game.report.Audience;
import herald.game.report.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Who deploys on which edge (C21). Where both sides attack, the orders and the lots are for their own players' eyes. */
final class Deployments {
    private final Play play;
    private final Map<Party, Sent<Command.Deploy>> wishes = new HashMap<>();

    Deployments(Play play, List<Sent<Command.Deploy>> orders) {
        this.play = play;
        List<Sent<Command.Deploy>> own = new ArrayList<>();
        for (Sent<Command.Deploy> sent : orders) {
            play.unlessHis(sent, sent.command().army(), "C21")
                    .ifPresentOrElse(verdict -> judge(sent, verdict), () -> own.add(sent));
        }
        for (Sent<Command.Deploy> sent : Rivals.settle(
                own,
                one -> Optional.of(one.command().army()),
                play.answers().secondOrder(),
                (one, why) -> judge(one, one.voided("", why)))) {
            wishes.put(sent.command().army(), sent);
            // This verdict stands unless his army turns out to have a game.
            judge(
                    sent,
                    sent.voided(
                            "C21",
                            Say.of("void.no-game")
                                    .with("name", sent.command().army().name())));
        }
    }

    /** Whether some battle at that front may be blind. */
    static boolean mayBeBlind(Front front, State state) {
        return state.leadersOf(front, Role.DEFENDER).stream().anyMatch(front::attacks);
    }

    /** The defender's edge. */
    Edge edge(Front front, Leader attacker, Host defender) {
        Optional<Sent<Command.Deploy>> ofAttacker = Optional.ofNullable(wishes.get(attacker.party()));
        Optional<Sent<Command.Deploy>> ofDefender = Optional.ofNullable(wishes.get(defender.party()));
        String label = "edge " + defender.party().spelt();
        if (!front.attacks(defender)) {
            ofAttacker.ifPresent(sent -> judge(sent, sent.voided("C21", Say.of("void.defender-chooses"))));
            ofDefender.ifPresent(sent -> judge(sent, sent.done()));
            return ofDefender
                    .map(sent -> sent.command().edge())
                    .orElseGet(() -> play.dice().pick(label, List.of(Edge.values())));
        }
        List<Edge> wished = Stream.concat(
                        ofDefender.map(sent -> sent.command().edge()).stream(),
                        ofAttacker.map(sent -> sent.command().edge().opposite()).stream())
                .distinct()
                .toList();
        Edge edge = play.dice()
                .seenBy(Audience.only(attacker.player(), requireNonNull(defender.player())))
                .pick(label, wished.isEmpty() ? List.of(Edge.values()) : wished);
        ofDefender.ifPresent(sent -> judge(sent, granted(sent, edge)));
        ofAttacker.ifPresent(sent -> judge(sent, granted(sent, edge.opposite())));
        return edge;
    }

    private static Verdict granted(Sent<Command.Deploy> sent, Edge edge) {
        return sent.command().edge() == edge ? sent.done() : sent.failed("C21", Say.of("failed.edge-by-lot"));
    }

    private void judge(Sent<Command.Deploy> sent, Verdict verdict) {
        State state = play.state();
        boolean blind = state.find(sent.command().army())
                .filter(Host::isFree)
                .flatMap(host -> state.front(host.place()))
                .filter(front -> mayBeBlind(front, state))
                .isPresent();
        play.verdicts().judge(sent, blind ? verdict.secret() : verdict);
    }
}
