package herald.game;

import herald.game.table.Common;
import herald.game.table.TableSpec;

/**
 * One of the steps of each turn.
 *
 * @param sheet {@link Common#ORDERS}, or the rule set's own table of results
 * @param schedule its deadline unless the moderator sets one, as he would write it: {@code 5 days}, {@code Tuesday 23:59}
 */
public record StepSpec(String name, TableSpec sheet, String schedule) {
    public static StepSpec orders(String name, String schedule) {
        return new StepSpec(name, Common.ORDERS, schedule);
    }

    public boolean takesOrders() {
        return sheet.equals(Common.ORDERS);
    }
}
