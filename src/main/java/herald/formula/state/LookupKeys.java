package herald.formula.state;

import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys of a look-up table that are numbers or ranges of numbers, such as {@code 2-5}, {@code 2 to 5} or {@code 9+}. */
final class LookupKeys {
    private static final String NUMBER = "([-+]?\\d{1,9}(?:[.,]\\d{1,9})?)";
    private static final Pattern BETWEEN = Pattern.compile("(?i)" + NUMBER + " ?(?:-|to|\\.\\.|…) ?" + NUMBER);
    private static final Pattern UPWARDS =
            Pattern.compile("(?i)(?:(?:>=?|≥) ?" + NUMBER + "|" + NUMBER + " ?(?:\\+|or more|and up|or above))");
    private static final Pattern DOWNWARDS =
            Pattern.compile("(?i)(?:(?:<=?|≤|up to) ?" + NUMBER + "|" + NUMBER + " ?(?:-|or less|or fewer|or below))");

    /** Matches the dates into which Excel turns a range such as {@code 2-5} when it saves a CSV file. */
    private static final Pattern DATE = Pattern.compile(
            "(?i)\\d\\d?[-. ]+(?:jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
                    + "|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-\\d\\d?|\\d\\d?[./]\\d\\d?[./]\\d{4}|\\d{4}-\\d\\d-\\d\\d");

    private record Range(double least, double most, int row, Cell key) {}

    private final TreeMap<Double, Range> byLeast = new TreeMap<>();

    /** Reads the keys in the order of their rows. Two ranges that share a number are a fault. */
    LookupKeys(List<Cell> keys, Faults faults) {
        for (int row = 0; row < keys.size(); row++) {
            Cell key = keys.get(row);
            if (DATE.matcher(key.text()).matches()) {
                faults.add(key.at(), Message.of("common.cell.became-date").with("text", key.text()));
            }
            range(key, row).ifPresent(range -> add(range, faults));
        }
    }

    private void add(Range range, Faults faults) {
        Map.Entry<Double, Range> below = byLeast.floorEntry(range.most());
        if (range.least() > range.most()) {
            faults.add(
                    range.key().at(),
                    Message.of("formula.lookup.backwards")
                            .with("text", range.key().text()));
        } else if (below != null && below.getValue().most() >= range.least()) {
            faults.add(
                    range.key().at(),
                    Message.of("formula.lookup.overlap")
                            .with("text", range.key().text())
                            .with("other", below.getValue().key().text()));
        } else {
            byLeast.put(range.least(), range);
        }
    }

    private static Optional<Range> range(Cell key, int row) {
        String text = key.text().replaceAll("[−–—]", "-");
        Matcher between = BETWEEN.matcher(text);
        Matcher upwards = UPWARDS.matcher(text);
        Matcher downwards = DOWNWARDS.matcher(text);
        if (between.matches()) {
            return Optional.of(new Range(number(between.group(1)), number(between.group(2)), row, key));
        } else if (upwards.matches()) {
            return Optional.of(new Range(
                    text.matches(">[^=].*") ? Math.nextUp(either(upwards)) : either(upwards),
                    Double.POSITIVE_INFINITY,
                    row,
                    key));
        } else if (downwards.matches()) {
            return Optional.of(new Range(
                    Double.NEGATIVE_INFINITY,
                    text.matches("<[^=].*") ? Math.nextDown(either(downwards)) : either(downwards),
                    row,
                    key));
        }
        return Cell.number(text).found().map(number -> new Range(number + 0.0, number + 0.0, row, key));
    }

    private static double either(Matcher found) {
        return number(found.group(1) == null ? found.group(2) : found.group(1));
    }

    private static double number(String digits) {
        return Cell.number(digits).found().orElse(0.0) + 0.0;
    }

    /** The index of the row whose key holds the number. */
    Optional<Integer> rowOf(double number) {
        return Optional.ofNullable(byLeast.floorEntry(number))
                .map(Map.Entry::getValue)
                .filter(range -> number <= range.most())
                .map(Range::row);
    }
}
