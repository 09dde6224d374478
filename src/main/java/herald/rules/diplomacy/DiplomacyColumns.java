package herald.rules.diplomacy;

import herald.game.Schema;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.TableSpec;
import herald.game.table.TableSpec.Role;
import herald.game.table.Tables;
import herald.rules.diplomacy.judge.ConvoyToNeighbour;
import herald.rules.diplomacy.judge.ProvinceKind;
import herald.rules.diplomacy.judge.Unit;
import java.util.List;

/** The settings and tables of a Diplomacy campaign. */
final class DiplomacyColumns {
    enum By {
        ARMY,
        FLEET,
        BOTH
    }

    static final Column MAP = Column.choice("Map", Diplomacy.STANDARD);
    static final Column CREDIT = Column.text("Credit").cosmetic();
    static final Column FIRST_YEAR = Column.number("First year", 1901);
    static final Column YEARS_PER_TURN = Column.number("Years per turn", 1);
    static final Column CENTRES_TO_WIN = Column.number("Centres to win");
    static final Column LAST_YEAR = Column.number("Last year");
    static final Column AFTER_LAST_YEAR =
            Column.choice("After the last year", VictoryConditions.AfterLastYear.MOST_CENTRES_WIN);
    static final Column QUIET_YEARS_TO_DRAW = Column.number("Quiet years to draw");
    static final Column CIVIL_DISORDER_AFTER = Column.number("Civil disorder after");
    static final Column MISSED_TURN = Column.choice("Missed turn", DiplomacyOptions.MissedTurn.REPEAT_SUPPORTS);
    static final Column BUILDS = Column.choice("Builds", DiplomacyOptions.Builds.HOME);
    static final Column TRANSFORM = Column.yesNo("Transform");
    static final Column TRANSFORM_IN = Column.choice("Transform in", DiplomacyOptions.TransformIn.OWN_CENTRE);
    static final Column FOG_OF_WAR = Column.yesNo("Fog of war");
    static final Column DISLODGED_UNITS = Column.choice("Dislodged units", DiplomacyOptions.DislodgedUnits.RETREAT);
    static final Column FLEET_MOVES = Column.choice("Fleet moves", Crossings.FleetMoves.ALONG_THE_COAST);
    static final Column CONVOY_TO_NEIGHBOUR = Column.choice("Convoy to a neighbour", ConvoyToNeighbour.BY_INTENT);
    static final Column MISSED_REMOVALS =
            Column.choice("Missed removals", DiplomacyOptions.MissedRemovals.FURTHEST_FROM_OWNED_CENTRES);

    static final Column ADJECTIVE = Column.text("Adjective").cosmetic();
    static final TableSpec PLAYERS = Common.PLAYERS.with(ADJECTIVE);

    static final Column GROUND = Column.choice("Kind", ProvinceKind.LAND);
    static final Column CENTRE = Column.yesNo("Centre");
    static final Column HOME = Column.player("Home");
    static final Column GARRISON = Column.yesNo("Garrison");
    static final TableSpec PLACES = Common.PLACES.with(GROUND, CENTRE, HOME, GARRISON);

    static final Column BY = Column.choice("By", By.class);
    static final TableSpec ROUTES = Common.ROUTES.with(BY);

    static final Column KIND = Column.choice("Kind", Unit.Kind.class);
    static final Column DISLODGED = Column.yesNo("Dislodged");
    static final Column ATTACKED_FROM = Column.place("Attacked from").remembered();
    static final Column RETREATS = Column.text("Retreats").remembered();
    static final Column SUPPORTED_UNIT = Column.place("Supported unit").remembered();
    static final Column SUPPORTED_PLAYER = Column.player("Supported player").remembered();
    static final Column SUPPORTED_INTO = Column.place("Supported into").remembered();
    /** A dislodged unit shares its province with the unit that dislodged it, so the key includes the player. */
    static final TableSpec FORCES = TableSpec.of("Forces", Role.POSITION, Common.PLAYER, KIND)
            .with(Common.PLACE.required(), DISLODGED, ATTACKED_FROM, RETREATS)
            .with(SUPPORTED_UNIT, SUPPORTED_PLAYER, SUPPORTED_INTO)
            .keyedBy(Common.PLACE, Common.PLAYER);

    static final TableSpec STAND_OFFS = TableSpec.of("Stand-offs", Role.REMEMBERED, Common.PLACE.required());

    static final TableSpec HOMES = TableSpec.of(
                    "Homes", Role.REMEMBERED, Common.PLACE.required(), Common.PLAYER.required())
            .keyedBy(Common.PLACE, Common.PLAYER);

    static final Column CENTRES = Column.text("Centres");
    static final Column NEEDED = Column.number("Needed");
    static final TableSpec WINNING_CENTRES = TableSpec.of("Winning centres", Role.FIXED, Common.PLAYER, CENTRES, NEEDED)
            .keyedBy(Common.PLAYER, CENTRES);

    static final Column STEPS = Column.number("Steps").required();
    static final TableSpec MISSED_STEPS =
            TableSpec.of("Missed steps", Role.REMEMBERED, Common.PLAYER.required(), STEPS);

    static final Column YEARS = Column.number("Years").required();
    static final TableSpec QUIET_YEARS = TableSpec.of("Quiet years", Role.REMEMBERED, YEARS);

    static final Schema SCHEMA = new Schema(
            List.of(
                    MAP,
                    CREDIT,
                    FIRST_YEAR,
                    YEARS_PER_TURN,
                    CENTRES_TO_WIN,
                    LAST_YEAR,
                    AFTER_LAST_YEAR,
                    QUIET_YEARS_TO_DRAW,
                    MISSED_TURN,
                    CIVIL_DISORDER_AFTER,
                    BUILDS,
                    TRANSFORM,
                    TRANSFORM_IN,
                    FOG_OF_WAR,
                    DISLODGED_UNITS,
                    FLEET_MOVES,
                    CONVOY_TO_NEIGHBOUR,
                    MISSED_REMOVALS),
            List.of(
                    PLAYERS,
                    PLACES,
                    ROUTES,
                    Common.HOLDINGS,
                    FORCES,
                    WINNING_CENTRES,
                    STAND_OFFS,
                    HOMES,
                    MISSED_STEPS,
                    QUIET_YEARS),
            Tables.NONE);

    private DiplomacyColumns() {}
}
