package herald.game.order;

import static java.util.Objects.requireNonNull;

import herald.game.prose.WordList;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads an order that follows one of a rule set's phrases exactly. It tries every way of fitting every phrase, so a name may contain a word
 * such as "to". The fit with the fewest abbreviated names wins, and then the one with the most fixed words. A tie between two different
 * meanings is refused, so orders must have value equality, as records do.
 */
final class PlainReader<C, O> {
    static final int MOST_WORDS = 150;
    private static final int MOST_TRIES = 20_000;

    private final List<Shape<C, O>> shapes = new ArrayList<>();
    private final Set<String> longWords = new HashSet<>();

    /** One element of a pattern: either a slot, or the words that may stand at that point. */
    private record Part<C>(@Nullable Slot<C, ?> slot, List<String> words) {}

    private record Shape<C, O>(
            Phrase<C, O> phrase,
            List<Part<C>> parts,
            @Nullable Example example) {
        long fixedWords() {
            return parts.stream().filter(part -> part.slot() == null).count();
        }
    }

    private record Filling(String slot, Reading<?> reading) {}

    private record Fit<C, O>(Shape<C, O> shape, List<Filling> fillings) {
        List<Message> refusals() {
            return fillings.stream()
                    .flatMap(filling -> filling.reading().refusal().stream())
                    .toList();
        }

        long loose() {
            return fillings.stream()
                    .filter(filling -> filling.reading() instanceof Reading.Read<?> read && read.loose())
                    .count();
        }

        O order() {
            Map<String, Object> values = new HashMap<>();
            fillings.forEach(
                    filling -> filling.reading().found().ifPresent(value -> values.put(filling.slot(), value)));
            return shape.phrase().meaning().apply(new Match(values));
        }
    }

    PlainReader(Map<String, Slot<C, ?>> byName, List<Phrase<C, O>> phrases) {
        Example example = null;
        for (Phrase<C, O> phrase : phrases) {
            example = phrase.example() == null ? example : phrase.example();
            for (List<String> variant : WordList.variants(phrase.pattern())) {
                shapes.add(new Shape<>(
                        phrase, variant.stream().map(word -> part(word, byName)).toList(), example));
            }
        }
        shapes.forEach(shape -> shape.parts().forEach(part -> longWords.addAll(part.words())));
        longWords.removeIf(word -> word.length() < 4);
    }

    private static <C> Part<C> part(String word, Map<String, Slot<C, ?>> slots) {
        return word.startsWith("{")
                ? new Part<>(requireNonNull(slots.get(word), word), List.of())
                : new Part<>(
                        null, Stream.of(word.split("\\|")).map(Spelling::key).toList());
    }

    Reading<O> read(C context, String text) {
        Sentence sentence = new Sentence(text);
        if (sentence.length() > MOST_WORDS) {
            return Reading.refused(Message.of("common.order.too-long").with("most", MOST_WORDS));
        }
        List<Fit<C, O>> fits = new Search(context, sentence).fits();
        if (fits.isEmpty()) {
            return Reading.refused(
                    Message.of("common.order.unreadable").with("text", text).with("example", nearestExample(sentence)));
        }
        Comparator<Fit<C, O>> better = Comparator.<Fit<C, O>>comparingInt(
                        fit -> fit.refusals().size())
                .thenComparingLong(fit -> fit.refusals().isEmpty() ? fit.loose() : 0)
                .thenComparingLong(fit -> -fit.shape().fixedWords());
        Fit<C, O> best = Collections.min(fits, better);
        if (!best.refusals().isEmpty()) {
            return Reading.refused(best.refusals().get(0));
        }
        O order = best.order();
        if (fits.stream()
                .anyMatch(fit -> better.compare(fit, best) == 0 && !fit.order().equals(order))) {
            return Reading.refused(Message.of("common.order.two-meanings").with("text", text));
        }
        return new Reading.Read<>(order, best.loose() > 0);
    }

