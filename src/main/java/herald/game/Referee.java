package herald.game;

import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.table.Faults;
import herald.game.table.Tables;
import herald.game.text.Message;

/** A rule set together with one campaign's board, players and numbers. */
public interface Referee {
    Board board();

    Roster roster();

    /** Such as "Spring 1901" or "Turn 3: battles". */
    Message title(Step step);

    /**
     * Reads a position: the set-up's own tables, or what {@link Position#export} wrote, perhaps changed by a ruling.
     * Every step starts from here, so whatever a rule remembers, within a turn too, must be exported.
     *
     * @param next the step about to be played from it
     */
    Position read(Tables position, Step next, Faults faults);
}
