package herald.game.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** A number, shown with at most two decimals. */
public record Amount(double number) implements Value {
    /** The number as sheets and reports spell it in every locale: {@code 4}, {@code 9.5}, {@code -1}. */
    public String spelt() {
        if (number == Math.rint(number) && Math.abs(number) < 1e15) {
            return Long.toString((long) number);
        }
        return BigDecimal.valueOf(number)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
