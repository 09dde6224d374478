package herald.formula.language;

import herald.formula.state.BattleColumns;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.Datums;
import herald.formula.state.GameColumn;
import herald.formula.state.GameModel;
import herald.formula.state.GameRow;
import herald.formula.state.GameState;
import herald.formula.state.GameTable;
import herald.formula.state.ItemList;
import herald.formula.state.PlayFault;
import herald.formula.state.Secrecy;
import herald.formula.state.ValueType;
import herald.formula.syntax.Syntax;
import herald.game.report.Audience;
import herald.game.table.Common;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.game.text.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Compiles {@code X.Column}, and the lists that belong to a row or to the game. */
record MemberTerms(TermCompiler terms) {
    private static final String NEIGHBOURS = "Neighbours";

    /** The type and the reader of a name after a dot, for the rows of one table. */
    private record Access(ValueType type, BiFunction<Evaluation, GameRow, Datum> read) {}

    Term compile(Syntax.Member member, Scope scope) {
        Term owner = owner(member, scope);
        String name = member.source().text();
        Map<GameTable, Access> byTable = new LinkedHashMap<>();
        owner.type().tables().forEach(table -> access(table, member).ifPresent(found -> byTable.put(table, found)));
        if (byTable.isEmpty()) {
            return owner.is(ValueType.Kind.UNKNOWN)
                    ? TermCompiler.unknown(member)
                    : terms.mistake(member, noColumn(owner.type(), name));
        }
        ValueType type = byTable.values().stream()
                .map(Access::type)
                .reduce((one, other) -> Conversions.common(one, other).orElse(ValueType.MIXED))
                .orElseThrow();
        return new Term(member, type, evaluation -> {
            if (!(owner.on(evaluation) instanceof GameRow row)) {
                return Datums.BLANK;
            }
            Access access = byTable.get(row.table());
            if (access == null) {
                throw new PlayFault(noColumn(row.table().rowType(), name));
            }
            return access.read().apply(evaluation, row);
        });
    }

    /** Compiles the part before the dot. Besides a row, it may be an id in quotes, or a unit whose type is a row of Troops. */
    Term owner(Syntax.Member member, Scope scope) {
        Term owner = terms.conversions().single(terms.bare(member.of(), scope));
        if (owner.is(ValueType.Kind.ROW) || owner.is(ValueType.Kind.UNKNOWN)) {
            return owner;
        }
        GameModel model = terms.model();
        Optional<GameTable> table = owner.is(ValueType.Kind.UNIT)
                ? model.table(ColumnsSheet.TROOPS)
                : owner.literal()
                        .map(id -> model.basis().roster().names().lookUp(id).isPresent()
                                ? model.players()
                                : model.basis().board().names().lookUp(id).isPresent()
                                        ? model.places()
                                        : withColumn(member));
        return table.map(found -> terms.conversions().to(owner, found.rowType()))
                .orElseGet(() -> terms.mistake(
                        member,
                        Message.of(
                                        owner.type().isList()
                                                ? "formula.name.list-has-no-columns"
                                                : "formula.name.has-no-columns")
                                .with("text", member.of().spelt())
                                .with("type", owner.type().describe())
                                .with("column", member.source().text())));
    }

    private GameTable withColumn(Syntax.Member member) {
        return Stream.concat(Stream.of(terms.model().forces()), terms.model().tables().stream())
                .filter(table -> table.column(member.source().text()).isPresent())
                .findFirst()
                .orElse(terms.model().places());
    }

    static Message noColumn(ValueType type, String name) {
        List<String> known = type.tables().stream()
                .flatMap(table ->
                        Stream.concat(table.columns().stream().map(GameColumn::name), extraNames(table).stream()))
                .filter(one -> !ColumnsSheet.isBookkeeping(one))
                .map(one -> one.replace(' ', '_'))
                .distinct()
                .toList();
        return Message.of("formula.name.no-column")
                .with("type", type.describe())
                .with("text", name)
                .with("guess", Spelling.nearest(name, known).map(Words::new))
                .with("names", Listing.ofWords(Listing.Joint.AND, known));
    }

