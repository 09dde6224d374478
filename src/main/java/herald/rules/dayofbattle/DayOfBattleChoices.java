package herald.rules.dayofbattle;

import herald.game.Sent;
import herald.game.Step;
import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.board.Terrain;
import herald.game.order.Choice;
import herald.game.order.Order;
import herald.game.report.Audience;
import herald.game.table.Location;
import herald.game.text.ForceId;
import herald.game.text.PlayerId;
import herald.kit.IllegalOrder;
import herald.rules.dayofbattle.DayOfBattleOrder.Charge;
import herald.rules.dayofbattle.DayOfBattleOrder.Concede;
import herald.rules.dayofbattle.DayOfBattleOrder.Fire;
import herald.rules.dayofbattle.DayOfBattleOrder.Hand;
import herald.rules.dayofbattle.DayOfBattleOrder.Join;
import herald.rules.dayofbattle.DayOfBattleOrder.Move;
import herald.rules.dayofbattle.DayOfBattleOrder.Rally;
import herald.rules.dayofbattle.DayOfBattleOrder.Regroup;
import herald.rules.dayofbattle.DayOfBattleOrder.Replenish;
import herald.rules.dayofbattle.DayOfBattleOrder.Simple;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Lists a player's legal orders by trying each order under the rules. A force has unlimited possible moves, so the list
 * offers only one normal move straight ahead.
 *
 * @param known the state without the enemy's hidden units, so that a missing choice cannot reveal one of them
 */
record DayOfBattleChoices(DayOfBattleState known, Step step, PlayerId player) {
    /** The cards, in groups of equal worth. */
    private static final List<List<String>> CARDS = List.of(
            List.of("2", "3", "4", "5", "6", "7", "8", "9", "10"),
            List.of("J", "Q", "K"),
            List.of("A"),
            List.of("Joker"));

    /**
     * The longest charge that is offered, in normal moves. A longer charge may be legal, but it is seldom wanted and
     * would crowd the list.
     */
    private static final int CHARGE_MOVES = 2;

    private static final int D20 = 20;

    List<Choice> all() {
        List<Choice> choices = new ArrayList<>();
        for (BattleUnit unit : known.awaitingOrders(player)) {
            offer(
                    choices,
                    new Simple(unit.id(), Simple.Verb.HOLD),
                    Choice.Kind.HOLD,
                    unit,
                    unit.isCharacter() ? "holds" : "hold");
            if (unit.onTable()) {
                offerMoves(choices, unit);
                offerAttacks(choices, unit);
            }
            if (unit.isCharacter()) {
                offerCards(choices, unit);
            }
        }
        if (isLegal(new Concede())) {
            choices.add(Choice.of(player, Choice.Kind.DIPLOMACY, "concede"));
        }
        return choices;
    }

    private void offerMoves(List<Choice> choices, BattleUnit unit) {
        ForceId id = unit.id();
        Point ahead = unit.ground().offsetPoint(0, unit.profile().move());
        String move = (unit.isCharacter() ? "moves to " : "move to ") + inches(ahead.x()) + ", " + inches(ahead.y());
        offer(choices, new Move(id, List.of(ahead), Optional.empty()), Choice.Kind.MOVE, unit, move, ahead);
        if (unit.kind() == UnitKind.HORSE_ARCHERS) {
            offer(choices, new Simple(id, Simple.Verb.FLEE), Choice.Kind.RETREAT, unit, "flee");
        }
        if (known.isHidden(unit)) {
            choices.add(Choice.of(id, Choice.Kind.OTHER, "reveal " + id.name()).seenOnlyBy(player));
        }
        for (BattleUnit host : known.of(player)) {
            if (unit.isCharacter()
                    && host.onTable()
                    && !host.isCharacter()
                    && !host.id().equals(unit.attachedTo())) {
                offer(
                        choices,
                        new Join(id, host.id()),
                        Choice.Kind.MOVE,
                        unit,
                        "joins " + host.id().name(),
                        host.centre());
            }
        }
    }

