package herald.formula.state;

import static java.util.Objects.requireNonNull;

import herald.game.GameTerms;
import herald.game.Setup;
import herald.game.board.Place;
import herald.game.table.Common;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The tables and columns of a game in one turn, with the other parts of the set-up that play does not change. */
public final class GameModel {
    private final Map<String, GameTable> tables;
    private final Setup setup;
    private final GameBasis basis;
    private final UnitReader units;
    private final Map<GameTable, LookupKeys> lookupKeys;
    private final Map<GameTable.Kind, GameTable> byKind = new EnumMap<>(GameTable.Kind.class);
    private final int[][] neighbours;

    GameModel(
            Map<String, GameTable> tables,
            Setup setup,
            GameBasis basis,
            UnitReader units,
            Map<GameTable, LookupKeys> lookupKeys) {
        this.tables = tables;
        this.setup = setup;
        this.basis = basis;
        this.units = units;
        this.lookupKeys = lookupKeys;
        tables.values().forEach(table -> byKind.put(table.kind(), table));
        Map<PlaceId, Integer> indexes = new HashMap<>();
        List<Place> places = basis.board().places();
        places.forEach(place -> indexes.put(place.id(), indexes.size()));
        neighbours = places.stream()
                .map(place -> basis.board().neighbours(place.id()).stream()
                        .mapToInt(id -> requireNonNull(indexes.get(id)))
                        .sorted()
                        .toArray())
                .toArray(int[][]::new);
    }

    public Collection<GameTable> tables() {
        return Collections.unmodifiableCollection(tables.values());
    }

    /** Finds a table by its name. Holdings is part of Places. */
    public Optional<GameTable> table(String name) {
        return Spelling.same(name, Common.HOLDINGS.name())
                ? Optional.of(places())
                : Optional.ofNullable(tables.get(Spelling.key(name)));
    }

    /** Builds the error for an unknown table, with a suggested table or sheet. */
    public Message noTable(String name) {
        List<String> names = Stream.concat(tables.values().stream().map(GameTable::name), basis.otherSheets().stream())
                .toList();
        return Message.of("formula.no-table")
                .with("text", name)
                .with(
                        "guess",
                        Spelling.nearest(name, names)
                                .filter(guess -> !Spelling.same(guess, name))
                                .map(Words::new));
    }

    public GameTable players() {
        return only(GameTable.Kind.PLAYERS);
    }

    public GameTable places() {
        return only(GameTable.Kind.PLACES);
    }

    public GameTable routes() {
        return only(GameTable.Kind.ROUTES);
    }

    public GameTable forces() {
        return only(GameTable.Kind.FORCES);
    }

    public GameTable battles() {
        return only(GameTable.Kind.BATTLES);
    }

    public GameTable game() {
        return only(GameTable.Kind.GAME);
    }

    private GameTable only(GameTable.Kind kind) {
        return requireNonNull(byKind.get(kind));
    }

    public Setup setup() {
        return setup;
    }

    public GameBasis basis() {
        return basis;
    }

    public UnitReader units() {
        return units;
    }

    /** Whether the setting {@code Sight} hides forces. */
    public boolean hasFog() {
        return basis.sight().isPresent();
    }

    /** How the built-in game under these rules hides single forces, if it does. */
    public Optional<GameTerms.Hiding> hiding() {
        return basis.terms().map(GameTerms::hiding);
    }

    Optional<LookupKeys> lookupKeys(GameTable table) {
        return Optional.ofNullable(lookupKeys.get(table));
    }

    /** The indexes of the places next to the place with that index. */
    int[] neighbours(int place) {
        return neighbours[place];
    }
}
