package herald.game;

import herald.game.order.Example;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Tables;
import herald.game.text.Reading;
import java.util.List;
import java.util.Optional;

/**
 * A game that Herald can referee, found by {@link java.util.ServiceLoader}. It reads no file and no clock, and holds no
 * prose: its wording is {@code templates/wording/NAME.properties}, where {@code NAME.title} and {@code NAME.summary}
 * introduce it and {@code NAME.rule.NUMBER} gives the gist of each rule that its reports cite.
 */
public interface RuleSet {
    /** The name by which the setting {@code Rules} chooses it. */
    String name();

    /**
     * Returns the rule set configured by a campaign's own sheets. Herald calls this first, and calls every other method on the result.
     *
     * @param sheets every sheet of the set-up as it was typed, unchecked and with all its rows
     */
    default RuleSet forSetup(Tables sheets) {
        return this;
    }

    List<StepSpec> steps();

    Schema schema();

    /** The players' cheat sheet. */
    List<Example> examples();

    /** The cheat sheet under the rule tables of one turn. */
    default List<Example> examples(Setup rulebook) {
        return examples();
    }

    /** Returns the rule tables of one turn, without the parts that the players may not see. */
    default Setup published(Setup rulebook) {
        return rulebook;
    }

    /** Whether the rules ever roll dice. If they do not, posts and pages say nothing of dice. */
    default boolean rollsDice() {
        return true;
    }

    /**
     * The built-in {@linkplain Starter#world world} that the settings ask for, if any. It supplies the tables that the
     * set-up lacks.
     */
    default Optional<String> world(Row settings) {
        return Optional.empty();
    }

    /**
     * Returns the facts that house rules need about this game. With {@link GameTerms#NONE}, house rules can still add columns, orders and
     * rules.
     */
    default GameTerms terms(Setup setup) {
        return GameTerms.NONE;
    }

    /** Returns the set-up for {@code herald new}, or the reason why there is none for that number of players. */
    Reading<Starter> starter(Starter.Wish wish);

    /**
     * Reads the parts of the set-up that play does not change. Herald has already checked that required cells are
     * filled. After a fault the result is not used for play, but {@link Referee#read} is still called, so that all
     * faults are found at once.
     */
    Referee referee(Setup setup, Faults faults);
}
