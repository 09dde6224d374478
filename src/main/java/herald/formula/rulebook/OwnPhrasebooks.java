package herald.formula.rulebook;

import herald.formula.state.Datum;
import herald.formula.state.GameModel;
import herald.formula.state.GameTable;
import herald.formula.state.UnitList;
import herald.game.order.Match;
import herald.game.order.Phrase;
import herald.game.order.Phrasebook;
import herald.game.order.Rewording;
import herald.game.order.Slot;
import herald.game.prose.NumberWords;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Builds a step's {@link Phrasebook}, so that own orders are read in the same way as built-in ones. */
final class OwnPhrasebooks {
    /** A slot of the shared reader, with the conversion from its result to game values. */
    private record SlotReader<T>(Slot<OwnVocabulary, T> slot, Function<T, List<Datum>> toItems) {
        List<Datum> itemsIn(Match match) {
            return match.find(slot).map(toItems).orElse(List.of());
        }
    }

    /** The id of a row. It is wrapped because the reader treats a plain string as free text, and does not check it as a name. */
    private record RowId(String id) {}

    private OwnPhrasebooks() {}

    /**
     * Builds the phrasebook. It includes other steps' orders, so that they are void instead of unreadable, unless they read like a phrase
     * that is already included.
     */
    static Phrasebook<OwnVocabulary, OwnOrder> of(List<OrderRule> orders, String step, GameModel model) {
        List<Slot<OwnVocabulary, ?>> slots = new ArrayList<>();
        List<Phrase<OwnVocabulary, OwnOrder>> phrases = new ArrayList<>();
        List<Rewording> rewordings = new ArrayList<>();
        List<OrderPhrase> taken = new ArrayList<>();
        for (OrderRule rule : orders.stream()
                .sorted(Comparator.comparing(one -> !one.isFor(step)))
                .toList()) {
            List<SlotReader<?>> readers = new ArrayList<>();
            for (PhraseSlot slot : rule.slots()) {
                readers.add(reader("slot" + slots.size(), slot, rule, model));
                slots.add(readers.get(readers.size() - 1).slot());
            }
            List<OrderPhrase> usable = rule.phrases().stream()
                    .filter(phrase -> rule.isFor(step) || taken.stream().noneMatch(phrase::readsLike))
                    .toList();
            taken.addAll(usable);
            Function<PhraseSlot, String> gaps =
                    slot -> "{" + readers.get(rule.indexOf(slot)).slot().name() + "}";
            for (OrderPhrase phrase : usable) {
                for (List<OrderPhrase.Part> variant : phrase.variants()) {
                    phrases.add(new Phrase<>(
                            OrderPhrase.pattern(variant, gaps),
                            match -> OwnOrder.of(
                                    rule,
                                    readers.stream()
                                            .map(reader -> reader.itemsIn(match))
                                            .toList(),
                                    model),
                            PublishedRules.example(phrase, rule.about(), rule.steps())));
                    rewordings.addAll(OwnRewordings.of(variant, rule, gaps));
                }
            }
        }
        slots.add(Slot.named(OwnRewordings.GOAL, any -> model.basis().board().names()));
        return new Phrasebook<>(slots, phrases, rewordings);
    }

    private static SlotReader<?> reader(String name, PhraseSlot slot, OrderRule rule, GameModel model) {
        Slot<OwnVocabulary, PlaceId> place =
                Slot.named(name, any -> model.basis().board().names());
        return switch (slot.kind()) {
            case PLACE -> one(place, PlaceId::code);
            case PLACES ->
                new SlotReader<>(
                        place.series(name),
                        path -> path.stream()
                                .map(stage -> Datum.of(stage.code()))
                                .toList());
            case PLAYER -> one(Slot.named(name, any -> model.basis().roster().names()), PlayerId::name);
            case NUMBER -> new SlotReader<>(number(name, rule), count -> List.of(Datum.of(count)));
            case TROOPS ->
                new SlotReader<UnitList>(
                        Slot.of(name, (any, text) -> model.units().readOrdered(text)), units -> units);
            case TEXT ->
                one(
                        rule.summary().namesSomethingNew(slot.name())
                                ? Slot.<OwnVocabulary, String>of(name, (any, text) -> NewNames.read(text, rule))
                                : Slot.<OwnVocabulary>words(name),
                        NewNames::unquoted);
            case CHOICE -> {
                Names<RowId> choices = new Names<>(
                        Message.of("formula.words").with("text", slot.name()),
                        slot.detail().stream().map(RowId::new).toList(),
                        choice -> List.of(choice.id()));
                yield one(Slot.named(name, any -> choices), RowId::id);
            }
            case FORCE, ROW -> {
                GameTable table = slot.table(model).orElse(model.forces());
                yield one(
                        Slot.<OwnVocabulary, RowId>of(
                                name, (names, text) -> names.row(table, text).map(RowId::new)),
                        RowId::id);
            }
        };
    }

    /**
     * Creates a number slot. The number may be in words, and may name its unit ("3 armies") if the order changes only one number column.
     */
    private static Slot<OwnVocabulary, Integer> number(String name, OrderRule rule) {
        Slot<OwnVocabulary, Integer> digits = Slot.count(name);
        return Slot.of(name, (names, text) -> {
            String[] words = NumberWords.inDigits(text).split(" ", 2);
            boolean unit = words.length == 2 && rule.summary().numberColumns().equals(Set.of(Spelling.key(words[1])));
            return digits.reader().apply(names, unit || words.length == 1 ? words[0] : text);
        });
    }

    private static <T> SlotReader<T> one(Slot<OwnVocabulary, T> slot, Function<T, String> id) {
        return new SlotReader<>(slot, value -> List.of(Datum.of(id.apply(value))));
    }
}
