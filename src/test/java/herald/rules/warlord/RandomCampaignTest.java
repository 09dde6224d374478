package herald.rules.warlord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import herald.game.RuleSet;
import herald.game.report.Viewer;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.text.PlayerId;
import herald.testing.Game;
import herald.testing.RuleSetContract;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Run more campaigns with {@code -Dcampaigns=200}. */
class RandomCampaignTest extends RuleSetContract {
    private static final int THREE_YEARS = 36;
    private static final Pattern TROOP_LIST =
            Pattern.compile(".*\\d (El|Cv|LH|Sp|Bd|Ax|Ps|Wb|Art|Spears|Blades|Cavalry|Psiloi|Auxilia)\\b.*");

    @Override
    protected RuleSet rules() {
        return new Warlord();
    }

    @Override
    protected Table randomSheet(Game game, Random random) {
        return RandomWarlord.sheet(game, random);
    }

    /** On the small map everyone meets all the time. */
    private static Game crowded(long seed) {
        return Coastland.underTheSky(
                        "Hanno,Blue,Carthage,warlord,\"8 Sp, 2 Cv\",,the Disc",
                        "Mago,Blue,Zama,army,6 Sp",
                        "Gisgo,Blue,Carthage,general,3 Ps",
                        "Gala,Red,Cirta,warlord,\"6 LH, 4 Ax\"",
                        "Juba,Red,Utica,army,8 Ax",
                        "Indo,Green,Gades,warlord,9 Ax",
                        "Edeco,Green,Sands,field,5 Ax")
                .table(
                        "Ships",
                        Coastland.ships(
                                "B1,Blue,Punic,Carthage,galley",
                                "B2,Blue,Punic,Carthage,galley",
                                "B3,Blue,Punic,Carthage,cargo",
                                "R1,Red,Moorish,Utica,galley",
                                "R2,Red,Moorish,Utica,cargo",
                                "G1,Green,Western,Gades,galley",
                                "G2,Green,Western,Gades,cargo"))
                .key("key " + seed);
    }

    @Test
    void threeYearsOfRandomPlayCloseEveryStepAndBalanceEpElementsAndShips() {
        for (int seed = 1; seed <= Integer.getInteger("campaigns", 4); seed++) {
            Random random = new Random(seed);
            Game game = seed % 4 == 0 ? newGame(seed).unchecked() : crowded(seed);
            while (!game.ended() && game.step().turn() <= THREE_YEARS) {
                Map<String, Double> expected = stocks(game);
                String where = "seed " + seed + ", " + game.step();
                game.close(randomSheet(game, random));
                game.last()
                        .extras()
                        .find("Accounts")
                        .orElseThrow()
                        .rows()
                        .forEach(row -> expected.merge(row.typed("Stock").text(), number(row, "Amount"), Double::sum));
                stocks(game)
                        .forEach((stock, sum) -> assertThat(sum)
                                .as("%s in %s", stock, where)
                                .isCloseTo(expected.get(stock), within(1e-6)));
            }
        }
    }

    @Test
    void w3WithScoutingOnNoTroopListIsPublic() {
        for (int seed = 1; seed <= Integer.getInteger("campaigns", 4); seed++) {
            Random random = new Random(-seed);
            Game game = crowded(seed).setting("Scouting", "yes").unchecked();
            while (!game.ended() && game.step().turn() <= 13) {
                game.close(randomSheet(game, random));
            }
            assertThat(game.allSeenBy(Viewer.PUBLIC).lines())
                    .noneMatch(TROOP_LIST.asMatchPredicate())
                    .noneMatch(line -> line.contains(" Elements ") || line.contains("points, scouting"));
            assertThat(game.allSeenBy(Viewer.of(new PlayerId("Blue"))))
                    .contains("Troops of Blue", "2 Cv, 8 Sp")
                    .doesNotContain("Troops of Red");
        }
    }

    /** Counted from the exported tables alone, so that it does not lean on the rules' own sums. */
    private static Map<String, Double> stocks(Game game) {
        double ep = game.rows("Holdings").stream()
                        .mapToDouble(row -> number(row, "EP"))
                        .sum()
                + sum(game.column("Ships", "Cargo"), "([\\d.]+) EP");
        double elements = Stream.of(
                        game.column("Forces", "Troops"),
                        game.column("Forces", "Mercenaries"),
                        game.column("Holdings", "Garrison"),
                        game.column("Ships", "Cargo"))
                .mapToDouble(cells -> sum(cells, "(\\d+) (?!EP)[A-Z]"))
                .sum();
        return new TreeMap<>(Map.of("ep", ep, "elements", elements, "ships", (double)
                game.rows("Ships").size()));
    }

    private static double sum(List<String> cells, String pattern) {
        return Pattern.compile(pattern)
                .matcher(String.join(";", cells))
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group(1)))
                .sum();
    }

    private static double number(Row row, String heading) {
        return Double.parseDouble(row.typed(heading).text());
    }
}
