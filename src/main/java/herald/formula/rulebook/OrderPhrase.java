package herald.formula.rulebook;

import herald.formula.syntax.FormulaLimit;
import herald.formula.syntax.SourceText;
import herald.game.prose.WordList;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@code Phrase} cell.
 *
 * @param variants the phrase with each combination of its optional parts, the fullest first
 */
public record OrderPhrase(SourceText source, List<PhraseSlot> slots, List<List<Part>> variants) {
    private static final Pattern TOKEN = Pattern.compile("\\{[^{}]*+}|[\\[\\]{}]|(?:[^\\s\\[\\]{}/]|\\s*+/\\s*+)++");
    private static final Pattern SLOT = Pattern.compile("\\{\\s*([\\p{L}_][\\p{L}\\d_ ]*?)\\s*:\\s*(\\S.*?)\\s*}");
    private static final int MOST_WORDS = 40;

    /** One part of a phrase: a slot, or a set of alternative words. */
    public record Part(@Nullable PhraseSlot slot, List<String> words) {
        /** Whether this part accepts any of those words. */
        public boolean says(String... any) {
            return readsLike(new Part(null, List.of(any)));
        }

        /** The word to display. It is the first alternative, except that "armies/army" gives "army" after the number 1. */
        String word(boolean afterOne) {
            String first = words.get(0);
            return words.stream()
                    .filter(word ->
                            afterOne && (first.equals(word + "s") || first.equals(word.replaceFirst("y$", "i") + "es")))
                    .findFirst()
                    .orElse(first);
        }

        boolean readsLike(Part other) {
            if (slot != null || other.slot != null) {
                return slot != null && other.slot != null && slot.readsLike(other.slot);
            }
            return words.stream()
                    .anyMatch(one ->
                            other.words.stream().anyMatch(two -> stem(one).equals(stem(two))));
        }

        /** Removes a final -s or -es, because the reader accepts a verb with or without it. */
        private static String stem(String word) {
            return Spelling.key(word).replaceFirst("(?<=..)(?:(?<=ch|sh|ss|o)es|(?<!s)s)$", "");
        }
    }

    /** Returns the phrase, or reports its mistake. */
    public static Optional<OrderPhrase> parse(SourceText source, Faults faults) {
        List<Part> parts = new ArrayList<>();
        List<String> shape = new ArrayList<>();
        Matcher token = TOKEN.matcher(source.length() > FormulaLimit.LENGTH.most() ? "" : source.text());
        while (token.find()) {
            Matcher slot = SLOT.matcher(token.group());
            List<String> words = words(token.group());
            if (token.group().equals("[") || token.group().equals("]")) {
                shape.add(token.group());
            } else if (!slot.matches() && token.group().matches("(?s)[{}].*")) {
                source.after(token.start()).mistake(Message.of("formula.phrase.slot"), faults);
                return Optional.empty();
            } else if (slot.matches() || !words.isEmpty()) {
                shape.add(Integer.toString(parts.size()));
                parts.add(
                        slot.matches()
                                ? new Part(
                                        PhraseSlot.of(slot.group(1), new Cell(slot.group(2), source.at())), List.of())
                                : new Part(null, words));
            }
        }
        List<PhraseSlot> slots =
                parts.stream().flatMap(part -> Stream.ofNullable(part.slot())).toList();
        Optional<Message> objection = objection(source, shape, slots);
        objection.ifPresent(why -> source.mistake(why, faults));
        return objection.isPresent()
                ? Optional.empty()
                : Optional.of(new OrderPhrase(source, slots, variants(shape, parts)));
    }

    /** Splits a token into its alternative words. Punctuation and a possessive are dropped, because the reader ignores them. */
    private static List<String> words(String token) {
        return Stream.of(token.split("/"))
                .map(word -> word.replaceAll("[\\s,:;.!?\"|#()]", ""))
                .filter(word -> !word.isEmpty() && !word.matches("['’]s"))
                .toList();
    }

