package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.board.Point;
import herald.game.board.Spot;
import herald.game.scene.Caption;
import herald.game.scene.Footprint;
import herald.game.scene.Holding;
import herald.game.scene.Marker;
import herald.game.scene.Scene;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the scene from which the map of the battlefield is drawn. */
record DayOfBattleScene(DayOfBattleState state) {
    Scene scene() {
        List<Holding> camps = state.setup().features().stream()
                .flatMap(feature -> Stream.ofNullable(feature.owner()).map(owner -> Holding.held(feature.id(), owner)))
                .toList();
        List<Marker> markers =
                state.where(BattleUnit::onTable).stream().map(this::marker).toList();
        List<Caption> pools = new ArrayList<>();
        for (PlayerId player : state.setup().roster().ids()) {
            Message pool = MESSAGES.of("caption.pool").with("player", player);
            pools.add(Caption.of(pool.with("companies", state.totals(player).dispersed())));
        }
        return new Scene(camps, markers, List.of(), List.copyOf(pools));
    }

    private Marker marker(BattleUnit unit) {
        GroundArea ground = unit.ground();
        Message title = ForceDescriptions.withStrength(unit.message("marker"), unit)
                .with("kind", MESSAGES.of("kind", unit.kind()))
                .with("where", ForceDescriptions.where(unit));
        Marker.State look = unit.condition() == Condition.GOOD ? Marker.State.NORMAL : Marker.State.IMPAIRED;
        Spot centre = Spot.at(ground.centre().x(), ground.centre().y());
        Marker marker = Marker.of(centre, unit.kind().icon, unit.player(), title)
                .named(unit.id())
                .in(state.isHidden(unit) ? Marker.State.HIDDEN : look)
                .seenBy(state.audience(unit));
        if (unit.attachedTo() != null
                && ground.overlaps(state.get(unit.attachedTo()).ground())) {
            // A leader without a footprint is drawn beside his unit, where he hides none of its companies.
            return marker;
        }
        boolean piece = unit.kind() == UnitKind.ARTILLERY;
        int arc = piece ? state.setup().numbers().whole(DayOfBattleNumber.MISSILE_ARC) : 0;
        double range = piece ? unit.profile().range() : 0;
        return marker.covering(new Footprint(ground.width(), ground.depth(), ground.facing(), ranks(unit), arc, range));
    }

    /**
     * Returns the number of companies in each rank. Horse archers have fixed formations (B2). Other troops stand in as
     * many ranks as make each company's base closest to square.
     */
    private static List<Integer> ranks(BattleUnit unit) {
        int companies = unit.companies();
        if (unit.kind() == UnitKind.HORSE_ARCHERS) {
            return BattleUnit.ranks(unit.kind(), companies);
        }
        Point size = unit.profile().size();
        int deep = Math.max(1, Math.min(companies, (int) Math.round(Math.sqrt(companies * size.y() / size.x()))));
        return IntStream.range(0, deep)
                .mapToObj(rank -> (companies + deep - 1 - rank) / deep)
                .toList();
    }
}
