package herald.kit;

import herald.game.Setup;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;

/** A setting whose value is a number from {@code least} to {@code most}. */
public record NumberSetting(Column column, boolean wholeOnly, int least, int most) {
    private static final int USUAL_MOST = 10_000;

    /** A whole number from 0 to 10,000, with its default. */
    public static NumberSetting whole(String name, int usual) {
        return new NumberSetting(Column.number(name, usual), true, 0, USUAL_MOST);
    }

    /** A number from 0 to 10,000 that may have decimals, with its default. */
    public static NumberSetting decimal(String name, double usual) {
        return new NumberSetting(Column.number(name, usual), false, 0, USUAL_MOST);
    }

    public NumberSetting atLeast(int bound) {
        return new NumberSetting(column, wholeOnly, bound, most);
    }

    public NumberSetting atMost(int bound) {
        return new NumberSetting(column, wholeOnly, least, bound);
    }

    /** Marks the default as Herald's own choice, for a value that the traditional rules do not specify. */
    public NumberSetting house() {
        return new NumberSetting(column.house(), wholeOnly, least, most);
    }

    double read(Setup setup, Faults faults) {
        Cell cell = setup.setting(column);
        return wholeOnly ? cell.whole(least, most, faults) : cell.number(least, most, faults);
    }
}