    private static Optional<Message> objection(SourceText source, List<String> shape, List<PhraseSlot> slots) {
        int depth = 0;
        boolean anyRequired = false;
        for (String token : shape) {
            depth += token.equals("[") ? 1 : token.equals("]") ? -1 : 0;
            anyRequired |= depth == 0 && !token.equals("]");
            if (depth < 0) {
                break;
            }
        }
        if (source.length() > FormulaLimit.LENGTH.most()) {
            return Optional.of(FormulaLimit.LENGTH.exceeded());
        } else if (Math.max(slots.size(), Collections.frequency(shape, "[")) > FormulaLimit.PHRASE_PARTS.most()
                || shape.size() > MOST_WORDS) {
            return Optional.of(FormulaLimit.PHRASE_PARTS.exceeded().with("words", MOST_WORDS));
        } else if (slots.stream()
                        .map(slot -> Spelling.key(slot.name()))
                        .distinct()
                        .count()
                < slots.size()) {
            return Optional.of(Message.of("formula.phrase.slot-twice"));
        }
        return depth != 0 || !anyRequired
                ? Optional.of(Message.of(depth != 0 ? "formula.phrase.brackets" : "formula.phrase.all-optional"))
                : Optional.empty();
    }

    private static List<List<Part>> variants(List<String> shape, List<Part> parts) {
        return WordList.variants(String.join(" ", shape)).stream()
                .map(indexes -> indexes.stream()
                        .map(index -> parts.get(Integer.parseInt(index)))
                        .toList())
                .toList();
    }

    /** Whether the words include all the words of some variant, ignoring short ones such as "a" and "to". */
    boolean isAmong(List<String> words) {
        Part any = new Part(null, words);
        return variants.stream()
                .anyMatch(variant -> variant.stream()
                        .filter(part -> part.slot() == null
                                && part.words().stream().allMatch(word -> word.length() > 2 && !word.equals("the")))
                        .allMatch(any::readsLike));
    }

    /** Whether some line would fit both phrases. */
    boolean readsLike(OrderPhrase other) {
        return clash(other, (one, two) -> true);
    }

    /** Whether some line would fit both phrases, and fill their slots in different ways. */
    boolean contradicts(OrderPhrase other) {
        return clash(other, (one, two) -> !slotNames(one).equals(slotNames(two)));
    }

    private boolean clash(OrderPhrase other, BiPredicate<List<Part>, List<Part>> matters) {
        return variants.stream()
                .anyMatch(one -> other.variants.stream()
                        .anyMatch(two -> one.size() == two.size()
                                && IntStream.range(0, one.size())
                                        .allMatch(i -> one.get(i).readsLike(two.get(i)))
                                && matters.test(one, two)));
    }

    static List<String> slotNames(List<Part> variant) {
        return variant.stream()
                .flatMap(part -> Stream.ofNullable(part.slot()))
                .map(slot -> Spelling.key(slot.name()))
                .toList();
    }

    /** Writes a variant in the pattern syntax of the shared order reader. */
    static String pattern(List<Part> variant, Function<PhraseSlot, String> gaps) {
        return variant.stream()
                .map(part -> part.slot() == null
                        ? String.join("|", part.words()).toLowerCase(Locale.ROOT)
                        : gaps.apply(part.slot()))
                .collect(Collectors.joining(" "));
    }

    /** Writes a variant as text, using the first of each set of alternative words. */
    static String spell(List<Part> variant, Function<PhraseSlot, String> slots) {
        List<String> spelt = new ArrayList<>();
        for (Part part : variant) {
            boolean afterOne = !spelt.isEmpty() && spelt.get(spelt.size() - 1).equals("1");
            spelt.add(part.slot() != null ? slots.apply(part.slot()) : part.word(afterOne));
        }
        return String.join(" ", spelt);
    }
}
