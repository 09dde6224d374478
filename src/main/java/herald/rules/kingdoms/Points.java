package herald.rules.kingdoms;

import static herald.rules.kingdoms.Kingdoms.MESSAGES;

import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number of points as wargamers write it: {@code 1500}, {@code 1,500}, {@code 1.5k}, {@code 1500 pts}. */
final class Points {
    static final int MOST = 1_000_000;
    private static final Pattern WRITTEN = Pattern.compile("(?i)(\\d[\\d., ]{0,12}?) ?(k)?(?:[ -]?(?:points?|pts?))?");
    private static final Pattern DOTTED_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");

    private Points() {}

    static Reading<Integer> read(String text) {
        Matcher written = WRITTEN.matcher(text);
        Reading<Integer> refused = Reading.refused(MESSAGES.of("fault.points").with("text", text));
        if (!written.matches()) {
            return refused;
        }
        String digits = written.group(1);
        int scale = written.group(2) == null ? 1 : 1000;
        return Cell.number(scale == 1 && DOTTED_THOUSANDS.matcher(digits).matches() ? digits.replace(".", "") : digits)
                .found()
                .map(number -> number * scale)
                .filter(points -> points <= MOST && Math.abs(points - Math.rint(points)) < 1e-6)
                .map(points -> Reading.of((int) Math.rint(points)))
                .orElse(refused);
    }

    /**
     * Reads a cell of points. The result is empty for a blank, a dash or "none", and for invalid text, which is
     * reported as a fault.
     */
    static Optional<Integer> in(Cell cell, Faults faults) {
        return cell.filled()
                .filter(filled -> !filled.text().equals("-") && !Spelling.same(filled.text(), "none"))
                .flatMap(filled -> faults.take(filled.at(), read(filled.text())));
    }
}
