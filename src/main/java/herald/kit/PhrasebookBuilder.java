package herald.kit;

import herald.game.order.Example;
import herald.game.order.Match;
import herald.game.order.Phrase;
import herald.game.order.Phrasebook;
import herald.game.order.Rewording;
import herald.game.order.Slot;
import herald.game.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lists a rule set's orders, each with its line in the cheat sheet and the {@linkplain Phrase patterns} that mean it.
 *
 * @param <V> the rule set's vocabulary
 * @param <C> what its orders ask for
 */
public final class PhrasebookBuilder<V, C> {
    private final String helpKeys;
    private final List<Slot<V, ?>> slots;
    private final List<Phrase<V, C>> phrases = new ArrayList<>();
    private final List<Rewording> rewordings = new ArrayList<>();
    private List<String> steps = List.of();
    private @Nullable Example example;

    /** Creates a builder. {@code helpKeys} is the prefix of the examples' wording keys, such as {@code crusade.example}. */
    public PhrasebookBuilder(String helpKeys, List<Slot<V, ?>> slots) {
        this.helpKeys = helpKeys;
        this.slots = slots;
    }

    /** Names the steps in whose cheat sheets the examples that follow appear. */
    public PhrasebookBuilder<V, C> during(String... names) {
        steps = List.of(names);
        return this;
    }

    /** Gives the next pattern a line in the cheat sheet. */
    public PhrasebookBuilder<V, C> example(String helpKey, String order) {
        example = new Example(order, Message.of(helpKeys + "." + helpKey), steps);
        return this;
    }

    public PhrasebookBuilder<V, C> phrase(String pattern, Function<Match, C> meaning) {
        phrases.add(new Phrase<>(pattern, meaning, example));
        example = null;
        return this;
    }

    /** Adds a pattern that means the same as the one before it. */
    public PhrasebookBuilder<V, C> or(String pattern) {
        return phrase(pattern, phrases.get(phrases.size() - 1).meaning());
    }

    /** Adds a {@link Rewording}, which is tried only if a line does not read as a plain order. */
    public PhrasebookBuilder<V, C> reword(String pattern, String... plain) {
        rewordings.add(new Rewording(pattern, List.of(plain), steps));
        return this;
    }

    /** Adds several rewordings that mean the same. */
    public PhrasebookBuilder<V, C> reword(List<String> patterns, String... plain) {
        patterns.forEach(pattern -> reword(pattern, plain));
        return this;
    }

    public Phrasebook<V, C> build() {
        return new Phrasebook<>(slots, phrases, rewordings);
    }
}
