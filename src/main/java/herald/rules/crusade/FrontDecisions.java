package herald.rules.crusade;

import static java.util.Objects.requireNonNull;

import herald.game.Form;
import herald.game.battle.Role;
import herald.game.order.Choice;
import herald.game.table.Column;
import herald.game.text.PlayerId;
import herald.game.troops.Troops;
import herald.kit.StepOrders;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The decisions that the players at one front make in the step {@code preparation}: who fights (C17), and from which edge (C21).
 *
 * @param outmatched the sides that cannot field an army large enough for a game (C23)
 */
record FrontDecisions(CrusadeState state, Front front, int battles, List<FrontSide> sides, List<FrontSide> outmatched) {
    static FrontDecisions at(Front front, CrusadeState state) {
        int battles = FrontSide.battles(front, state);
        List<FrontSide> sides = Stream.of(Role.values())
                .map(side -> FrontSide.of(front, side, state))
                .toList();
        List<FrontSide> outmatched = sides.stream()
                .filter(side -> state.setup()
                        .tooFewToFight(side.strongest(
                                battles,
                                side.helpers(front, state).stream()
                                        .map(Leader::troops)
                                        .reduce(Troops.NONE, Troops::plus))))
                .toList();
        return new FrontDecisions(state, front, battles, sides, outmatched);
    }

    /** The players who have anything to decide. */
    List<PlayerId> players() {
        return Stream.concat(
                        sides.stream().filter(this::decides).flatMap(side -> side.players().stream()),
                        helpers().map(Leader::player))
                .distinct()
                .toList();
    }

    /** Returns the leaders who are on neither side, but whose gift of troops could make a difference (C22). */
    private Stream<Leader> helpers() {
        return sides.stream()
                .filter(side -> !outmatched.contains(side))
                .flatMap(side -> side.helpers(front, state).stream())
                .distinct();
    }

    /**
     * Whether the player has named a fighter for each battle, if his side has the choice, and an edge for each of his armies that he
     * expects to fight. Only his own orders count, so that the wait reveals nothing about other players' orders.
     */
    boolean areAnsweredBy(PlayerId player, StepOrders<CrusadeOrder> orders) {
        if (front.sideOf(player).isEmpty()) {
            return orders.anyFrom(
                    player,
                    CrusadeOrder.Give.class,
                    gift -> helpers().anyMatch(helper -> helper.ref().equals(gift.giver())));
        }
        FrontSide side = sides.stream()
                .filter(one -> one.players().contains(player))
                .findFirst()
                .orElseThrow();
        Set<ForceRef> named = orders.from(player, CrusadeOrder.Fight.class)
                .flatMap(order -> order.leaders().stream())
                .map(ForceRef::of)
                .collect(Collectors.toSet());
        Set<ForceRef> deployed = orders.from(player, CrusadeOrder.Deploy.class)
                .map(CrusadeOrder.Deploy::army)
                .collect(Collectors.toSet());
        List<Force> fighters = side.armies().stream()
                .filter(army -> !choosesFighters(side) || named.contains(army.ref()))
                .toList();
        boolean lacksAnEdge = choosesEdges(side)
                && fighters.stream().anyMatch(army -> army.belongsTo(player) && !deployed.contains(army.ref()));
        return fighters.size() >= battles && !lacksAnEdge;
    }

    Stream<Choice> choices(PlayerId player) {
        return sides.stream()
                .filter(this::decides)
                .flatMap(side -> side.armies().stream()
                        .filter(army -> army.belongsTo(player))
                        .flatMap(army -> Stream.concat(fighting(side, army).stream(), edges(side, army).stream())));
    }

    Stream<Form.Line> formLines() {
        List<Form.Line> lines = new ArrayList<>();
        for (FrontSide side : sides.stream().filter(this::decides).toList()) {
            for (Force army : side.armies()) {
                if (choosesFighters(side)) {
                    lines.add(line(army, "fights", fighting(side, army)));
                }
                if (choosesEdges(side)) {
                    lines.add(line(army, "deploys", edges(side, army)));
                }
            }
        }
        helpers().forEach(helper -> lines.add(line(helper, "gives", List.of())));
        return lines.stream();
    }

    private Form.Line line(Force army, String verb, List<Choice> choices) {
        return ForceFormLine.of(
                state,
                requireNonNull(army.player()),
                army,
                state.setup().nameOf(army) + " " + verb,
                Choice.orders(choices, army.name()));
    }

    private List<Choice> fighting(FrontSide side, Force army) {
        return choosesFighters(side) ? List.of(choice(army, "fights")) : List.of();
    }

    private List<Choice> edges(FrontSide side, Force army) {
        return choosesEdges(side)
                ? Stream.of(BoardEdge.values())
                        .map(edge -> choice(army, "deploys " + Column.spell(edge)))
                        .toList()
                : List.of();
    }

    private Choice choice(Force army, String words) {
        return Choice.of(army.name(), Choice.Kind.OTHER, state.setup().nameOf(army) + " " + words);
    }

    private boolean decides(FrontSide side) {
        return choosesEdges(side) || (choosesFighters(side) && (outmatched.isEmpty() || choiceMattersWithNoGame(side)));
    }

    private boolean choosesFighters(FrontSide side) {
        return side.able().size() > battles;
    }

    private boolean choosesEdges(FrontSide side) {
        return outmatched.isEmpty() && (side.side() == Role.DEFENDER || EdgeSelection.mayBeBlind(front, state));
    }

    /**
     * Whether a side must choose its fighter although no game will be played. The stronger side's choice still decides
     * which player gets the prisoner, or whether too weak a leader is sent.
     */
    private boolean choiceMattersWithNoGame(FrontSide side) {
        return !outmatched.contains(side)
                && (side.players().size() > 1
                        || side.able().stream().map(Leader::troops).anyMatch(state.setup()::tooFewToFight));
    }
}
