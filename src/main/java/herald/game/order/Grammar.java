package herald.game.order;

import herald.game.prose.Thesaurus;
import herald.game.prose.WordList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A phrasebook's patterns, prepared for matching against prose.
 *
 * @param verbs the first fixed word of each pattern, as the pattern has it
 * @param synonyms the synonyms of those verbs
 * @param keywords all the fixed words but the prepositions
 * @param stems every word that a frame has, or accepts in place of or beside one of its own
 */
record Grammar<C>(
        List<ClauseFrame<C>> frames, WordList verbs, WordList synonyms, WordList keywords, Set<String> stems) {
    static <C, O> Grammar<C> of(Map<String, Slot<C, ?>> slots, List<Phrase<C, O>> phrases, List<Rewording> rewordings) {
        List<ClauseFrame<C>> frames = new ArrayList<>();
        List<String> steps = List.of();
        for (Phrase<C, O> phrase : phrases) {
            steps = phrase.example() == null ? steps : phrase.example().steps();
            frames.addAll(ClauseFrame.of(new Rewording(phrase.pattern(), List.of(), steps), slots));
        }
        WordList verbs = words(frames, Thesaurus.Entry::exact);
        WordList keywords = WordList.union(frames.stream()
                .flatMap(frame -> frame.parts().stream())
                .filter(part -> part.role() != ClauseFrame.Role.MOVABLE)
                .flatMap(part -> part.words().stream())
                .map(Thesaurus.Entry::exact)
                .distinct()
                .toList());
        rewordings.forEach(rewording -> frames.addAll(ClauseFrame.of(rewording, slots)));
        // If the rule set has no attack order, "attacks" is read as a move to the place.
        if (!verbs.has("attack") && !words(frames, Thesaurus.Entry::synonyms).has("attack")) {
            frames.addAll(frames.stream()
                    .filter(frame -> frame.says("move") && frame.indexOf(ClauseFrame.Role.SUBJECT) >= 0)
                    .map(frame -> frame.withVerb(Thesaurus.of("moves|attacks")))
                    .toList());
        }
        Set<String> stems = new HashSet<>();
        frames.stream()
                .flatMap(frame -> frame.parts().stream())
                .flatMap(part -> part.words().stream())
                .distinct()
                .forEach(word -> Stream.of(word.exact(), word.synonyms(), word.companions())
                        .forEach(list -> stems.addAll(list.stems())));
        return new Grammar<>(frames, verbs, words(frames, Thesaurus.Entry::synonyms), keywords, stems);
    }

    private static <C> WordList words(List<ClauseFrame<C>> frames, Function<Thesaurus.Entry, WordList> which) {
        return WordList.union(frames.stream()
                .flatMap(frame -> frame.verb().stream())
                .map(which)
                .distinct()
                .toList());
    }
}
