package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.Step;
import herald.game.board.Relations;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.table.UniqueNames;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.kit.RowReader;
import herald.kit.TableMapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a set-up or an exported position, and checks that the position is possible under the rules. */
final class KingdomsStateReader {
    private final KingdomsSetup setup;
    private final TableMapping tables;
    private final Faults faults;
    private final KingdomsState state;

    KingdomsStateReader(KingdomsSetup setup, Tables position, Faults faults) {
        this.setup = setup;
        this.tables = new TableMapping(position, setup.board(), setup.roster(), faults);
        this.faults = faults;
        this.state = new KingdomsState(setup);
    }

    KingdomsState read(Step next) {
        tables.forEachPlayer(KingdomsColumns.PLAYERS, (player, row) -> state.put(kingdom(player, row)));
        tables.forEachPlace(KingdomsColumns.HOLDINGS, (place, row) -> state.put(province(row, place)));
        tables.rows(KingdomsColumns.RELATIONS).forEach(this::relation);
        tables.rows(KingdomsColumns.FALLEN).forEach(row -> state.remove(row.force(Common.FORCE)));
        armies(tables.rows(KingdomsColumns.FORCES), next);
        List<Work> works = new ArrayList<>();
        tables.forEachPlayerAndPlace(
                KingdomsColumns.WORKS,
                (player, place, row) ->
                        works.add(new Work(player, row.choice(KingdomsColumns.WORK, Work.Kind.class), place)));
        state.plan(works);
        new CarriedBattles(state).freeIdleArmies();
        return state;
    }

    private Kingdom kingdom(PlayerId player, RowReader row) {
        int gold = row.cell(KingdomsColumns.GOLD).whole(0, Kingdom.MOST_GOLD, faults);
        List<String> armoury = row.cell(KingdomsColumns.ARMOURY).list().stream()
                .map(Cell::text)
                .toList();
        return new Kingdom(player, gold, armoury, row.yes(KingdomsColumns.OUT));
    }

    private ProvinceState province(RowReader row, PlaceId place) {
        PlayerId owner = row.player(Common.PLAYER).orElse(null);
        Settlement settlement = row.has(KingdomsColumns.SETTLEMENT)
                ? row.choice(KingdomsColumns.SETTLEMENT, Settlement.class)
                : Settlement.NONE;
        if (settlement == Settlement.CAPITAL && owner != null) {
            Message why = MESSAGES.of("fault.two-capitals").with("player", owner);
            state.capital(owner).ifPresent(other -> row.fault(KingdomsColumns.SETTLEMENT, why.with("place", other)));
        }
        PlayerId builder = settlement == Settlement.NONE
                ? null
                : row.player(KingdomsColumns.BUILT_BY).orElse(owner);
        boolean explored = row.yes(KingdomsColumns.EXPLORED);
        return new ProvinceState(place, owner, settlement, builder, explored, row.yes(KingdomsColumns.CONCEDED));
    }

    private void relation(RowReader row) {
        Optional<PlayerId> one = row.player(Common.PLAYER);
        Optional<PlayerId> other = row.player(Common.WITH);
        boolean allied = row.cell(KingdomsColumns.STATUS)
                .choice(KingdomsColumns.STATUS.choices(), faults)
                .equals(Column.spell(Relations.Status.ALLIED));
        if (one.isPresent() && other.isPresent() && state.relations().hostile(one.get(), other.get())) {
            state.put(state.relations().offering(one.get(), other.get()));
            if (allied && state.relations().hostile(one.get(), other.get())) {
                state.put(state.relations().offering(other.get(), one.get()));
            }
        }
    }

    private void armies(List<RowReader> rows, Step next) {
        UniqueNames names = new UniqueNames(faults);
        Map<PlaceId, List<Army>> armiesByPlace = new HashMap<>();
        for (RowReader row : rows) {
            names.add(row.cell(Common.FORCE));
            army(row).ifPresent(army -> {
                state.put(army);
                if (army.retreating() && next.name().equals(Kingdoms.RETREATS)) {
                    return;
                }
                List<Army> present = armiesByPlace.computeIfAbsent(army.place(), any -> new ArrayList<>());
                boolean battle = present.size() == 1
                        && (next.name().equals(Kingdoms.BATTLES)
                                || (army.locked() && present.get(0).locked()))
                        && state.relations().hostile(present.get(0).player(), army.player());
                if (!present.isEmpty() && !battle) {
                    Message why = MESSAGES.of("fault.no-room").with("place", army.place());
                    row.fault(Common.PLACE, why.with("army", present.get(0).id()));
                }
                present.add(army);
            });
        }
    }

    private Optional<Army> army(RowReader row) {
        Optional<Integer> now = Points.in(row.cell(KingdomsColumns.STRENGTH), faults);
        int size = Points.in(row.cell(KingdomsColumns.SIZE), faults)
                .orElseGet(() -> Math.max(
                        now.orElse(0), setup.prices().paidAs(now.orElse(0)).size()));
        int strength = now.orElse(size);
        if (strength < 1 || strength > size) {
            row.fault(
                    now.isPresent() ? KingdomsColumns.STRENGTH : KingdomsColumns.SIZE,
                    MESSAGES.of("fault.strength").with("strength", strength).with("size", size));
        }
        Army.Status unlocked = row.yes(KingdomsColumns.RETREATING) ? Army.Status.RETREATING : Army.Status.READY;
        Army.Activity activity = new Army.Activity(
                row.place(KingdomsColumns.CAME_FROM).orElse(null),
                row.has(KingdomsColumns.SUPPORTS) ? row.force(KingdomsColumns.SUPPORTS) : null,
                row.yes(KingdomsColumns.LISTED_SECOND),
                row.yes(KingdomsColumns.LOCKED) ? Army.Status.LOCKED : unlocked);
        Army.Passes passes = new Army.Passes(
                row.place(KingdomsColumns.OPEN_PASS).orElse(null),
                row.place(KingdomsColumns.PASS).orElse(null));
        Optional<PlaceId> place = row.place(Common.PLACE);

        return row.player(Common.PLAYER)
                .flatMap(player -> place.map(
                        at -> new Army(row.force(Common.FORCE), player, at, size, strength, passes, activity)));
    }
}
