package herald.game.order;

import static java.util.Objects.requireNonNull;

import herald.game.order.Clause.Topic;
import herald.game.order.ClauseFrame.Part;
import herald.game.order.ClauseFrame.Role;
import herald.game.order.SlotFiller.Filling;
import herald.game.prose.NumberWords;
import herald.game.prose.Thesaurus;
import herald.game.prose.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Supplies the parts of a frame that a player may leave out, and rewrites the completed clause as plain orders. */
final class ClauseCompleter<C> extends ClauseSearch<C> {
    private static final int OUT_OF_STEP = 20;
    private static final WordList REQUEST = new WordList(
            "please, i|we want, i'd|we'd|would like, i|we will have, i'll|we'll have, : +, recruitment|purchases|troops|building|shipbuilding :");
    private static final WordList NEW = new WordList("new|more|extra|fresh");
    private static final WordList FOR = new WordList("for");

    private final boolean repeatsVerb;
    private final boolean movesByDefault;
    private final List<Clause> clauses = new ArrayList<>();

    ClauseCompleter(ProseLine line, SlotFiller<C> filler, ClauseFrame<C> frame, Topic before, int start) {
        super(line, filler, frame, before, start);
        repeatsVerb = before.verb().map(word -> frame.says(word.spelt().get(0))).orElseGet(this::isRequested);
        movesByDefault = subject >= 0
                && frame.says("move")
                && (line.hasDirectionMarker(start, tokens.size()) || line.opensWithPair(start));
    }

    /** Whether the verb may be left out, because the clause before has the same verb or a request implies it. */
    boolean repeatsVerb() {
        return repeatsVerb;
    }

    /** Whether the verb may be left out because it is "move", as in "Tancred to Harim". */
    boolean movesByDefault() {
        return movesByDefault;
    }

    /** The clauses that have been completed so far. */
    List<Clause> clauses() {
        return clauses;
    }

    /**
     * Whether the line is a request that implies the frame's verb. "2 Sp for Harim, please" asks for new troops, and "5
     * EP to Numidia" gives something away.
     */
    private boolean isRequested() {
        return subject < 0
                && (frame.says("give")
                        ? tokens.isNumber(start) && line.hasDirectionMarker(start, tokens.size())
                        : (frame.says("recruit") || frame.says("raise") || frame.says("build"))
                                && (REQUEST.within(tokens, 0, tokens.size()) || opensWithGoods()));
    }

    /** Recognises "5 new spearmen" and "a town for Elmshade". */
    private boolean opensWithGoods() {
        boolean counted = tokens.word(start).matches("an?")
                || !NumberWords.inDigits(tokens.word(start)).equals(tokens.word(start))
                || tokens.isNumber(start);
        return counted && (NEW.at(tokens, start + 1) || FOR.within(tokens, start, tokens.size()));
    }

    /** Supplies the parts that were left out. At most one of them may be a guess. */
    void complete(PartialMatch so) {
        complete(so, 0, false);
    }

    private void complete(PartialMatch so, int index, boolean supplied) {
        if (index == frame.parts().size()) {
            finish(so);
        } else if (so.has(index)) {
            complete(so, index + 1, supplied);
        } else if (index != verb) {
            supplySlot(so, index, supplied);
        } else if (!supplied) {
            supplyVerb(so);
        }
    }

    private void supplyVerb(PartialMatch so) {
        boolean moves = movesByDefault && so.filled().size() > 1;
        if (repeatsVerb && so.used() != (subject < 0 ? 0 : 1 << subject)) {
            complete(so.to(so.at(), 2).guessing(), verb + 1, true);
        } else if (moves && line.hasDirectionMarker(start, so.at())) {
            complete(so.to(so.at(), 4), verb + 1, true);
        } else if (moves && line.opensWithPair(start)) {
            complete(so.to(so.at(), 6).guessing(), verb + 1, true);
        }
    }

    private void supplySlot(PartialMatch so, int index, boolean supplied) {
        Part<C> part = frame.parts().get(index);
        Slot<C, ?> slot = part.slot();
        if (slot == null) {
            return;
        }
        boolean onlyObject = part.role() == Role.OBJECT && so.has(subject) && so.has(verb);
        List<Filling> guesses = List.of();
        if (onlyObject && frame.says("support")) {
            guesses = filler.among(slot, before.subjects(), 3, true);
        } else if (onlyObject && frame.says("board")) {
            guesses = filler.among(slot, line.assets().described("fleet", line.player()), 6, true);
        } else if (index == subject && continuesSubject(slot)) {
            complete(so.with(index, new Filling(before.subjects(), 1, false)), index + 1, supplied);
        } else if (!supplied && so.has(verb) && !so.filled().isEmpty() && (index == subject || part.isSetting())) {
            guesses = filler.among(slot, obvious(so, index), 6, true);
        }
        guesses.forEach(way -> complete(so.with(index, way), index + 1, true));
    }

    /**
     * Whether a clause with no subject takes the subject of the clause before. It does not in a new sentence, nor in
     * "Move Tancred to Harim and recruit 2 Sp", which does not say that Tancred recruits.
     */
    private boolean continuesSubject(Slot<C, ?> slot) {
        return !before.subjects().isEmpty()
                && !tokens.is(start - 1, ".!")
                && (!before.commanded()
                        || frame.verb().filter(Thesaurus.Entry::isReversible).isPresent()
                        || frame.says("attack"))
                && before.subjects().stream()
                        .allMatch(name -> !filler.fill(slot, name).isEmpty());
    }

    private void finish(PartialMatch so) {
        List<String> plain = frame.plain();
        for (PartialMatch.Filled filled : so.filled()) {
            // "Hanno and Mago raise 2 Sp" may mean two elements in all, or two each.
            if (filled.texts().size() > 1 && line.sharesQuantity(start, so.at(), so.names())) {
                return;
            }
            String gap = "{"
                    + requireNonNull(frame.parts().get(filled.part()).slot()).name() + "}";
            plain = plain.stream()
                    .flatMap(order -> filled.texts().stream()
                            .map(text -> order.replace(gap, text))
                            .distinct())
                    .toList();
        }
        List<String> subjects = so.texts(subject);
        boolean untimely = !frame.suits(line.step());
        boolean foreign = subjects.stream().anyMatch(name -> line.assets().belongsToAnother(name, line.player()));
        List<String> names =
                Stream.concat(before.names().stream(), so.names().stream()).toList();
        clauses.add(new Clause(
                so.at(),
                plain,
                so.cost() + (untimely ? OUT_OF_STEP : 0),
                so.guessed() || untimely || foreign,
                new Topic(subjects, so.commanded(), frame.verb(), names)));
    }

    /**
     * Returns the names that could fill a part that was left out. A missing place is the one where the force stands,
     * and an order that names no force may be for any force or place of the sender's.
     */
    private List<String> obvious(PartialMatch so, int index) {
        List<String> forces = so.texts(subject);
        if (index == subject
                && frame.says("sail")
                && before.verb()
                        .filter(one -> one.means("load") || one.means("board"))
                        .isPresent()) {
            return before.names();
        }
        if (index == subject || subject < 0) {
            // "Give Hanno 2 Sp" may ask for new troops or for troops from another force, so the giver is never guessed.
            return frame.says("give") ? List.of() : line.assets().of(line.player());
        }
        return forces.size() != 1
                        || before.names().contains(forces.get(0))
                        || Stream.of("attack", "join", "move", "head").anyMatch(frame::says)
                ? List.of()
                : line.assets().placeOf(forces.get(0));
    }
}
