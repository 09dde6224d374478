package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;

import herald.game.board.Point;
import herald.game.table.Common;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.text.ForceId;
import herald.game.text.Names;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.kit.TableMapping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the army that a newcomer gets, and that each side has in the ready-made battles for three or four players. */
final class StandardArmy {
    private static final List<String> SIDES = List.of("Franks", "Seljuqs", "Byzantines", "Fatimids");
    private static final List<String> COLOURS = List.of("blue", "red", "purple", "green");
    private static final int TABLE = 72;

    /** The spacing, in inches, of the positions along an edge that are tried for a newcomer's army. */
    private static final int SLIDE = 3;

    /** A force of the army, with its distance to the right of the army's middle. */
    private record Member(String name, UnitKind kind, int right, int companies, int armour) {}

    private StandardArmy() {}

    /**
     * Lists the army's forces. Horse archers need a place to regroup, so a side with no edge gets ordinary horse
     * instead.
     */
    private static List<Member> members(boolean canRegroup) {
        return List.of(
                new Member("Commander", UnitKind.LEADER, 0, 1, 14),
                new Member("Horse", UnitKind.HORSE, -4, 4, 14),
                new Member("Foot", UnitKind.FOOT, 4, 4, 12),
                new Member("Archers", UnitKind.SKIRMISHERS, 9, 3, 8),
                new Member("Riders", canRegroup ? UnitKind.HORSE_ARCHERS : UnitKind.HORSE, -9, 4, 8));
    }

    /** Sets out equal armies in a ring round the middle of a square table, each with a camp, an oasis and a sand hill. */
    static Tables battle(int players) {
        TableWriter settings = new TableWriter(Common.SETTINGS);
        settings.row()
                .set(Common.SETTING, DayOfBattleColumns.TABLE_DEPTH.name())
                .set(Common.VALUE, TABLE);
        TableWriter sides = new TableWriter(Common.PLAYERS.with(DayOfBattleColumns.EDGE));
        TableWriter places = new TableWriter(DayOfBattleColumns.PLACES);
        List<BattleUnit> forces = new ArrayList<>();
        for (int i = 0; i < players; i++) {
            PlayerId player = new PlayerId(SIDES.get(i));
            double facing = 360.0 * i / players;
            TableEdge edge = Stream.of(TableEdge.values())
                    .min(Comparator.comparingDouble(one -> Math.abs(one.inwards - facing)))
                    .orElseThrow();
            sides.row()
                    .set(Common.PLAYER, player)
                    .set(Common.COLOUR, COLOURS.get(i))
                    .set(DayOfBattleColumns.EDGE, edge);
            GroundArea middle = new GroundArea(new Point(TABLE / 2.0, TABLE / 2.0), facing, 0, 0);
            forces.addAll(army(player, true, middle.at(middle.offsetPoint(0, -26))));
            boolean across = edge == TableEdge.NORTH || edge == TableEdge.SOUTH;
            place(places, player.name() + " camp", "camp", middle.offsetPoint(0, -32))
                    .set(Common.PLAYER, player);
            place(places, player.name() + " oasis", "oasis", middle.offsetPoint(-10, -32));
            place(places, player.name() + " dune", "sand hill", middle.offsetPoint(0, -15))
                    .set(DayOfBattleColumns.WIDTH, across ? 12 : 6)
                    .set(DayOfBattleColumns.DEPTH, across ? 6 : 12);
        }
        return Tables.of(
                settings.table(),
                sides.table(),
                places.table(),
                TableMapping.write(DayOfBattleColumns.FORCES, forces, DayOfBattleStateWriter::writeForce));
    }

    private static TableWriter place(TableWriter places, String name, String kind, Point at) {
        return places.row()
                .set(Common.PLACE, name)
                .set(Common.KIND, kind)
                .set(DayOfBattleColumns.X, at.x())
                .set(DayOfBattleColumns.Y, at.y());
    }

    /**
     * Deploys a newcomer's army as far as possible from visible enemies. It arrives on his own edge, or on any edge if
     * he has none.
     */
    static Reading<DayOfBattleState> arrive(DayOfBattleState state, PlayerId player) {
        DayOfBattleSetup setup = state.setup();
        TableEdge own = setup.side(player).edge();
        double keepAway = setup.numbers().get(DayOfBattleNumber.KEEP_AWAY);
        Names<ForceId> taken = state.names();
        return (own == null ? Stream.of(TableEdge.values()) : Stream.of(own))
                .flatMap(edge -> lines(setup, edge))
                .map(line -> army(player, own != null, line))
                .filter(army -> army.stream()
                        .allMatch(unit -> setup.holds(unit.centre())
                                && taken.lookUp(unit.id().name()).isEmpty()
                                && state.enemyWithin(keepAway, player, unit.ground())
                                        .isEmpty()))
                .max(Comparator.comparingDouble(army -> state.enemiesInSight(player).stream()
                        .flatMapToDouble(enemy -> army.stream().mapToDouble(enemy::distanceTo))
                        .min()
                        .orElse(0)))
                .map(army -> {
                    DayOfBattleState after = state.copy();
                    army.forEach(after::put);
                    return Reading.of(after);
                })
                .orElseGet(() -> Reading.refused(MESSAGES.of("fault.no-room").with("player", player)));
    }

    /** Returns the places along an edge where the middle of an army might stand. */
    private static Stream<GroundArea> lines(DayOfBattleSetup setup, TableEdge edge) {
        Point middle = new Point(setup.size().x() / 2, setup.size().y() / 2);
        GroundArea line = setup.against(edge, new GroundArea(middle, edge.inwards, 1, 4));
        int most = (int) (edge == TableEdge.NORTH || edge == TableEdge.SOUTH ? middle.x() : middle.y()) - 12;
        int steps = Math.max(0, most / SLIDE);
        return IntStream.rangeClosed(-steps, steps).mapToObj(step -> line.at(line.offsetPoint(step * SLIDE, 0)));
    }

    private static List<BattleUnit> army(PlayerId player, boolean canRegroup, GroundArea line) {
        return members(canRegroup).stream()
                .map(member -> {
                    UnitKind kind = member.kind();
                    Point size = kind.isCharacter() ? new Point(1, 1) : new Point(member.companies(), 2);
                    BattleUnit.Profile profile = new BattleUnit.Profile(
                            new ForceId(player.name() + " " + member.name()),
                            player,
                            kind,
                            size,
                            member.armour(),
                            kind.usualMove,
                            kind.usualRange(),
                            false,
                            kind.usualTroop);
                    Strength strength =
                            new Strength(member.companies(), member.companies(), kind.usualFigures, 0, 0, 0);
                    return new BattleUnit(
                            profile,
                            line.offsetPoint(member.right(), 0),
                            line.facing(),
                            strength,
                            Condition.GOOD,
                            null,
                            false,
                            BattleUnit.ThisTurn.NONE);
                })
                .toList();
    }
}
