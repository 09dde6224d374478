package herald.rules.warlord.fleets;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.FLEETS;

import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.rules.warlord.WarlordAccounts.Item;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.setup.CombatCharts.Harm;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Cargo;
import herald.rules.warlord.state.Ship.Repair;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Optional;

/** Damages, sinks or captures a ship, and applies the effects to the troops and commanders aboard (W31). */
final class ShipDamage {
    private ShipDamage() {}

    /**
     * Applies the harm to the ship, and returns the effect for the report. In a storm there is no enemy, so a result of
     * capture only damages the ship.
     */
    static Optional<Message> inflict(WarlordContext context, Ship ship, Harm harm, Optional<Ship> enemy) {
        Optional<Ship> captor = enemy.flatMap(other -> context.state().ships().find(other.name()))
                .filter(other -> harm == Harm.CAPTURED && !other.player().equals(ship.player()));
        String key;
        if (harm == Harm.UNHARMED) {
            return Optional.empty();
        } else if (harm == Harm.SINKS || (harm == Harm.CRIPPLED && ship.damaged())) {
            sink(context, ship);
            key = "harm.sinks";
        } else if (captor.isPresent()) {
            capture(context, ship, captor.get());
            key = "harm.captured";
        } else {
            context.state().put(ship.damaged() ? ship : ship.in(Repair.DAMAGED));
            key = "harm.damaged";
        }
        return Optional.of(MESSAGES.of(key).with("ship", ship.name()));
    }

    private static void sink(WarlordContext context, Ship ship) {
        empty(context, ship).forEach(commander -> CommanderCasualties.kill(context, commander));
        context.state().ships().remove(ship.name());
        context.accounts().enter(ship.player(), Item.SUNK, -1);
        context.accounts().enter(ship.player(), Item.WASTE, -ship.cargo().ep());
    }

    private static void capture(WarlordContext context, Ship ship, Ship captor) {
        empty(context, ship).forEach(commander -> CommanderCasualties.capture(context, commander, captor.player()));
        context.state()
                .put(ship.joining(captor.player(), captor.fleet())
                        .at(captor.place())
                        .in(Repair.PRIZE)
                        .withTactics(captor.tactics())
                        .carrying(Cargo.NONE.withEp(ship.cargo().ep())));
    }

    /**
     * Eliminates the troops aboard, and returns the commanders who share the ship's fate. Their troops on other ships
     * sail on without a leader.
     */
    private static List<ForceId> empty(WarlordContext context, Ship ship) {
        WarlordState state = context.state();
        ShipLoads loads = new ShipLoads(state, ship.fleet());
        TroopMix lost = ship.cargo().unled();
        context.accounts().enter(ship.player(), Item.CASUALTIES, -lost.size());
        for (ForceId commander : ship.cargo().passengers()) {
            context.lose(commander, loads.share(ship, commander));
            lost = lost.plus(loads.share(ship, commander));
        }
        if (!lost.isEmpty()) {
            Message lostAboard =
                    MESSAGES.of("event.lost-aboard").with("ship", ship.name()).with("troops", context.describe(lost));
            context.log().event(FLEETS, "W31", lostAboard);
        }
        List<ForceId> doomed = loads.commandersAboard(ship);
        for (ForceId commander : doomed) {
            for (Ship other : loads.carrying(commander)) {
                if (!other.name().equals(ship.name())) {
                    Ship now = state.ships().get(other.name());
                    TroopMix unled = now.cargo().unled().plus(loads.share(other, commander));
                    state.put(now.carrying(now.cargo().withUnled(unled)));
                }
            }
            state.update(commander, now -> now.leading(TroopMix.NONE));
        }
        return doomed;
    }
}
