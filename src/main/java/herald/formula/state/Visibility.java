package herald.formula.state;

import herald.game.GameTerms;
import herald.game.report.Audience;
import herald.game.table.Common;
import herald.game.text.PlayerId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Decides who may see a row or a cell of a state, according to {@code Seen by} and {@code Sight}. */
public record Visibility(GameState state) {
    /** Returns the intersection of two audiences. */
    public static Audience both(Audience one, Audience other) {
        if (one.everyone() || other.everyone()) {
            return one.everyone() ? other : one;
        }
        return one.equals(other)
                ? one
                : new Audience(
                        false,
                        one.players().stream().filter(other.players()::contains).toList());
    }

    /** The audience made up of the row's owner, or of both players of a battle. For a row with no owner it is the moderator alone. */
    public Audience owners(GameRow row) {
        Stream<Datum> owners = row.is(GameTable.Kind.BATTLES)
                ? Stream.of(BattleColumns.ATTACKING_PLAYER, BattleColumns.DEFENDING_PLAYER)
                        .map(side -> state.get(row, side))
                : Stream.of(state.owner(row));
        return Audience.only(owners.filter(owner -> !owner.isBlank())
                .map(owner -> new PlayerId(owner.text()))
                .toList());
    }

    public Audience of(GameRow row, Secrecy secrecy) {
        return switch (secrecy) {
            case ALL -> Audience.PUBLIC;
            case OWNER -> owners(row);
            case MODERATOR -> Audience.MODERATOR;
        };
    }

    /** The audience that may currently know of the row. If a row's key is secret, the whole row is secret. */
    public Audience ofRow(GameRow row) {
        Audience byKey = of(row, row.table().key().seenBy());
        if (!isInFog(row)) {
            return byKey;
        }
        List<PlayerId> players = new ArrayList<>(owners(row).players());
        if (row.is(GameTable.Kind.FORCES) && state.get(row, Common.PLACE) instanceof GameRow place) {
            players.addAll(overlooking(place).players());
        }
        return both(byKey, Audience.only(players));
    }

    /** The audience for events about a value during a step. Other players see a hidden force only after the step is over. */
    public Audience ofEvent(Datum value) {
        if (value instanceof GameRow row) {
            return isInFog(row) ? both(of(row, row.table().key().seenBy()), owners(row)) : ofRow(row);
        }
        return value instanceof ItemList list && !(list.items() instanceof UnitList)
                ? list.items().stream().map(this::ofEvent).reduce(Audience.PUBLIC, Visibility::both)
                : Audience.PUBLIC;
    }

    /** The audience that may be told that a cell has changed. */
    public Audience ofChange(GameRow row, GameColumn column) {
        return both(ofEvent(row), of(row, column.seenBy()));
    }

    private boolean isInFog(GameRow row) {
        return state.model().hasFog()
                ? row.is(GameTable.Kind.FORCES) || row.is(GameTable.Kind.BATTLES)
                : row.is(GameTable.Kind.FORCES) && isHidden(row);
    }

    private boolean isHidden(GameRow force) {
        GameTerms.Hiding hiding = state.model().hiding().orElse(null);
        return hiding != null
                && (state.get(force, hiding.hidden()).isTrue()
                        || (state.get(force, hiding.host()) instanceof GameRow host
                                && state.get(host, hiding.hidden()).isTrue()));
    }

    /** The players who see the forces in that place, because they have a force or a place within sight of it. */
    public Audience overlooking(GameRow place) {
        if (!state.model().hasFog()) {
            return Audience.PUBLIC;
        }
        GameColumn standsIn = state.model().forces().column(Common.PLACE);
        PlaceSearch search = new PlaceSearch(state, place);
        search.reach(any -> true, null, state.model().basis().sight().orElseThrow());
        return Audience.only(search.found().stream()
                .flatMap(near -> Stream.concat(Stream.of(near), state.referring(standsIn, near).items().stream()))
                .map(row -> state.owner((GameRow) row))
                .filter(owner -> !owner.isBlank())
                .map(owner -> new PlayerId(owner.text()))
                .toList());
    }
}
