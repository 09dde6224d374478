package herald.rules.dayofbattle;

import static herald.rules.dayofbattle.DayOfBattle.MESSAGES;
import static herald.rules.dayofbattle.DayOfBattleNumber.KEEP_AWAY;
import static java.util.Objects.requireNonNull;

import herald.game.board.Point;
import herald.game.report.Audience;
import herald.game.text.Amount;
import herald.game.text.ForceId;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlayerId;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The forces and each side's totals. The state is mutable, so each step is played on a copy. */
final class DayOfBattleState {
    record Totals(int dispersed, int honour, boolean conceded) {
        static final Totals NONE = new Totals(0, 0, false);
    }

    /** An enemy and the distance to it. */
    record Gap(BattleUnit enemy, double inches) {
        /**
         * Sorts visible enemies first and then by distance, so that a refusal mentions a hidden enemy only if there is
         * no other cause.
         */
        static final Comparator<Gap> VISIBLE_THEN_NEAREST =
                Comparator.<Gap, Boolean>comparing(gap -> gap.enemy().hidden()).thenComparingDouble(Gap::inches);

        /** Returns a message that describes the gap. The name and distance of a hidden enemy are left out (B16). */
        Message message(String key) {
            Optional<Gap> seen = Optional.of(this).filter(gap -> !enemy.hidden());
            return MESSAGES.of(key)
                    .with("enemy", seen.map(gap -> enemy.id()))
                    .with("inches", seen.map(gap -> new Amount(inches)));
        }
    }

    private final DayOfBattleSetup setup;
    private final Map<ForceId, BattleUnit> units;
    private final Map<PlayerId, Totals> totalsByPlayer;

    DayOfBattleState(DayOfBattleSetup setup, Map<ForceId, BattleUnit> units, Map<PlayerId, Totals> totalsByPlayer) {
        this.setup = setup;
        this.units = new LinkedHashMap<>(units);
        this.totalsByPlayer = new HashMap<>(totalsByPlayer);
    }

    DayOfBattleState copy() {
        return new DayOfBattleState(setup, units, totalsByPlayer);
    }

    /** Returns a copy without the forces that are hidden from the player. */
    DayOfBattleState knownTo(PlayerId player) {
        DayOfBattleState known = copy();
        known.units.values().removeIf(unit -> !unit.player().equals(player) && isHidden(unit));
        return known;
    }

    DayOfBattleSetup setup() {
        return setup;
    }

    List<BattleUnit> all() {
        return List.copyOf(units.values());
    }

    List<BattleUnit> where(Predicate<BattleUnit> test) {
        return units.values().stream().filter(test).toList();
    }

    List<BattleUnit> of(PlayerId player) {
        return where(unit -> unit.player().equals(player));
    }

    BattleUnit get(ForceId id) {
        return requireNonNull(units.get(id));
    }

    void put(BattleUnit unit) {
        units.put(unit.id(), unit);
    }

    Names<ForceId> names() {
        return Names.ofForces(Message.of("common.kind.force"), units.keySet());
    }

    Totals totals(PlayerId player) {
        return totalsByPlayer.getOrDefault(player, Totals.NONE);
    }

    void addToPool(PlayerId player, int companies) {
        Totals old = totals(player);
        totalsByPlayer.put(player, new Totals(old.dispersed() + companies, old.honour(), old.conceded()));
    }

    void honour(PlayerId player, int points) {
        Totals old = totals(player);
        totalsByPlayer.put(player, new Totals(old.dispersed(), old.honour() + points, old.conceded()));
    }

    void concede(PlayerId player) {
        Totals old = totals(player);
        totalsByPlayer.put(player, new Totals(old.dispersed(), old.honour(), true));
    }

    /** Transfers a leaver's forces, dispersed pool and honour to his heir. */
    void handOver(PlayerId leaver, PlayerId heir) {
        of(leaver).forEach(unit -> put(unit.ownedBy(heir)));
        addToPool(heir, totals(leaver).dispersed());
        honour(heir, totals(leaver).honour());
        totalsByPlayer.remove(leaver);
    }

    /** Returns the players who have neither conceded nor left. */
    List<PlayerId> fighting() {
        return setup.roster().playing().stream()
                .filter(player -> !totals(player).conceded())
                .toList();
    }

    /** Returns the unit that a leader or hero is attached to, or else the force itself. */
    BattleUnit withHost(ForceId id) {
        return get(Objects.requireNonNullElse(get(id).attachedTo(), id));
    }

