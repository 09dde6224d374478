package herald.rules.warlord.sieges;

import static java.util.Objects.requireNonNull;

import herald.game.text.Message;
import herald.game.troops.Troops;
import herald.rules.warlord.play.Given;
import herald.rules.warlord.sieges.SiegeOrders.Assign;
import herald.rules.warlord.sieges.SiegeOrders.Posting;
import herald.rules.warlord.state.Host;
import herald.rules.warlord.state.Muster;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where one side's elements and its warlord stand in an assault (W25). */
record WallPlan(Host host, Map<Wall, Muster> walls, Optional<Wall> warlordAt) {
    /** A defender uses all his troops. An attacker keeps the rest in reserve, unless he has assigned none. */
    static WallPlan of(Host host, List<Given<Assign>> orders, boolean defends, Optional<Wall> led) {
        Map<Wall, Muster> walls = new EnumMap<>(Wall.class);
        Stream.of(Wall.values()).forEach(wall -> walls.put(wall, Muster.NONE));
        Muster left = host.muster();
        for (Given<Assign> order : orders) {
            Troops wanted =
                    order.command().postings().stream().map(Posting::troops).reduce(Troops.NONE, Troops::plus);
            if (order.requires(
                    left.all().contains(wanted),
                    "W25",
                    Message.of("warlord.void.lacks-troops")
                            .with("troops", left.all().told()))) {
                for (Posting posting : order.command().postings()) {
                    Muster posted = left.pick(posting.troops());
                    walls.merge(posting.wall(), posted, Muster::plus);
                    left = left.minus(posted);
                }
            }
        }
        if (defends || left.size() == host.size()) {
            spread(left, walls);
        }
        Wall strongest = Collections.max(
                        walls.entrySet(),
                        Comparator.comparingInt(wall -> wall.getValue().size()))
                .getKey();
        return new WallPlan(host, walls, host.warlord().map(warlord -> led.orElse(strongest)));
    }

    /** Each element goes to the thinnest wall, from the north round by the east. */
    private static void spread(Muster troops, Map<Wall, Muster> walls) {
        for (Muster left = troops; !left.isEmpty(); left = left.minus(left.first(1))) {
            walls.merge(
                    Collections.min(
                                    walls.entrySet(),
                                    Comparator.comparingInt(
                                            wall -> wall.getValue().size()))
                            .getKey(),
                    left.first(1),
                    Muster::plus);
        }
    }

    Muster at(Wall wall) {
        return requireNonNull(walls.get(wall));
    }

    boolean isLedAt(Wall wall) {
        return warlordAt.equals(Optional.of(wall));
    }
}