    /**
     * Whether a line that cannot be read has the shape of a phrase, or begins with a name
     * and has one of the phrases' verbs, perhaps misspelt.
     */
    boolean resemblesOrder(C context, String text) {
        Sentence sentence = new Sentence(text);
        Search search = new Search(context, sentence);
        boolean shaped = search.fits().stream()
                .anyMatch(fit -> sentence.length() <= 8
                        || fit.refusals().size() < fit.fillings().size());
        return shaped || (nearestExample(sentence).isPresent() && search.opensWithAName());
    }

    /** Finds the phrase that has most in common with the sentence, among those whose verb is in it. */
    private Optional<Words> nearestExample(Sentence sentence) {
        Set<String> said = new HashSet<>(longWords);
        said.removeIf(word -> !sentence.nearlySays(word));
        ToIntFunction<Shape<C, O>> likeness = shape -> {
            int sum = 0;
            for (Part<C> part : shape.parts()) {
                int longest = 0;
                for (String word : part.words()) {
                    longest = said.contains(word) ? Math.max(longest, word.length()) : longest;
                }
                if (longest == 0 && part.words().stream().anyMatch(word -> word.length() > 4) && sum == 0) {
                    return 0;
                }
                sum += longest;
            }
            return sum;
        };
        return shapes.stream()
                .filter(shape -> !said.isEmpty() && likeness.applyAsInt(shape) > 0)
                .max(Comparator.comparingInt(likeness))
                .flatMap(shape -> Optional.ofNullable(shape.example()))
                .map(example -> new Words(example.order()));
    }

    /** All the ways in which the phrases fit one sentence. Slots are read only once the fixed words have fitted. */
    private final class Search {
        private record Stretch(String slot, int from, int to) {}

        private final C context;
        private final Sentence sentence;
        private final Map<Stretch, Reading<?>> readings = new HashMap<>();
        private final List<Fit<C, O>> fits = new ArrayList<>();
        private int tries;

        Search(C context, Sentence sentence) {
            this.context = context;
            this.sentence = sentence;
        }

        List<Fit<C, O>> fits() {
            shapes.forEach(shape -> fit(shape, 0, 0, new int[shape.parts().size() * 2]));
            return fits;
        }

        boolean opensWithAName() {
            return shapes.stream()
                    .flatMap(shape -> Stream.ofNullable(shape.parts().get(0).slot()))
                    .anyMatch(slot -> IntStream.rangeClosed(1, Math.min(4, sentence.length()))
                            .anyMatch(to -> reading(slot, 0, to) instanceof Reading.Read<?> read && !read.loose()));
        }

        private void fit(Shape<C, O> shape, int index, int start, int[] bounds) {
            int from = start;
            while (from < sentence.length() && sentence.isPunctuation(from)) {
                from++;
            }
            if (index == shape.parts().size() || from == sentence.length() || ++tries > MOST_TRIES) {
                if (index == shape.parts().size() && from == sentence.length()) {
                    fits.add(filled(shape, bounds));
                }
                return;
            }
            Part<C> part = shape.parts().get(index);
            if (part.slot() == null) {
                if (sentence.says(from, part.words())) {
                    fit(shape, index + 1, from + 1, bounds);
                }
                return;
            }
            for (int to = from + 1; to <= sentence.length(); to++) {
                if (!sentence.isPunctuation(to - 1)) {
                    bounds[index * 2] = from;
                    bounds[index * 2 + 1] = to;
                    fit(shape, index + 1, to, bounds);
                }
            }
        }

        private Fit<C, O> filled(Shape<C, O> shape, int[] bounds) {
            List<Filling> fillings = new ArrayList<>();
            for (int i = 0; i < shape.parts().size(); i++) {
                Slot<C, ?> slot = shape.parts().get(i).slot();
                if (slot != null) {
                    // Reading a name costs far more than matching a fixed word, so it counts as 20 tries.
                    tries += 20;
                    fillings.add(new Filling(slot.name(), reading(slot, bounds[i * 2], bounds[i * 2 + 1])));
                }
            }
            return new Fit<>(shape, fillings);
        }

        private Reading<?> reading(Slot<C, ?> slot, int from, int to) {
            return readings.computeIfAbsent(
                    new Stretch(slot.name(), from, to), stretch -> slot.read(context, sentence.between(from, to)));
        }
    }
}
