package herald.game.table;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A cell's text and location. Number cells arrive as {@code 9.5}, date cells as {@code 2026-03-04T18:30}, and booleans
 * as {@code yes} or {@code no}. A method that cannot read the text adds a fault and returns a harmless value.
 */
public record Cell(String text, Location at) {
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}([, ]\\d{3})+");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d{1,9}([.,]\\d{0,20})?|[.,]\\d{1,20})");
    private static final Pattern TOO_LARGE = Pattern.compile("[-+]?\\d{10,}+([.,]\\d*+)?");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(T.*)?");
    private static final Set<String> YES = Set.of("yes", "y", "true", "1", "x", "ja", "wahr", "oui", "vrai", "si", "✓");
    private static final Set<String> NO = Set.of("", "no", "n", "false", "0", "-", "nein", "falsch", "non", "faux");
    private static final Set<String> NOBODY = Set.of("", "-", "no", "none", "nobody", "neither");

    public boolean isBlank() {
        return text.isEmpty();
    }

    /** Returns the cell unless it is blank. This suits columns in which a blank does not mean zero. */
    public Optional<Cell> filled() {
        return isBlank() ? Optional.empty() : Optional.of(this);
    }

    /** Reads {@code 1,500} as fifteen hundred and {@code 1,5} as one and a half. */
    public static Reading<Double> number(String typed) {
        String text = typed.replace('−', '-');
        if (text.length() < 13 && THOUSANDS.matcher(text).matches()) {
            return Reading.of(Double.parseDouble(text.replaceAll("[, ]", "")));
        }
        if (DECIMAL.matcher(text).matches()) {
            return Reading.of(Double.parseDouble(text.replace(',', '.')));
        }
        if (TOO_LARGE.matcher(text).matches()) {
            return Reading.refused(Message.of("common.cell.too-large").with("text", typed));
        }
        boolean date = DATE.matcher(text).matches();
        return Reading.refused(Message.of(date ? "common.cell.became-date" : "common.cell.not-number")
                .with("text", typed));
    }

    /** Reads the cell as a number. A blank is 0. */
    public double number(Faults faults) {
        return isBlank() ? 0 : faults.take(at, number(text)).orElse(0.0);
    }

    /** A number within those bounds. A blank is 0. */
    public double number(double least, double most, Faults faults) {
        return within(number(faults), least, most, faults);
    }

    /** A whole number that may be negative. A blank is 0. */
    public int whole(Faults faults) {
        double number = number(faults);
        if (number != Math.rint(number) || Math.abs(number) > 1e9) {
            faults.add(at, Message.of("common.cell.not-whole").with("text", text));
            return 0;
        }
        return (int) number;
    }

    public int whole(int least, int most, Faults faults) {
        return (int) within(whole(faults), least, most, faults);
    }

    private double within(double number, double least, double most, Faults faults) {
        boolean unreadable = !isBlank() && number(text).found().isEmpty();
        if (!unreadable && (number < least || number > most)) {
            faults.add(
                    at,
                    Message.of("common.cell.out-of-range")
                            .with("text", text)
                            .with("least", least)
                            .with("most", most));
        }
        return Math.max(least, Math.min(most, number));
    }

    /** A whole number that is not negative. A blank is 0. */
    public int count(Faults faults) {
        return whole(0, 100_000_000, faults);
    }

    /** Whether the cell is blank or says "no" in any of its spellings. */
    public boolean saysNo() {
        return NO.contains(Spelling.key(text));
    }

    /** Whether the cell is blank or has a word such as "none" in place of a name. */
    public boolean saysNobody() {
        return NOBODY.contains(Spelling.key(text));
    }

    public boolean yes(Faults faults) {
        String key = Spelling.key(text);
        if (!YES.contains(key) && !NO.contains(key)) {
            faults.add(at, Message.of("common.cell.not-yes-no").with("text", text));
        }
        return YES.contains(key);
    }

    /** Returns the choice that the text names, in the list's spelling. After a fault it returns the first choice. */
    public String choice(List<String> choices, Faults faults) {
        for (String choice : choices) {
            if (Spelling.same(choice, text)) {
                return choice;
            }
        }
        faults.add(
                at,
                Message.of("common.cell.not-a-choice")
                        .with("text", text)
                        .with("choices", Listing.ofWords(Listing.Joint.OR, choices))
                        .with("guess", Spelling.nearest(text, choices).map(Words::new)));
        return choices.get(0);
    }

    public <E extends Enum<E>> E choice(Class<E> kind, Faults faults) {
        List<E> constants = List.of(kind.getEnumConstants());
        List<String> spelt = constants.stream().map(Column::spell).toList();
        return constants.get(spelt.indexOf(choice(spelt, faults)));
    }

    /** Looks the text up among the names. A blank gives nothing, and is no fault. */
    public <T> Optional<T> named(Names<T> names, Faults faults) {
        return isBlank() ? Optional.empty() : faults.take(at, names.exactly(text));
    }

    /** The items between commas, semicolons or line breaks. */
    public List<Cell> list() {
        return Stream.of(text.split("[,;\\n]"))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .map(item -> new Cell(item, at))
                .toList();
    }

    /** Splits the text as {@link #list()} does, unless the whole cell is one of the names, which may hold a comma. */
    public List<Cell> list(Names<?> names) {
        return names.lookUp(text).isPresent() ? List.of(this) : list();
    }
}
