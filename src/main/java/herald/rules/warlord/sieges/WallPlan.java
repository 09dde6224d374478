package herald.rules.warlord.sieges;

import static java.util.Objects.requireNonNull;

import herald.game.Sent;
import herald.game.troops.Troops;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.sieges.SiegeOrders.Assign;
import herald.rules.warlord.sieges.SiegeOrders.Posting;
import herald.rules.warlord.state.BattleSide;
import herald.rules.warlord.state.TroopMix;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where one side's elements and its warlord stand in an assault (W25). */
record WallPlan(BattleSide side, Map<Wall, TroopMix> walls, Optional<Wall> warlordAt) {
    private static final Comparator<Map.Entry<Wall, TroopMix>> BY_STRENGTH =
            Map.Entry.comparingByValue(Comparator.comparingInt(TroopMix::size));

    /**
     * Assigns a side's troops to the walls. A defender's unassigned troops are spread over the walls. An attacker's
     * stay in reserve, unless he has assigned none.
     */
    static WallPlan of(
            WarlordContext context, BattleSide side, List<Sent<Assign>> orders, boolean defends, Optional<Wall> led) {
        Map<Wall, TroopMix> walls = new EnumMap<>(Wall.class);
        Stream.of(Wall.values()).forEach(wall -> walls.put(wall, TroopMix.NONE));
        TroopMix left = side.troopMix();
        for (Sent<Assign> order : orders) {
            Troops wanted =
                    order.command().postings().stream().map(Posting::troops).reduce(Troops.NONE, Troops::plus);
            TroopMix available = left;
            if (context.orders().attempt(order, () -> available.pickAll(wanted, "W25"))) {
                for (Posting posting : order.command().postings()) {
                    TroopMix posted = left.pick(posting.troops());
                    walls.merge(posting.wall(), posted, TroopMix::plus);
                    left = left.minus(posted);
                }
            }
        }
        if (defends || left.size() == side.size()) {
            spread(left, walls);
        }
        Wall strongest = Collections.max(walls.entrySet(), BY_STRENGTH).getKey();
        return new WallPlan(side, walls, side.warlord().map(warlord -> led.orElse(strongest)));
    }

    /**
     * Spreads the troops by adding each element to the weakest wall. Ties are broken in the order north, east, south,
     * west.
     */
    private static void spread(TroopMix troops, Map<Wall, TroopMix> walls) {
        for (TroopMix left = troops; !left.isEmpty(); left = left.minus(left.first(1))) {
            walls.merge(Collections.min(walls.entrySet(), BY_STRENGTH).getKey(), left.first(1), TroopMix::plus);
        }
    }

    TroopMix at(Wall wall) {
        return requireNonNull(walls.get(wall));
    }

    boolean isLedAt(Wall wall) {
        return warlordAt.equals(Optional.of(wall));
    }

    TroopMix losses(WarlordContext context, Wall wall, int elements) {
        return context.expendable(at(wall), elements, side.losesFirst());
    }
}
