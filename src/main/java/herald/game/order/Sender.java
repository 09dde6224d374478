package herald.game.order;

import herald.game.text.PlayerId;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The facts about a line's author that a {@link Phrasebook} uses to fill in what he left unsaid.
 *
 * @param step the step for which he wrote it, or a blank if that is not known
 * @param assets supplies the forces and places; it is called only for a line that is not plain
 * @param widen adds to a vocabulary a name that an order introduces, such as that of a new army
 * @param mayOrder whether these plain orders, sent alone, would all be legal
 */
public record Sender<C, O>(
        PlayerId player,
        String step,
        Supplier<Assets> assets,
        BiFunction<C, O, C> widen,
        Predicate<List<String>> mayOrder) {
    /** A sender of whom nothing is known, so that no reading can be ruled out. */
    static <C, O> Sender<C, O> unknown() {
        return new Sender<>(new PlayerId(""), "", Assets::new, (vocabulary, order) -> vocabulary, orders -> true);
    }
}
