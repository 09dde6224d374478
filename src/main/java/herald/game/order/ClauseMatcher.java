package herald.game.order;

import herald.game.order.Clause.Topic;
import herald.game.order.ClauseFrame.Part;
import herald.game.order.ClauseFrame.Role;
import herald.game.prose.CommonWords;
import herald.game.prose.Thesaurus;
import herald.game.prose.WordList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds every way in which a frame fits a line from one token on. Each token must be a word of the frame, fill one of its slots, or be
 * known to add nothing, so that no meaningful word is ignored.
 */
final class ClauseMatcher<C> extends ClauseSearch<C> {
    private static final WordList WHERE =
            new WordList("[currently|now|stationed|based] in|at, from, out of, leave|depart");
    private static final WordList INSTRUMENT = new WordList("with|using");
    private static final WordList VAGUE = new WordList(
            "take|get|make|put|bring|turn|keep|want|draw|drop|run|lead|free|new|pay|post|regroup|order|off|back|reach|scout|slip");
    private static final WordList STATEMENT = new WordList("is|are a|an");
    private static final WordList FOR = new WordList("for [the]");

    private final SlotMatcher<C> slots;
    private final ClauseCompleter<C> completer;
    private final Set<PartialMatch> seen = new HashSet<>();

    ClauseMatcher(ProseLine line, SlotFiller<C> filler, ClauseFrame<C> frame, Topic before, int start) {
        super(line, filler, frame, before, start);
        slots = new SlotMatcher<>(line, filler, frame, before, this::match);
        completer = new ClauseCompleter<>(line, filler, frame, before, start);
    }

    List<Clause> clauses() {
        for (Part<C> part : frame.parts()) {
            boolean needed = part.role() == Role.VERB ? !mayLackVerb() : !part.isSetting() && !part.opensWith("to");
            for (Thesaurus.Entry word : part.words()) {
                if (needed && !line.has(word)) {
                    return List.of();
                }
            }
        }
        match(PartialMatch.from(start));
        return completer.clauses();
    }

    private void match(PartialMatch so) {
        if (!line.spend() || !seen.add(so)) {
            return;
        }
        if (so.used() != 0 && line.endsClause(so.at())) {
            completer.complete(so);
        }
        if (so.at() < tokens.size()) {
            IntStream.range(0, frame.parts().size())
                    .filter(part -> !so.has(part))
                    .forEach(part -> find(so, part));
            skip(so);
        }
    }

    private void skip(PartialMatch so) {
        int at = so.at();
        // At the start of a line, "the" is filler only if the frame suits the step. So "The town in Oakford" is an
        // order only in the step that places towns.
        boolean mention = at == 0 && subject < 0 && tokens.word(0).equals("the") && !frame.suits(line.step());
        List<Integer> ends = new ArrayList<>(mention ? List.of() : CommonWords.FILLER.ends(tokens, at));
        if (so.used() == 0 || (subject < 0 && verb >= 0 && !so.has(verb) && line.hasVerbAfter(frame, at))) {
            ends.addAll(line.openings(at));
        }
        // "Oakford is a town" states a fact.
        if (at > start && (!so.has(verb) || verb < 0) && !STATEMENT.at(tokens, at)) {
            ends.addAll(CommonWords.AUXILIARY.ends(tokens, at));
        }
        if (subject >= 0 && so.last() == subject && !so.has(verb) && line.hasVerbAfter(frame, at)) {
            ends.addAll(CommonWords.AFTER_SUBJECT.ends(tokens, at));
            line.endOfEpithet(at).ifPresent(ends::add);
        }
        if (before.equals(Topic.NONE)) {
            ends.addAll(CommonWords.REVISING.ends(tokens, at));
        }
        boolean beforeVerb = frame.verb()
                .filter(word -> !so.has(verb) && word.at(tokens, at + 1))
                .isPresent();
        if (tokens.is(at, ",:()\"“”'‘’-")
                || (tokens.is(at, "+") && tokens.is(at - 1, ":"))
                || (beforeVerb && so.has(subject) && tokens.word(at).equals("to"))) {
            ends.add(at + 1);
        }
        frame.parts()
                .forEach(part -> part.words().forEach(word -> {
                    if (line.has(word)) {
                        // A single word before the verb is usually not skipped, because it may be a name such as West.
                        word.companions().ends(tokens, at).stream()
                                .filter(end -> end > at + 1
                                        || so.has(verb)
                                        || so.filled().size() > 1
                                        || (subject < 0 && (completer.repeatsVerb() || line.hasPassive())))
                                .forEach(ends::add);
                    }
                }));
        ends.addAll(endsOfEmphasis(so));
        ends.forEach(end -> match(so.to(end, 1)));
        skipWhereItStands(so);
    }

