package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.text.ForceId;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.kit.StepWaits;
import herald.rules.warlord.economy.Revenue;
import herald.rules.warlord.setup.PointKind;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Finds the troops, ships and cities that a player stands to lose if he sends no orders. */
record WarlordWarnings(WarlordState state) {
    /** Returns warnings of the losses that the player risks in the step {@code orders} (W8, W26, W33). */
    List<Message> beforeOrders(PlayerId player) {
        List<Message> warnings = new ArrayList<>(starving(player));
        if (Revenue.cannotPayTroops(state, player)) {
            warnings.add(MESSAGES.of("warning.unpaid"));
        }
        List<ForceId> atSea = state.ships().of(player).stream()
                .filter(ship -> state.point(ship.place()).kind() == PointKind.HIGH_SEAS)
                .map(Ship::fleet)
                .distinct()
                .toList();
        if (!atSea.isEmpty()) {
            warnings.add(MESSAGES.of("warning.storm").with("fleets", Listing.and(atSea)));
        }
        return warnings;
    }

    /**
     * Returns a warning for each of the player's cities that will surrender in this turn unless its siege is broken
     * (W26).
     */
    List<Message> starving(PlayerId player) {
        return state.holdings().of(player).stream()
                .filter(city -> city.invested()
                        && city.siege().starvedIn() > 0
                        && city.siege().starvedIn() < state.turn()
                        && !state.isLocked(city.place()))
                .map(city -> MESSAGES.of("warning.starving").with("place", city.place()))
                .toList();
    }

    /** Attaches each country's warnings to the awaited orders of the player who commands it. */
    void warn(StepWaits waits, Function<PlayerId, List<Message>> warnings) {
        for (PlayerId owner : state.inPlay()) {
            state.absences()
                    .commandedBy(owner)
                    .ifPresent(player -> warnings.apply(owner).forEach(warning -> waits.warn(player, warning)));
        }
    }
}
