package herald.rules.dayofbattle;

import static herald.kit.IllegalOrder.require;
import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;
import static herald.rules.dayofbattle.DayOfBattleNumber.KEEP_AWAY;
import static herald.rules.dayofbattle.ForceDescriptions.point;

import herald.game.Sent;
import herald.game.board.Point;
import herald.game.board.Terrain;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.report.Verdict;
import herald.game.scene.Arrow;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.kit.IllegalOrder;
import herald.rules.dayofbattle.DayOfBattleContext.Mark;
import java.util.List;
import java.util.Optional;

/** Carries out a move or a charge, which must keep away from the enemy (B3) and may cross a sand hill (B10). */
record Moves(DayOfBattleContext context, Sent<?> sent, DayOfBattleOrder.Movement order) {
    /** Skirmishers on foot move at most this many degrees away from straight ahead. */
    private static final int SIDEWAYS = 90;

    /** The path and final facing of an ordered movement. The movement is a charge if it has targets. */
    private record Attempt(BattleUnit unit, MovePath path, double facing, List<ForceId> targets) {
        GroundArea.Track track() {
            return unit.ground().along(path, facing);
        }

        Message distance() {
            double move = unit.profile().move();
            double moves = move > 0 ? GroundArea.measured(path.length() / move) : 0;
            return MESSAGES.of("distance").with("inches", path.length()).with("moves", moves);
        }
    }

    Verdict obey() {
        return go(legalAttempt());
    }

    /** Throws {@link IllegalOrder} if the order is illegal, and changes nothing. */
    void check() {
        legalAttempt();
    }

    private Attempt legalAttempt() {
        BattleUnit unit = context.state().get(order.force());
        boolean reacting = order instanceof DayOfBattleOrder.Charge charge
                && context.isChargedBy(
                        unit, context.state().withHost(charge.targets().get(0)).id());
        context.requireFreeToAct(unit, reacting);
        require(unit.kind() != UnitKind.ARTILLERY, "B11", unit.message("void.fixed"));
        host().ifPresent(host -> {
            require(unit.isCharacter() && !host.isCharacter(), "", unit.message("void.cannot-join"));
            require(host.onTable(), "", host.message("void.off-table"));
        });
        Attempt attempt = attempt(unit);
        requireClearPath(attempt);
        return attempt;
    }

    /** Returns the unit that a leader or hero is ordered to join, if that is the order. */
    private Optional<BattleUnit> host() {
        return order instanceof DayOfBattleOrder.Join join
                ? Optional.of(context.state().get(join.host()))
                : Optional.empty();
    }

    private Attempt attempt(BattleUnit unit) {
        Point start = unit.centre();
        if (order instanceof DayOfBattleOrder.Move move) {
            double facing = move.facing().orElse(unit.facing());
            return new Attempt(unit, MovePath.from(start, move.stages()), facing, List.of());
        }
        // A charge at an attached leader counts as a charge at his unit.
        List<ForceId> targets = order.targets().stream()
                .map(id -> context.state().withHost(id).id())
                .toList();
        BattleUnit goal = host().orElseGet(() -> context.state().get(targets.get(0)));
        Point contact = unit.ground().contactWith(goal.ground());
        return new Attempt(unit, MovePath.from(start, List.of(contact)), unit.facing(), targets);
    }

    private void requireClearPath(Attempt attempt) {
        BattleUnit unit = attempt.unit();
        Point table = context.setup().size();
        Message beyond =
                MESSAGES.of("void.beyond-table").with("width", table.x()).with("depth", table.y());
        for (MovePath.Leg leg : attempt.path().legs()) {
            require(context.setup().holds(leg.to()), "", beyond.with("at", point(leg.to())));
            if (unit.kind() == UnitKind.SKIRMISHERS && GroundArea.measured(leg.length()) > 0) {
                double angle = unit.ground().angleOf(leg.from(), leg.to());
                require(angle <= SIDEWAYS, "B3", MESSAGES.of("void.backwards").with("angle", angle));
            }
        }
        obstacle(attempt).ifPresent(gap -> {
            boolean through = !attempt.targets().isEmpty()
                    && attempt.track().crosses(gap.enemy().ground());
            throw new IllegalOrder(
                    "B3",
                    gap.message(through ? "void.through" : "void.too-close").with("limit", context.number(KEEP_AWAY)));
        });
    }

    private Optional<DayOfBattleState.Gap> obstacle(Attempt attempt) {
        return context.state().inTheWay(attempt.unit(), attempt.path(), attempt.facing(), attempt.targets());
    }

