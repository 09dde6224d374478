package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;
import static herald.rules.dayofbattle.DayOfBattleColumns.FACING;
import static herald.rules.dayofbattle.DayOfBattleColumns.X;
import static herald.rules.dayofbattle.DayOfBattleColumns.Y;
import static herald.rules.dayofbattle.ForceDescriptions.point;

import herald.game.Ending;
import herald.game.battle.BattleSheet;
import herald.game.board.Point;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.scene.Arrow;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.ForceId;
import herald.game.text.Link;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Applies a sheet of results to the forces, counts honour (B15), and notes who has won. */
final class ResultRows {
    /** The text in the Report column for a quiet turn. It also marks the results as complete. */
    static final String NOTHING = "nothing happened";

    /** The text in the Report column that marks the results as complete. It is not published. */
    static final String DONE = "done";

    private static final List<Column> ABOUT_A_FORCE = List.of(
            DayOfBattleColumns.FIGURES_LOST,
            DayOfBattleColumns.COMPANIES_FLED,
            DayOfBattleColumns.NEW_STATE,
            X,
            Y,
            FACING);

    private final DayOfBattleContext context;
    private final DayOfBattleState state;
    private final Faults faults;
    private final Names<ForceId> forces;
    private final Set<ForceId> placed = new LinkedHashSet<>();
    private final Set<ForceId> answered = new HashSet<>();
    private Optional<Ending> ending = Optional.empty();

    ResultRows(DayOfBattleContext context) {
        this.context = context;
        state = context.state();
        faults = context.faults();
        forces = state.names();
    }

    void enterAll() {
        // Rows for leaders and heroes are applied first, so that the outcome does not depend on whether a character's
        // row is above or below his unit's.
        context.answers().results().stream()
                .sorted(Comparator.comparing(row -> !changesACharacter(row)))
                .forEach(this::enter);
        placed.stream().map(state::get).filter(this::hasLeftHisUnit).forEach(man -> state.put(man.attached(null)));
    }

    /** Returns whether the force has a row of its own, or is covered by a report that the results are complete. */
    boolean isAnswered(BattleUnit unit) {
        return answered.contains(unit.id());
    }

    Optional<Ending> ending() {
        return ending;
    }

    private boolean changesACharacter(Row row) {
        return ABOUT_A_FORCE.stream().anyMatch(row::has)
                && forces.find(row.text(Common.FORCE))
                        .found()
                        .map(state::get)
                        .filter(BattleUnit::isCharacter)
                        .isPresent();
    }

    private boolean hasLeftHisUnit(BattleUnit man) {
        double limit = context.number(DayOfBattleNumber.RALLY_DISTANCE);
        return man.onTable() && man.attachedTo() != null && man.distanceTo(state.get(man.attachedTo())) > limit;
    }

    private void enter(Row row) {
        Cell name = row.cell(Common.FORCE);
        Cell deeds = row.cell(DayOfBattleColumns.DEED);
        boolean aboutAForce = ABOUT_A_FORCE.stream().anyMatch(row::has);
        // A deed or a report may name a whole side in place of a force.
        Optional<PlayerId> side = aboutAForce || forces.lookUp(name.text()).isPresent()
                ? Optional.empty()
                : state.setup().roster().names().lookUp(name.text());
        Optional<BattleUnit> unit = name.filled()
                .filter(cell -> side.isEmpty())
                .flatMap(cell -> faults.take(cell.at(), forces.find(cell.text())))
                .map(state::get);
        if (name.isBlank() && (aboutAForce || !deeds.isBlank())) {
            faults.add(name.at(), MESSAGES.of("fault.no-force"));
        }
        Audience audience = unit.map(state::audience).orElse(Audience.PUBLIC);
        side.ifPresent(player -> honour(player, player, deeds, audience));
        unit.ifPresent(one -> {
            change(one.id(), row);
            honour(one.player(), one.id(), deeds, audience);
            answered.add(one.id());
        });
        String report = row.text(DayOfBattleColumns.REPORT);
        boolean done = Spelling.same(report, DONE) || Spelling.same(report, "pass");
        boolean nothing = Spelling.same(report, NOTHING);
        if (unit.isEmpty() && (done || nothing)) {
            side.map(state::of).orElseGet(state::all).forEach(one -> answered.add(one.id()));
        }
        if (row.has(DayOfBattleColumns.REPORT) && !done) {
            Message message = nothing
                    ? MESSAGES.of("event.nothing")
                    : MESSAGES.of("event.report").with("report", Link.orWords(report));
            context.report(Event.of("", message.with("force", unit.map(BattleUnit::id)))
                    .seenBy(audience));
        }
        row.cell(DayOfBattleColumns.WINNER).filled().ifPresent(this::decide);
    }

