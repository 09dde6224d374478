package herald.rules.warlord;

import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.PlayerId;
import herald.kit.TableMapping;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Records every EP, element and ship that a step added to or removed from the game, and every payment between players.
 */
public final class WarlordAccounts {
    private enum Stock {
        EP,
        ELEMENTS,
        SHIPS
    }

    /** Why a stock changed. */
    public enum Item {
        INCOME(Stock.EP),
        PAY(Stock.EP),
        PURCHASES(Stock.EP),
        DIPLOMACY(Stock.EP),
        RATIONS(Stock.EP),
        WASTE(Stock.EP),
        RECRUITS(Stock.ELEMENTS),
        CASUALTIES(Stock.ELEMENTS),
        LAUNCHED(Stock.SHIPS),
        SUNK(Stock.SHIPS);

        private final Stock stock;

        Item(Stock stock) {
            this.stock = stock;
        }
    }

    private static final Column STOCK = Column.choice("Stock", Stock.class);
    private static final Column ITEM = Column.choice("Item", Item.class);
    private static final Column AMOUNT = Column.number("Amount");
    private static final TableSpec TABLE =
            TableSpec.of("Accounts", TableSpec.Role.STEP, Common.PLAYER, STOCK, ITEM, AMOUNT);

    private record Line(@Nullable PlayerId player, Item item) {}

    private final Map<Line, Double> sums = new LinkedHashMap<>();

    /** Enters a gain, or a loss as a negative amount. A null player stands for the neutrals. */
    public void enter(@Nullable PlayerId player, Item item, double amount) {
        if (amount != 0) {
            sums.merge(new Line(player, item), amount, Double::sum);
        }
    }

    public double sum(PlayerId player, Item item) {
        return sums.getOrDefault(new Line(player, item), 0.0);
    }

    public Table table() {
        return TableMapping.write(
                TABLE,
                sums.entrySet(),
                (sum, row) -> row.set(Common.PLAYER, sum.getKey().player())
                        .set(STOCK, sum.getKey().item().stock)
                        .set(ITEM, sum.getKey().item())
                        .set(AMOUNT, sum.getValue()));
    }
}
