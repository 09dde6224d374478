package herald.formula.rulebook;

import herald.formula.effects.EffectSummary;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.Secrecy;
import herald.game.board.Board;
import herald.game.order.Assets;
import herald.game.table.Common;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.kit.OrderVocabulary;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names that own orders may use in one state, including new names that the step's other orders introduce. */
final class OwnVocabulary implements OrderVocabulary<OwnVocabulary, OwnOrder> {
    static final String FORCE_NOUNS = "army|force|host|unit";

    private final GameState state;
    private final List<OrderRule> orders;
    private final Map<GameTable, Names<String>> names;
    private final Map<String, String> madeUp;

    OwnVocabulary(GameState state, List<OrderRule> orders) {
        this(state, orders, new HashMap<>(), Map.of());
    }

    private OwnVocabulary(
            GameState state, List<OrderRule> orders, Map<GameTable, Names<String>> names, Map<String, String> madeUp) {
        this.state = state;
        this.orders = orders;
        this.names = names;
        this.madeUp = madeUp;
    }

    /** Finds the id of a force or of a row of another table. */
    Reading<String> row(GameTable table, String text) {
        Reading<String> known = names.computeIfAbsent(table, this::names).find(text);
        String fresh = table.kind() == GameTable.Kind.LOOKUP ? null : madeUp.get(Spelling.key(text));
        return fresh == null || (known instanceof Reading.Read<String> read && !read.loose())
                ? known
                : Reading.of(fresh);
    }

    /** Indexes a table's rows by id, Name, Aliases (one per line) and plural, as in "buy 2 swords". */
    private Names<String> names(GameTable table) {
        boolean forces = table.kind() == GameTable.Kind.FORCES;
        Map<String, List<String>> byId = new LinkedHashMap<>();
        List<GameColumn> others = Stream.of(Common.NAME, Common.ALIASES)
                .flatMap(column -> table.column(column.name()).stream())
                .filter(column -> column.seenBy() == Secrecy.ALL)
                .toList();
        for (GameRow row : state.rows(table)) {
            String plural = forces || state.find(table, row.text() + "s").isPresent() ? "" : row.text() + "s";
            byId.put(
                    row.text(),
                    Stream.concat(
                                    Stream.of(row.text(), plural),
                                    others.stream()
                                            .flatMap(column -> state.get(row, column)
                                                    .text()
                                                    .lines()))
                            .toList());
        }
        Message kind = forces
                ? Message.of("common.kind.force")
                : Message.of("formula.kind.row").with("table", table.name());
        return new Names<>(kind, byId.keySet(), id -> byId.getOrDefault(id, List.of()));
    }

    @Override
    public Assets assets() {
        Assets assets = new Assets();
        GameModel model = state.model();
        Board board = model.basis().board();
        for (GameRow force : state.rows(model.forces())) {
            Datum place = state.get(force, Common.PLACE);
            assets.force(
                    force.text(),
                    new PlayerId(state.owner(force).text()),
                    place.isBlank() ? null : board.place(new PlaceId(place.text())),
                    FORCE_NOUNS);
        }
        for (GameRow place : state.rows(model.places())) {
            Datum owner = state.owner(place);
            assets.place(
                    board.place(new PlaceId(place.text())),
                    owner.isBlank() ? null : new PlayerId(owner.text()),
                    state.get(place, Common.KIND).text());
        }
        return assets;
    }

    /** Adds the order's new names. In an order that creates something, any text slot may hold the new name. */
    @Override
    public OwnVocabulary after(OwnOrder order) {
        Map<String, String> more = new HashMap<>(madeUp);
        orders.stream()
                .filter(rule -> rule.id().equals(order.id()) && rule.summary().has(EffectSummary.Action.CREATES))
                .forEach(rule -> rule.slots().stream()
                        .filter(slot -> slot.kind() == PhraseSlot.Kind.TEXT)
                        .flatMap(slot -> order.slots().get(rule.indexOf(slot)).stream())
                        .forEach(name -> more.putIfAbsent(Spelling.key(name.text()), name.text())));
        return more.equals(madeUp) ? this : new OwnVocabulary(state, orders, names, more);
    }
}
