package herald.rules.diplomacy;

import herald.game.board.Roster;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.PlayerId;
import java.util.List;
import java.util.Optional;

/** The players, as set-up tables name them. */
record Powers(Roster roster, boolean standardMap) {
    private static final List<String> GREAT_POWERS =
            List.of("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey");

    /** On the standard map, a great power that the Players table leaves out is no fault: its centres are neutral and its units stay in the box. */
    Optional<PlayerId> named(Cell cell, Faults faults) {
        boolean mayBeLeftOut = standardMap && GREAT_POWERS.contains(cell.text());
        return cell.named(roster.names(), mayBeLeftOut ? new Faults() : faults);
    }
}
