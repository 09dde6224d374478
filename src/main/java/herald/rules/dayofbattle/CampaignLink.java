package herald.rules.dayofbattle;

import herald.game.Ending;
import herald.game.Setup;
import herald.game.battle.BattleSheet;
import herald.game.board.Roster;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.Table;
import herald.game.table.TableWriter;
import herald.game.text.PlayerId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reports a finished battle to the map campaign that it belongs to (B17).
 *
 * @param sides the players, with the attacker first
 * @param armies each side's name in that campaign
 */
record CampaignLink(
        String battle, List<PlayerId> sides, Map<PlayerId, String> armies, int companiesToAnElement, String archive) {
    static CampaignLink read(Setup setup, Roster roster, Faults faults) {
        Map<PlayerId, String> armies = new HashMap<>();
        for (Row row : setup.rows(DayOfBattleColumns.PLAYERS)) {
            PlayerId side = new PlayerId(row.text(Common.PLAYER));
            if (row.has(DayOfBattleColumns.ARMY)) {
                armies.put(side, row.text(DayOfBattleColumns.ARMY));
                roster.heirOf(side).ifPresent(heir -> armies.putIfAbsent(heir, row.text(DayOfBattleColumns.ARMY)));
            }
        }
        Optional<PlayerId> attacker = setup.setting(DayOfBattleColumns.ATTACKER)
                .filled()
                .orElse(setup.setting(DayOfBattleColumns.MUST_WIN))
                .named(roster.names(), faults);
        return new CampaignLink(
                setup.setting(DayOfBattleColumns.BATTLE).text(),
                Stream.concat(attacker.stream(), roster.ids().stream())
                        .map(side -> DayOfBattleSetup.playerOf(side, roster))
                        .distinct()
                        .toList(),
                armies,
                setup.setting(DayOfBattleColumns.COMPANIES_TO_AN_ELEMENT).whole(1, DayOfBattleSetup.MOST, faults),
                setup.setting(Settings.SITE_URL).text());
    }

    /** Returns a {@code battles} sheet, which has a row once a battle between two sides is over. */
    Table battles(DayOfBattleState state, Optional<Ending> ending) {
        TableWriter sheet = new TableWriter(BattleSheet.with());
        if (ending.isPresent() && sides.size() == 2) {
            List<PlayerId> winners = ending.get().winners();
            sheet.row()
                    .set(BattleSheet.BATTLE, battle)
                    .set(BattleSheet.ATTACKER, army(sides.get(0)))
                    .set(BattleSheet.DEFENDER, army(sides.get(1)))
                    .set(BattleSheet.WINNER, winners.size() == 1 ? army(winners.get(0)) : BattleSheet.DRAW)
                    .set(BattleSheet.ATTACKER_LOSSES, losses(state.of(sides.get(0))))
                    .set(BattleSheet.DEFENDER_LOSSES, losses(state.of(sides.get(1))))
                    .set(BattleSheet.REPORT, archive);
        }
        return sheet.table();
    }

    private String army(PlayerId player) {
        return armies.getOrDefault(player, player.name());
    }

    /**
     * Lists the units' losses as elements of the map campaign. Losses are rounded down for each troop type, so that an
     * army never loses an element that it did not bring.
     */
    private String losses(List<BattleUnit> units) {
        Map<String, Integer> companies = new LinkedHashMap<>();
        units.stream()
                .filter(unit -> !unit.profile().troop().isEmpty())
                .forEach(unit ->
                        companies.merge(unit.profile().troop(), unit.strength().lost(), Integer::sum));
        return companies.entrySet().stream()
                .filter(lost -> lost.getValue() >= companiesToAnElement)
                .map(lost -> lost.getValue() / companiesToAnElement + " " + lost.getKey())
                .collect(Collectors.joining(", "));
    }
}
