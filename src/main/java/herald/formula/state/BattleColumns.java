package herald.formula.state;

import herald.game.battle.BattleSheet;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The table Battles, which holds this turn's battles and those that are still pending. */
public final class BattleColumns {
    public enum State {
        /** The battle is pending for as long as its forces are hostile and in the same place. */
        CONTACT,
        DECLARED,
        CARRIED_OVER,
        FOUGHT
    }

    public static final Column WINNER = Column.text("Winner");
    public static final Column LOSER = Column.text("Loser");
    public static final Column STATE =
            Column.choice("Battle state", State.class).remembered();

    /** The tables of the attacker and the defender, since a force, a player and a place may share a name. */
    public static final Column SIDE_KINDS = Column.text("Side kinds").remembered();

    public static final Column ATTACKING_PLAYER =
            Column.player("Attacking player").remembered();
    public static final Column DEFENDING_PLAYER =
            Column.player("Defending player").remembered();
    public static final List<Column> SIDES = List.of(BattleSheet.ATTACKER, BattleSheet.DEFENDER, WINNER, LOSER);
    public static final TableSpec SPEC = TableSpec.of("Battles", TableSpec.Role.REMEMBERED, BattleSheet.BATTLE)
            .with(SIDES.toArray(Column[]::new))
            .with(Common.PLACE, STATE, SIDE_KINDS, ATTACKING_PLAYER, DEFENDING_PLAYER);

    private BattleColumns() {}

    /** Adds a battle with no result. Its place may be blank. */
    public static GameRow add(GameState state, GameRow attacker, GameRow defender, Datum place, State why) {
        GameTable battles = state.model().battles();
        GameRow battle = state.create(
                battles, (place.isBlank() ? "" : place.text() + ": ") + attacker.text() + " v " + defender.text());
        state.set(battle, BattleSheet.ATTACKER, attacker);
        state.set(battle, BattleSheet.DEFENDER, defender);
        state.set(battle, Common.PLACE, place);
        state.set(
                battle,
                SIDE_KINDS,
                Datum.of(attacker.table().name() + ", " + defender.table().name()));
        state.set(battle, ATTACKING_PLAYER, state.owner(attacker));
        state.set(battle, DEFENDING_PLAYER, state.owner(defender));
        mark(state, battle, why);
        return battle;
    }

    /** A message with the battle's attacker, defender and place. */
    public static Message describe(String key, GameState state, GameRow battle) {
        return Message.of(key)
                .with("attacker", state.get(battle, BattleSheet.ATTACKER).describe())
                .with("defender", state.get(battle, BattleSheet.DEFENDER).describe())
                .with("place", state.get(battle, Common.PLACE).describe());
    }

    public static void mark(GameState state, GameRow battle, State now) {
        state.set(battle, STATE, Datum.of(Column.spell(now)));
    }

    public static boolean is(GameState state, GameRow battle, State wanted) {
        return state.get(battle, STATE).text().equals(Column.spell(wanted));
    }

    /** Whether the row is a force whose battle has been carried over, and which therefore takes no orders. */
    public static boolean isLocked(GameState state, GameRow row) {
        return row.is(GameTable.Kind.FORCES)
                && Stream.of(BattleSheet.ATTACKER, BattleSheet.DEFENDER)
                        .flatMap(side -> state.referring(state.model().battles().column(side), row).items().stream())
                        .anyMatch(battle -> is(state, (GameRow) battle, State.CARRIED_OVER));
    }

    /** The battles that await their results. */
    public static List<GameRow> due(GameState state) {
        return state.rows(state.model().battles()).stream()
                .filter(battle -> !is(state, battle, State.FOUGHT))
                .toList();
    }

    /** The battle in which one side attacks the other and which awaits its result, if there is one. */
    public static Optional<GameRow> due(GameState state, GameRow attacker, GameRow defender, Datum place) {
        return state.referring(state.model().battles().column(BattleSheet.ATTACKER), attacker).items().stream()
                .map(GameRow.class::cast)
                .filter(battle -> state.get(battle, BattleSheet.DEFENDER).equals(defender)
                        && state.get(battle, Common.PLACE).equals(place)
                        && !is(state, battle, State.FOUGHT))
                .findFirst();
    }
}
