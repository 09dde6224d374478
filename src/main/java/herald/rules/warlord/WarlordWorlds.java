package herald.rules.warlord;

import static java.util.Objects.requireNonNull;

import herald.game.table.Column;
import herald.game.table.Table;
import herald.game.table.Tables;
import herald.rules.warlord.setup.PointKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Generates a world for any number of players, as a ring of countries round an inland sea. The seed chooses one
 * country's terrain, and every player gets a copy of it, so that all starting positions are equal.
 */
final class WarlordWorlds {
    static final int FEWEST_PLAYERS = 2;
    static final int MOST_PLAYERS = 8;

    /**
     * The points of one country. Each is placed by the fraction of the way to the next country ({@code along}) and the
     * fraction of the radius from the centre ({@code out}).
     */
    private enum Site {
        CAPITAL(0, 0.88),
        HARBOUR(0, 0.52),
        FARMS(0.14, 0.71),
        UPLANDS(-0.14, 0.71),
        NEAR_PASS(0.27, 0.92),
        FREE_CITY(0.5, 0.92),
        FAR_PASS(0.73, 0.92),
        MINE(0.5, 0.73),
        NEAR_SHORE(0.25, 0.54),
        FREE_PORT(0.5, 0.52),
        FAR_SHORE(0.75, 0.54),
        GULF(0, 0.3),
        SOUND(0.5, 0.3);

        private final double along;
        private final double out;

        Site(double along, double out) {
            this.along = along;
            this.out = out;
        }
    }

    private record Power(String name, String colour, String warlord, String marshal, String captain) {}

    private static final List<Power> POWERS = List.of(
            new Power("Rome", "red", "Appius", "Regulus", "Duilius"),
            new Power("Carthage", "purple", "Hamilcar", "Xanthippus", "Mago"),
            new Power("Macedon", "blue", "Antigonus", "Craterus", "Philip"),
            new Power("Egypt", "gold", "Ptolemy", "Sosibius", "Echecrates"),
            new Power("Pontus", "green", "Mithridates", "Archelaus", "Taxiles"),
            new Power("Syracuse", "orange", "Hiero", "Leptines", "Gelo"),
            new Power("Numidia", "brown", "Masinissa", "Syphax", "Vermina"),
            new Power("Iberia", "teal", "Indortes", "Edeco", "Orissus"));

    /** The stems of generated names. Any two stems, and any two endings, differ by more than a typo of one letter. */
    private static final List<String> STEMS =
            List.of("Abr Bel Cor Dam Eph Fun Gyth Hisp Ist Lac Meg Nys Olb Pyl Rhod Sard Thur Ux Volt Zan".split(" "));

    private static final List<String> ENDINGS = List.of("anda essos ium ona entum ika athos".split(" "));

    private static final String DEEP = "Great Deep";
    private static final double RADIUS = 500;

    private final int players;
    private final Random random;
    private final Map<Site, List<String>> names = new EnumMap<>(Site.class);
    private final List<List<String>> places = new ArrayList<>();
    private final List<List<String>> routes = new ArrayList<>();

    private WarlordWorlds(int players, long seed) {
        this.players = players;
        random = new Random(seed);
        List<String> unused = new ArrayList<>();
        STEMS.forEach(stem -> ENDINGS.forEach(ending -> unused.add(stem + ending)));
        Collections.shuffle(unused, random);
        for (Site site : Site.values()) {
            names.put(
                    site, Stream.generate(() -> unused.remove(0)).limit(players).toList());
        }
    }

    static Tables generate(int players, long seed) {
        return new WarlordWorlds(players, seed).tables();
    }

    private Tables tables() {
        long terrain = random.nextLong();
        List<List<String>> roster = new ArrayList<>();
        List<List<String>> forces = new ArrayList<>();
        List<List<String>> holdings = new ArrayList<>();
        List<List<String>> ships = new ArrayList<>();
        for (int seat = 0; seat < players; seat++) {
            Power power = POWERS.get(seat);
            String capital = name(seat, Site.CAPITAL);
            String harbour = name(seat, Site.HARBOUR);
            layOut(seat, new Random(terrain));
            join(seat);
            roster.add(List.of(power.name(), power.colour(), "Sp, Bd, Ax, Ps, Cv, LH, El, Art"));
            forces.add(List.of(power.warlord(), power.name(), capital, "warlord", "2 Cv, 1 LH, 7 Sp, 2 Ps", ""));
            forces.add(List.of(power.marshal(), power.name(), harbour, "army", "1 Cv, 4 Sp, 2 Ax, 1 Ps", "yes"));
            forces.add(List.of(power.captain(), power.name(), name(seat, Site.FARMS), "field", "1 Cv, 3 Ax", ""));
            Stream.of(capital, harbour).forEach(city -> holdings.add(List.of(city, power.name(), "2 Sp")));
            for (String code : List.of("G1", "G2", "C1")) {
                ships.add(List.of(
                        power.name().charAt(0) + code,
                        power.name(),
                        power.name() + " Fleet",
                        harbour,
                        code.startsWith("G") ? "galley" : "cargo"));
            }
        }
        places.add(List.of(DEEP, "high seas", "0", "0", "", "", "", "", "", ""));
        return Tables.of(
                table("Settings", "Setting,Value", List.of(List.of("First conquest turn", "6"))),
                table("Players", "Player,Colour,List", roster),
                table("Places", "Place,Kind,X,Y,Home,Income,Symbol,Board,Feature,Recruits", places),
                table("Routes", "From,To,By", routes),
                table("Holdings", "Place,Player,Garrison", holdings),
                table("Forces", "Force,Player,Place,Rank,Troops,Relic", forces),
                table("Ships", "Ship,Player,Fleet,Place,Kind", ships));
    }

