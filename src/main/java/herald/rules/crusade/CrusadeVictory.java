package herald.rules.crusade;

import static herald.rules.crusade.Crusade.MESSAGES;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import herald.game.Ending;
import herald.game.Setup;
import herald.game.board.Relations;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The victory conditions (C34).
 *
 * @param provincesNeeded the whole provinces that a group of allies needs, keyed by the smallest size of group to which
 *     each number applies
 */
record CrusadeVictory(NavigableMap<Integer, Integer> provincesNeeded) {
    static final Column ALLIES = Column.number("Allies").required();
    static final Column PROVINCES = Column.number("Provinces").required();
    static final TableSpec TABLE = TableSpec.of("Victory", TableSpec.Role.RULES, ALLIES, PROVINCES);
    static final Table DEFAULTS = Table.of(TABLE, """
            1|3
            2|4
            4|5
            7|6""");

    static CrusadeVictory read(Setup setup, Faults faults) {
        NavigableMap<Integer, Integer> needed = new TreeMap<>();
        Map<Integer, Location> cells = new HashMap<>();
        for (Row row : setup.rows(TABLE)) {
            int allies = row.cell(ALLIES).whole(1, 10_000, faults);
            needed.put(allies, row.cell(PROVINCES).whole(1, 10_000, faults));
            cells.put(allies, row.cell(PROVINCES).at());
        }
        needed.forEach((allies, provinces) -> {
            if (needed.headMap(allies).values().stream().anyMatch(fewer -> fewer > provinces)) {
                faults.add(requireNonNull(cells.get(allies)), MESSAGES.of("fault.victory-falls"));
            }
        });
        return new CrusadeVictory(needed);
    }

    /** The whole provinces that an alliance holds, and those that it needs. */
    record Progress(int held, int needed) {}

    /** The holders of each province whose cities are all held. A city with a carried-over battle still to be played counts for nobody. */
    private static Map<String, List<PlayerId>> held(CrusadeState state) {
        ProvinceControl provinces = new ProvinceControl(state);
        Map<String, List<PlayerId>> held = new LinkedHashMap<>();
        state.setup().geography().provinces().forEach((name, cities) -> {
            if (provinces.allHeld(cities) && cities.stream().noneMatch(state::isLocked)) {
                held.put(name, provinces.holders(cities));
            }
        });
        return held;
    }

    private static List<PlayerId> counted(CrusadeState state) {
        return state.playersInTheGame().stream()
                .filter(player -> !state.setup().roster().hasLeft(player))
                .toList();
    }

    /** Returns, for each player who can still win, the progress of his alliance that is nearest to victory. */
    Map<PlayerId, Progress> progress(CrusadeState state) {
        Collection<List<PlayerId>> held = held(state).values();
        List<PlayerId> counted = provincesNeeded.isEmpty() ? List.of() : counted(state);
        // Most players have the same allies as the rest of their faction, so one search serves them all.
        Map<List<PlayerId>, Progress> byAllies = new HashMap<>();
        Map<PlayerId, Progress> progress = new HashMap<>();
        for (PlayerId player : counted) {
            List<PlayerId> allies = counted.stream()
                    .filter(other -> state.relations().allied(player, other))
                    .toList();
            progress.put(player, byAllies.computeIfAbsent(allies, any -> nearest(allies, state.relations(), held)));
        }
        return progress;
    }

    /**
     * Returns the progress of the alliance among these players that is nearest to victory. It is found by lowering every target by one
     * province at a time until some alliance would win.
     */
    private Progress nearest(List<PlayerId> players, Relations relations, Collection<List<PlayerId>> held) {
        List<PlayerId> alliance = IntStream.iterate(Math.max(0, needed(1) - held.size()), lacking -> lacking + 1)
                .mapToObj(lacking ->
                        new AllianceSearch(players, relations::allied, held, size -> needed(size) - lacking).winning())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow()
                .get(0);
        return new Progress((int) held.stream().filter(alliance::containsAll).count(), needed(alliance.size()));
    }

    Optional<Ending> judge(CrusadeState state) {
        Map<String, List<PlayerId>> held = held(state);
        List<PlayerId> counted = counted(state);
        List<List<PlayerId>> alliances = provincesNeeded.isEmpty()
                ? List.of()
                : new AllianceSearch(counted, state.relations()::allied, held.values(), this::needed).winning();
        if (alliances.isEmpty()) {
            return Optional.empty();
        }
        List<Message> claims =
                alliances.stream().map(alliance -> claim(alliance, held)).toList();
        return Optional.of(new Ending(
                counted.stream()
                        .filter(player -> alliances.stream().anyMatch(alliance -> alliance.contains(player)))
                        .toList(),
                MESSAGES.of("victory").with("groups", Listing.of(Listing.Joint.SEMICOLON, claims))));
    }

    /** Returns the provinces that a group of that size needs. A group that is smaller than the table's first row uses that row. */
    private int needed(int allies) {
        return requireNonNullElse(provincesNeeded.floorEntry(allies), provincesNeeded.firstEntry())
                .getValue();
    }

    /** Says which whole provinces an alliance holds. */
    private static Message claim(List<PlayerId> alliance, Map<String, List<PlayerId>> held) {
        List<String> provinces = held.entrySet().stream()
                .filter(province -> alliance.containsAll(province.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        return MESSAGES.of("victory.group")
                .with("players", Listing.and(alliance))
                .with("provinces", Listing.ofWords(Listing.Joint.AND, provinces));
    }
}
