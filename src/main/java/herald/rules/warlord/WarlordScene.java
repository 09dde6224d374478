package herald.rules.warlord;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.board.Spot;
import herald.game.scene.Caption;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Amount;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.troops.Troops;
import herald.rules.warlord.battles.Encounter;
import herald.rules.warlord.marches.WeatherRolls;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.TroopTraits;
import herald.rules.warlord.setup.WarlordCalendar;
import herald.rules.warlord.setup.Weather;
import herald.rules.warlord.sieges.Siege;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Hull;
import herald.rules.warlord.state.Threats;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the map's scene: the holders of points, the counters of W3, incomes, sieges and the weather. */
final class WarlordScene {
    private final WarlordState state;
    private final boolean secret;
    private final List<Marker> markers = new ArrayList<>();

    WarlordScene(WarlordState state) {
        this.state = state;
        secret = state.rules().options().scouting();
    }

    Scene scene() {
        state.commanders().all().forEach(this::counter);
        state.navy().fleets().forEach(fleet -> counter(state.navy().fleet(fleet)));
        state.holdings().all().forEach(this::signs);
        for (Siege siege : Siege.all(state)) {
            Message title = MESSAGES.of(state.holding(siege.city()).invested() ? "map.invested" : "map.besieged");
            sign(siege.city(), Icon.SIEGE, siege.enemies().get(0), title.with("players", Listing.and(siege.enemies())));
        }
        for (Encounter encounter : Encounter.all(state)) {
            boolean late = state.isLocked(encounter.place());
            if (late || state.battlesAhead()) {
                Message title = MESSAGES.of(late ? "map.late-battle" : "map.encounter")
                        .with("force", encounter.attacker().name())
                        .with("other", encounter.defender().name());
                sign(encounter.place(), Icon.BATTLE, null, title);
            }
        }
        List<Caption> captions = new ArrayList<>();
        state.weatherByZone().forEach((zone, weather) -> captions.add(Caption.of(WeatherRolls.label(zone, weather))));
        captions.add(Caption.of(MESSAGES.of(secret ? "map.key-secret" : "map.key")));
        List<Holding> holdings = state.holdings().all().stream()
                .flatMap(holding ->
                        Stream.ofNullable(holding.holder()).map(holder -> Holding.held(holding.place(), holder)))
                .toList();
        return new Scene(holdings, markers, List.of(), captions);
    }

    private void counter(Commander commander) {
        TroopTraits troopTraits = state.rules().troopTraits();
        Troops troops = commander.troops().all();
        Message title = MESSAGES.of("map.commander")
                .with("commander", commander.id())
                .with("rank", commander.rank().label())
                .with("scouting", troopTraits.scouting(troops));
        String badge = (commander.commission().code() + " " + troopTraits.scouting(troops)
                        + (secret ? "" : "/" + troopTraits.points(troops)))
                .strip();
        Marker.State health = commander.wounded() > 0 ? Marker.State.IMPAIRED : Marker.State.NORMAL;
        Icon icon = commander.rank() == Rank.WARLORD ? Icon.SOVEREIGN : Icon.LEADER;
        Message shown =
                secret ? title : title.with("troops", troops.describe()).with("points", troopTraits.points(troops));
        markers.add(Marker.of(Spot.of(commander.place()), icon, commander.player(), shown)
                .badged(badge)
                .named(commander.id())
                .in(commander.mustRetreat() ? Marker.State.RETREATING : health));
    }

    private void counter(List<Ship> fleet) {
        Ship first = fleet.get(0);
        long galleys = fleet.stream().filter(ship -> ship.hull() == Hull.GALLEY).count();
        long cargo = fleet.size() - galleys;
        long damaged = fleet.stream().filter(Ship::damaged).count();
        Message title = MESSAGES.of("map.fleet")
                .with("fleet", first.fleet())
                .with("galleys", (int) galleys)
                .with("cargo", (int) cargo)
                .with("damaged", (int) damaged);
        markers.add(Marker.of(Spot.of(first.place()), Icon.FLEET, first.player(), title)
                .named(first.fleet())
                .badged((galleys > 0 ? galleys + "G" : "") + (cargo > 0 ? cargo + "C" : ""))
                .in(damaged > 0 ? Marker.State.IMPAIRED : Marker.State.NORMAL));
    }

    private void signs(PlaceState holding) {
        PlaceId place = holding.place();
        MapPoint point = state.point(place);
        PlayerId holder = holding.holder();
        TroopMix garrison = holding.garrison();
        if (holding.outpost() || !garrison.isEmpty()) {
            Message title = MESSAGES.of(holding.outpost() ? "map.outpost" : "map.garrison")
                    .with("place", place);
            Icon icon = holding.outpost() ? Icon.OUTPOST : Icon.GARRISON;
            Message shown = secret ? title : title.with("troops", garrison.all().describe());
            markers.add(Marker.of(Spot.of(place), icon, holder, shown)
                    .badged(secret ? "" : String.valueOf(garrison.size())));
        }
        if (holding.razedUntil() >= state.turn()) {
            sign(place, Icon.RAZED, null, MESSAGES.of("map.razed").with("turn", holding.razedUntil()));
        } else if (state.land().income(holding) > 0) {
            Message title = MESSAGES.of("map.income")
                    .with("place", place)
                    .with("sum", state.land().income(holding));
            markers.add(Marker.of(Spot.of(place), Icon.INCOME, null, title)
                    .badged(new Amount(state.land().income(holding)).spelt()));
        }
        if (holder != null && point.isPort() && new Threats(state, holder).blockaded(place)) {
            sign(place, Icon.BLOCKADE, null, MESSAGES.of("map.blockaded"));
        }
        // The temperate zone covers most of the map, so only the caption gives its weather.
        Weather weather = state.weatherAt(place);
        if (!point.zone().equals(WarlordCalendar.TEMPERATE) && weather != Weather.CLEAR) {
            sign(place, Icon.valueOf(weather.name()), null, WeatherRolls.label(point.zone(), weather));
        }
    }

    private void sign(PlaceId place, Icon icon, @Nullable PlayerId player, Message title) {
        markers.add(Marker.of(Spot.of(place), icon, player, title.with("place", place)));
    }
}
