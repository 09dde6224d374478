package herald.rules.kingdoms;

import static java.util.Objects.requireNonNull;

import herald.game.board.Terrain;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Table;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.rules.kingdoms.Continent.Hex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Generates the set-up of a new campaign: a map with room for every capital (K1), and players to place them. */
final class WorldGenerator {
    private static final int PROVINCES_A_PLAYER = 18;
    private static final int PROVINCES_TO_A_RUIN = 12;
    private static final int SPACING = 100;

    /**
     * The maximum random shift of a province from its grid point. A larger shift could make it touch a province to
     * which it has no route.
     */
    private static final double JITTER = 0.2;

    private static final List<String> RACES = List.of("Empire", "Dwarfs", "Chaos", "Elves", "Orcs", "Undead");

    /**
     * The Income table of a generated map. The default yields suit a small map. On a map of this size they would pay
     * for more armies than a club can find games for, and for far more than the one build a turn that K7 allows.
     */
    private static final Table INCOME = Table.of(KingdomsRuleTables.INCOME, """
            standard|1|10
            forest|1|10
            marsh|0|10
            mountains|0|25
            town|1|20
            city|2|40
            capital|6|350""");

    private final Random random;
    private final Continent continent;
    private final Map<Hex, Terrain> terrain = new HashMap<>();

    private WorldGenerator(long seed) {
        // The first numbers from Random are similar for neighbouring seeds, so the seed is scrambled first.
        random = new Random(new Random(seed).nextLong());
        continent = new Continent(random);
    }

    static Tables generate(int players, long seed) {
        return new WorldGenerator(seed).tables(players);
    }

    private Tables tables(int players) {
        int distance = Integer.parseInt(
                KingdomsNumber.CAPITAL_DISTANCE.setting().column().fallback());
        continent.grow(players * PROVINCES_A_PLAYER);
        List<Hex> sites = continent.sites(distance);
        while (sites.size() < players) {
            continent.grow(2 * (players - sites.size()));
            sites = continent.sites(distance);
        }
        spread(Terrain.MOUNTAINS, 0.15, 4);
        spread(Terrain.FOREST, 0.2, 3);
        spread(Terrain.MARSH, 0.1, 2);

        NameGenerator namer = new NameGenerator(random);
        TableWriter kingdoms = new TableWriter(
                Common.PLAYERS.with(KingdomsColumns.RACE, KingdomsColumns.GOLD, KingdomsColumns.ARMOURY));
        List<String> realms = namer.kingdoms(players);
        for (int i = 0; i < players; i++) {
            kingdoms.row().set(Common.PLAYER, realms.get(i)).set(KingdomsColumns.RACE, RACES.get(i % RACES.size()));
        }
        Map<Hex, String> names = new LinkedHashMap<>();
        continent.provinces().forEach(hex -> names.put(hex, namer.province(terrain.getOrDefault(hex, Terrain.PLAIN))));
        return Tables.of(kingdoms.table(), places(names, ruins(sites)), routes(names), INCOME);
    }

    /**
     * Covers a share of the land with patches of the terrain. Each patch is a short random walk from a random start.
     */
    private void spread(Terrain kind, double share, int length) {
        List<Hex> provinces = continent.provinces();
        long left = Math.round(provinces.size() * share);
        while (left > 0) {
            Hex at = provinces.get(random.nextInt(provinces.size()));
            for (int step = 0; step < length && left > 0 && terrain.putIfAbsent(at, kind) == null; step++) {
                left--;
                List<Hex> onward = continent.neighbours(at);
                at = onward.get(random.nextInt(onward.size()));
            }
        }
    }

    /**
     * Chooses the ruins. No two are neighbours, and none lies on one of the sites that guarantee room for the capitals.
     */
    private Set<Hex> ruins(List<Hex> sites) {
        List<Hex> candidates = new ArrayList<>(continent.provinces());
        int wanted = candidates.size() / PROVINCES_TO_A_RUIN;
        candidates.removeAll(new HashSet<>(sites));
        Collections.shuffle(candidates, random);
        Set<Hex> ruins = new HashSet<>();
        for (Hex hex : candidates) {
            if (ruins.size() < wanted && hex.around().stream().noneMatch(ruins::contains)) {
                ruins.add(hex);
            }
        }
        return ruins;
    }

    private Table places(Map<Hex, String> names, Set<Hex> ruins) {
        double left = names.keySet().stream().mapToDouble(Hex::x).min().orElseThrow();
        double top = names.keySet().stream().mapToDouble(Hex::y).min().orElseThrow();
        TableWriter table = new TableWriter(KingdomsColumns.PLACES);
        names.forEach((hex, name) -> table.row()
                .set(Common.PLACE, name)
                .set(Common.KIND, terrain.containsKey(hex) ? Column.spell(terrain.get(hex)) : "standard")
                .set(Common.X, jittered(hex.x() - left))
                .set(Common.Y, jittered(hex.y() - top))
                .set(KingdomsColumns.RUINS, ruins.contains(hex)));
        return table.table();
    }

    private double jittered(double coordinate) {
        return Math.rint((1 + coordinate + (2 * random.nextDouble() - 1) * JITTER) * SPACING);
    }

    private Table routes(Map<Hex, String> names) {
        TableWriter table = new TableWriter(Common.ROUTES);
        names.forEach((hex, name) -> continent.neighbours(hex).stream()
                .filter(other -> Hex.BY_ROW.compare(hex, other) < 0)
                .forEach(other -> table.row().set(Common.FROM, name).set(Common.TO, requireNonNull(names.get(other)))));
        return table.table();
    }
}
