package herald.rules.dayofbattle;

import herald.testing.Game;
import herald.testing.Telling;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table with a dune, an oasis and a camp, and the rows of Forces to put on it. */
final class Sandbox {
    private static final String HEADINGS =
            "Force,Player,Kind,X,Y,Facing,Width,Depth,Companies,Full strength,Figures,Casualties,Armour,Move,Range,Trained,State,Attached to,Hidden";

    static final String KERBOGHA = "Kerbogha,Seljuqs,leader,50,40,180,1,1,1,1,1,0,14,12";
    static final String BOHEMOND = "Bohemond,Franks,leader,40,2,0,1,1,1,1,1,0,16,12";

    private Sandbox() {}

    static Game with(String... forces) {
        return Game.of(new DayOfBattle())
                .table("Players", "Player,Edge,Dispersed,Artillery\nFranks,south,0,no\nSeljuqs,north,6,yes")
                .table("Places", """
                        Place,Kind,X,Y,Width,Depth,Player
                        Long Dune,sand hill,30,18,,,
                        Palms,oasis,8,8,,,
                        Seljuq camp,camp,60,44,4,4,Seljuqs""")
                .table("Forces", HEADINGS + "\n" + String.join("\n", forces));
    }

    /** Four companies, 4 inches by 2, with a move of 10 and armour 16. */
    static String knights(double x, double y) {
        return "Knights,Franks,horse," + x + "," + y + ",0,4,2,4,4,2,0,16,10";
    }

    /** Five companies, 3 inches square, with a range of 10. */
    static String turks(double x, double y) {
        return "Turks,Seljuqs,horse archers," + x + "," + y + ",180,3,3,5,5,2,0,8,14,10";
    }

    /** Foot, 4 inches by 2. */
    static String foot(String name, String player, double x, double y) {
        return name + "," + player + ",foot," + x + "," + y + ",0,4,2,4,4,4,0,12,6";
    }

    /** Those cells of a force's row, with bars between. */
    static String cells(Game game, String force, String... columns) {
        return Stream.of(columns)
                .map(column -> game.value("Forces", force, column))
                .collect(Collectors.joining("|"));
    }

    static String at(Game game, String force) {
        return cells(game, force, "X", "Y");
    }

    static String pool(Game game) {
        return game.value("Players", "Seljuqs", "Dispersed");
    }

    static String roster(Game game) {
        return new Telling(game.narrator()).of(game.last().after());
    }
}
