package herald.rules.diplomacy;

import herald.game.board.Roster;
import herald.game.table.Cell;
import herald.game.table.Faults;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the players that the set-up's tables name. */
record Powers(Roster roster, boolean standardMap) {
    /** The owner of the units that belong to no player (D12). No player can have this name, which is blank. */
    static final PlayerId NOBODY = new PlayerId("");

    private static final String NEUTRAL = "Neutral";

    private static final List<String> GREAT_POWERS =
            List.of("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey");

    /**
     * Reads a player's name. On the standard map, Players may leave a great power out. That power's centres are then neutral and its units
     * are not placed. The name of a side that has been handed on is read as its heir, who therefore gets its units, its centres and its
     * home centres.
     */
    Optional<PlayerId> named(Cell cell, Faults faults) {
        boolean mayBeLeftOut = standardMap && GREAT_POWERS.contains(cell.text());
        return cell.named(roster.names(), mayBeLeftOut ? new Faults() : faults)
                .map(side -> roster.heirOf(side).orElse(side));
    }

    /** Reads the owner of a unit, who may be "Neutral" unless a player has that name. */
    Optional<PlayerId> owner(Cell cell, Faults faults) {
        boolean neutral = Spelling.same(cell.text(), NEUTRAL) && allowsNeutrals();
        return neutral ? Optional.of(NOBODY) : named(cell, faults);
    }

    boolean allowsNeutrals() {
        return roster.names().lookUp(NEUTRAL).isEmpty();
    }

    /** Writes an owner as {@link #owner} reads it. */
    static String spell(PlayerId owner) {
        return owner.equals(NOBODY) ? NEUTRAL : owner.name();
    }

    /** Returns the players, followed by the owner of the neutral units. */
    List<PlayerId> owners() {
        List<PlayerId> owners = new ArrayList<>(roster.ids());
        owners.add(NOBODY);
        return owners;
    }
}
