package herald.rules.warlord.state;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.List;

/** Queries a {@link WarlordState} for the players' cities and income. */
public record Territory(WarlordState state) {
    public List<PlaceState> citiesOf(PlayerId player) {
        return state.holdings().of(player).stream()
                .filter(holding -> state.point(holding.place()).isCity())
                .toList();
    }

    public boolean isHomeCity(PlaceState holding) {
        return state.point(holding.place()).isCity() && state.isHomeOf(holding.place(), holding.holder());
    }

    public List<PlaceId> homePorts(PlayerId player) {
        return homeCityIds(player).stream().filter(state::isPort).toList();
    }

    public List<PlaceId> homeCityIds(PlayerId player) {
        return homeCities(player).stream().map(PlaceState::place).toList();
    }

    /** The cities of the player's home country that he still holds. */
    public List<PlaceState> homeCities(PlayerId player) {
        return state.holdings().of(player).stream().filter(this::isHomeCity).toList();
    }

    /** Returns the point's income in this turn, which is 0 if it is invested or razed (W5). */
    public double income(PlaceState holding) {
        boolean barren = holding.invested() || holding.razedUntil() >= state.turn();
        return barren ? 0 : state.point(holding.place()).income();
    }

    public double income(PlayerId player) {
        return state.holdings().of(player).stream().mapToDouble(this::income).sum();
    }
}
