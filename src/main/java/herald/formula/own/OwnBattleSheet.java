package herald.formula.own;

import herald.formula.language.Evaluation;
import herald.formula.rulebook.StateSurvey;
import herald.formula.state.BattleColumns;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.state.Visibility;
import herald.game.Form;
import herald.game.Wait;
import herald.game.battle.BattleSheet;
import herald.game.battle.Contender;
import herald.game.battle.PendingBattle;
import herald.game.battle.Role;
import herald.game.report.Audience;
import herald.game.report.Battle;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.PlaceId;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the results sheet of an own game, and describes battles for that sheet and for the notices. */
record OwnBattleSheet(BattleReferee rules, Evaluation evaluation) {
    /**
     * Returns the sheet's columns: Herald's, then those that Columns lists for Battles. If battles are {@code reported}, as on a club
     * night, the attacker and the defender are answer columns too.
     */
    static TableSpec spec(List<Row> listings, boolean reported) {
        TableSpec sheet = TableSpec.of(BattleColumns.SPEC.name(), TableSpec.Role.STEP, BattleSheet.BATTLE)
                .with(
                        reported ? Column.player(BattleSheet.ATTACKER.name()).answer() : BattleSheet.ATTACKER,
                        reported ? Column.player(BattleSheet.DEFENDER.name()).answer() : BattleSheet.DEFENDER,
                        BattleSheet.WINNER);
        sheet = reported ? sheet.with(Common.PLACE) : sheet;
        for (Row listing : listings) {
            Column column = ColumnsSheet.declared(listing);
            boolean asked = Spelling.same(listing.text(ColumnsSheet.TABLE), sheet.name())
                    && listing.has(ColumnsSheet.COLUMN)
                    && !listing.has(ColumnsSheet.FORMULA)
                    && BattleColumns.SPEC.column(column.name()).isEmpty()
                    && sheet.column(column.name()).isEmpty();
            sheet = asked ? sheet.with(column.answer()) : sheet;
        }
        for (Column last : List.of(BattleSheet.REPORT, Common.NOTE)) {
            sheet = sheet.column(last.name()).isPresent() ? sheet : sheet.with(last);
        }
        return sheet;
    }

    private GameState state() {
        return evaluation.state();
    }

    /** The battles that await their results. */
    Map<PendingBattle, GameRow> due() {
        Map<PendingBattle, GameRow> due = new LinkedHashMap<>();
        BattleColumns.due(state()).forEach(battle -> due.put(fixture(battle), battle));
        return due;
    }

    PendingBattle fixture(GameRow battle) {
        return new PendingBattle(
                new PlaceId(state().get(battle, Common.PLACE).text()),
                contender(side(battle, Role.ATTACKER)),
                contender(side(battle, Role.DEFENDER)));
    }

    GameRow side(GameRow battle, Role role) {
        return (GameRow) state().get(battle, role == Role.ATTACKER ? BattleSheet.ATTACKER : BattleSheet.DEFENDER);
    }

    private Contender contender(GameRow side) {
        PlayerId player = new PlayerId(state().owner(side).text());
        return side.is(GameTable.Kind.PLACES)
                ? Contender.of(player, rules.board().place(new PlaceId(side.text())))
                : new Contender(player, side.describe(), List.of(side.text()));
    }

    /** The columns that the moderator fills in for a result. */
    List<GameColumn> resultColumns() {
        return state().model().battles().columns().stream()
                .filter(column -> !column.isComputed()
                        && BattleColumns.SPEC.column(column.name()).isEmpty())
                .toList();
    }

