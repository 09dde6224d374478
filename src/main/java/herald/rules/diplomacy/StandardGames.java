package herald.rules.diplomacy;

import static herald.rules.diplomacy.Diplomacy.MESSAGES;

import herald.game.Starter;
import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.text.Reading;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Shares the seven powers of the standard map among two to seven players. */
final class StandardGames {
    private static final List<String> POWERS = List.of(
            "Austria|#c93a32|Austrian",
            "England|#2f4a9e|English",
            "France|#62b4e0|French",
            "Germany|#55504c|German",
            "Italy|#3d9150|Italian",
            "Russia|#a481d8|Russian",
            "Turkey|#e6c229|Turkish");
    private static final TableSpec PLAYERS = TableSpec.of(
            Common.PLAYERS.name(),
            TableSpec.Role.FIXED,
            Common.PLAYER,
            Common.COLOUR,
            DiplomacyColumns.ADJECTIVE,
            Common.HANDED_TO);
    private static final String NEUTRAL = "neutral";

    /** For each number of players below seven, maps each power without a player to the power that takes it over, or to neutral. */
    private static final Map<Integer, Map<String, String>> HANDED_TO = Map.of(
            6, Map.of("Italy", NEUTRAL),
            5, Map.of("Italy", NEUTRAL, "Germany", NEUTRAL),
            4, Map.of("Italy", NEUTRAL, "Germany", NEUTRAL, "Russia", NEUTRAL),
            3, Map.of("Italy", NEUTRAL, "Turkey", "England", "Russia", "France", "Austria", "Germany"),
            2,
                    Map.of(
                            "Italy", NEUTRAL, "France", "England", "Russia", "England", "Austria", "Germany", "Turkey",
                            "Germany"));

    /**
     * The centres needed to win where a player starts with several powers, since he begins too close to the usual half.
     */
    private static final int CENTRES_FOR_SEVERAL_POWERS = 24;

    private StandardGames() {}

    static Reading<Starter> forPlayers(int players) {
        TableWriter settings = new TableWriter(Common.SETTINGS);
        settings.row().set(Common.SETTING, DiplomacyColumns.MAP.name()).set(Common.VALUE, Diplomacy.STANDARD);
        if (players == 0 || players == POWERS.size()) {
            return Reading.of(new Starter(Diplomacy.STANDARD, Tables.of(settings.table())));
        }
        Map<String, String> handed = HANDED_TO.get(players);
        if (handed == null) {
            return Reading.refused(MESSAGES.of("setup.players").with("n", players));
        }
        if (handed.values().stream().anyMatch(heir -> !heir.equals(NEUTRAL))) {
            settings.row()
                    .set(Common.SETTING, DiplomacyColumns.CENTRES_TO_WIN.name())
                    .set(Common.VALUE, CENTRES_FOR_SEVERAL_POWERS);
        }
        String rows = POWERS.stream()
                .map(power -> power + "|" + handed.getOrDefault(power.substring(0, power.indexOf('|')), ""))
                .collect(Collectors.joining("\n"));
        return Reading.of(new Starter(Diplomacy.STANDARD, Tables.of(settings.table(), Table.of(PLAYERS, rows))));
    }
}