    /**
     * Returns the player's forces that take orders: those on the table, and leaders and heroes who left it with horse
     * archers.
     */
    List<BattleUnit> awaitingOrders(PlayerId player) {
        return where(unit -> unit.player().equals(player) && (unit.onTable() || isAway(unit)));
    }

    /** Returns whether the force is hidden. A leader or hero is hidden with his unit. */
    boolean isHidden(BattleUnit unit) {
        return unit.hidden()
                || (unit.attachedTo() != null && get(unit.attachedTo()).hidden());
    }

    Audience audience(BattleUnit unit) {
        return isHidden(unit) ? Audience.only(unit.player()) : Audience.PUBLIC;
    }

    /** Returns the leaders and heroes who are attached to the unit, whether it is on the table or off it. */
    List<BattleUnit> charactersWith(BattleUnit unit) {
        return where(other -> unit.id().equals(other.attachedTo()));
    }

    /** Returns whether this is a leader or hero who left the table with horse archers (B6, B8). */
    boolean isAway(BattleUnit unit) {
        return !unit.onTable()
                && unit.condition() == Condition.SWEPT_AWAY
                && unit.attachedTo() != null
                && get(unit.attachedTo()).kind() == UnitKind.HORSE_ARCHERS;
    }

    /** Returns the forces on the table, except attached leaders and heroes, who count as part of their units. */
    Stream<BattleUnit> unattachedOnTable() {
        return units.values().stream().filter(unit -> unit.onTable() && unit.attachedTo() == null);
    }

    Stream<BattleUnit> enemies(PlayerId player) {
        return unattachedOnTable().filter(unit -> !unit.player().equals(player));
    }

    List<BattleUnit> enemiesInSight(PlayerId player) {
        return enemies(player).filter(unit -> !unit.hidden()).toList();
    }

    /** Finds an enemy, hidden or not, within the given distance of the area. */
    Optional<Gap> enemyWithin(double inches, PlayerId player, GroundArea ground) {
        return enemies(player)
                .map(enemy -> new Gap(enemy, ground.distanceTo(enemy.ground())))
                .filter(gap -> gap.inches() <= inches)
                .min(Gap.VISIBLE_THEN_NEAREST);
    }

    /**
     * Finds an enemy that a move would pass through or too close to (B3). A unit that is too close already may move if
     * it gets no closer. A charge may come close to a hidden unit, since it could not have named that unit.
     */
    Optional<Gap> inTheWay(BattleUnit unit, MovePath path, double facing, Collection<ForceId> charged) {
        double reach = setup.numbers().get(KEEP_AWAY) + unit.ground().radius();
        List<BattleUnit> near = enemies(unit.player())
                .filter(enemy -> path.distanceTo(enemy.centre())
                        <= reach + enemy.ground().radius())
                .toList();
        if (near.isEmpty()) {
            return Optional.empty();
        }
        GroundArea.Track track = unit.ground().along(path, facing);
        return near.stream()
                .map(enemy -> new Gap(enemy, track.distanceTo(enemy.ground())))
                .filter(gap -> gap.inches() <= setup.numbers().get(KEEP_AWAY))
                .filter(gap -> {
                    BattleUnit enemy = gap.enemy();
                    boolean mayComeClose = enemy.hidden() ? !charged.isEmpty() : charged.contains(enemy.id());
                    // The results may leave two footprints overlapping, and such a unit must be able to draw back.
                    boolean through = track.crosses(enemy.ground())
                            && (!unit.ground().overlaps(enemy.ground()) || path.approaches(enemy.centre()));
                    return through || (!mayComeClose && gap.inches() < unit.distanceTo(enemy));
                })
                .min(Gap.VISIBLE_THEN_NEAREST);
    }

    /** Moves the unit. Its leaders and heroes keep their places beside it, as far as the table allows. */
    void move(BattleUnit unit, Point to, double facing) {
        Point from = unit.onTable() ? unit.centre() : to;
        put(unit.placed(to, facing));
        for (BattleUnit man : charactersWith(unit)) {
            Point was = man.onTable() ? man.centre() : from;
            Point now = GroundArea.point(was.x() + to.x() - from.x(), was.y() + to.y() - from.y());
            put(man.condition() == Condition.SWEPT_AWAY ? man : man.placed(setup.holds(now) ? now : to, facing));
        }
    }
}