    private static List<String> extraNames(GameTable table) {
        return switch (table.kind()) {
            case PLAYERS -> List.of("Places", "Forces", "Battles");
            case PLACES -> List.of(ColumnsSheet.OWNER, "Forces", NEIGHBOURS);
            default -> List.of();
        };
    }

    private Optional<Access> access(GameTable table, Syntax.Member member) {
        String name = member.source().text();
        Optional<GameColumn> column = table.column(name);
        if (column.isPresent()) {
            GameColumn found = column.get();
            terms.spellings().note(member, found);
            return Optional.of(new Access(
                    terms.reads(found, member) ? found.type() : ValueType.UNKNOWN,
                    (evaluation, row) -> evaluation.read(row, found)));
        }
        GameModel model = terms.model();
        boolean player = table.equals(model.players());
        boolean place = table.equals(model.places());
        return Optional.ofNullable(
                switch (Spelling.key(name)) {
                    case "name" -> new Access(ValueType.TEXT, (evaluation, row) -> Datum.of(evaluation.spell(row)));
                    case "owner" ->
                        table.equals(model.forces()) || player
                                ? new Access(
                                        model.players().rowType(),
                                        (evaluation, row) -> evaluation.read(row, table.column(Common.PLAYER)))
                                : null;
                    case "places" -> player ? referring(model.places().column(Common.PLAYER), member) : null;
                    case "forces" ->
                        player || place
                                ? referring(model.forces().column(player ? Common.PLAYER : Common.PLACE), member)
                                : null;
                    case "battles" ->
                        player ? new Access(model.battles().rowType().list(), MemberTerms::battlesOf) : null;
                    case "neighbours", "neighbors" ->
                        place
                                ? new Access(
                                        table.rowType().list(),
                                        (evaluation, row) -> new ItemList(
                                                List.copyOf(evaluation.state().neighbours(row))))
                                : null;
                    default -> null;
                });
    }

    /** Lists the rows that refer to a row in that column. The list is as secret as the column and as the forces that it contains. */
    private Access referring(GameColumn column, Syntax at) {
        terms.reads(column, at);
        boolean secret = column.seenBy() != Secrecy.ALL || column.table().key().seenBy() != Secrecy.ALL;
        boolean forces = column.table().kind() == GameTable.Kind.FORCES;
        return new Access(column.table().rowType().list(), (evaluation, row) -> {
            boolean player = row.is(GameTable.Kind.PLAYERS);
            if (secret) {
                evaluation.restrict(
                        player
                                ? evaluation
                                        .visibility()
                                        .of(row, column.seenBy().stricter(Secrecy.OWNER))
                                : Audience.MODERATOR);
            } else if (forces && evaluation.watchesFog()) {
                evaluation.restrict(
                        player
                                ? evaluation.visibility().owners(row)
                                : evaluation.visibility().overlooking(row));
            }
            return evaluation.state().referring(column, row);
        });
    }

    private static Datum battlesOf(Evaluation evaluation, GameRow player) {
        GameState state = evaluation.state();
        if (evaluation.watchesFog()) {
            evaluation.restrict(evaluation.visibility().owners(player));
        }
        List<Datum> battles = Stream.of(BattleColumns.ATTACKING_PLAYER, BattleColumns.DEFENDING_PLAYER)
                .flatMap(side -> state.referring(state.model().battles().column(side), player).items().stream())
                .distinct()
                .sorted(Comparator.comparingInt(battle -> ((GameRow) battle).index()))
                .toList();
        evaluation.spend(battles.size());
        return new ItemList(battles);
    }

    /** The list of a table's rows, such as {@code Places}. */
    Term wholeTable(Syntax name, GameTable table) {
        terms.reads(table.key(), name);
        boolean mayBeInFog = table.kind() == GameTable.Kind.FORCES || table.kind() == GameTable.Kind.BATTLES;
        return new Term(name, table.rowType().list(), evaluation -> {
            if (table.key().seenBy() != Secrecy.ALL || (mayBeInFog && evaluation.watchesFog())) {
                evaluation.restrict(Audience.MODERATOR);
            }
            return evaluation.state().list(table);
        });
    }
}
