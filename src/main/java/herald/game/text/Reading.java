package herald.game.text;

import java.util.Optional;
import java.util.function.Function;

/** What came of reading a user's text: a value, or why there is none. */
public sealed interface Reading<T> {
    /** It is loose if it took a prefix or initials to get there; a strict reading beats a loose one. */
    record Read<T>(T value, boolean loose) implements Reading<T> {}

    record Unread<T>(Message why) implements Reading<T> {}

    static <T> Reading<T> of(T value) {
        return new Read<>(value, false);
    }

    static <T> Reading<T> refused(Message why) {
        return new Unread<>(why);
    }

    default Optional<T> found() {
        return this instanceof Read<T> read ? Optional.of(read.value()) : Optional.empty();
    }

    default Optional<Message> refusal() {
        return this instanceof Unread<T> unread ? Optional.of(unread.why()) : Optional.empty();
    }

    default <U> Reading<U> map(Function<? super T, ? extends U> change) {
        return then(value -> Reading.<U>of(change.apply(value)));
    }

    /** Reads on from this value, keeping the first refusal and any looseness. */
    default <U> Reading<U> then(Function<? super T, Reading<U>> next) {
        if (this instanceof Read<T> read) {
            Reading<U> after = next.apply(read.value());
            return read.loose() && after instanceof Read<U> more ? new Read<>(more.value(), true) : after;
        }
        return new Unread<>(((Unread<T>) this).why());
    }
}
