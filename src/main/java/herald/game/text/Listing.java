package herald.game.text;

import java.util.Collection;
import java.util.List;

/** Several values worded as one list, such as "Paris, Brest and Picardy". */
public record Listing(List<Value> items, Joint joint) implements Value {
    /** The separator between the items. */
    public enum Joint {
        AND,
        OR,
        COMMA,
        SEMICOLON,
        /** Joins the stages of a route. */
        THEN,
        /** Joins the pieces of one text, with nothing between them. */
        NONE
    }

    public Listing {
        items = List.copyOf(items);
    }

    public static Listing of(Joint joint, Collection<? extends Value> items) {
        return new Listing(List.copyOf(items), joint);
    }

    public static Listing and(Collection<? extends Value> items) {
        return of(Joint.AND, items);
    }

    public static Listing or(Collection<? extends Value> items) {
        return of(Joint.OR, items);
    }

    public static Listing commas(Collection<? extends Value> items) {
        return of(Joint.COMMA, items);
    }

    public static Listing ofWords(Joint joint, Collection<String> words) {
        return of(joint, words.stream().map(Words::new).toList());
    }
}
