package herald.formula.state;

import herald.game.GameTerms;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.table.TableSpec;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The parts of a game that exist before the sheet Columns adds to it.
 *
 * @param builtIn the game's tables with the columns that need no listing. A table that holds rules is a look-up table
 * @param sides the tables whose rows may be a side in a battle; empty in a game without battles
 * @param sight how many steps a player sees, if forces are hidden
 * @param otherSheets the names of the sheets that the game does not use, for suggestions
 * @param terms the terms of the built-in game, if the sheets are house rules for one
 */
public record GameBasis(
        List<TableSpec> builtIn,
        Board board,
        Roster roster,
        Set<GameTable.Kind> sides,
        OptionalInt sight,
        List<String> otherSheets,
        Optional<GameTerms> terms) {}
