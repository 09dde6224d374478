package herald.formula.rulebook;

import static java.util.Objects.requireNonNull;

import herald.formula.language.Comparisons;
import herald.formula.language.Evaluation;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.Datum;
import herald.formula.state.GameColumn;
import herald.formula.state.GameRow;
import herald.formula.state.GameTable;
import herald.formula.state.ValueType;
import herald.formula.state.Visibility;
import herald.game.report.Audience;
import herald.game.report.Figure;
import herald.game.report.Tabulation;
import herald.game.report.Viewer;
import herald.game.table.Common;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the standings and the records of a state, showing each cell only to those who may see it. */
public record StateSurvey(Evaluation evaluation) {
    private static final String SCORE = "Score";

    /** Reads a cell, and finds who may see it. */
    public Evaluation.Observed cell(GameRow row, GameColumn column) {
        Evaluation.Observed cell = evaluation.observe(any -> evaluation.readOrBlank(row, column));
        Audience audience = cell.audience();
        for (Datum named : column.type().is(ValueType.Kind.ROW) ? List.of(row, cell.value()) : List.<Datum>of(row)) {
            audience = named instanceof GameRow other
                    ? Visibility.both(audience, evaluation.visibility().ofRow(other))
                    : audience;
        }
        return new Evaluation.Observed(cell.value(), audience);
    }

    public static boolean isScore(GameColumn column) {
        return Spelling.same(column.name(), SCORE) && column.type().is(ValueType.Kind.NUMBER);
    }

    /** A figure for each player in each of these columns of numbers. */
    public List<Figure> figures(List<GameColumn> columns, VictoryGoals goals) {
        List<Figure> figures = new ArrayList<>();
        for (GameColumn column : columns) {
            for (GameRow player : evaluation.state().rows(column.table())) {
                Evaluation.Observed cell = cell(player, column);
                if (Double.isFinite(cell.value().number())) {
                    Figure figure = new Figure(
                            new PlayerId(player.text()),
                            heading(column),
                            Figure.Measure.OTHER,
                            cell.value().number(),
                            cell.audience());
                    figures.add(goals.mark(figure, column.name(), evaluation));
                }
            }
        }
        return figures;
    }

    public static Message heading(GameColumn column) {
        boolean owner =
                column.sheet().equals(Common.HOLDINGS.name()) && column.name().equals(Common.PLAYER.name());
        return Message.of("formula.words").with("text", owner ? ColumnsSheet.OWNER : column.name());
    }

    /**
     * Builds tables of those columns: one for the public, one for each player with the rows in which he sees more, and one for the
     * moderator with the rows that hold values that nobody else sees.
     *
     * @param tells whether a value justifies a row. Only values that the reader can see count, or the row's presence would reveal the
     *     others
     */
    public List<Tabulation> records(String title, List<GameColumn> columns, BiPredicate<GameColumn, Datum> tells) {
        GameTable table = columns.get(0).table();
        Map<Viewer, List<List<Value>>> rows = new HashMap<>();
        for (GameRow row : evaluation.state().rows(table)) {
            List<Evaluation.Observed> cells =
                    columns.stream().map(column -> cell(row, column)).toList();
            viewersOf(IntStream.range(0, cells.size())
                            .filter(i -> tells.test(columns.get(i), cells.get(i).value()))
                            .mapToObj(cells::get)
                            .toList())
                    .forEach(viewer -> rows.computeIfAbsent(viewer, any -> new ArrayList<>())
                            .add(cells.stream()
                                    .map(cell -> viewer.sees(cell.audience())
                                                    && !cell.value().isBlank()
                                            ? cell.value().describe()
                                            : Words.NONE)
                                    .toList()));
        }
        return Stream.of(
                        List.of(Viewer.PUBLIC),
                        evaluation.state().model().basis().roster().ids().stream()
                                .map(Viewer::of)
                                .toList(),
                        List.of(Viewer.MODERATOR))
                .flatMap(List::stream)
                .filter(rows::containsKey)
                .map(viewer -> tabulate(title, viewer, columns, requireNonNull(rows.get(viewer))))
                .map(found -> table.kind() == GameTable.Kind.GAME ? upright(found) : found)
                .toList();
    }

    /** Turns the one row of Game into a line for each value. */
    private static Tabulation upright(Tabulation table) {
        List<List<Value>> lines = IntStream.range(0, table.headings().size())
                .mapToObj(i ->
                        List.of(table.headings().get(i), table.rows().get(0).get(i)))
                .toList();
        return Tabulation.of(table.title(), List.of("formula.heading.name", "formula.heading.value"), lines)
                .seenBy(table.audience());
    }

    /** The viewers who see any of the cells, except players who see no more than the public. */
    private static Set<Viewer> viewersOf(List<Evaluation.Observed> cells) {
        Set<Viewer> viewers = new HashSet<>();
        for (Evaluation.Observed cell : cells) {
            Audience audience = cell.audience();
            if (!cell.value().isBlank()) {
                audience.players().forEach(player -> viewers.add(Viewer.of(player)));
                if (audience.players().isEmpty()) {
                    viewers.add(audience.everyone() ? Viewer.PUBLIC : Viewer.MODERATOR);
                }
            }
        }
        return viewers;
    }

    private static Tabulation tabulate(String title, Viewer viewer, List<GameColumn> columns, List<List<Value>> rows) {
        List<Integer> filled = IntStream.range(0, columns.size())
                .filter(i -> rows.stream().anyMatch(row -> !row.get(i).equals(Words.NONE)))
                .boxed()
                .toList();
        PlayerId player = viewer.player();
        return new Tabulation(
                Message.of(viewer.moderator() ? "formula.records.moderator" : "formula.records")
                        .with("table", title)
                        .with("player", Optional.ofNullable(player)),
                filled.stream().<Value>map(i -> heading(columns.get(i))).toList(),
                rows.stream().map(row -> filled.stream().map(row::get).toList()).toList(),
                player != null ? Audience.only(player) : viewer.moderator() ? Audience.MODERATOR : Audience.PUBLIC);
    }

    /** The records of a table that play changes, with its key and these columns. The players' numbers are in the standings already. */
    public List<Tabulation> records(GameTable table, Predicate<GameColumn> shown) {
        boolean players = table.kind() == GameTable.Kind.PLAYERS;
        List<GameColumn> columns = table.columns().stream()
                .filter(column -> column.isKey() ? table.kind() != GameTable.Kind.GAME : shown.test(column))
                .filter(column -> !players || !column.type().is(ValueType.Kind.NUMBER))
                .toList();
        boolean changes = table.kind() != GameTable.Kind.LOOKUP
                && table.kind() != GameTable.Kind.BATTLES
                && table.kind() != GameTable.Kind.ROUTES;
        if (!changes || columns.isEmpty() || (columns.size() == 1 && players)) {
            return List.of();
        }
        return records(
                table.kind() == GameTable.Kind.PLACES ? Common.HOLDINGS.name() : table.name(), columns, this::tells);
    }

    /**
     * Whether a value justifies a row in the records. Unchanged places are left out because a large map has many, and a player's name alone
     * is left out because the standings list every player.
     */
    private boolean tells(GameColumn column, Datum value) {
        return switch (column.table().kind()) {
            case PLACES ->
                column.changes()
                        && !column.isComputed()
                        && !Comparisons.equal(value, evaluation.state().start(column));
            case PLAYERS -> !column.isKey();
            default -> true;
        };
    }
}
