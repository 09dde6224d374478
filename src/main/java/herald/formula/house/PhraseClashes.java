package herald.formula.house;

import herald.formula.rulebook.OrderPhrase;
import herald.formula.rulebook.OrderRule;
import herald.formula.rulebook.PhraseSlot;
import herald.formula.rulebook.Rulebook;
import herald.formula.state.Datum;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.syntax.SourceText;
import herald.game.GameTerms;
import herald.game.Position;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.order.Example;
import herald.game.order.Likeness;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds own phrases that would capture a built-in order. A phrase clashes if it has the words of a line in the game's cheat sheet, or the
 * id of one of its orders, and the game can read it once its slots are filled. A phrase that the game accepts only as a synonym, such as
 * "rides" for "moves", does not clash.
 */
final class PhraseClashes {
    /** The starting position, both as the game holds it and as formulas see it. */
    record Start(Position game, GameState state) {}

    private final Rulebook book;
    private final List<StepSpec> steps;
    private final Supplier<Start> reader;
    private @Nullable Start start;

    PhraseClashes(Rulebook book, List<StepSpec> steps, Supplier<Start> reader) {
        this.book = book;
        this.steps = steps;
        this.reader = reader;
    }

    void check(List<Example> examples, GameTerms terms, Faults faults) {
        Map<SourceText, String> clashes = new LinkedHashMap<>();
        for (StepSpec spec : steps.stream().filter(StepSpec::takesOrders).toList()) {
            Step step = new Step(1, spec.name());
            for (OrderRule order : book.ordersOf(spec.name())) {
                for (OrderPhrase phrase : order.phrases()) {
                    Stream<String> shown = examples.stream()
                            .filter(example -> example.fits(spec.name()) && isLike(phrase, example, step))
                            .map(Example::order);
                    Stream<String> named = terms.orders().stream()
                            .filter(kind -> order.steps().isEmpty() && isLike(phrase, kind, step))
                            .map(kind -> kind.ids().get(0));
                    Stream.concat(shown, named)
                            .findFirst()
                            .ifPresent(other -> clashes.putIfAbsent(phrase.source(), other));
                }
            }
        }
        clashes.forEach((phrase, other) ->
                phrase.mistake(Message.of("house.phrase-alike").with("other", other), faults));
    }

    private boolean isLike(OrderPhrase phrase, Example example, Step step) {
        List<String> words = List.of(example.order().split("[\\s:]+"));
        return phrase.variants().stream()
                .filter(variant -> variant.stream().anyMatch(part -> part.slot() == null))
                .flatMap(variant -> fits(variant, words, List.of()).map(fit -> sample(variant, fit)))
                .anyMatch(line -> !line.isEmpty() && !line.contains("") && isRead(line, step));
    }

    /**
     * Compares a phrase with a built-in order's id. A cheat sheet may show only "A Par - Bur", so "{force} moves to {place}" and "{force}
     * holds" can be recognised only by the id.
     */
    private boolean isLike(OrderPhrase phrase, GameTerms.OrderKind kind, Step step) {
        return phrase.variants().stream()
                .filter(variant -> isForceAndVerb(variant, kind))
                .map(variant -> sample(
                        variant,
                        variant.stream()
                                .map(part -> part.slot() == null ? part.words().get(0) : "Name")
                                .toList()))
                // Kingdoms starts with no armies to fill a slot. Matching words alone then count as a clash.
                .anyMatch(line -> line.contains("") || isRead(line, step));
    }

    private static boolean isForceAndVerb(List<OrderPhrase.Part> variant, GameTerms.OrderKind kind) {
        boolean toPlace = variant.size() == 4
                && variant.get(2).says("to")
                && (isSlot(variant.get(3), PhraseSlot.Kind.PLACE) || isSlot(variant.get(3), PhraseSlot.Kind.PLACES));
        return (toPlace
                        ? kind.parts().size() > 1
                        : variant.size() == 2 && kind.parts().size() == 1)
                && isSlot(variant.get(0), PhraseSlot.Kind.FORCE)
                && kind.parts().get(0).kind() == GameTerms.ValueKind.FORCE
                && variant.get(1).says(kind.ids().get(0));
    }

    private static boolean isSlot(OrderPhrase.Part part, PhraseSlot.Kind kind) {
        return part.slot() != null && part.slot().kind() == kind;
    }

    /** Lists the ways to divide the example's first words among the parts. Extra words may follow, since they may be optional. */
    private static Stream<List<String>> fits(List<OrderPhrase.Part> parts, List<String> words, List<String> shared) {
        if (shared.size() == parts.size()) {
            return Stream.of(shared);
        }
        OrderPhrase.Part part = parts.get(shared.size());
        return IntStream.rangeClosed(1, words.size())
                .filter(count -> part.slot() != null || (count == 1 && part.says(words.get(0))))
                .boxed()
                .flatMap(count -> fits(
                        parts,
                        words.subList(count, words.size()),
                        Stream.concat(shared.stream(), Stream.of(String.join(" ", words.subList(0, count))))
                                .toList()));
    }

    /** Returns the example's words with this campaign's names in the slots, or an empty list if the phrase cannot accept them. */
    private List<String> sample(List<OrderPhrase.Part> variant, List<String> fit) {
        List<String> line = new ArrayList<>();
        Set<Datum> used = new HashSet<>();
        for (int i = 0; i < variant.size(); i++) {
            PhraseSlot slot = variant.get(i).slot();
            Optional<String> text = slot == null ? Optional.of(fit.get(i)) : filling(slot, fit.get(i), used);
            if (text.isEmpty()) {
                return List.of();
            }
            line.add(text.get());
        }
        return line;
    }

    private boolean isRead(List<String> line, Step step) {
        return book.model().basis().roster().playing().stream()
                .limit(1)
                .anyMatch(player -> start().game().likeness(step, player, String.join(" ", line)) == Likeness.ORDER);
    }

    /** Returns the slot's text for those words, or empty if it cannot accept them. A name is blank if the set-up has none of its kind. */
    private Optional<String> filling(PhraseSlot slot, String words, Set<Datum> used) {
        Optional<String> same = Optional.of(words);
        return switch (slot.kind()) {
            case TEXT -> same;
            case NUMBER -> same.filter(text -> text.matches("\\d+,?"));
            case TROOPS -> same.filter(text -> text.matches("\\d+ \\p{Lu}\\S*"));
            case CHOICE -> same.filter(text -> slot.detail().stream().anyMatch(one -> Spelling.same(one, text)));
            case ROW ->
                same.filter(text -> slot.table(book.model())
                        .flatMap(table -> start().state().find(table, text))
                        .isPresent());
            case FORCE, PLACE, PLACES, PLAYER ->
                same.filter(text -> text.matches("\\p{Lu}\\S*(?: \\p{Lu}\\S*)*"))
                        .map(any -> unusedName(slot.table(book.model()).orElseThrow(), used));
        };
    }

    private String unusedName(GameTable table, Set<Datum> used) {
        for (GameRow row : start().state().rows(table)) {
            if (used.add(row)) {
                return row.text();
            }
        }
        return "";
    }

    /** Reads the starting position on first use. Most phrases resemble no example, so it is often not needed. */
    private Start start() {
        if (start == null) {
            start = reader.get();
        }
        return start;
    }
}
