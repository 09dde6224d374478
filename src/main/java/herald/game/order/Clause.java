package herald.game.order;

import herald.game.prose.Thesaurus;
import java.util.List;
import java.util.Optional;

/**
 * One way to read a stretch of a line as orders.
 *
 * @param end the index of the token after the clause
 * @param plain the orders in the rule set's own words
 * @param cost how much the plain orders differ from what was typed; the cheapest reading of a stretch is preferred
 * @param guessed whether the reading counts only if it is legal
 */
record Clause(int end, List<String> plain, int cost, boolean guessed, Topic topic) {
    /**
     * The subjects, verb and names of a clause, which a later clause may refer to or leave out.
     *
     * @param subjects the forces that were given the order
     * @param commanded whether the verb came before them, as in "Move Tancred to Harim"
     * @param names every text that filled a slot, in the order of the line
     */
    record Topic(List<String> subjects, boolean commanded, Optional<Thesaurus.Entry> verb, List<String> names) {
        static final Topic NONE = new Topic(List.of(), false, Optional.empty(), List.of());
    }
}
