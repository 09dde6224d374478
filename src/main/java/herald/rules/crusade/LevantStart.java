package herald.rules.crusade;

import herald.game.table.Common;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.kit.TableMapping;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Deals the Levant's cities and armies to any number of players (C1). Each faction's cities form a chain from north to south, which is cut
 * into runs that differ by one city at most. A player whose run yields less tax starts with extra dinars.
 */
final class LevantStart {
    static final int FEWEST_PLAYERS = 2;
    static final int MOST_PLAYERS = 16;

    /**
     * A player whose cities yield less than the highest tax starts with the difference for this many turns, in his
     * prince's purse.
     */
    static final int TURNS_MADE_UP = 6;

    /** A side in the sixteen-player game, in which its cities lie in one province. Its first leader is the prince. */
    private record Side(String name, String lists, String leaders, String cities, List<String> armies) {}

    /**
     * The starting forces and money of a faction's players.
     *
     * @param purse the dinars that each player's prince carries
     * @param treasury the dinars in each city besides one turn's tax
     */
    private record Faction(String name, List<Side> sides, String garrison, int purse, int treasury) {}

    private static final List<String> FRANKS = List.of("5 Kn, 4 Sp, 3 Cb", "4 Kn, 4 Sp, 2 Bw", "4 Kn, 4 Sp, 2 Bw");
    private static final List<String> GREEKS =
            List.of("4 Kn, 2 Cv, 3 LH, 2 Bw, 1 Ps", "3 Kn, 2 Cv, 2 Sp, 2 Bw, 1 Ps", "3 Kn, 2 Cv, 2 Sp, 2 Bw, 1 Ps");
    private static final List<String> TURKS = List.of("4 Cv, 4 LH", "2 Cv, 3 LH", "2 Cv, 3 LH");
    private static final List<String> ARABS = List.of("4 Cv, 2 Sp, 2 Bw", "2 Cv, 1 LH, 2 Bw", "2 Cv, 1 LH, 2 Bw");
    private static final List<String> ARMENIANS =
            List.of("2 Kn, 1 Cv, 2 Bw, 3 Ax", "2 Cv, 1 Bw, 2 Ax", "2 Cv, 1 Bw, 2 Ax");

    private static final List<Side> CHRISTIANS = List.of(
            new Side("Byzantines", "133", "Tatikios, Boutoumites, Monastras", "Mamistra", GREEKS),
            new Side("Lotharingians", "137, 138", "Godfrey, Baldwin, Eustace", "Turbessel", FRANKS),
            new Side("Flemings", "137, 138", "Robert of Flanders, Enguerrand, Anselm", "Manbij", FRANKS),
            new Side("Normans", "138", "Bohemond, Tancred, Richard", "Latakia", FRANKS),
            new Side("Provençals", "137, 138", "Raymond, Adhemar, Gaston", "Tortosa", FRANKS),
            new Side("French", "137, 138", "Hugh, Drogo, Clarembald", "Baalbek", FRANKS),
            new Side("Blois", "137, 138", "Stephen, Everard, Ralph", "Beirut", FRANKS),
            new Side("Anglo-Normans", "138", "Curthose, Alan, Rotrou", "Jaffa", FRANKS));

    /** The Muslim sides. The first of each side's cities is its capital. */
    private static final List<Side> MUSLIMS = List.of(
            new Side("Armenians", "132", "Constantine, Thoros, Kogh Vasil", "Tarsus, Sis, Marash", ARMENIANS),
            new Side("Mosul", "124", "Kerbogha, Arslan-Tash, Ahmad", "Edessa, Samosata, Harran", TURKS),
            new Side("Aleppans", "124", "Ridwan, Lulu, Wattab", "Aleppo, Raqqa, Balis", TURKS),
            new Side("Antiochenes", "124", "Yaghi-Siyan, Shams al-Dawla, Firuz", "Antioch, Azaz, Maarrat", TURKS),
            new Side("Banu Ammar", "118", "Jalal al-Mulk, Janah al-Dawla, Fakhr al-Mulk", "Tripoli, Hama, Homs", ARABS),
            new Side("Damascenes", "124", "Duqaq, Tughtakin, Buri", "Damascus, Palmyra, Bosra", TURKS),
            new Side("Artuqids", "124", "Sokman, Ilghazi, Balak", "Acre, Banias, Tiberias", TURKS),
            new Side("Fatimids", "118", "al-Afdal, Iftikhar, Sad al-Dawla", "Jerusalem, Ascalon, Kerak", ARABS));

