package herald.rules.diplomacy.judge;

import herald.rules.diplomacy.judge.UnitCommand.Convoy;
import herald.rules.diplomacy.judge.UnitCommand.Move;
import herald.rules.diplomacy.judge.UnitCommand.Support;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Judges a movement step, following the preferred rulings of the Diplomacy Adjudicator Test Cases (DATC), version 3 (D1).
 *
 * @param blind whether the players cannot see the whole board. An order is then never refused for the lack of another unit, since the
 *     refusal would show what stands in the fog. Such an order fails instead
 */
public record Judge(Deployment units, ConvoyToNeighbour policy, boolean blind) {

    /** Resolves the step. Impossible orders are ignored, a unit's later order counts, and a unit with none holds. */
    public Judgement resolve(List<UnitCommand> commands) {
        @Nullable UnitCommand[] legal = new UnitCommand[units.graph().size()];
        for (UnitCommand command : commands) {
            if (refusal(command) == null) {
                legal[command.at()] = command;
            }
        }
        return new Judgement(new MatchedOrders(units, legal, policy));
    }

    /** Says why the board makes the order impossible whatever else is ordered, or returns null if it is legal. */
    public @Nullable Refusal refusal(UnitCommand command) {
        if (!units.occupied(command.at())) {
            return Refusal.NO_UNIT;
        }
        Unit unit = units.in(command.at());
        if (command instanceof Move move) {
            return ofMove(unit, move);
        }
        if (command instanceof Support support) {
            return ofSupport(unit, support);
        }
        return command instanceof Convoy convoy ? ofConvoy(unit, convoy) : null;
    }

    /** Returns whether the fleets that are at sea could carry the army on that move. */
    public boolean canSail(Move move) {
        int to = move.to().province();
        return units.graph().bearsFleets(move.at())
                && units.graph().bearsFleets(to)
                && ofDestination(units.in(move.at()), to) == null
                && convoyPaths(move.at(), to).exist();
    }

    private @Nullable Refusal ofMove(Unit unit, Move move) {
        ProvinceGraph graph = units.graph();
        int to = move.to().province();
        Refusal ground = ofDestination(unit, to);
        if (ground != null) {
            return ground;
        }
        if (unit.isFleet()) {
            return switch (graph.landings(unit, move.to()).size()) {
                case 0 -> graph.reaches(unit, to) ? Refusal.WRONG_COAST : Refusal.OUT_OF_REACH;
                case 1 -> null;
                default -> Refusal.COAST_NEEDED;
            };
        }
        boolean mayWalk = !move.viaConvoy() || policy == ConvoyToNeighbour.BY_INTENT_OR_LAND;
        if ((mayWalk && graph.reaches(unit, to))
                || (blind
                        ? graph.bearsFleets(move.at()) && graph.bearsFleets(to)
                        : convoyPaths(move.at(), to).exist())) {
            return null;
        }
        return move.viaConvoy() || (graph.bearsFleets(unit.province()) && graph.bearsFleets(to))
                ? Refusal.NO_FLEETS
                : Refusal.OUT_OF_REACH;
    }

    private @Nullable Refusal ofDestination(Unit unit, int to) {
        if (to == unit.province()) {
            return Refusal.ALREADY_THERE;
        }
        if (units.graph().ground(to) == ProvinceKind.IMPASSABLE) {
            return Refusal.IMPASSABLE;
        }
        if (unit.isFleet()) {
            return units.graph().bearsFleets(to) ? null : Refusal.FLEET_INLAND;
        }
        return units.graph().ground(to).bearsArmies() ? null : Refusal.ARMY_TO_SEA;
    }

    private @Nullable Refusal ofSupport(Unit unit, Support support) {
        if (support.from() == support.at()) {
            return Refusal.SUPPORTS_ITSELF;
        }
        if (!blind && !units.occupied(support.from())) {
            return Refusal.NOBODY_TO_SUPPORT;
        }
        return units.graph().reaches(unit, support.to().province()) ? null : Refusal.SUPPORT_OUT_OF_REACH;
    }

    private @Nullable Refusal ofConvoy(Unit unit, Convoy convoy) {
        if (!unit.isFleet()) {
            return Refusal.ARMY_CONVOYS;
        }
        if (!units.couldConvoy(convoy.at())) {
            return Refusal.CONVOY_FROM_COAST;
        }
        if (blind) {
            return null;
        }
        if (!units.occupied(convoy.from()) || units.in(convoy.from()).isFleet()) {
            return Refusal.NO_ARMY_TO_CONVOY;
        }
        Unit army = units.in(convoy.from());
        Refusal ground = ofDestination(army, convoy.to());
        if (ground != null) {
            return ground;
        }
        // If the army could walk, a convoy order shows an intent to sail, so the fleet must really be needed.
        ConvoyPaths paths = convoyPaths(convoy.from(), convoy.to());
        boolean onRoute =
                units.graph().reaches(army, convoy.to()) ? paths.needs(convoy.at()) : paths.joins(convoy.at());
        return onRoute ? null : Refusal.OFF_THE_ROUTE;
    }

    private ConvoyPaths convoyPaths(int from, int to) {
        return new ConvoyPaths(units.graph(), from, to, units::couldConvoy);
    }
}