    /** Describes a battle as a notice, or as a record if it has a result. Each side shows only what the battle's audience may see. */
    Battle entry(GameRow battle, List<Message> terms, @Nullable Message result) {
        Audience audience = evaluation.visibility().ofEvent(battle);
        PendingBattle fixture = fixture(battle);
        List<Battle.Side> sides = Stream.of(Role.values())
                .map(role -> {
                    GameRow side = side(battle, role);
                    Datum owner = state().owner(side);
                    List<GameColumn> columns =
                            side.is(GameTable.Kind.PLAYERS) && result != null ? List.of() : worthTelling(side);
                    return new Battle.Side(
                            role.describe(),
                            owner.isBlank() ? null : new PlayerId(owner.text()),
                            side.describe(),
                            details(side, columns));
                })
                .toList();
        return new Battle(
                fixture.id(),
                BattleColumns.describe("own.battle.title", state(), battle),
                fixture.place().code().isEmpty() ? null : fixture.place(),
                sides,
                terms,
                result,
                audience);
    }

    /** Describes the place of a battle: its kind, who holds it, and its listed columns. */
    List<Message> field(GameRow battle) {
        if (!(state().get(battle, Common.PLACE) instanceof GameRow place)
                || Stream.of(Role.values()).anyMatch(role -> side(battle, role).equals(place))) {
            return List.of();
        }
        Evaluation.Observed holder =
                new StateSurvey(evaluation).cell(place, place.table().column(Common.PLAYER));
        List<GameColumn> columns = Stream.concat(
                        place.table().column(Common.KIND.name()).stream(), worthTelling(place).stream())
                .distinct()
                .toList();
        return List.of(Message.of("own.battle.field")
                .with("place", place.describe())
                .with(
                        "holder",
                        holder.audience().everyone() && !holder.value().isBlank()
                                ? holder.value().describe()
                                : Words.NONE)
                .with("cells", Listing.of(Listing.Joint.SEMICOLON, details(place, columns, "own.cell"))));
    }

    /** The listed columns to show for a row. Numbers that started at 0 and are still 0 are left out. */
    private List<GameColumn> worthTelling(GameRow row) {
        return row.table().columns().stream()
                .filter(GameColumn::isListed)
                .filter(column -> column.isComputed()
                        || !column.type().is(ValueType.Kind.NUMBER)
                        || state().start(column).number() != 0
                        || state().get(row, column).number() != 0)
                .toList();
    }

    /** Describes the row's cells that are filled and public. */
    List<Message> details(GameRow row, List<GameColumn> columns) {
        return details(row, columns, "own.battle.detail");
    }

    private List<Message> details(GameRow row, List<GameColumn> columns, String key) {
        List<Message> details = new ArrayList<>();
        for (GameColumn column : columns) {
            Evaluation.Observed cell = evaluation.observe(any -> evaluation.readOrBlank(row, column));
            if (cell.audience().everyone()
                    && !cell.value().isBlank()
                    && evaluation.visibility().ofEvent(cell.value()).everyone()) {
                details.add(Message.of(key)
                        .with("column", column.name())
                        .with("value", cell.value().describe()));
            }
        }
        return details;
    }

    /** Returns the wait for a battle's result. A hidden battle's wait names all players, so that a reminder does not reveal who met. */
    Wait awaited(GameRow battle) {
        Visibility visibility = evaluation.visibility();
        return visibility.ofEvent(battle).everyone()
                ? new Wait(
                        visibility.owners(battle).players(),
                        BattleColumns.describe("own.battle.wait", state(), battle),
                        false)
                : new Wait(rules.roster().playing(), Message.of("own.battle.wait-hidden"), false);
    }

    Form form() {
        Stream<Form.Line> due =
                due().keySet().stream().map(fixture -> fixture.line(List.of(), List.of(BattleSheet.DRAW)));
        List<String> winners = Stream.concat(
                        rules.roster().playing().stream().map(PlayerId::name),
                        Stream.of(BattleSheet.DRAW, BattleSheet.DICE))
                .toList();
        Form.Line free = new Form.Line(null, List.of(), "", List.of(Form.Field.offering(BattleSheet.WINNER, winners)));
        int spare = rules.mode() == OwnSettings.BattleMode.REPORTED ? Math.max(12, 2 * winners.size()) : 0;
        return new Form(
                List.of(),
                Stream.concat(due, Collections.nCopies(spare, free).stream()).toList());
    }
}
