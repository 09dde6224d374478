package herald.formula.own;

import herald.formula.rulebook.Rulebook;
import herald.game.board.Board;
import herald.game.board.Roster;

/** The parts of a game that a battles step needs. */
interface BattleReferee {
    Rulebook book();

    OwnSettings.BattleMode mode();

    BattleDice battleDice();

    Board board();

    Roster roster();
}