    private void change(ForceId id, Row row) {
        Strength had = state.get(id).strength();
        int killed = row.cell(DayOfBattleColumns.FIGURES_LOST).whole(0, had.standing(), faults);
        int fled = row.cell(DayOfBattleColumns.COMPANIES_FLED).whole(0, had.companies(), faults);
        Cell newState = row.cell(DayOfBattleColumns.NEW_STATE);
        Condition condition = newState.isBlank() ? null : newState.choice(Condition.class, faults);
        if (killed > 0) {
            kill(state.get(id), killed);
        }
        boolean sweptAway = condition == Condition.SWEPT_AWAY;
        int companies = state.get(id).companies();
        int leaving = sweptAway ? companies : Math.min(fled, companies);
        if (companies > 0 && Stream.of(X, Y, FACING).anyMatch(row::has)) {
            place(state.get(id), row, leaving == companies);
        }
        if (leaving > 0 && state.get(id).condition() != Condition.SWEPT_AWAY) {
            if (leaving == companies) {
                // A leader or hero whose own row places him on the table stays there when his unit leaves.
                state.charactersWith(state.get(id)).stream()
                        .filter(man -> man.onTable() && placed.contains(man.id()))
                        .forEach(man -> state.put(man.attached(null)));
            }
            new CompanyRemoval(context).leave(state.get(id), leaving);
        }
        BattleUnit left = state.get(id);
        if (sweptAway && !left.isCharacter()) {
            state.put(left.in(Condition.SWEPT_AWAY));
        }
        if (condition != null && left.onTable() && left.condition() != condition) {
            state.put(left.in(condition));
            context.report(left, Event.of("", left.message("event.state").with("state", condition.message())));
        }
    }

    private void kill(BattleUnit unit, int figures) {
        Strength after = unit.strength().losing(figures);
        boolean destroyed = after.companies() == 0;
        Message message = unit.message(destroyed ? "event.destroyed" : "event.losses");
        Event event = Event.of("", message.with("figures", figures).with("strength", after.message()));
        context.report(unit, destroyed ? event.headline() : event);
        state.put(unit.with(after));
        if (destroyed) {
            new CompanyRemoval(context).remove(unit.with(after));
        }
    }

    /** Puts the unit where the row says. A point beyond the edge is a fault, unless the row says that it leaves. */
    private void place(BattleUnit unit, Row row, boolean leaves) {
        if (!unit.onTable() && !(row.has(X) && row.has(Y))) {
            faults.add(row.cell(row.has(X) ? Y : X).at(), unit.message("fault.needs-point"));
            return;
        }
        Point from = Objects.requireNonNullElse(unit.at(), Point.ORIGIN);
        Point to = GroundArea.point(number(row, X, from.x()), number(row, Y, from.y()));
        if (!state.setup().holds(to)) {
            if (!leaves) {
                Cell wrong = row.cell(state.setup().holds(new Point(to.x(), 0)) ? Y : X);
                faults.add(wrong.at(), unit.message("fault.left-table").with("at", point(to)));
            }
            return;
        }
        if (unit.kind() == UnitKind.ARTILLERY && unit.onTable() && !leaves && !to.equals(from)) {
            faults.add(
                    row.cell(to.x() == from.x() ? Y : X).at(),
                    unit.message("fault.fixed").with("at", point(from)));
            return;
        }
        double facing = GroundArea.bearing(number(row, FACING, unit.facing()));
        Message message = unit.message("event.placed").with("at", point(to)).with("facing", facing);
        context.report(unit, Event.of("", message));
        if (unit.onTable()) {
            context.draw(Arrow.Kind.MOVE, new MovePath(List.of(from, to)), unit, message, false);
        }
        // A leader or hero whom an earlier row has placed stays there instead of moving with the unit.
        List<BattleUnit> settled = state.charactersWith(unit).stream()
                .filter(man -> placed.contains(man.id()))
                .toList();
        state.move(unit.onTable() ? unit : unit.in(Condition.GOOD).attached(null), to, facing);
        settled.forEach(state::put);
        if (row.has(X) || row.has(Y)) {
            placed.add(unit.id());
        }
    }

    private double number(Row row, Column column, double unchanged) {
        return row.has(column) ? row.cell(column).number(faults) : unchanged;
    }

    private void honour(PlayerId player, Value doer, Cell cell, Audience audience) {
        Names<DayOfBattleSetup.Deed> deeds =
                new Names<>(MESSAGES.of("kind.deed"), state.setup().deeds(), deed -> List.of(deed.name()));
        for (Cell one : cell.list(deeds)) {
            faults.take(one.at(), deeds.find(one.text())).ifPresent(deed -> {
                state.honour(player, deed.points());
                Message message = MESSAGES.of("event.honour").with("doer", doer).with("deed", deed.name());
                context.report(
                        Event.of("B15", message.with("points", deed.points())).seenBy(audience));
            });
        }
    }

    private void decide(Cell winner) {
        Optional<Ending> named = Spelling.same(winner.text(), BattleSheet.DRAW)
                ? Optional.of(new Ending(state.fighting(), MESSAGES.of("end.draw")))
                : faults.take(winner.at(), state.setup().roster().names().find(winner.text()))
                        .map(player -> new Ending(
                                List.of(player), MESSAGES.of("end.won").with("winner", player)));
        named.stream()
                .flatMap(end -> end.winners().stream())
                .filter(player -> !state.fighting().contains(player))
                .forEach(player ->
                        faults.add(winner.at(), MESSAGES.of("fault.cannot-win").with("player", player)));
        if (named.isPresent() && ending.isPresent() && !ending.equals(named)) {
            faults.add(winner.at(), MESSAGES.of("fault.two-winners"));
        }
        ending = named.isPresent() ? named : ending;
    }
}
