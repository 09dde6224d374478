package herald.rules.dayofbattle;

import herald.game.GameTerms;
import herald.game.GameTerms.ValueKind;
import herald.game.board.Point;
import herald.game.table.Column;
import herald.kit.OrderKinds;
import herald.rules.dayofbattle.DayOfBattleOrder.Charge;
import herald.rules.dayofbattle.DayOfBattleOrder.Concede;
import herald.rules.dayofbattle.DayOfBattleOrder.Fire;
import herald.rules.dayofbattle.DayOfBattleOrder.Join;
import herald.rules.dayofbattle.DayOfBattleOrder.Move;
import herald.rules.dayofbattle.DayOfBattleOrder.Regroup;
import herald.rules.dayofbattle.DayOfBattleOrder.Replenish;
import herald.rules.dayofbattle.DayOfBattleOrder.Simple;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Defines the orders and columns of Day of Battle that house rules can refer to. */
final class DayOfBattleTerms {
    static final OrderKinds<DayOfBattleState> ORDERS = orders();

    static final GameTerms TERMS = new GameTerms(
            ORDERS.all(),
            Map.of(DayOfBattleColumns.ATTACHED_TO, ValueKind.FORCE),
            Set.of(),
            new GameTerms.Hiding(DayOfBattleColumns.HIDDEN, DayOfBattleColumns.ATTACHED_TO),
            false);

    private DayOfBattleTerms() {}

    private static OrderKinds<DayOfBattleState> orders() {
        OrderKinds<DayOfBattleState> kinds = new OrderKinds<>();
        kinds.add(Move.class, "move")
                .when(move -> !move.stages().isEmpty())
                .force("Unit", Move::force)
                .number("X", move -> end(move).x())
                .number("Y", move -> end(move).y());
        kinds.add(Move.class, "turn", "face")
                .when(move -> move.stages().isEmpty())
                .force("Unit", Move::force)
                .number("Facing", Move::facing);
        for (boolean counter : List.of(false, true)) {
            kinds.add(Charge.class, counter ? "countercharge" : "charge")
                    .when(charge -> charge.counter() == counter)
                    .force("Unit", Charge::force)
                    .force("Target", charge -> charge.targets().stream().findFirst())
                    .part("Targets", ValueKind.FORCES, Charge::targets);
        }
        kinds.add(Fire.class, "fire", "shoot").force("Unit", Fire::force).force("Target", Fire::target);
        kinds.add(Join.class, "join").force("Leader", Join::force).force("Unit", Join::host);
        for (Simple.Verb verb : Simple.Verb.values()) {
            kinds.add(Simple.class, Column.spell(verb))
                    .when(order -> order.verb() == verb)
                    .force("Unit", Simple::force);
        }
        kinds.add(Regroup.class, "regroup").force("Leader", Regroup::leader).force("Unit", Regroup::force);
        kinds.add(Replenish.class, "replenish")
                .force("Leader", Replenish::leader)
                .force("Unit", Replenish::force);
        kinds.add(Concede.class, "concede");
        return kinds;
    }

    private static Point end(Move move) {
        return move.stages().get(move.stages().size() - 1);
    }
}