    /**
     * Returns the ends of words that add only emphasis: the second verb of "sack and burn", or "for the Empire" in an
     * order that the Empire sends.
     */
    private List<Integer> endsOfEmphasis(PartialMatch so) {
        int at = so.at();
        if (verb >= 0 && so.last() == verb && tokens.word(at).equals("and")) {
            return frame.verb().orElseThrow().ends(tokens, at + 1);
        }
        int name = FOR.skip(tokens, at);
        return so.has(verb) && name > at && line.skipName(name) == name ? line.endsOfSender(name) : List.of();
    }

    /** Skips a phrase such as "from Oakford" if the force does stand in that place. */
    private void skipWhereItStands(PartialMatch so) {
        int from = WHERE.skip(tokens, so.at());
        int end = so.filled().isEmpty() ? from : line.skipName(from);
        if (end > from
                && (from > so.at()
                        || tokens.is(from - 1, "(")
                        || (frame.says("hold") && so.last() == verb)
                        || tokens.is(end, "->")
                        || tokens.word(end).equals("to"))) {
            List<String> forces = so.texts(so.last()).isEmpty() ? so.texts(subject) : so.texts(so.last());
            if (!forces.isEmpty()
                    && forces.stream().allMatch(force -> line.assets().standsAt(force, tokens.text(from, end)))) {
                boolean leavesFor = tokens.word(so.at()).matches("(?:leav|depart).*")
                        && tokens.word(end).matches("for|and");
                match(so.to(leavesFor ? end + 1 : end, 1));
            }
        }
    }

    private void find(PartialMatch so, int index) {
        Part<C> part = frame.parts().get(index);
        switch (part.role()) {
            case SUBJECT -> findSubject(so);
            case VERB, OBJECT -> {
                if (index == verb && subject < 0 && line.isPassive(part.words().get(0), so.at())) {
                    match(so.to(so.at() + 1, 2).guessing().found(index));
                } else if (isInTurn(so, index)) {
                    words(so, index, 0);
                }
            }
            case MOVABLE -> {
                if (!hasUnmatchedEarlierPart(so, index)) {
                    findMovable(so, index, part);
                }
            }
        }
    }

    private void findMovable(PartialMatch so, int index, Part<C> part) {
        // In "Second Host in Millbrook supports First Host", Millbrook is not where the support is given.
        if (!so.has(subject) || so.has(verb) || !line.hasVerbAfter(frame, so.at()) || mayLackVerb()) {
            words(so, index, 0);
        }
        Slot<C, ?> slot = part.slot();
        if (slot == null) {
            return;
        }
        if (needsNoPreposition(so, part, slot)) {
            slots.fill(so.to(so.at(), 2), index);
        } else if (part.opensWith("at", "in")
                && (so.has(verb) || completer.repeatsVerb())
                && line.isLastName(so.at())) {
            slots.fill(so.to(so.at(), 5).guessing(), index);
        }
        if (tokens.word(so.at()).equals("there") && part.opensWith("at", "in", "to")) {
            slots.fillWithEarlierName(so, index);
        }
    }

    private boolean mayLackVerb() {
        return completer.repeatsVerb() || completer.movesByDefault();
    }

