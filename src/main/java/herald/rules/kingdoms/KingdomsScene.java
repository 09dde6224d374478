package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.board.Spot;
import herald.game.scene.Arrow;
import herald.game.scene.Caption;
import herald.game.scene.Holding;
import herald.game.scene.Icon;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds the scene from which the map of a position is drawn. */
record KingdomsScene(KingdomsState state) {
    Scene scene() {
        List<Holding> holdings = new ArrayList<>();
        List<Marker> markers = new ArrayList<>();
        List<Arrow> supports = new ArrayList<>();
        for (ProvinceState province : state.provinces()) {
            Optional.ofNullable(province.owner())
                    .ifPresent(owner -> holdings.add(Holding.held(province.place(), owner)));
            if (province.settled()) {
                markers.add(settlement(province));
            }
        }
        for (Army army : state.armies()) {
            Message title = MESSAGES.of(army.locked() ? "marker.locked" : "marker.army")
                    .with("army", army.id())
                    .with("player", army.player())
                    .with("strength", army.strength())
                    .with("size", army.size());
            markers.add(Marker.of(Spot.of(army.place()), Icon.ARMY, army.player(), title)
                    .named(army.id())
                    .badged(Integer.toString(army.strength()))
                    .in(army.retreating() ? Marker.State.RETREATING : Marker.State.NORMAL));
            Optional.ofNullable(army.activity().supports()).flatMap(state::find).ifPresent(other -> {
                Message order = new KingdomsOrder.Support(army.id(), other.id(), Optional.empty()).reading();
                supports.add(
                        Arrow.along(Arrow.Kind.SUPPORT, List.of(army.place(), other.place()), army.player(), order));
            });
        }
        new CarriedBattles(state).all().forEach(battle -> markers.add(battle.marker()));
        boolean captured = state.provinces().stream().anyMatch(ProvinceState::unconverted);
        return new Scene(
                holdings, markers, supports, captured ? List.of(Caption.of(MESSAGES.of("marker.caption"))) : List.of());
    }

    /** A province's settlement in words, such as "Oakford (town, unconverted)". */
    static Message describe(ProvinceState province) {
        return MESSAGES.of(province.unconverted() ? "marker.unconverted" : "marker.settlement")
                .with("place", province.place())
                .with("settlement", province.settlement().describe());
    }

    private static Marker settlement(ProvinceState province) {
        Icon icon = switch (province.settlement()) {
            case NONE, TOWN -> Icon.TOWN;
            case CITY -> Icon.CITY;
            case CAPITAL -> Icon.CAPITAL;
        };
        return Marker.of(Spot.of(province.place()), icon, province.owner(), describe(province))
                .in(province.unconverted() ? Marker.State.IMPAIRED : Marker.State.NORMAL);
    }
}