    private final TableWriter players =
            new TableWriter(TableMapping.playersWith(CrusadeColumns.FACTION, ArmyLists.LISTS));
    private final TableWriter holdings = new TableWriter(CrusadeColumns.HOLDINGS);
    private final TableWriter forces =
            new TableWriter(Common.FORCES.with(CrusadeColumns.RANK, CrusadeColumns.TROOPS, CrusadeColumns.DINARS));

    private LevantStart() {}

    /**
     * Makes the tables Players, Holdings and Forces. If the number of players is odd, the extra player joins the Muslims, who have more
     * cities to share.
     */
    static Tables tables(int count) {
        int christians = count / 2;
        LevantStart start = new LevantStart();
        start.deal(christians(count), christians);
        start.deal(new Faction("Muslim", MUSLIMS, "2 Ax, 2 Ps", 0, 0), count - christians);
        return Tables.of(start.players.table(), start.holdings.table(), start.forces.table());
    }

    /**
     * Returns the Christian faction. Its starting dinars offset the Muslims' fourfold taxes, and the sums were found to be fair in random
     * campaigns. A lone Christian has three leaders for eight cities, so he gets full garrisons and enough dinars to hire a leader in each
     * city.
     */
    private static Faction christians(int players) {
        int count = players / 2;
        int warChest = players < 8 ? 420 : players < 13 ? 280 : 378;
        return count == 1
                ? new Faction("Christian", CHRISTIANS, "4 Sp, 4 Bw", 0, 40)
                : new Faction("Christian", CHRISTIANS, "3 Sp, 3 Bw", warChest / count, 0);
    }

    private void deal(Faction faction, int count) {
        List<String> chain = faction.sides().stream()
                .flatMap(side -> names(side.cities()).stream())
                .toList();
        List<List<String>> runs = IntStream.range(0, count)
                .mapToObj(i -> chain.subList(i * chain.size() / count, (i + 1) * chain.size() / count))
                .toList();
        int highestTax = runs.stream().mapToInt(LevantStart::tax).max().orElseThrow();
        for (List<String> run : runs) {
            Side side = faction.sides()
                    .get(chain.indexOf(run.get((run.size() - 1) / 2))
                            * faction.sides().size()
                            / chain.size());
            players.row()
                    .set(Common.PLAYER, side.name())
                    .set(CrusadeColumns.FACTION, faction.name())
                    .set(ArmyLists.LISTS, side.lists());
            for (String city : run) {
                holdings.row()
                        .set(Common.PLACE, city)
                        .set(Common.PLAYER, side.name())
                        .set(CrusadeColumns.GARRISON, faction.garrison())
                        .set(CrusadeColumns.DINARS, faction.treasury() + tax(List.of(city)));
            }
            List<String> leaders = names(side.leaders());
            for (int i = 0; i < leaders.size(); i++) {
                forces.row()
                        .set(Common.FORCE, leaders.get(i))
                        .set(Common.PLAYER, side.name())
                        .set(Common.PLACE, run.get((2 * i + 1) * run.size() / (2 * leaders.size())))
                        .set(CrusadeColumns.RANK, i == 0 ? Leader.Rank.PRINCE : Leader.Rank.LORD)
                        .set(CrusadeColumns.TROOPS, side.armies().get(i))
                        .set(
                                CrusadeColumns.DINARS,
                                i == 0 ? faction.purse() + TURNS_MADE_UP * (highestTax - tax(run)) : 0);
            }
        }
    }

    private static int tax(List<String> cities) {
        return cities.stream()
                .map(city -> MUSLIMS.stream().anyMatch(side -> side.cities().startsWith(city + ","))
                        ? CrusadeNumber.CAPITAL_TAX
                        : CrusadeNumber.CITY_TAX)
                .mapToInt(tax -> Integer.parseInt(tax.setting().column().fallback()))
                .sum();
    }

    private static List<String> names(String list) {
        return List.of(list.split(", ", -1));
    }
}
