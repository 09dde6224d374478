package herald.rules.warlord.politics;

import static herald.rules.warlord.Warlord.MESSAGES;

import herald.game.dice.Dice;
import herald.game.text.ForceId;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import herald.rules.warlord.commanders.Succession;
import herald.rules.warlord.economy.Revenue;
import herald.rules.warlord.economy.Shipyards;
import herald.rules.warlord.setup.MapPoint;
import herald.rules.warlord.setup.Rank;
import herald.rules.warlord.setup.RouteGraph;
import herald.rules.warlord.setup.WarlordNumber;
import herald.rules.warlord.state.Arrival;
import herald.rules.warlord.state.CommandLimits;
import herald.rules.warlord.state.Commander;
import herald.rules.warlord.state.Commander.Posture;
import herald.rules.warlord.state.Commission;
import herald.rules.warlord.state.Country;
import herald.rules.warlord.state.PlaceState;
import herald.rules.warlord.state.Ship;
import herald.rules.warlord.state.Ship.Cargo;
import herald.rules.warlord.state.Ship.Hull;
import herald.rules.warlord.state.Ship.Repair;
import herald.rules.warlord.state.Ship.Tactics;
import herald.rules.warlord.state.TroopMix;
import herald.rules.warlord.state.WarlordState;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives a player who joins in mid-game a home country, money and an army, unless the moderator's rows already provide
 * them.
 */
public final class Newcomers {
    private final WarlordState state;
    private final PlayerId player;
    private final List<PlayerId> others;

    private Newcomers(WarlordState state, PlayerId player) {
        this.state = state;
        this.player = player;
        others = state.inPlay().stream()
                .filter(other ->
                        !other.equals(player) && !state.land().citiesOf(other).isEmpty())
                .toList();
    }

    /**
     * Sets up a newcomer's country. A player who returns to a side that is still on the map takes it over unchanged.
     */
    public static Reading<WarlordState> join(WarlordState before, PlayerId player, Dice dice) {
        boolean hasHome = before.setup().all().stream().anyMatch(point -> before.isHomeOf(point.id(), player));
        boolean hasServed = !CommandLimits.officers(before, player).isEmpty()
                || before.history().fallen().stream()
                        .anyMatch(dead -> dead.player().equals(player));
        return hasHome && hasServed && !before.isConquered(player)
                ? Reading.of(before)
                : new Newcomers(before.copy(), player).settle(dice);
    }

    private Reading<WarlordState> settle(Dice dice) {
        if (state.land().citiesOf(player).isEmpty()) {
            Optional<PlaceId> city = freeCity(dice);
            if (city.isEmpty()) {
                return Reading.refused(MESSAGES.of("fault.no-room-to-join").with("player", player));
            }
            claimAround(city.get());
        }
        state.countries().put(Country.of(player));
        state.holdings().of(player).forEach(holding -> state.grantedHomes().put(holding.place(), player));
        PlaceState capital = state.land().homeCities(player).get(0);
        if (Revenue.stored(state, player) == 0) {
            state.put(capital.storing(state.rules().number(WarlordNumber.STARTING_EP)));
        }
        if (state.commanders().of(player).isEmpty()) {
            muster(capital.place());
        }
        return Reading.of(state);
    }

    private boolean isFree(PlaceId place) {
        return !state.isWater(place)
                && state.holder(place) == null
                && state.armies().ashore(place).isEmpty();
    }

    /** Returns the free city that is furthest from the other players' cities. A tie is decided by lot. */
    private Optional<PlaceId> freeCity(Dice dice) {
        Map<PlaceId, Integer> distances = state.setup()
                .board()
                .distances(others.stream()
                        .flatMap(other -> state.land().citiesOf(other).stream())
                        .map(PlaceState::place)
                        .toList());
        NavigableMap<Integer, List<PlaceId>> byDistance = state.setup().all().stream()
                .map(MapPoint::id)
                .filter(place -> state.isCity(place) && isFree(place))
                .collect(Collectors.groupingBy(
                        place -> distances.getOrDefault(place, 0), TreeMap::new, Collectors.toList()));
        return Optional.ofNullable(byDistance.lastEntry())
                .map(furthest -> dice.rank("start " + player.name(), furthest.getValue(), PlaceId::code)
                        .get(0));
    }

    /** Gives the player the city, and then the nearest free land until he has the other players' average income. */
    private void claimAround(PlaceId city) {
        double fairIncome =
                others.stream().mapToDouble(state.land()::income).average().orElse(0);
        RouteGraph open = state.setup()
                .byLand()
                .avoiding(place -> !isFree(place) && !state.holding(place).heldBy(player));
        Optional<PlaceId> next = Optional.of(city);
        while (next.isPresent()) {
            state.update(next.get(), holding -> holding.passedTo(player));
            next = open.nearest(city, this::isFree).filter(any -> state.land().income(player) < fairIncome);
        }
    }

    /**
     * Creates the newcomer's army. It has the other players' average size, limited by what the capital can feed and two
     * commanders can lead.
     */
    private void muster(PlaceId capital) {
        int feeds = state.rules().terrain(state.point(capital).kind()).feeds();
        int fair = (int) Math.round(others.stream()
                .mapToInt(other -> state.armies().troopsOf(other).size())
                .average()
                .orElse(0));
        int elements = feeds == 0
                ? fair
                : Math.max(
                        0,
                        Math.min(fair, feeds - state.holding(capital).garrison().size()));
        appoint(Rank.WARLORD, "Warlord of ", capital, elements - elements / 3);
        appoint(Rank.ARMY, "Marshal of ", capital, elements / 3);
        if (state.isPort(capital) && state.ships().of(player).isEmpty()) {
            ForceId fleet = state.navy().newFleet(player.name() + " Fleet");
            for (Hull hull : Hull.values()) {
                String name =
                        Shipyards.freeCodes(state, player, hull).findFirst().orElseThrow();
                state.put(new Ship(name, player, fleet, capital, hull, Repair.SOUND, Cargo.NONE, Tactics.USUAL));
            }
        }
    }

    private void appoint(Rank wanted, String title, PlaceId place, int elements) {
        CommandLimits.vacancy(state, player, wanted).ifPresent(rank -> {
            ForceId id = Succession.freeName(
                            state,
                            Stream.iterate(1, n -> n + 1).map(n -> title + player.name() + (n == 1 ? "" : " " + n)))
                    .orElseThrow();
            String code = CommandLimits.freeCode(state.rules(), CommandLimits.officers(state, player), rank);
            TroopMix troops = new TroopMix(
                    levy(Math.min(elements, state.rules().rankLimits(rank).elements())), Troops.NONE);
            state.put(new Commander(
                    id,
                    player,
                    place,
                    new Commission(rank, code, null, "", ""),
                    troops,
                    0,
                    List.of(),
                    Arrival.LONG_AGO,
                    Posture.READY));
        });
    }

    /**
     * Chooses the elements by cycling through the ordinary types in the player's army list. If he has no list, the
     * types that the other players field are used.
     */
    private Troops levy(int elements) {
        List<TroopType> listed = state.setup().listOf(player);
        Stream<TroopType> usual = others.stream()
                .flatMap(other -> state.armies().troopsOf(other).all().types().stream())
                .distinct()
                .sorted();
        List<TroopType> types = (listed.isEmpty() ? usual : listed.stream())
                .filter(type -> !state.rules().isSpecial(type, state.turn()))
                .toList();
        return IntStream.range(0, types.isEmpty() ? 0 : elements)
                .mapToObj(i -> Troops.of(1, types.get(i % types.size())))
                .reduce(Troops.NONE, Troops::plus);
    }
}
