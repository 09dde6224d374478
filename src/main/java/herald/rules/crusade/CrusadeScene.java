package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;

import herald.game.board.Spot;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.Troops;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The position as the map shows it. */
record CrusadeScene(CrusadeState state) {
    Scene scene() {
        List<Marker> markers = new ArrayList<>();
        CrusadeSieges sieges = new CrusadeSieges(state);
        for (City city : state.cities()) {
            Spot spot = Spot.of(city.place());
            if (!city.troops().isEmpty()) {
                Troops troops = city.troops();
                Message title =
                        MESSAGES.of("map.garrison").with("city", city.place()).with("troops", troops.describe());
                markers.add(
                        Marker.of(spot, Icon.GARRISON, city.player(), title).badged(Integer.toString(troops.size())));
            }
            if (sieges.isBesieged(city.place())) {
                Listing areas = Listing.and(sieges.lines(city.place()));
                Message title = MESSAGES.of("map.siege").with("city", city.place());
                markers.add(Marker.of(spot, Icon.SIEGE, null, title.with("areas", areas)));
            }
        }
        state.freeLeaders().forEach(leader -> markers.add(marker(leader)));
        state.fronts().forEach(front -> markers.add(battle(front, state.isLocked(front.place()))));
        List<Holding> holdings = state.setup().board().places().stream()
                .flatMap(place -> holding(place.id()).stream())
                .toList();
        return new Scene(holdings, markers, List.of(), List.of());
    }

    static Marker battle(Front front, boolean late) {
        Message title = MESSAGES.of(late ? "map.late-battle" : "map.battle").with("place", front.place());
        return Marker.of(Spot.of(front.place()), Icon.BATTLE, null, title);
    }

    /**
     * Returns the holding by which a place is coloured. A city takes its owner's colour, and an open area takes the colours of the players
     * who hold the cities of its province.
     */
    private Optional<Holding> holding(PlaceId place) {
        Optional<City> city = state.city(place);
        if (city.isPresent()) {
            return state.owner(place)
                    .map(owner -> Holding.held(place, owner))
                    .or(() -> several(place, city.get().claimants(), Holding.Tenure.DISPUTED));
        }
        ProvinceControl provinces = new ProvinceControl(state);
        List<PlaceId> cities = state.setup().geography().citiesOfProvince(place);
        return provinces
                .soleHolder(cities)
                .map(holder -> Holding.held(place, holder))
                .or(() -> several(place, provinces.holders(cities), Holding.Tenure.SHARED));
    }

    private static Optional<Holding> several(PlaceId place, List<PlayerId> players, Holding.Tenure tenure) {
        return players.isEmpty() ? Optional.empty() : Optional.of(Holding.of(place, players, tenure));
    }

    private Marker marker(Leader leader) {
        Message title = MESSAGES.of("map.leader")
                .with("leader", leader.id())
                .with("rank", MESSAGES.of("rank", leader.rank()))
                .with("player", leader.player())
                .with("troops", leader.troops().describe());
        Icon icon = leader.rank() == Leader.Rank.PRINCE ? Icon.SOVEREIGN : Icon.LEADER;
        return Marker.of(Spot.of(leader.place()), icon, leader.player(), title)
                .named(leader.id())
                .badged(Integer.toString(leader.troops().size()))
                .in(state.isRetreating(leader) ? Marker.State.RETREATING : Marker.State.NORMAL);
    }
}
