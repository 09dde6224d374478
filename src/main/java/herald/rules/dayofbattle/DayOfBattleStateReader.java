package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.board.Point;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.table.UniqueNames;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlayerId;
import herald.kit.RowReader;
import herald.kit.TableMapping;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Forces, and the columns of Players that play changes. */
record DayOfBattleStateReader(DayOfBattleSetup setup, Faults faults) {
    DayOfBattleState read(Tables tables) {
        TableMapping mapping = new TableMapping(tables, setup.board(), setup.roster(), faults);
        Map<PlayerId, DayOfBattleState.Totals> totals = new HashMap<>();
        mapping.forEachPlayer(DayOfBattleColumns.PLAYERS, (player, row) -> totals.put(player, totals(row)));
        Map<ForceId, BattleUnit> units = new LinkedHashMap<>();
        Map<ForceId, RowReader> rows = new LinkedHashMap<>();
        UniqueNames seen = new UniqueNames(faults);
        for (RowReader row : mapping.rows(DayOfBattleColumns.FORCES)) {
            if (seen.add(row.cell(Common.FORCE))) {
                row.player(Common.PLAYER).ifPresent(player -> {
                    BattleUnit unit = unit(row, player);
                    units.put(unit.id(), unit);
                    rows.put(unit.id(), row);
                });
            }
        }
        DayOfBattleState state = new DayOfBattleState(setup, units, totals);
        Names<ForceId> names = state.names();
        rows.forEach((id, row) -> {
            Cell cell = row.cell(DayOfBattleColumns.ATTACHED_TO);
            cell.named(names, faults).ifPresent(host -> state.put(attached(state.get(id), state.get(host), cell)));
        });
        rows.forEach((id, row) -> attachToDispersed(state.get(id), row, state));
        setup.roster().ids().stream()
                .filter(side -> !state.totals(side).conceded())
                .forEach(side -> setup.roster().heirOf(side).ifPresent(heir -> state.handOver(side, heir)));
        return state;
    }

    private DayOfBattleState.Totals totals(RowReader row) {
        int dispersed = row.count(DayOfBattleColumns.DISPERSED);
        int honour = row.cell(DayOfBattleColumns.HONOUR_WON).whole(faults);
        return new DayOfBattleState.Totals(dispersed, honour, row.yes(DayOfBattleColumns.CONCEDED));
    }

    /**
     * Attaches a swept-away leader or hero to his side's first dispersed unit of horse archers, if the set-up does not
     * say which unit he left with (B4).
     */
    private void attachToDispersed(BattleUnit man, RowReader row, DayOfBattleState state) {
        boolean mayBeAway = !row.has(DayOfBattleColumns.AWAY) || row.yes(DayOfBattleColumns.AWAY);
        if (mayBeAway && man.isSweptAwayCharacter() && man.attachedTo() == null) {
            state.of(man.player()).stream()
                    .filter(BattleUnit::isDispersed)
                    .findFirst()
                    .ifPresent(host -> state.put(man.attached(host.id())));
        }
    }

    private BattleUnit attached(BattleUnit man, BattleUnit host, Cell cell) {
        if (!man.isCharacter() || host.isCharacter() || !man.player().equals(host.player())) {
            faults.add(cell.at(), man.message("fault.attachment").with("host", host.id()));
            return man;
        }
        if (man.onTable() && !host.onTable()) {
            return man;
        }
        boolean rides = !man.onTable() && man.condition() != Condition.SWEPT_AWAY && man.companies() > 0;

        BattleUnit placed = rides ? man.placed(host.at(), host.facing()) : man;
        return (rides && host.isDispersed() ? placed.in(Condition.SWEPT_AWAY) : placed).attached(host.id());
    }

