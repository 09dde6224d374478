package herald.formula.state;

import herald.game.GameTerms;
import herald.game.text.Listing;
import herald.game.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The type of a column's values or of a formula's result.
 *
 * @param tables for a row, the tables to which it may belong. There are several only for a side in a battle
 * @param element for a list, the type of its items
 * @param choices for a text, the only values allowed, if there is such a list
 */
public record ValueType(
        Kind kind, List<GameTable> tables, @Nullable ValueType element, List<String> choices) {
    public enum Kind {
        NUMBER,
        TEXT,
        YES_NO,
        ROW,
        LIST,
        /** A list of at most one item, such as {@code FIRST(list, 1)}, which also serves as that item. */
        SINGLE,
        /** One unit of an army list, which serves as the text of its type. */
        UNIT,
        /** The word {@code nothing}. */
        BLANK,
        /** A look-up column with both numbers and words, whose type can be checked only in play. */
        MIXED,
        /** The result of a mistake. It fits everywhere, so that the mistake is reported once. */
        UNKNOWN
    }

    public static final ValueType NUMBER = of(Kind.NUMBER);
    public static final ValueType TEXT = of(Kind.TEXT);
    public static final ValueType YES_NO = of(Kind.YES_NO);
    public static final ValueType BLANK = of(Kind.BLANK);
    public static final ValueType MIXED = of(Kind.MIXED);
    public static final ValueType UNKNOWN = of(Kind.UNKNOWN);
    public static final ValueType TROOPS = of(Kind.UNIT).list();

    private static ValueType of(Kind kind) {
        return new ValueType(kind, List.of(), null, List.of());
    }

    public static ValueType rowOf(GameTable... tables) {
        return new ValueType(Kind.ROW, List.of(tables), null, List.of());
    }

    public static ValueType oneOf(List<String> choices) {
        return new ValueType(Kind.TEXT, List.of(), null, List.copyOf(choices));
    }

    public ValueType list() {
        return new ValueType(Kind.LIST, List.of(), this, List.of());
    }

    public ValueType single() {
        return new ValueType(Kind.SINGLE, List.of(), this, List.of());
    }

    /** The type of a list's items, or this type if it is not a list. */
    public ValueType item() {
        return element == null ? this : element;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isList() {
        return element != null;
    }

    public boolean isTroops() {
        return element != null && element.is(Kind.UNIT);
    }

    /** Names the type, as in "a number" or "a list of places". */
    public Message describe() {
        if (isTroops()) {
            return Message.of("formula.type.troops");
        }
        if (element != null) {
            return Message.of("formula.type.list").with("item", element.describe());
        }
        return Message.of("formula.type", kind)
                .with("rows", Listing.or(tables.stream().map(GameTable::toldRow).toList()));
    }

    /** The type of a built-in game's column, or of a part of one of its orders. */
    public static ValueType of(GameTerms.ValueKind kind, GameTable players, GameTable places, GameTable forces) {
        return switch (kind) {
            case NUMBER -> NUMBER;
            case TEXT -> TEXT;
            case TROOPS -> TROOPS;
            case PLAYER -> rowOf(players);
            case PLACE -> rowOf(places);
            case PLACES -> rowOf(places).list();
            case FORCE -> rowOf(forces);
            case FORCES -> rowOf(forces).list();
            case FORCE_OR_PLACE -> rowOf(forces, places);
        };
    }
}
