package herald.game.text;

/** Text shown as it is: something that a user typed, or a code such as {@code 3 Kn}. */
public record Words(String text) implements Value {
    public static final Words NONE = new Words("");
}