    private void offerAttacks(List<Choice> choices, BattleUnit unit) {
        for (ForceId target : Shooting.targetsInReach(known, unit)) {
            Point at = known.get(target).centre();
            if (unit.kind() != UnitKind.ARTILLERY) {
                offer(
                        choices,
                        new Fire(unit.id(), target, Optional.empty()),
                        Choice.Kind.ATTACK,
                        unit,
                        "shoot at " + target.name(),
                        at);
            } else {
                Fire fire = new Fire(unit.id(), target, Optional.of(D20));
                List<String> shots = IntStream.rangeClosed(1, D20)
                        .mapToObj(number -> "fires at " + target.name() + ", TN " + number)
                        .toList();
                offer(choices, fire, Choice.Kind.ATTACK, unit, shots, at);
            }
        }
        for (BattleUnit enemy : known.enemiesInSight(player)) {
            if (!unit.ground().isWithin(CHARGE_MOVES * unit.profile().move(), enemy.ground())) {
                continue;
            }
            String charge =
                    (unit.isCharacter() ? "charges " : "charge ") + enemy.id().name();
            offer(
                    choices,
                    new Charge(unit.id(), List.of(enemy.id()), false),
                    Choice.Kind.ATTACK,
                    unit,
                    charge,
                    enemy.centre());
        }
    }

    /** Offers each single card, since Herald does not know the player's hand. */
    private void offerCards(List<Choice> choices, BattleUnit leader) {
        for (BattleUnit unit : known.where(one -> one.player().equals(player) && !one.isCharacter())) {
            boolean inOasis = unit.onTable()
                    && known.setup().all(Terrain.OASIS).stream()
                            .anyMatch(oasis -> unit.ground().overlaps(oasis.ground()));
            boolean pooled = unit.kind() == UnitKind.HORSE_ARCHERS
                    && known.totals(player).dispersed() > 0;
            for (List<String> cards : inOasis || pooled ? CARDS : List.<List<String>>of()) {
                Hand hand = OrderNotation.hand(cards.get(0)).found().orElseThrow();
                Function<String, List<String>> words = verb -> cards.stream()
                        .map(card -> verb + unit.id().name() + " with " + card)
                        .toList();
                if (pooled) {
                    offer(
                            choices,
                            new Regroup(leader.id(), unit.id(), new Rally.Anywhere(), hand),
                            Choice.Kind.BUILD,
                            leader,
                            words.apply("regroups "));
                }
                if (inOasis) {
                    offer(
                            choices,
                            new Replenish(leader.id(), unit.id(), hand, Optional.empty()),
                            Choice.Kind.BUILD,
                            leader,
                            words.apply("replenishes "));
                }
            }
        }
    }

    private void offer(
            List<Choice> choices,
            DayOfBattleOrder order,
            Choice.Kind kind,
            BattleUnit unit,
            String words,
            Point... goal) {
        offer(choices, order, kind, unit, List.of(words), goal);
    }

    /**
     * Offers each of the wordings if the order is legal. The wordings are all equally legal, so one check covers them.
     */
    private void offer(
            List<Choice> choices,
            DayOfBattleOrder order,
            Choice.Kind kind,
            BattleUnit unit,
            List<String> wordings,
            Point... goal) {
        if (isLegal(order)) {
            List<Spot> path = goal.length == 0
                    ? List.of()
                    : MovePath.from(unit.centre(), List.of(goal)).spots();
            Audience audience = order.own().stream().map(known::get).anyMatch(known::isHidden)
                    ? Audience.only(player)
                    : Audience.PUBLIC;
            for (String words : wordings) {
                Choice choice = new Choice(unit.id(), kind, path, unit.id().name() + " " + words, audience);
                choices.add(order instanceof Fire ? choice.deciding(Choice.Decision.SHOT) : choice);
            }
        }
    }

    private boolean isLegal(DayOfBattleOrder order) {
        DayOfBattleContext trial = DayOfBattleContext.trial(known, step);
        Sent<DayOfBattleOrder> sent = new Sent<>(0, new Order(player, "", Location.ofFile(""), null), order);
        return IllegalOrder.objection(() -> {
                    if (order instanceof DayOfBattleOrder.Movement movement) {
                        new Moves(trial, sent, movement).check();
                        return;
                    }
                    DayOfBattleOrdersStep.obey(trial, sent);
                    trial.deferred().forEach(deferred -> deferred.play(trial));
                })
                .isEmpty();
    }

    private static String inches(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
