package herald.rules.crusade;

import herald.game.text.PlayerId;
import herald.testing.Game;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The map of these tests. Acre is a capital with three areas around it, and the road runs on east:
 *
 * <pre>
 *   Tyre - North
 *        /   |
 *    Acre - Plain - Ford - Desert - Bosra
 *        \   |
 *  Jaffa - South
 * </pre>
 */
final class SmallWorld {
    private SmallWorld() {}

    /** A campaign with these leaders: "Force | Player | Place | Troops", then any further columns named. */
    static Game with(String moreColumns, String... leaders) {
        return Game.of(new Crusade())
                .table(
                        "Players",
                        "Player|Faction|Lists\nFranks|Christian|138\nGreeks|Christian|133\nTurks|Muslim|124\nArabs|Muslim|118")
                .table("Places", """
                        Place,Kind,Province,Board
                        Acre,capital,Coast,walls
                        Tyre,city,Coast
                        Jaffa,city,Coast
                        North,area,Coast
                        Plain,area,Coast,open ground
                        South,area,Coast
                        Ford,area,Inland
                        Desert,area,Inland
                        Bosra,city,Inland
                        """)
                .table(
                        "Routes",
                        "From,To\nAcre,North\nAcre,Plain\nAcre,South\nNorth,Plain\nPlain,South\nTyre,North\nJaffa,South\nPlain,Ford\nFord,Desert\nDesert,Bosra")
                .table("Holdings", cities(""))
                .table(
                        "Forces",
                        "Force|Player|Place|Troops" + (moreColumns.isEmpty() ? "" : "|" + moreColumns) + "\n"
                                + String.join("\n", leaders));
    }

    static Game leaders(String... leaders) {
        return with("", leaders);
    }

    /** The Holdings table, with that garrison in Acre. */
    static String cities(String garrison) {
        return "Place|Player|Garrison|Dinars\nAcre|Turks|" + garrison
                + "|30\nTyre|Franks||30\nJaffa|Greeks||0\nBosra|Arabs||0";
    }

    /** Plays up to the end of the battles, with rows of "attacker | defender | winner | losses | losses | ending | camp". */
    static Game fight(Game game, String... results) {
        return game.results(resultsSheet(results));
    }

    static String resultsSheet(String... results) {
        return "Attacker|Defender|Winner|Attacker losses|Defender losses|Ending|Camp taken by\n"
                + String.join("\n", results);
    }

    /** Those columns of a leader's row, with bars between. */
    static String leader(Game game, String name, String... columns) {
        return Stream.of(columns)
                .map(column -> game.value("Forces", name, column))
                .collect(Collectors.joining("|"));
    }

    /** A city as "owner|garrison|dinars". */
    static String city(Game game, String name) {
        return Stream.of("Player", "Garrison", "Dinars")
                .map(column -> game.value("Holdings", name, column))
                .collect(Collectors.joining("|"));
    }

    static List<String> waitedFor(Game game, String... orders) {
        return game.preview(Game.sheet(orders)).waiting().stream()
                .flatMap(wait -> wait.players().stream())
                .map(PlayerId::name)
                .toList();
    }
}