    private static Table table(String name, String headings, List<List<String>> lines) {
        return Table.of(name, List.of(headings.split(",")), lines);
    }

    /**
     * Lays out one country and the neutral land beside it. The country yields 1 EP a turn and the neutral land 1.5, so
     * that a year's income does not buy everything.
     */
    private void layOut(int seat, Random terrain) {

        for (Site site : Site.values()) {
            PointKind kind = switch (site) {
                case CAPITAL, FREE_CITY -> PointKind.CITY;
                case HARBOUR, FREE_PORT -> PointKind.PORT;
                case GULF, SOUND -> PointKind.COAST;
                case FARMS, NEAR_SHORE, FAR_SHORE -> PointKind.CLEAR;
                case UPLANDS -> terrain.nextBoolean() ? PointKind.CLEAR : PointKind.FOREST;
                case NEAR_PASS, FAR_PASS, MINE -> terrain.nextBoolean() ? PointKind.FOREST : PointKind.ROUGH;
            };
            String income = switch (site) {
                case CAPITAL, HARBOUR, FREE_CITY, FREE_PORT, MINE -> "0.5";
                default -> kind.isWater() ? "" : "0";
            };
            String symbol = switch (site) {
                case MINE -> "square";
                case NEAR_PASS, FAR_PASS -> "triangle";
                default -> "";
            };
            boolean beach = site == Site.NEAR_SHORE || site == Site.FAR_SHORE;
            String board = switch (kind) {
                case COAST -> "";
                case FOREST -> "forest";
                case ROUGH -> "hilly";
                default -> beach || kind == PointKind.PORT ? "littoral" : "arable";
            };
            double angle = 2 * Math.PI * (seat + site.along + random.nextDouble(-0.015, 0.015)) / players;
            double out = RADIUS * (site.out + random.nextDouble(-0.025, 0.025));
            places.add(List.of(
                    name(seat, site),
                    Column.spell(kind),
                    "" + Math.round(-1.4 * out * StrictMath.cos(angle)),
                    "" + Math.round(out * StrictMath.sin(angle)),
                    site.compareTo(Site.UPLANDS) <= 0 ? POWERS.get(seat).name() : "",
                    income,
                    symbol,
                    board,
                    beach ? "beach" : "",
                    site == Site.MINE ? "El" : ""));
        }
    }

    private void join(int seat) {
        link("trade", seat, Site.HARBOUR, Site.NEAR_SHORE, Site.FREE_PORT, Site.FAR_SHORE);
        link(
                "road",
                seat,
                Site.CAPITAL,
                Site.FARMS,
                Site.HARBOUR,
                Site.UPLANDS,
                Site.CAPITAL,
                Site.NEAR_PASS,
                Site.FREE_CITY,
                Site.FAR_PASS);
        link("road", seat, Site.FREE_CITY, Site.MINE, Site.FREE_PORT);
        link("road", seat, Site.FARMS, Site.NEAR_PASS);
        link("sea", seat, Site.HARBOUR, Site.GULF, Site.SOUND, Site.FREE_PORT);
        link("sea", seat, Site.NEAR_SHORE, Site.SOUND, Site.FAR_SHORE);
        routes.add(List.of(name(seat, Site.FAR_SHORE), name(seat + 1, Site.HARBOUR), "trade"));
        routes.add(List.of(name(seat, Site.FAR_PASS), name(seat + 1, Site.CAPITAL), "road"));
        routes.add(List.of(name(seat, Site.FAR_PASS), name(seat + 1, Site.UPLANDS), "road"));
        routes.add(List.of(name(seat, Site.SOUND), name(seat + 1, Site.GULF), "sea"));
        routes.add(List.of(name(seat, Site.GULF), DEEP, "sea"));
    }

    private void link(String by, int seat, Site... sites) {
        for (int i = 1; i < sites.length; i++) {
            routes.add(List.of(name(seat, sites[i - 1]), name(seat, sites[i]), by));
        }
    }

    private String name(int seat, Site site) {
        String name = requireNonNull(names.get(site)).get(seat % players);
        return site == Site.GULF ? name + " Gulf" : site == Site.SOUND ? name + " Sound" : name;
    }
}
