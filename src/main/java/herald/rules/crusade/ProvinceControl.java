package herald.rules.crusade;

import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Optional;

/** Works out who holds each province, and the tax that its cities yield (C33). */
record ProvinceControl(CrusadeState state) {
    /** The players who hold any of these cities. */
    List<PlayerId> holders(List<PlaceId> cities) {
        return cities.stream()
                .flatMap(city -> state.owner(city).stream())
                .distinct()
                .toList();
    }

    boolean allHeld(List<PlaceId> cities) {
        return cities.stream().allMatch(city -> state.owner(city).isPresent());
    }

    Optional<PlayerId> soleHolder(List<PlaceId> cities) {
        List<PlayerId> holders = holders(cities);
        return holders.size() == 1 && allHeld(cities) ? Optional.of(holders.get(0)) : Optional.empty();
    }

    boolean isInWholeProvince(PlaceId city) {
        return soleHolder(state.setup().geography().citiesOfProvince(city)).isPresent();
    }

    /** Returns the tax that the city would collect in the current position. An unowned or besieged city collects nothing. */
    int tax(City city) {
        CrusadeSetup setup = state.setup();
        if (city.player() == null || new CrusadeSieges(state).isBesieged(city.place())) {
            return 0;
        }
        int tax = setup.number(
                setup.geography().isCapital(city.place()) ? CrusadeNumber.CAPITAL_TAX : CrusadeNumber.CITY_TAX);
        return isInWholeProvince(city.place()) ? tax * setup.number(CrusadeNumber.WHOLE_PROVINCE_FACTOR) : tax;
    }
}
