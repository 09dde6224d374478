package herald.formula.rulebook;

import herald.formula.state.Datum;
import herald.formula.state.GameModel;
import herald.formula.state.ItemList;
import herald.game.order.Intent;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An order as it was read. Rows are kept by their ids, since an earlier order of the step may create or remove them.
 *
 * @param slots the items in each of the rule's slots, of which there are none if the order left it out
 */
public record OwnOrder(String id, List<List<Datum>> slots, Message reading) implements Intent {
    /** Words the order by the first of the rule's phrases that has just those slots, whichever phrase was used. */
    static OwnOrder of(OrderRule rule, List<List<Datum>> slots, GameModel model) {
        List<Value> words = new ArrayList<>();
        boolean afterOne = false;
        for (OrderPhrase.Part part : variantFor(rule, slots)) {
            PhraseSlot slot = part.slot();
            words.add(new Words(words.isEmpty() ? "" : " "));
            List<Datum> items = slot == null ? List.of() : slots.get(rule.indexOf(slot));
            words.add(slot == null ? new Words(part.word(afterOne)) : describe(slot, items, model));
            afterOne = items.equals(List.of(Datum.of(1)));
        }
        return new OwnOrder(
                rule.id(),
                slots,
                Message.of("formula.words")
                        .with("text", Listing.of(Listing.Joint.NONE, words.subList(1, words.size()))));
    }

    static List<OrderPhrase.Part> variantFor(OrderRule rule, List<List<Datum>> slots) {
        Set<String> filled = IntStream.range(0, slots.size())
                .filter(i -> !slots.get(i).isEmpty())
                .mapToObj(i -> Spelling.key(rule.slots().get(i).name()))
                .collect(Collectors.toSet());
        return rule.phrases().stream()
                .flatMap(phrase -> phrase.variants().stream())
                .filter(variant -> Set.copyOf(OrderPhrase.slotNames(variant)).equals(filled))
                .findFirst()
                .orElseThrow();
    }

    private static Value describe(PhraseSlot slot, List<Datum> items, GameModel model) {
        if (slot.kind() == PhraseSlot.Kind.TROOPS) {
            return new ItemList(items).describe();
        }
        List<Value> told = items.stream()
                .map(item -> slot.table(model)
                        .map(table -> table.describe(item.text()))
                        .orElse(item.describe()))
                .toList();
        return told.size() == 1 ? told.get(0) : Listing.commas(told);
    }
}