    private BattleUnit unit(RowReader row, PlayerId player) {
        ForceId id = row.force(Common.FORCE);
        UnitKind kind = row.choice(DayOfBattleColumns.KIND, UnitKind.class);
        if (kind == UnitKind.ARTILLERY && !setup.side(player).artillery()) {
            Message cause = MESSAGES.of("fault.no-artillery").with("force", id).with("player", player);
            faults.warn(row.cell(DayOfBattleColumns.KIND).at(), cause);
        }
        boolean hasX = row.has(DayOfBattleColumns.X);
        if (hasX != row.has(DayOfBattleColumns.Y)) {
            row.fault(hasX ? DayOfBattleColumns.Y : DayOfBattleColumns.X, Message.of("common.board.half-a-point"));
        }
        Strength strength = strength(row, kind);
        Condition condition = row.choice(DayOfBattleColumns.STATE, Condition.class);
        boolean present =
                hasX && row.has(DayOfBattleColumns.Y) && strength.companies() > 0 && condition != Condition.SWEPT_AWAY;
        TableEdge edge = setup.side(player).edge();
        Cell typedFacing = row.cell(DayOfBattleColumns.FACING);
        double facing = typedFacing.isBlank() && edge != null ? edge.inwards : typedFacing.number(faults);
        return new BattleUnit(
                profile(row, id, player, kind, strength),
                present ? DayOfBattleSetup.centre(row::cell, setup.size(), faults) : null,
                GroundArea.bearing(facing),
                strength,
                condition,
                null,
                hidden(row, id, kind),
                new BattleUnit.ThisTurn(
                        row.yes(DayOfBattleColumns.REGROUPED),
                        row.yes(DayOfBattleColumns.UNDER_FIRE),
                        row.count(DayOfBattleColumns.STRIKES),
                        force(row, DayOfBattleColumns.FIRED_AT),
                        force(row, DayOfBattleColumns.CHARGED_BY)));
    }

    private static @Nullable ForceId force(RowReader row, Column column) {
        return row.has(column) ? row.force(column) : null;
    }

    private BattleUnit.Profile profile(RowReader row, ForceId id, PlayerId player, UnitKind kind, Strength strength) {
        List<Integer> ranks = BattleUnit.ranks(kind, Math.max(1, strength.full()));
        Cell move = row.cell(DayOfBattleColumns.MOVE);
        double range = row.cell(DayOfBattleColumns.RANGE).number(0, DayOfBattleSetup.MOST, faults);
        return new BattleUnit.Profile(
                id,
                player,
                kind,
                DayOfBattleSetup.extent(row::cell, new Point(Collections.max(ranks), ranks.size()), faults),
                row.cell(DayOfBattleColumns.ARMOUR).whole(0, DayOfBattleSetup.MOST, faults),
                move.isBlank() ? kind.usualMove : move.number(0, DayOfBattleSetup.MOST, faults),
                range > 0 ? range : kind.usualRange(),
                row.yes(DayOfBattleColumns.TRAINED),
                row.has(DayOfBattleColumns.TROOP) ? row.text(DayOfBattleColumns.TROOP) : kind.usualTroop);
    }

    private Strength strength(RowReader row, UnitKind kind) {
        int lost = row.cell(DayOfBattleColumns.LOST).whole(faults);
        if (kind.isCharacter()) {
            // A leader or hero is one man, whether the row counts him as a company or not.
            return new Strength(lost > 0 ? 0 : 1, 1, 1, 0, lost, 0);
        }
        int most = switch (kind) {
            case HORSE_ARCHERS -> setup.numbers().whole(DayOfBattleNumber.MOST_HORSE_ARCHERS);
            case ARTILLERY -> 1;
            default -> DayOfBattleSetup.MOST;
        };
        int full = row.cell(DayOfBattleColumns.FULL_STRENGTH).whole(0, most, faults);
        // Horse archers who are off the table are in the pool, unless the row says otherwise.
        int usual = kind == UnitKind.HORSE_ARCHERS && !row.has(DayOfBattleColumns.X) ? 0 : Math.max(1, full);
        Cell typedCompanies = row.cell(DayOfBattleColumns.COMPANIES);
        Cell typedFigures = row.cell(DayOfBattleColumns.FIGURES);
        int companies = typedCompanies.isBlank() ? usual : typedCompanies.whole(0, full > 0 ? full : most, faults);
        int figures = typedFigures.isBlank() ? kind.usualFigures : typedFigures.whole(1, DayOfBattleSetup.MOST, faults);
        int casualties = row.cell(DayOfBattleColumns.CASUALTIES).whole(0, companies * figures, faults);
        return new Strength(
                companies, Math.max(full, companies), figures, casualties, lost, row.count(DayOfBattleColumns.FLED));
    }

    private boolean hidden(RowReader row, ForceId id, UnitKind kind) {
        boolean wanted = row.yes(DayOfBattleColumns.HIDDEN);
        DayOfBattleSetup.Hiding hiding = setup.hiding();
        if (wanted && !hiding.allows(kind)) {
            Message cause = MESSAGES.of("fault.cannot-hide").with("force", id).with("setting", Column.spell(hiding));
            faults.doubt(row.cell(DayOfBattleColumns.HIDDEN).at(), cause);
        }
        return wanted && hiding.allows(kind);
    }
}
