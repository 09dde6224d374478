package herald.rules.warlord;

import herald.testing.Game;
import java.util.stream.Stream;

/**
 * A small map for the tests, on which the weather is always clear. Blue is at war with Red.
 *
 * <pre>
 *  Mine - Carthage - Zama - Meadow - Crossroads - Downs - Cirta - Utica
 *            |          \- Wood -/      |          |               |
 *            |                        Sands      Strand            |
 *            |                          |          |               |
 *           Gulf ---------------------- | ------- Cape ------------'
 *             \--------- Deep --------- | -------/
 *                          \--------- Gades
 * </pre>
 */
final class Coastland {
    static final String PLACES = """
            Place,Kind,Home,Income,Feature,Recruits,Board,Climate
            Carthage,port,Blue,,,,littoral,
            Zama,clear,Blue,,,,arable,
            Mine,rough,Blue,4,,,hilly,
            Meadow,clear,,,,,arable,
            Wood,forest,,,,El,forest,
            Crossroads,clear,,,,,steppe,
            Downs,clear,,,,,hilly,
            Sands,desert,,,,,dry,
            Strand,clear,,,beach,,littoral,
            Cirta,city,Red,,,,arable,
            Utica,port,Red,,,,littoral,
            Gades,port,Green,,,,littoral,
            Gulf,coast,,,,,,
            Cape,coast,,,,,,
            Deep,high seas,,,,,,
            """;
    static final String ROUTES = """
            From,To,By
            Carthage,Zama,trade
            Carthage,Mine,
            Zama,Meadow,
            Zama,Wood,
            Meadow,Crossroads,
            Wood,Crossroads,
            Crossroads,Downs,
            Crossroads,Sands,
            Sands,Gades,
            Downs,Cirta,
            Downs,Strand,
            Cirta,Utica,
            Carthage,Gulf,sea
            Gulf,Cape,sea
            Gulf,Deep,sea
            Deep,Cape,sea
            Deep,Gades,sea
            Cape,Utica,sea
            Cape,Strand,sea
            """;

    private Coastland() {}

    /** Each line is a commander: name, player, place, rank, troops, and perhaps mercenaries, relic, wound and captor. */
    static Game with(String... commanders) {
        return underTheSky(commanders).table("Weather", """
                Season,1,2,3,4,5,6
                spring,C,C,C,C,C,C
                summer,C,C,C,C,C,C
                autumn,C,C,C,C,C,C
                winter,C,C,C,C,C,C""");
    }

    /** The same, with the weather left to the dice. */
    static Game underTheSky(String... commanders) {
        return Game.of(new Warlord())
                .table("Players", "Player\nBlue\nRed\nGreen")
                .table("Places", PLACES)
                .table("Routes", ROUTES)
                .table("Relations", relations("Blue,Red,war"))
                .table("Holdings", holdings())
                .table("Forces", lines("Force,Player,Place,Rank,Troops,Mercenaries,Relic,Wounded,Captor", commanders));
    }

    /** Each line: place, player, EP, and perhaps garrison, outpost and razed until. Each capital has 10 EP unless it is listed. */
    static String holdings(String... rows) {
        Stream<String> capitals = Stream.of("Carthage,Blue,10", "Cirta,Red,10", "Gades,Green,10")
                .filter(capital -> Stream.of(rows)
                        .noneMatch(row -> row.startsWith(capital.substring(0, capital.indexOf(',') + 1))));
        return lines(
                "Place,Player,EP,Garrison,Outpost,Razed until",
                Stream.concat(capitals, Stream.of(rows)).toArray(String[]::new));
    }

    static String relations(String... rows) {
        return lines("Player,With,Status", rows);
    }

    /** Each line: ship, player, fleet, place, kind, and perhaps damaged and cargo. */
    static String ships(String... rows) {
        return lines("Ship,Player,Fleet,Place,Kind,Damaged,Cargo", rows);
    }

    private static String lines(String header, String... rows) {
        return header + "\n" + String.join("\n", rows);
    }

    static String place(Game game, String commander) {
        return game.value("Forces", commander, "Place");
    }

    static String troops(Game game, String commander) {
        return game.value("Forces", commander, "Troops");
    }

    static String holder(Game game, String place) {
        return game.column("Holdings", "Place").contains(place) ? game.value("Holdings", place, "Player") : "";
    }

    static String ep(Game game, String place) {
        return game.value("Holdings", place, "EP");
    }

    /** Finishes this turn and plays so many more with no orders. */
    static Game idle(Game game, int turns) {
        game.finishTurn();
        for (int turn = 0; turn < turns; turn++) {
            game.orders().finishTurn();
        }
        return game;
    }
}
