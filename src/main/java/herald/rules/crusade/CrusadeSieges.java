package herald.rules.crusade;

import static herald.kit.IllegalOrder.require;
import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.text.PlaceId;
import java.util.List;

/** Works out which cities are under siege (C32). */
record CrusadeSieges(CrusadeState state) {
    boolean isBesieged(PlaceId city) {
        return lines(city).size() >= state.setup().number(CrusadeNumber.SIEGE_AREAS);
    }

    void requireUnbesieged(PlaceId place) {
        require(!isBesieged(place), "C32", MESSAGES.of("void.besieged").with("city", place));
    }

    /** The open areas next to the city that have an army which counts towards a siege. */
    List<PlaceId> lines(PlaceId city) {
        return besiegers(city).stream().map(Leader::place).distinct().toList();
    }

    /**
     * Records the besiegers of a city that is being ceded, so that its siege lasts for the rest of the turn, whoever
     * holds it.
     */
    void holdThroughCession(PlaceId city) {
        if (isBesieged(city)) {
            state.putBesiegersWhenCeded(
                    city, besiegers(city).stream().map(Leader::id).sorted().toList());
        }
    }

    /** Ends the siege of a ceded city if its new owner also owns one of the besieging armies. */
    void afterChangeOfOwner(City city) {
        if (besiegers(city.place()).stream().anyMatch(besieger -> city.belongsTo(besieger.player()))) {
            state.putBesiegersWhenCeded(city.place(), List.of());
        }
    }

    private List<Leader> besiegers(PlaceId city) {
        int least = Math.max(1, state.setup().number(CrusadeNumber.SIEGE_ARMY));
        return state.setup().geography().areasAround(city).stream()
                .flatMap(area -> state.leadersAt(area).stream())
                .filter(leader -> leader.troops().size() >= least)
                .filter(leader -> state.isEnemyCity(city, leader.player())
                        || state.besiegersWhenCeded(city).contains(leader.id()))
                .toList();
    }
}
