package herald.formula.language;

import herald.formula.state.Datum;
import herald.formula.state.GameRow;
import herald.formula.state.ItemList;
import herald.formula.state.UnitList;
import java.util.Comparator;

/** Compares values as Excel does: numbers by size, and texts without regard to case. */
public final class Comparisons {
    /** The sort order of values, in which numbers come before texts. */
    public static final Comparator<Datum> ORDER = (one, other) -> {
        if (isNumeric(one) && isNumeric(other)) {
            return Double.compare(Datum.Num.rounded(one.number()) + 0.0, Datum.Num.rounded(other.number()) + 0.0);
        }
        return isNumeric(one) != isNumeric(other)
                ? (isNumeric(one) ? -1 : 1)
                : String.CASE_INSENSITIVE_ORDER.compare(one.text(), other.text());
    };

    private Comparisons() {}

    static boolean isNumeric(Datum value) {
        return value instanceof Datum.Num || value instanceof Datum.YesNo || value.isBlank();
    }

    /** A row equals its id as text, and a blank equals 0, no and the empty text. */
    public static boolean equal(Datum one, Datum other) {
        if (one instanceof GameRow && other instanceof GameRow) {
            return one.equals(other);
        } else if (isNumeric(one) && isNumeric(other)) {
            return ORDER.compare(one, other) == 0;
        } else if (one instanceof ItemList && other instanceof ItemList) {
            return one.items().size() == other.items().size()
                    && UnitList.of(one).holds(UnitList.of(other));
        }
        return one.text().equalsIgnoreCase(other.text());
    }
}
