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
 * A parsed own order. Rows are stored by id, since an earlier order in the step may create or remove them.
 *
 * @param slots the items in each of the rule's slots; a slot that the order omitted has none
 */
public record OwnOrder(String id, List<List<Datum>> slots, Message reading) implements Intent {
    /** Creates an order, worded by the rule's first phrase that has exactly the filled slots, whichever phrase the player used. */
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
