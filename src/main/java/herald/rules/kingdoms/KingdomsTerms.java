package herald.rules.kingdoms;

import herald.game.GameTerms;
import herald.game.GameTerms.ValueKind;
import herald.game.battle.BattleSheet;
import herald.game.table.Column;
import herald.kit.OrderKinds;
import herald.rules.kingdoms.KingdomsOrder.Concede;
import herald.rules.kingdoms.KingdomsOrder.Disband;
import herald.rules.kingdoms.KingdomsOrder.GiveWay;
import herald.rules.kingdoms.KingdomsOrder.Hold;
import herald.rules.kingdoms.KingdomsOrder.Move;
import herald.rules.kingdoms.KingdomsOrder.Prefer;
import herald.rules.kingdoms.KingdomsOrder.Raise;
import herald.rules.kingdoms.KingdomsOrder.Reinforce;
import herald.rules.kingdoms.KingdomsOrder.Retreat;
import herald.rules.kingdoms.KingdomsOrder.StartWork;
import herald.rules.kingdoms.KingdomsOrder.Support;
import herald.rules.kingdoms.KingdomsOrder.Treaty;
import herald.rules.kingdoms.KingdomsOrder.Upgrade;
import java.util.Map;
import java.util.Set;

/** Defines the orders and columns of Kingdoms that house rules can refer to. */
final class KingdomsTerms {
    static final OrderKinds<KingdomsState> ORDERS = orders();

    static final GameTerms TERMS = new GameTerms(
            ORDERS.all(),
            Map.of(
                    BattleSheet.ATTACKER_LOSSES, ValueKind.NUMBER,
                    BattleSheet.DEFENDER_LOSSES, ValueKind.NUMBER,
                    KingdomsColumns.SUPPORTS, ValueKind.FORCE),
            Set.of(),
            null,
            false);

    private KingdomsTerms() {}

    private static OrderKinds<KingdomsState> orders() {
        OrderKinds<KingdomsState> kinds = new OrderKinds<>();
        kinds.add(Move.class, "move", "march", "attack")
                .force("Army", Move::army)
                .place("To", Move::to);
        kinds.add(Hold.class, "hold").force("Army", Hold::army);
        kinds.add(Support.class, "support")
                .force("Army", Support::army)
                .force("Other", Support::other)
                .place("To", Support::into);
        kinds.add(GiveWay.class, "yield").force("Army", GiveWay::army).player("Other", GiveWay::to);
        kinds.add(Raise.class, "raise", "recruit").number("Size", Raise::size).place("Where", Raise::place);
        kinds.add(Upgrade.class, "upgrade").force("Army", Upgrade::army).number("Size", Upgrade::size);
        kinds.add(Reinforce.class, "reinforce").force("Army", Reinforce::army);
        kinds.add(Disband.class, "disband").part("Armies", ValueKind.FORCES, Disband::armies);
        kinds.add(StartWork.class, "build")
                .when(order -> order.work().builds())
                .place("Where", StartWork::place)
                .text("Settlement", order -> order.work() == Work.Kind.BUILD_CITY ? "city" : "town");
        kinds.add(StartWork.class, "convert")
                .when(order -> order.work() == Work.Kind.CONVERT)
                .place("Where", StartWork::place);
        kinds.add(StartWork.class, "raze")
                .when(order -> order.work() == Work.Kind.RAZE)
                .place("Where", StartWork::place);
        kinds.add(Concede.class, "concede").places(Concede::places);
        kinds.add(Treaty.class, "ally", "alliance").when(Treaty::allied).player("Other", Treaty::with);
        kinds.add(Treaty.class, "break", "break alliance")
                .when(order -> !order.allied())
                .player("Other", Treaty::with);
        for (Prefer.Choice choice : Prefer.Choice.values()) {
            kinds.add(Prefer.class, Column.spell(choice))
                    .when(order -> order.choice() == choice)
                    .places(Prefer::places);
        }
        kinds.add(Retreat.class, "retreat").force("Army", Retreat::army).places(Retreat::places);
        return kinds;
    }
}