    private Verdict go(Attempt planned) {
        boolean charging = !planned.targets().isEmpty();
        BattleUnit unit = charging ? context.reveal(planned.unit()) : planned.unit();
        Attempt attempt = new Attempt(unit, planned.path(), planned.facing(), planned.targets());
        // An enemy that the charge names but never comes near is not charged.
        attempt.targets().stream()
                .filter(target ->
                        attempt.track().distanceTo(context.state().get(target).ground()) <= context.number(KEEP_AWAY))
                .forEach(target -> context.charged(target, unit));
        boolean hurried = charging || attempt.path().length() > unit.profile().move();
        Optional<DayOfBattleSetup.Feature> hill = context.setup().all(Terrain.SAND_HILL).stream()
                .filter(feature -> hurried && attempt.track().crosses(feature.ground()))
                .findFirst();
        Message message = MESSAGES.of(charging ? "done.charge" : "done.move").with("distance", attempt.distance());
        if (hill.isPresent()) {
            int roll = context.roll("terrain", unit);
            int needed = unit.profile().armour() + 1;
            Message crossing = MESSAGES.of("sand")
                    .with("hill", hill.get().id())
                    .with("roll", roll)
                    .with("needed", needed);
            if (roll < needed) {
                return failCrossing(attempt, crossing);
            }
            message = message.with("sand", crossing);
        }
        arrive(attempt, false);
        if (charging) {
            message = message.with(
                    "where", ForceDescriptions.where(context.state().get(unit.id())));
        }

        boolean onlyTurned = attempt.path().length() == 0 && !charging;
        return onlyTurned ? sent.done() : sent.done(hill.isPresent() ? "B10" : "", message);
    }

    private Verdict failCrossing(Attempt attempt, Message crossing) {
        BattleUnit unit = attempt.unit();
        BattleUnit disordered = unit.condition() == Condition.GOOD ? unit.in(Condition.DISORDERED) : unit;
        Attempt half = new Attempt(disordered, attempt.path().firstHalf(), attempt.facing(), attempt.targets());
        // The turn on arrival was checked only at the end of the path, and there may be no room for it halfway.
        arrive(
                obstacle(half).isEmpty() ? half : new Attempt(disordered, half.path(), unit.facing(), half.targets()),
                true);
        Message failed = MESSAGES.of("failed.sand")
                .with("sand", crossing)
                .with("distance", half.distance())
                .with("ordered", attempt.path().length());
        return sent.failed("B10", failed.with("at", point(half.path().end())));
    }

    private void arrive(Attempt attempt, boolean fellShort) {
        DayOfBattleState state = context.state();
        BattleUnit unit = attempt.unit();
        GroundArea.Track track = attempt.track();
        state.unattachedOnTable()
                .filter(other -> !other.id().equals(unit.id()))
                .forEach(other -> pass(unit, track, other));
        ForceId joined = fellShort ? null : host().map(BattleUnit::id).orElse(null);
        state.move(unit.attached(joined), attempt.path().end(), attempt.facing());
        context.mark(unit, Mark.ACTED);
        if (!attempt.targets().isEmpty()) {
            ArtilleryLoss.noteCharge(context, state.get(unit.id()));
        }
        // A leader's path to or from a hidden unit would point to it, so only the unit's owner sees the arrow.
        BattleUnit seenAs = state.isHidden(unit) ? unit : host().orElse(unit);
        context.passages()
                .add(new DayOfBattleContext.Passage(state.isHidden(seenAs) ? seenAs.concealed() : unit, track));
        Arrow.Kind kind = attempt.targets().isEmpty() ? Arrow.Kind.MOVE : Arrow.Kind.CHARGE;
        context.draw(kind, attempt.path(), seenAs, order.reading(), fellShort);
    }

    /** Notes that the mover passes through another unit (B9), or close to a hidden enemy (B16). */
    private void pass(BattleUnit mover, GroundArea.Track track, BattleUnit other) {
        if (!mover.kind().skirmishes() && !mover.isCharacter() && track.crosses(other.ground())) {
            context.mark(other, Mark.PASSED_THROUGH);
        }
        if (other.hidden() && !other.player().equals(mover.player())) {
            double inches = track.distanceTo(other.ground());
            if (inches <= context.number(KEEP_AWAY)) {
                Message near = mover.message("event.near-hidden").with("hidden", other.id());
                Audience audience =
                        context.state().isHidden(mover) ? Audience.MODERATOR : Audience.only(other.player());
                context.report(Event.of("B16", near.with("inches", inches)).seenBy(audience));
            }
        }
    }
}
