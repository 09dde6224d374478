package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;
import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.board.Board;
import herald.game.board.BoardReader;
import herald.game.board.Layout;
import herald.game.board.Point;
import herald.game.board.Roster;
import herald.game.board.Symbol;
import herald.game.board.Terrain;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.kit.NumberSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The fixed data of a battle: the table, its terrain, the sides and the settings.
 *
 * @param turnLimit the last turn, or 0 if there is no limit
 */
record DayOfBattleSetup(
        Board board,
        Roster roster,
        Point size,
        List<Feature> features,
        Map<PlayerId, Side> sides,
        NumberSettings<DayOfBattleNumber> numbers,
        int turnLimit,
        Hiding hiding,
        Map<PlayingCard, PlayingCard.Worth> cards,
        List<Deed> deeds,
        Optional<PlayerId> mustWin,
        CampaignLink link) {
    /** The greatest value of any distance or count. */
    static final int MOST = 1000;

    /** A piece of terrain. Only a camp has an owner. */
    record Feature(
            PlaceId id,
            Terrain terrain,
            GroundArea ground,
            @Nullable PlayerId owner) {}

    record Side(@Nullable TableEdge edge, boolean artillery) {
        /**
         * Returns this side after it takes over from a leaver. The heir may fire any artillery that the leaver could,
         * and takes the leaver's edge if he has none.
         */
        Side inheriting(Side leaver) {
            return new Side(edge == null ? leaver.edge : edge, artillery || leaver.artillery);
        }
    }

    record Deed(String name, int points) {}

    /** Which units may be hidden (B16). */
    enum Hiding {
        ANY,
        SKIRMISHERS,
        NONE;

        boolean allows(UnitKind kind) {
            return this == ANY || (this == SKIRMISHERS && kind.skirmishes());
        }
    }

    static DayOfBattleSetup read(Setup input, Faults faults) {
        Roster roster = Roster.read(input.tables(), faults);
        Point size = new Point(
                input.setting(DayOfBattleColumns.TABLE_WIDTH).number(1, MOST, faults),
                input.setting(DayOfBattleColumns.TABLE_DEPTH).number(1, MOST, faults));
        List<Feature> features = new ArrayList<>();
        Board board = BoardReader.read(
                input.tables(),
                Layout.table(size.x(), size.y()),
                (row, place) -> {
                    Feature feature = feature(row, place.id(), size, roster, faults);
                    GroundArea ground = feature.ground();
                    features.add(feature);
                    return place.drawnAs(feature.terrain(), Symbol.NONE)
                            .placed(ground.centre(), new Point(ground.width(), ground.depth()));
                },
                (row, route) -> route,
                faults);
        Map<PlayerId, Side> sides = new HashMap<>();
        for (Row row : input.rows(DayOfBattleColumns.PLAYERS)) {
            Cell edge = row.cell(DayOfBattleColumns.EDGE);
            boolean artillery = row.cell(DayOfBattleColumns.ARTILLERY).yes(faults);
            Side side = new Side(edge.isBlank() ? null : edge.choice(TableEdge.class, faults), artillery);
            sides.put(new PlayerId(row.text(Common.PLAYER)), side);
        }
        for (PlayerId leaver : roster.ids()) {
            roster.heirOf(leaver)
                    .ifPresent(heir -> sides.merge(heir, requireNonNull(sides.get(leaver)), Side::inheriting));
        }
        List<Deed> deeds = new ArrayList<>();
        for (Row row : input.rows(DayOfBattleColumns.HONOUR)) {
            int points = row.cell(DayOfBattleColumns.POINTS).whole(-MOST, MOST, faults);
            deeds.add(new Deed(row.text(DayOfBattleColumns.DEED), points));
        }
        Cell limit = input.setting(DayOfBattleColumns.TURN_LIMIT);
        return new DayOfBattleSetup(
                board,
                roster,
                size,
                List.copyOf(features),
                sides,
                new NumberSettings<>(DayOfBattleNumber.class, input, faults),
                Spelling.same(limit.text(), DayOfBattleColumns.TURN_LIMIT.fallback()) ? 0 : limit.count(faults),
                input.setting(DayOfBattleColumns.HIDDEN_UNITS).choice(Hiding.class, faults),
                PlayingCard.read(input.rows(PlayingCard.TABLE), faults),
                List.copyOf(deeds),
                input.setting(DayOfBattleColumns.MUST_WIN)
                        .named(roster.names(), faults)
                        .map(player -> playerOf(player, roster)),
                CampaignLink.read(input, roster, faults));
    }

    /** Returns the current player of a side, who is the heir if the side has been handed on. */
    static PlayerId playerOf(PlayerId side, Roster roster) {
        return roster.heirOf(side).orElse(side);
    }

    private static Feature feature(Row row, PlaceId id, Point table, Roster roster, Faults faults) {
        Cell kind = row.cell(Common.KIND);
        Terrain terrain = terrain(kind, faults);
        PlayerId owner = row.cell(Common.PLAYER)
                .named(roster.names(), faults)
                .map(player -> playerOf(player, roster))
                .orElse(null);
        if (terrain == Terrain.CAMP && !row.has(Common.PLAYER)) {
            faults.doubt(kind.at(), MESSAGES.of("fault.camp-unowned").with("place", id.code()));
        }
        Point usual = switch (terrain) {
            case SAND_HILL -> new Point(12, 6);
            case CAMP -> new Point(4, 4);
            default -> new Point(6, 6);
        };
        Point size = extent(row::cell, usual, faults);
        GroundArea ground = new GroundArea(centre(row::cell, table, faults), 0, size.x(), size.y());
        return new Feature(id, terrain, ground, terrain == Terrain.CAMP ? owner : null);
    }

    /**
     * Reads a kind of terrain. An unknown word is accepted as terrain that is drawn but has no rules. A word that is
     * close to "oasis", "sand hill" or "camp" raises a warning, because those kinds do have rules.
     */
    private static Terrain terrain(Cell kind, Faults faults) {
        for (Terrain terrain : Terrain.values()) {
            if (Spelling.same(terrain.name(), kind.text())) {
                return terrain;
            }
        }
        List<String> withRules = List.of("oasis", "sand hill", "camp");
        Message drawnOnly = MESSAGES.of("fault.drawn-only").with("text", kind.text());
        Spelling.nearest(kind.text(), withRules)
                .ifPresent(guess -> faults.doubt(kind.at(), drawnOnly.with("guess", guess)));
        return switch (Spelling.key(kind.text())) {
            case "wood", "woods", "grove", "orchard" -> Terrain.FOREST;
            case "hill", "ridge" -> Terrain.HILLS;
            case "stream", "lake", "pond" -> Terrain.RIVER;
            default -> Terrain.PLAIN;
        };
    }

    static Point centre(Function<Column, Cell> row, Point table, Faults faults) {
        return GroundArea.point(
                row.apply(DayOfBattleColumns.X).number(0, table.x(), faults),
                row.apply(DayOfBattleColumns.Y).number(0, table.y(), faults));
    }

    static Point extent(Function<Column, Cell> row, Point usual, Faults faults) {
        Cell width = row.apply(DayOfBattleColumns.WIDTH);
        Cell depth = row.apply(DayOfBattleColumns.DEPTH);
        return GroundArea.point(
                width.isBlank() ? usual.x() : width.number(GroundArea.SMALLEST, MOST, faults),
                depth.isBlank() ? usual.y() : depth.number(GroundArea.SMALLEST, MOST, faults));
    }

    Side side(PlayerId player) {
        return requireNonNull(sides.get(player));
    }

    List<Feature> all(Terrain terrain) {
        return features.stream().filter(feature -> feature.terrain() == terrain).toList();
    }

    boolean holds(Point point) {
        return point.x() >= 0 && point.x() <= size.x() && point.y() >= 0 && point.y() <= size.y();
    }

    /** Returns the area after it has been moved straight to an edge of the table. */
    GroundArea against(TableEdge edge, GroundArea ground) {
        Point at = ground.centre();
        Point reach = ground.reach();
        return ground.at(
                switch (edge) {
                    case NORTH -> GroundArea.point(at.x(), size.y() - reach.y());
                    case SOUTH -> GroundArea.point(at.x(), reach.y());
                    case EAST -> GroundArea.point(size.x() - reach.x(), at.y());
                    case WEST -> GroundArea.point(reach.x(), at.y());
                });
    }

    int worth(List<PlayingCard> hand, ToIntFunction<PlayingCard.Worth> measure) {
        return hand.stream()
                .mapToInt(card -> measure.applyAsInt(requireNonNull(cards.get(card))))
                .sum();
    }
}
