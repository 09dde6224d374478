package herald.rules.warlord.setup;

import herald.game.Setup;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.text.Spelling;
import java.util.List;

/**
 * The settings that choose between ways of playing.
 *
 * @param scouting whether troop lists are secret
 * @param lastTurn 0 if the campaign has no set end
 */
public record WarlordOptions(
        boolean scouting,
        boolean scoutsSeeMounted,
        boolean renaissance,
        boolean flankMarches,
        boolean wounds,
        String warlordBonus,
        String gameLength,
        int lastTurn) {
    private static final Column SCOUTING = Column.yesNo("Scouting");
    private static final Column SCOUTS_SEE_MOUNTED = Column.yesNo("Scouts see mounted");
    private static final Column ERA =
            Column.choice("Era", "ancient", "medieval", "renaissance").orElse("ancient");
    private static final Column FLANK_MARCHES = Column.yesNo("Flank marches");
    private static final Column WOUNDS = Column.yesNo("Wounds").orElse("yes");
    private static final Column WARLORD_BONUS = Column.text("Warlord bonus").cosmetic();
    private static final Column GAME_LENGTH = Column.text("Game length").cosmetic();
    private static final Column LAST_TURN = Column.number("Last turn");

    static final List<Column> SETTINGS =
            List.of(SCOUTING, SCOUTS_SEE_MOUNTED, ERA, FLANK_MARCHES, WOUNDS, WARLORD_BONUS, GAME_LENGTH, LAST_TURN);

    public static WarlordOptions read(Setup setup, Faults faults) {
        return new WarlordOptions(
                isOn(setup.setting(SCOUTING), faults),
                isOn(setup.setting(SCOUTS_SEE_MOUNTED), faults),
                Spelling.same(setup.setting(ERA).text(), "renaissance"),
                isOn(setup.setting(FLANK_MARCHES), faults),
                isOn(setup.setting(WOUNDS), faults),
                setup.setting(WARLORD_BONUS).text(),
                setup.setting(GAME_LENGTH).text(),
                setup.setting(LAST_TURN).count(faults));
    }

    /** Reads a switch as on, off, yes or no. The rules call these settings on and off, so moderators write that too. */
    private static boolean isOn(Cell cell, Faults faults) {
        return Spelling.same(cell.text(), "on") || (!Spelling.same(cell.text(), "off") && cell.yes(faults));
    }
}
