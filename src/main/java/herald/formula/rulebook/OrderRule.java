package herald.formula.rulebook;

import herald.formula.effects.Effect;
import herald.formula.effects.EffectSummary;
import herald.formula.effects.SortKeys;
import herald.game.OwnRule;
import herald.game.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A compiled row of Orders. Slot 0 of its formulas holds the sender, and the phrases' slots follow.
 *
 * @param steps the steps in which the order may be given; empty means any step of orders
 * @param oncePer the indexes of the slots for whose values a sender may give only one such order; an empty list allows him one in all
 * @param secret whether the order is shown only to its sender
 */
public record OrderRule(
        OwnRule about,
        List<String> steps,
        List<OrderPhrase> phrases,
        List<PhraseSlot> slots,
        List<OrderCondition> conditions,
        Optional<List<Integer>> oncePer,
        SortKeys orderBy,
        Effect effect,
        EffectSummary summary,
        boolean secret) {
    public String id() {
        return about.id();
    }

    public boolean isFor(String step) {
        return steps.isEmpty() || steps.contains(step);
    }

    int indexOf(PhraseSlot slot) {
        return IntStream.range(0, slots.size())
                .filter(i -> Spelling.same(slots.get(i).name(), slot.name()))
                .findFirst()
                .orElseThrow();
    }

    /** Whether the order may be given once per own force. Each force then counts as a decision that its player must make. */
    public boolean isForEachForce() {
        return oncePer.filter(indexes -> indexes.size() == 1)
                .map(indexes -> slots.get(indexes.get(0)))
                .filter(slot -> slot.own() && slot.kind() == PhraseSlot.Kind.FORCE)
                .isPresent();
    }
}