    /** Recognises the receiver of "gives Tancred 2 Kn", the goal of "heads for Harim", and the payer of "Harim buys 2 Sp". */
    private boolean needsNoPreposition(PartialMatch so, Part<C> part, Slot<C, ?> slot) {
        if (so.used() != 0) {
            return so.last() == verb
                    && part.opensWith("to")
                    && (frame.says("give") || (subject >= 0 && so.has(subject) && frame.says("move")));
        }
        // In "Lothern offers an alliance" another player acts, and the sender orders nothing.
        int from = CommonWords.FILLER.skip(tokens, so.at());
        return subject < 0
                && part.isSetting()
                && IntStream.rangeClosed(from + 1, Math.min(tokens.size(), from + 4))
                        .noneMatch(end -> !tokens.is(end, ":") && filler.namesPlayer(slot, tokens.text(from, end)));
    }

    /**
     * Whether an earlier part with the same preposition is still unmatched. Such parts must keep their order, as the
     * stages of "to Ghab to Antioch" do.
     */
    private boolean hasUnmatchedEarlierPart(PartialMatch so, int index) {
        return IntStream.range(0, index)
                .anyMatch(other -> !so.has(other)
                        && frame.parts()
                                .get(other)
                                .words()
                                .equals(frame.parts().get(index).words()));
    }

    /**
     * Whether this part may be matched next. Of the parts with a fixed position, all before it must have been found and
     * none after it. The verb must have been found too, unless it may be left out or be passive.
     */
    private boolean isInTurn(PartialMatch so, int index) {
        return IntStream.range(0, frame.parts().size())
                .allMatch(other -> switch (frame.parts().get(other).role()) {
                    case OBJECT -> so.has(other) == (other < index);
                    case VERB ->
                        other == index
                                || so.has(other)
                                || completer.repeatsVerb()
                                || (completer.movesByDefault() && so.has(subject))
                                || (subject < 0 && line.hasPassive());
                    case SUBJECT, MOVABLE -> true;
                });
    }

    private void findSubject(PartialMatch so) {
        boolean objectSeen = IntStream.range(0, frame.parts().size()).anyMatch(part -> so.has(part) && part != verb);
        if (!so.has(verb)
                && so.filled().stream()
                        .allMatch(one -> frame.parts().get(one.part()).isSetting())) {
            slots.fill(so, subject);
            if (line.hasVerbAfter(frame, so.at() + 1)) {
                CommonWords.CAUSING.ends(tokens, so.at()).forEach(end -> slots.fill(so.to(end, 2), subject));
            }
        } else if (!objectSeen
                && frame.verb().filter(Thesaurus.Entry::isReversible).isPresent()) {
            slots.fill(so.to(so.at(), 1).commanding(), subject);
        }
        // After "Bohemond recruits and moves", "with Tancred" would name a second force, not the clause's subject.
        if (so.has(verb) && before.subjects().isEmpty()) {
            INSTRUMENT
                    .ends(tokens, so.at())
                    .forEach(end -> slots.fill(so.to(end, 2).commanding().guessing(), subject));
        }
    }

    private void words(PartialMatch so, int index, int next) {
        Part<C> part = frame.parts().get(index);
        if (next < part.words().size()) {
            Thesaurus.Entry word = part.words().get(next);
            int at = next > 0 ? CommonWords.FILLER.skip(tokens, so.at()) : so.at();
            word.exact().ends(tokens, at).forEach(end -> words(so.to(end, 0), index, next + 1));
            // A vague verb such as "take" is marked as a guess, so that it counts only if it gives a legal order.
            PartialMatch loosely = VAGUE.at(tokens, at) ? so.guessing() : so;
            word.synonyms().ends(tokens, at).forEach(end -> words(loosely.to(end, 1), index, next + 1));
            if (index == verb) {
                word.endsAsNoun(tokens, at).forEach(end -> words(so.to(end, 2), index, next + 1));
            }
            if (line.misspells(word, at)) {
                words(so.to(at + 1, 3).guessing(), index, next + 1);
            }
        } else if (part.slot() == null) {
            match(so.found(index));
        } else {
            slots.fill(so, index);
        }
    }
}
