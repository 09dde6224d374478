package herald.rules.dayofbattle;

import static herald.kit.IllegalOrder.require;
import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.Sent;
import herald.game.report.Event;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.kit.IllegalOrder;
import herald.rules.dayofbattle.DayOfBattleContext.Mark;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Fires artillery (B11 to B14), and declares ordinary missile fire, whose dice belong to the core game (B1). */
record Shooting(DayOfBattleContext context, Sent<?> sent, DayOfBattleOrder.Fire order) {
    Verdict obey() {
        BattleUnit unit = context.state().get(order.force());
        BattleUnit target = context.state().withHost(order.target());
        require(unit.onTable(), "", unit.message("void.off-table"));
        require(unit.canShoot(), "B19", unit.message("void.no-missiles"));
        if (unit.kind() == UnitKind.ARTILLERY) {
            require(context.setup().side(unit.player()).artillery(), "B11", unit.message("void.no-artillery"));
            require(order.targetNumber().isPresent(), "B12", unit.message("void.no-target-number"));
            // A visible piece's shot is deferred, because a later row may charge the piece. A hidden piece fires at
            // once, because nobody can charge it until the shot reveals it.
            if (!unit.hidden()) {
                context.deferredShots().add(new DayOfBattleContext.Deferred(sent, () -> firePiece(unit, target)));
                return sent.done();
            }
        }
        context.requireFreeToAct(unit, context.isChargedBy(unit, target.id()));
        requireInReach(unit, target);
        return fire(context.reveal(unit), target);
    }

    /**
     * Fires an artillery piece at the target's position when the order's row was played. A piece that has been charged
     * may fire only at an attacker, at the start or the end of its charge (B14, B18).
     */
    private Verdict firePiece(BattleUnit piece, BattleUnit target) {
        List<BattleUnit> attackers = context.attackers(piece);
        List<ForceId> names = attackers.stream().map(BattleUnit::id).toList();
        require(
                names.isEmpty() || names.contains(target.id()),
                "B14",
                MESSAGES.of("void.only-attacker").with("attackers", Listing.or(names)));
        BattleUnit aim = attackers.stream()
                .filter(attacker -> attacker.id().equals(target.id()))
                .flatMap(attacker -> Stream.of(attacker, context.state().get(attacker.id())))
                .filter(attacker -> attacker.onTable()
                        && outOfReach(context.setup(), piece, attacker).isEmpty())
                .findFirst()
                .orElse(target);
        requireInReach(piece, aim);
        return fire(piece, aim);
    }

    private void requireInReach(BattleUnit unit, BattleUnit target) {
        outOfReach(context.setup(), unit, target).ifPresent(why -> {
            throw new IllegalOrder(rangeRule(unit), why);
        });
    }

    /** Returns the visible enemies that the unit could shoot at. */
    static List<ForceId> targetsInReach(DayOfBattleState state, BattleUnit unit) {
        return state.enemiesInSight(unit.player()).stream()
                .filter(enemy -> unit.canShoot()
                        && (unit.profile().range() == 0
                                || unit.ground().isWithin(unit.profile().range(), enemy.ground()))
                        && outOfReach(state.setup(), unit, enemy).isEmpty())
                .map(BattleUnit::id)
                .toList();
    }

    /** Returns the reason if the target is out of range or, for artillery, out of arc. */
    private static Optional<Message> outOfReach(DayOfBattleSetup setup, BattleUnit unit, BattleUnit target) {
        double inches = unit.distanceTo(target);
        double range = unit.profile().range();
        if (range > 0 && inches > range) {
            Message tooFar = MESSAGES.of("void.out-of-range").with("target", target.id());
            return Optional.of(tooFar.with("inches", inches).with("range", range));
        }
        double angle = unit.kind() == UnitKind.ARTILLERY ? unit.ground().angleTo(target.ground()) : 0;
        double half = setup.numbers().get(DayOfBattleNumber.MISSILE_ARC) / 2;
        Message tooWide = MESSAGES.of("void.out-of-arc").with("target", target.id());
        return angle > half ? Optional.of(tooWide.with("angle", angle).with("half", half)) : Optional.empty();
    }

    private static String rangeRule(BattleUnit unit) {
        return unit.kind() == UnitKind.ARTILLERY ? "B11" : unit.kind() == UnitKind.HORSE_ARCHERS ? "B1" : "";
    }

    private Verdict fire(BattleUnit unit, BattleUnit target) {
        context.mark(unit, Mark.ACTED);
        context.mark(target, Mark.FIRED_ON);
        MovePath line = new MovePath(List.of(unit.centre(), target.centre()));
        double inches = unit.distanceTo(target);
        if (unit.kind() != UnitKind.ARTILLERY) {
            int dice = unit.kind() == UnitKind.HORSE_ARCHERS ? unit.companies() : 0;
            context.draw(Arrow.Kind.FIRE, line, unit, order.reading(), false);
            Message shot = MESSAGES.of("done.shoot").with("inches", inches).with("dice", dice);
            return sent.done(rangeRule(unit), shot);
        }
        int roll = context.roll("fire", unit);
        boolean hit = roll <= order.targetNumber().orElseThrow();
        int strikes = hit ? context.setup().numbers().whole(DayOfBattleNumber.ARTILLERY_STRIKES) : 0;
        context.draw(Arrow.Kind.FIRE, line, unit, order.reading(), !hit);
        DayOfBattleState state = context.state();
        state.put(state.get(unit.id()).with(state.get(unit.id()).turn().afterFiringAt(target.id())));
        BattleUnit struck = state.get(target.id());
        BattleUnit.ThisTurn turn = struck.turn();
        if (struck.onTable()) {
            state.put(struck.with(turn.afterFire(strikes)));
        }
        if (!target.profile().trained() && !turn.underFire()) {
            double modifier = context.number(DayOfBattleNumber.ARTILLERY_MORALE);
            context.report(Event.of("B13", target.message("event.under-fire").with("modifier", modifier)));
        }
        Message fired = MESSAGES.of("done.fire")
                .with("inches", inches)
                .with("roll", roll)
                .with("strikes", strikes);
        return hit ? sent.done("B12", fired) : sent.failed("B12", fired);
    }
}
