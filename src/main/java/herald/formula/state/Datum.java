package herald.formula.state;

import herald.game.text.Amount;
import herald.game.text.Value;
import herald.game.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** A value in a cell of the game, or the result of a formula. */
public sealed interface Datum permits Datum.Blank, Datum.Num, Datum.Text, Datum.YesNo, GameRow, ItemList {

    static Datum of(double number) {
        // Adding zero turns -0.0 into 0.0.
        return new Num(number + 0.0);
    }

    static Datum of(boolean yes) {
        return yes ? Datums.YES : Datums.NO;
    }

    static Datum of(String text) {
        return text.isEmpty() ? Datums.BLANK : new Text(text);
    }

    /** The value as it is written in a sheet. A player, place or force gives its id. */
    String text();

    /** The value as a report shows it. */
    default Value describe() {
        return new Words(text());
    }

    /** The value in arithmetic, where a blank is 0 and yes is 1. */
    default double number() {
        return 0;
    }

    default boolean isTrue() {
        return number() != 0;
    }

    default boolean isBlank() {
        return false;
    }

    /** The items of a list. Any other value is a list of itself, and a blank is an empty list. */
    default List<Datum> items() {
        return List.of(this);
    }

    record Blank() implements Datum {
        @Override
        public String text() {
            return "";
        }

        @Override
        public boolean isBlank() {
            return true;
        }

        @Override
        public List<Datum> items() {
            return List.of();
        }
    }

    /** A number. It is infinite only as the distance to a place that cannot be reached. */
    record Num(double number) implements Datum {
        /** Rounds to the nine decimals that exports keep, or to six from a million up. This also hides the noise in 0.1 + 0.2. */
        public static double rounded(double number) {
            return Math.abs(number) < 1e6 ? Math.rint(number * 1e9) / 1e9 : Math.rint(number * 1e6) / 1e6;
        }

        @Override
        public String text() {
            if (!Double.isFinite(number)) {
                return "∞";
            }
            return number == Math.rint(number)
                    ? new Amount(number).spelt()
                    : BigDecimal.valueOf(number)
                            .setScale(9, RoundingMode.HALF_UP)
                            .stripTrailingZeros()
                            .toPlainString();
        }

        @Override
        public Value describe() {
            return Double.isFinite(number) ? new Amount(number) : new Words(text());
        }
    }

    record Text(String text) implements Datum {}

    record YesNo(boolean yes) implements Datum {
        @Override
        public String text() {
            return yes ? "yes" : "no";
        }

        @Override
        public double number() {
            return yes ? 1 : 0;
        }
    }
}
