package herald.game.order;

import herald.game.prose.CommonWords;
import herald.game.prose.Thesaurus;
import herald.game.prose.WordList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One variant of a phrase's pattern, split into parts so that its parts can be found in another order or be left out.
 *
 * @param plain the orders that it stands for, with its slots in braces
 */
record ClauseFrame<C>(List<Part<C>> parts, List<String> plain, List<String> steps) {
    enum Role {
        /** A slot that opens the pattern. */
        SUBJECT,
        /** The first fixed word, unless it is a preposition. */
        VERB,
        /** Any other slot or word that keeps its place. */
        OBJECT,
        /** A preposition with what follows it, which may stand anywhere. */
        MOVABLE
    }

    /** Fixed words, a slot, or fixed words and then a slot. */
    record Part<C>(
            Role role,
            List<Thesaurus.Entry> words,
            @Nullable Slot<C, ?> slot) {
        boolean opensWith(String... any) {
            for (String word : any) {
                if (!words.isEmpty() && words.get(0).means(word)) {
                    return true;
                }
            }
            return false;
        }

        /** Whether the part says where or for whom. A player may leave such a part out as obvious. */
        boolean isSetting() {
            return role == Role.MOVABLE && slot != null && opensWith("at", "in", "for", "from");
        }
    }

    /** Returns the frames of a pattern. If no plain orders are given, each variant stands for itself. */
    static <C> List<ClauseFrame<C>> of(Rewording rewording, Map<String, Slot<C, ?>> slots) {
        Map<List<String>, ClauseFrame<C>> frames = new LinkedHashMap<>();
        for (List<String> variant : WordList.variants(rewording.pattern())) {
            List<String> plain = rewording.plain().isEmpty()
                    ? List.of(variant.stream()
                            .map(word -> word.split("\\|", -1)[0])
                            .collect(Collectors.joining(" ")))
                    : rewording.plain().stream()
                            .map(order -> withSlotsOf(variant, order))
                            .toList();
            // Articles may stand anywhere, so the variants with and without them are one frame.
            List<String> words = new ArrayList<>(variant);
            words.removeIf(word -> List.of("a", "an", "the", "its", "his").contains(word.split("\\|", -1)[0]));
            frames.put(words, new ClauseFrame<>(parts(words, slots), plain, rewording.steps()));
        }
        return List.copyOf(frames.values());
    }

    private static <C> List<Part<C>> parts(List<String> pattern, Map<String, Slot<C, ?>> slots) {
        List<Part<C>> parts = new ArrayList<>();
        List<Thesaurus.Entry> words = new ArrayList<>();
        boolean hasVerb = false;
        for (int i = 0; i < pattern.size(); i++) {
            Slot<C, ?> slot = slots.get(pattern.get(i));
            boolean movable = !words.isEmpty();
            if (slot == null) {
                words.add(Thesaurus.of(pattern.get(i)));
                if (i + 1 < pattern.size()
                        && CommonWords.PREPOSITION.has(
                                words.get(words.size() - 1).spelt().get(0))) {
                    continue;
                }
            }
            Role role = movable
                    ? Role.MOVABLE
                    : slot != null ? (i == 0 ? Role.SUBJECT : Role.OBJECT) : hasVerb ? Role.OBJECT : Role.VERB;
            hasVerb |= role == Role.VERB;
            parts.add(new Part<>(role, List.copyOf(words), slot));
            words.clear();
        }
        return parts;
    }

    /** The index of the part with that role, or -1. */
    int indexOf(Role role) {
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).role() == role) {
                return i;
            }
        }
        return -1;
    }

    Optional<Thesaurus.Entry> verb() {
        int at = indexOf(Role.VERB);
        return at < 0 ? Optional.empty() : Optional.of(parts.get(at).words().get(0));
    }

    boolean says(String verb) {
        int at = indexOf(Role.VERB);
        return at >= 0 && parts.get(at).opensWith(verb);
    }

    ClauseFrame<C> withVerb(Thesaurus.Entry verb) {
        return new ClauseFrame<>(
                parts.stream()
                        .map(part -> part.role() == Role.VERB ? new Part<C>(Role.VERB, List.of(verb), null) : part)
                        .toList(),
                plain,
                steps);
    }

    boolean suits(String step) {
        return steps.isEmpty() || step.isEmpty() || steps.contains(step);
    }

    /** Returns the plain order with only those optional parts whose slots occur in the variant. */
    private static String withSlotsOf(List<String> variant, String order) {
        return WordList.variants(order).stream()
                .filter(words -> words.stream()
                        .allMatch(word ->
                                !word.startsWith("{") || variant.contains(word.substring(0, word.indexOf('}') + 1))))
                .map(words -> String.join(" ", words))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(variant + " lacks a slot of " + order));
    }
}
