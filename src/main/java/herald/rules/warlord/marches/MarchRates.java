package herald.rules.warlord.marches;

import herald.rules.warlord.commanders.CommanderCasualties;
import herald.rules.warlord.setup.RouteGraph;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.setup.WarlordRulebook;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.WarlordState;

/** Works out a commander's movement points and usable routes for this turn (W11). */
public final class MarchRates {
    private MarchRates() {}

    /** Returns the commander's movement points. A wounded commander is carried to a city at the mounted rate (W19). */
    public static int points(WarlordState state, Commander commander) {
        WarlordRulebook rules = state.rules();
        boolean mounted = rules.troopTraits().mounted(commander.troops().all()) * 100.0
                > rules.number(WarlordNumber.MOUNTED_SHARE) * commander.size();
        int points = rules.whole(
                mounted || CommanderCasualties.wayToRefuge(state, commander).isPresent()
                        ? WarlordNumber.MOUNTED_MOVEMENT
                        : WarlordNumber.MOVEMENT);
        return switch (state.weatherAt(commander.place())) {
            case CLEAR -> points;
            case MUD -> Math.max(0, points - rules.whole(WarlordNumber.MUD_PENALTY));
            case SNOW, SANDSTORM -> Math.min(points, rules.whole(WarlordNumber.SNOW_MOVEMENT));
        };
    }

    /**
     * Returns the routes that the commander can use. Rivers are closed in snow, which stops river boats as well as
     * ships.
     */
    public static RouteGraph graph(WarlordState state, Commander commander) {
        return state.weatherAt(commander.place()) == Weather.SNOW
                ? state.setup().byRoad()
                : state.setup().byLand();
    }
}
