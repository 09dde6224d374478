package herald.rules.kingdoms;

import herald.game.Setup;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.table.Faults;
import herald.game.table.Settings;
import herald.game.text.PlayerId;
import herald.kit.NumberSettings;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * The fixed data of a campaign, which play does not change.
 *
 * @param lastTurn 0 if the campaign has no turn limit
 */
record KingdomsSetup(
        KingdomsGeography geography,
        Roster roster,
        Map<PlayerId, Race> races,
        Prices prices,
        BattleRules battleRules,
        NavigableMap<Integer, Find> finds,
        NumberSettings<KingdomsNumber> numbers,
        int firstTurn,
        int lastTurn) {
    /** A row of the Ruins table (K18). */
    record Find(int gold, List<String> items) {}

    static KingdomsSetup read(Setup setup, Faults faults) {
        KingdomsRuleTables tables = new KingdomsRuleTables(setup, faults);
        return new KingdomsSetup(
                tables.geography(),
                Roster.read(setup.tables(), faults),
                tables.races(),
                tables.prices(),
                tables.battleRules(),
                tables.finds(),
                new NumberSettings<>(KingdomsNumber.class, setup, faults),
                setup.setting(Settings.FIRST_TURN).whole(faults),
                setup.setting(KingdomsColumns.LAST_TURN).count(faults));
    }

    Board board() {
        return geography.board();
    }

    Race race(@Nullable PlayerId player) {
        return player == null ? Race.UNKNOWN : races.getOrDefault(player, Race.UNKNOWN);
    }

    int number(KingdomsNumber key) {
        return numbers.whole(key);
    }

    /** The points that a supporting army sends to a battle (K12). */
    int detachment(Army supporter) {
        return Math.min(number(KingdomsNumber.DETACHMENT), supporter.strength());
    }
}
