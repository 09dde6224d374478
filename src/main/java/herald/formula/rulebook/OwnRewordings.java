package herald.formula.rulebook;

import herald.formula.effects.EffectSummary;
import herald.game.order.Rewording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives own phrases the alternative wordings that the built-in games accept for moves and gifts. */
final class OwnRewordings {
    /** The slot for a path's destination when it is named before the stages, as in "to C via A, B". */
    static final String GOAL = "goal";

    private OwnRewordings() {}

    static List<Rewording> of(List<OrderPhrase.Part> variant, OrderRule rule, Function<PhraseSlot, String> gaps) {
        String plain = OrderPhrase.spell(variant, gaps);
        List<OrderPhrase.Part> usual =
                variant.stream().map(part -> withUsualVerb(part, variant, rule)).toList();
        String pattern = OrderPhrase.pattern(usual, gaps);
        List<Rewording> rewordings = new ArrayList<>();
        if (!usual.equals(variant)) {
            rewordings.add(new Rewording(pattern, List.of(plain), rule.steps()));
        }
        slotAfterTo(variant, PhraseSlot.Kind.PLACES)
                .map(gaps)
                .ifPresent(path -> rewordings.add(new Rewording(
                        pattern.replace(path, "{" + GOAL + "} via " + path),
                        List.of(plain.replace(path, path + ", {" + GOAL + "}")),
                        rule.steps())));
        return rewordings;
    }

    /** Replaces a synonym with "move" or "give", for which the reader knows other synonyms and forms such as "give Blue 3 gold". */
    private static OrderPhrase.Part withUsualVerb(
            OrderPhrase.Part part, List<OrderPhrase.Part> variant, OrderRule rule) {
        if (part.says("march", "go", "advance", "travel")
                && !part.says("move")
                && rule.summary().has(EffectSummary.Action.MOVES)) {
            return new OrderPhrase.Part(null, List.of("move"));
        }
        boolean gift = part.says("send", "pay", "transfer", "donate")
                && !part.says("give")
                && slotAfterTo(variant, PhraseSlot.Kind.PLAYER).isPresent();
        return gift ? new OrderPhrase.Part(null, List.of("give")) : part;
    }

    private static Optional<PhraseSlot> slotAfterTo(List<OrderPhrase.Part> variant, PhraseSlot.Kind kind) {
        return IntStream.range(1, variant.size())
                .filter(i -> variant.get(i - 1).says("to"))
                .boxed()
                .flatMap(i -> Stream.ofNullable(variant.get(i).slot()))
                .filter(slot -> slot.kind() == kind)
                .findFirst();
    }
}
