package herald.rules.crusade;

import herald.game.battle.Role;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Works out the two sides of the front in a place, whenever a force arrives, leaves or changes sides (C7, C21, C22). */
record Fronts(CrusadeState state) {
    /**
     * Sorts leaders by their arrival. A set-up does not say who came first, so there the leader with precedence, and
     * then the larger army, counts as earlier.
     */
    private static final Comparator<Leader> EARLIER = Comparator.<Leader, Boolean>comparing(
                    leader -> leader.cameFrom().isPresent())
            .thenComparing(leader -> !leader.fought())
            .thenComparingInt(Leader::arrival)
            .thenComparing(LeaderPrecedence.ORDER)
            .thenComparingInt(leader -> -leader.troops().size());

    void reviewAll() {
        Stream.concat(
                        state.fronts().stream().map(Front::place),
                        state.freeLeaders().stream().map(Leader::place))
                .distinct()
                .forEach(this::review);
    }

    void review(PlaceId place) {
        settle(place, UnaryOperator.identity());
    }

    /** Reviews a place to which an army has come, or in which one has been raised, given away or disbanded. */
    void afterArmiesChange(PlaceId place) {
        settle(place, fresh -> fresh.with(Front.Attacking.ALL_WHO_MOVED));
    }

    /** Reviews each place where that player has a leader or a city. In any new fight there, he attacks. */
    void afterDeclarationBy(PlayerId player) {
        state.forces().stream()
                .filter(force -> force.isFree() && force.belongsTo(player))
                .map(Force::place)
                .distinct()
                .forEach(place ->
                        settle(place, fresh -> fresh.defenders().contains(player) ? withSidesSwapped(fresh) : fresh));
    }

    boolean pins(Leader leader) {
        return state.front(leader.place())
                .flatMap(front -> front.sideOf(leader.player()))
                .isPresent();
    }

    /** Records who attacks in each fight that continues into the next turn. This must be done while it is still known who moved. */
    void keepForNextTurn() {
        reviewAll();
        for (Front front : state.unlockedFronts()) {
            List<Leader> defenders = FrontSide.of(front, Role.DEFENDER, state).able();
            boolean both = !defenders.isEmpty() && defenders.stream().allMatch(front::attacks);
            state.put(front.with(both ? Front.Attacking.BOTH_SIDES : Front.Attacking.ONE_SIDE));
        }
    }

    private void settle(PlaceId place, UnaryOperator<Front> ifFresh) {
        if (state.isLocked(place)) {
            return;
        }
        List<PlayerId> present = present(place);
        Optional<Front> old = state.front(place);
        Optional<Front> firstEnemies = old.flatMap(front -> stillHostile(front, present))
                .or(() -> firstHostile(place, present).map(ifFresh))
                .map(this::withItsCityDefending);
        if (firstEnemies.isEmpty()) {
            state.clearFront(place);
            return;
        }
        Front front = firstEnemies.get();
        Stream<PlayerId> engaged = old.stream()
                .flatMap(one -> Stream.concat(one.attackers().stream(), one.defenders().stream()))
                .filter(present::contains);
        // Leaders with no troops join last, so that they cannot prevent an army from joining a side (C36).
        Stream<PlayerId> followers = inOrderOfArrival(place).map(Leader::player);
        for (PlayerId player : Stream.of(engaged, present.stream(), followers)
                .flatMap(some -> some)
                .distinct()
                .toList()) {
            for (Role side : Role.values()) {
                front = front.sideOf(player).isEmpty() && sidesWith(player, front, side)
                        ? front.joinedBy(player, side)
                        : front;
            }
        }
        state.put(front);
    }

    /** The players who have a garrison or an army in the place, in the order in which they came. */
    private List<PlayerId> present(PlaceId place) {
        Stream<PlayerId> garrison =
                state.city(place).filter(city -> !city.troops().isEmpty()).map(City::player).stream();
        return Stream.concat(
                        garrison,
                        inOrderOfArrival(place).filter(Leader::hasArmy).map(Leader::player))
                .distinct()
                .toList();
    }

    private Stream<Leader> inOrderOfArrival(PlaceId place) {
        return state.leadersAt(place).stream().sorted(EARLIER);
    }

    private Optional<Front> stillHostile(Front front, List<PlayerId> present) {
        return front.attackers().stream()
                .filter(present::contains)
                .flatMap(attacker -> front.defenders().stream()
                        .filter(defender ->
                                present.contains(defender) && state.relations().hostile(attacker, defender))
                        .map(defender ->
                                new Front(front.place(), List.of(attacker), List.of(defender), front.attacking())))
                .findFirst();
    }

    private Optional<Front> firstHostile(PlaceId place, List<PlayerId> present) {
        for (int later = 1; later < present.size(); later++) {
            for (PlayerId earlier : present.subList(0, later)) {
                if (state.relations().hostile(earlier, present.get(later))) {
                    return Optional.of(
                            new Front(place, List.of(present.get(later)), List.of(earlier), Front.Attacking.ONE_SIDE));
                }
            }
        }
        return Optional.empty();
    }

    private Front withItsCityDefending(Front front) {
        Optional<PlayerId> owner = state.owner(front.place());
        if (owner.filter(player -> sidesWith(player, front, Role.ATTACKER)).isPresent()) {
            return withSidesSwapped(front);
        }
        return owner.filter(player -> sidesWith(player, front, Role.DEFENDER)).isPresent()
                ? front.with(Front.Attacking.ONE_SIDE)
                : front;
    }

    private boolean sidesWith(PlayerId player, Front front, Role side) {
        return front.side(side).stream().allMatch(friend -> state.relations().allied(player, friend))
                && front.side(side.other()).stream()
                        .allMatch(foe -> state.relations().hostile(player, foe));
    }

    private static Front withSidesSwapped(Front front) {
        return new Front(
                front.place(),
                /* attackers= */ front.defenders(),
                /* defenders= */ front.attackers(),
                Front.Attacking.ONE_SIDE);
    }
}
