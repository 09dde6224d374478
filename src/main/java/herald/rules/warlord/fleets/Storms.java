package herald.rules.warlord.fleets;

import static herald.rules.warlord.Warlord.MESSAGES;
import static herald.rules.warlord.WarlordSections.FLEETS;

import herald.game.report.Event;
import herald.game.scene.Icon;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Value;
import herald.game.text.Words;
import herald.rules.warlord.WarlordContext;
import herald.rules.warlord.setup.CombatCharts.Harm;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rolls a storm for each ship that ends a turn on the high seas (W33). */
final class Storms {
    private Storms() {}

    static void roll(WarlordContext context, ForceId fleet) {
        WarlordState state = context.state();
        List<Ship> ships = state.navy().fleet(fleet);
        if (ships.isEmpty()) {
            return;
        }
        List<List<Value>> rows = new ArrayList<>();
        for (String name : ships.stream().map(Ship::name).toList()) {
            Ship ship = state.ships().get(name);
            ShipRoll shipRoll = ShipRoll.of(context, ship);
            int storm = context.dice().roll("storm " + name, 10) % 10;
            Harm harm = storm > shipRoll.score()
                    ? context.rules().charts().naval(storm - shipRoll.score()).loser()
                    : Harm.UNHARMED;
            Message effect = ShipDamage.inflict(context, ship, harm, Optional.empty())
                    .orElse(MESSAGES.of("harm.unharmed").with("ship", name));
            rows.add(List.of(new Words(name), shipRoll.label(), new Amount(storm), effect));
        }
        PlaceId place = ships.get(0).place();
        int sunk = ships.size() - state.navy().fleet(fleet).size();
        Message title = MESSAGES.of("storm").with("fleet", fleet).with("place", place);
        Message outcome = MESSAGES.of("event.storm")
                .with("fleet", fleet)
                .with("place", place)
                .with("n", sunk);
        Event event = Event.of("W33", outcome);
        context.log().add(FLEETS, sunk > 0 ? event.headline() : event);
        context.log().add(FLEETS, MESSAGES.table(title, rows, "ship", "roll", "storm", "result"));
        context.drawMarker(place, Icon.STORM, title);
    }
}
