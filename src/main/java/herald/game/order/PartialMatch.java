package herald.game.order;

import herald.game.order.SlotFiller.Filling;
import java.util.ArrayList;
import java.util.List;

/**
 * The state of an unfinished match between a frame and a line.
 *
 * @param at the next token
 * @param used a bit for each part of the frame that has been found
 * @param last the index of the part that was found last, or -1
 */
record PartialMatch(
        int at, int used, int last, int cost, boolean guessed, boolean commanded, List<PartialMatch.Filled> filled) {
    record Filled(int part, List<String> texts) {}

    static PartialMatch from(int start) {
        return new PartialMatch(start, 0, -1, 0, false, false, List.of());
    }

    boolean has(int part) {
        return part >= 0 && (used & (1 << part)) != 0;
    }

    PartialMatch to(int end, int more) {
        return new PartialMatch(end, used, last, cost + more, guessed, commanded, filled);
    }

    PartialMatch found(int part) {
        return new PartialMatch(at, used | (1 << part), part, cost, guessed, commanded, filled);
    }

    PartialMatch guessing() {
        return new PartialMatch(at, used, last, cost, true, commanded, filled);
    }

    PartialMatch commanding() {
        return new PartialMatch(at, used, last, cost, guessed, true, filled);
    }

    PartialMatch with(int part, Filling filling) {
        List<Filled> more = new ArrayList<>(filled);
        more.add(new Filled(part, filling.texts()));
        return new PartialMatch(at, used, last, cost + filling.cost(), guessed || filling.guessed(), commanded, more)
                .found(part);
    }

    List<String> texts(int part) {
        return filled.stream()
                .filter(one -> one.part() == part)
                .flatMap(one -> one.texts().stream())
                .toList();
    }

    List<String> names() {
        return filled.stream().flatMap(one -> one.texts().stream()).toList();
    }
}
