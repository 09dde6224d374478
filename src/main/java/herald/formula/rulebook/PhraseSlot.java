package herald.formula.rulebook;

import herald.formula.state.ColumnsSheet;
import herald.formula.state.GameModel;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A slot in a phrase, such as {@code {Army: own force}}.
 *
 * @param detail the table's name for a row, or the values for a choice
 */
public record PhraseSlot(String name, Kind kind, boolean own, List<String> detail) {
    public enum Kind {
        FORCE,
        PLACE,
        PLACES,
        PLAYER,
        NUMBER,
        TROOPS,
        TEXT,
        CHOICE,
        ROW
    }

    private static final Pattern OWN = Pattern.compile("(?i)own\\s+(.*)");

    static PhraseSlot of(String name, Cell typed) {
        Matcher own = OWN.matcher(typed.text());
        String text = own.matches() ? own.group(1) : typed.text();
        Optional<List<String>> choices = ColumnsSheet.choices(typed).filter(values -> !values.isEmpty());
        Kind kind = Stream.of(Kind.values())
                .filter(one -> one.compareTo(Kind.CHOICE) < 0 && Spelling.same(one.name(), text))
                .findFirst()
                .orElse(choices.isPresent() ? Kind.CHOICE : Kind.ROW);
        return new PhraseSlot(name, kind, own.matches(), choices.orElse(kind == Kind.ROW ? List.of(text) : List.of()));
    }

    /** The table whose rows fill the slot, or empty if the slot does not take rows. */
    public Optional<GameTable> table(GameModel model) {
        return switch (kind) {
            case FORCE -> Optional.of(model.forces());
            case PLACE, PLACES -> Optional.of(model.places());
            case PLAYER -> Optional.of(model.players());
            case ROW -> model.table(detail.get(0));
            case NUMBER, TROOPS, TEXT, CHOICE -> Optional.empty();
        };
    }

    ValueType type(GameModel model) {
        return switch (kind) {
            case NUMBER -> ValueType.NUMBER;
            case TROOPS -> ValueType.TROOPS;
            case TEXT -> ValueType.TEXT;
            case CHOICE -> ValueType.oneOf(detail);
            case PLACES -> model.places().rowType().list();
            case FORCE, PLACE, PLAYER, ROW ->
                table(model).map(GameTable::rowType).orElse(ValueType.UNKNOWN);
        };
    }

    /** Whether some words would fill both slots. */
    boolean readsLike(PhraseSlot other) {
        if (kind == Kind.PLACE || kind == Kind.PLACES) {
            return other.kind == Kind.PLACE || other.kind == Kind.PLACES;
        }
        return kind == other.kind
                && (detail.isEmpty()
                        || detail.stream()
                                .anyMatch(one -> other.detail.stream().anyMatch(two -> Spelling.same(one, two))));
    }

    /** The slot as the cheat sheet shows it, such as {@code <own force>}. */
    String shown() {
        return switch (kind) {
            case CHOICE -> String.join("/", detail);
            // A name of a letter or two tells the players nothing.
            case TEXT -> "<" + (name.length() > 2 ? name.toLowerCase(Locale.ROOT) : "text") + ">";
            case ROW -> "<" + (name.length() > 2 ? name.toLowerCase(Locale.ROOT) : "one of " + detail.get(0)) + ">";
            default -> "<" + (own ? "own " : "") + Column.spell(kind) + ">";
        };
    }
}
