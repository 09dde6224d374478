package herald.engine.simulation;

import herald.game.Form;
import herald.game.Referee;
import herald.game.Wait;
import herald.game.battle.BattleSheet;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Fault;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.TableWriter;
import herald.game.table.Tables;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Fills in a sheet of results at random. It knows only the sheet's columns and the form's drop-downs, so it guesses, and withdraws each
 * guess that the rules refuse.
 */
final class RandomResultSheet {
    private static final Pattern TROOPS = Pattern.compile("(\\d{1,4}) ([^,]+)");
    private static final int LARGEST_NUMBER = 6;

    /** One battle in this many is a draw, and one unit in this many on the table has something to report. */
    private static final int SELDOM = 8;

    /** A row, and whether the step can close without it. */
    private record Result(Map<Column, String> cells, Form.Line line, boolean optional) {
        String get(Column column) {
            return cells.getOrDefault(column, "");
        }
    }

    private final TableSpec spec;
    private final Referee referee;
    private final Tables position;
    private final Random random;
    private final List<Result> results = new ArrayList<>();

    RandomResultSheet(TableSpec spec, Referee referee, Tables position, Random random) {
        this.spec = spec;
        this.referee = referee;
        this.position = position;
        this.random = random;
    }

    /** Answers the form's lines. Where results are awaited and the form names no battle, the players pair off. */
    void fill(Form form, List<Wait> waiting) {
        if (spec.column(BattleSheet.ATTACKER.name()).isEmpty()) {
            form.lines().stream().filter(line -> random.nextInt(SELDOM) == 0).forEach(this::addNews);
            return;
        }
        List<Form.Line> due = form.lines().stream()
                .filter(line ->
                        line.fields().stream().anyMatch(field -> !field.text().isEmpty()))
                .toList();
        due.forEach(line -> addBattle(line, false));
        if (due.isEmpty() && !waiting.isEmpty()) {
            List<PlayerId> players = new ArrayList<>(referee.roster().playing());
            Collections.shuffle(players, random);
            for (int i = 0; i + 1 < players.size(); i += 2) {
                addBattle(pairing(players.get(i).name(), players.get(i + 1).name()), true);
            }
        }
    }

    Table table() {
        TableWriter table = new TableWriter(spec);
        for (Result result : results) {
            table.row();
            spec.columns().forEach(column -> table.set(column, result.get(column)));
        }
        return table.table();
    }

    /** Withdraws the guesses that caused these faults, and returns whether there were any. */
    boolean mend(List<Fault> faults) {
        String file = table().at().file();
        Map<Integer, Integer> columnOfRow = new TreeMap<>(Comparator.reverseOrder());
        faults.stream()
                .map(Fault::at)
                .filter(at -> at.file().equals(file) && at.row() > 1 && at.row() - 2 < results.size())
                .forEach(at -> columnOfRow.putIfAbsent(at.row() - 2, Math.max(0, at.column() - 1)));
        columnOfRow.forEach((row, column) -> mend(row, spec.columns().get(column)));
        return !columnOfRow.isEmpty();
    }

    private void mend(int row, Column faulty) {
        Result result = results.get(row);
        if (guessed().contains(faulty) && !result.get(faulty).isEmpty()) {
            result.cells().remove(faulty);
        } else if (result.optional()) {
            results.remove(row);
        } else {
            guessed().forEach(result.cells()::remove);
            spec.column(BattleSheet.WINNER.name())
                    .ifPresent(winner -> result.cells().put(winner, BattleSheet.DICE));
        }
    }

    private static Form.Line pairing(String attacker, String defender) {
        return new Form.Line(
                null,
                List.of(),
                "",
                List.of(
                        Form.Field.filled(BattleSheet.ATTACKER, attacker),
                        Form.Field.filled(BattleSheet.DEFENDER, defender),
                        Form.Field.offering(BattleSheet.WINNER, List.of(attacker, defender, BattleSheet.DRAW))));
    }

    private Result add(Form.Line line, boolean optional) {
        Result result = new Result(new HashMap<>(), line, optional);
        line.fields()
                .forEach(field -> spec.column(field.column())
                        .ifPresent(column -> result.cells().put(column, field.text())));
        results.add(result);
        return result;
    }

    private void addNews(Form.Line line) {
        Result result = add(line, true);
        List<Column> answers = spec.columns().stream()
                .filter(column -> column.is(Column.Trait.ANSWER))
                .filter(column -> guessed().contains(column) || random.nextInt(SELDOM) == 0)
                .toList();
        if (!answers.isEmpty()) {
            Column column = any(answers);
            result.cells().put(column, guess(column, result, ""));
        }
    }

    private void addBattle(Form.Line line, boolean optional) {
        Result result = add(line, optional);
        String attacker = filled(line, BattleSheet.ATTACKER);
        String defender = filled(line, BattleSheet.DEFENDER);
        List<String> offers = offers(line, BattleSheet.WINNER);
        String winner = random.nextBoolean() ? attacker : defender;
        if (offers.contains(BattleSheet.DRAW) && random.nextInt(SELDOM) == 0) {
            winner = BattleSheet.DRAW;
        } else if (offers.contains(BattleSheet.DICE) && random.nextBoolean()) {
            winner = BattleSheet.DICE;
        }
        result.cells().put(spec.column(BattleSheet.WINNER.name()).orElseThrow(), winner);
        String loser = winner.equals(attacker) ? defender : attacker;
        for (Column column : guessed()) {
            boolean losses = column.equals(BattleSheet.ATTACKER_LOSSES) || column.equals(BattleSheet.DEFENDER_LOSSES);
            if (!losses || !winner.equals(BattleSheet.DICE)) {
                String heading = Spelling.key(column.name());
                String side = heading.contains("attacker") ? attacker : heading.contains("defender") ? defender : loser;
                result.cells().put(column, guess(column, result, side));
            }
        }
    }

    /** Returns the answer columns other than the winner. */
    private List<Column> guessed() {
        return spec.columns().stream()
                .filter(column ->
                        column.is(Column.Trait.ANSWER) && !Spelling.same(column.name(), BattleSheet.WINNER.name()))
                .toList();
    }

    private String guess(Column column, Result result, String side) {
        List<String> offers = offers(result.line(), column);
        if (!offers.isEmpty()) {
            // A drop-down that belongs to this line alone is for an optional event, such as taking a camp, so it may
            // stay blank.
            return column.choices().isEmpty() && random.nextBoolean() ? "" : any(offers);
        }
        return switch (column.content()) {
            case NUMBER -> Integer.toString(random.nextInt(LARGEST_NUMBER + 1));
            case YES_NO -> random.nextBoolean() ? "yes" : "no";
            case PLAYER -> any(referee.roster().ids()).name();
            case PLACE ->
                referee.board().places().isEmpty()
                        ? ""
                        : any(referee.board().places()).id().code();
            case TEXT -> column.choices().isEmpty() ? someTroops(side) : any(column.choices());
            case TIME -> "";
        };
    }

    /** Picks up to half the troops of one type in the army list of a force or a player. Returns blank if there is no list. */
    private String someTroops(String side) {
        List<MatchResult> types = Stream.of(Common.FORCES, Common.PLAYERS)
                .flatMap(table -> position.rows(table).stream()
                        .filter(row -> row.text(table.key().get(0)).equals(side)))
                .flatMap(row -> row.cells().stream().skip(1))
                .flatMap(cell -> cell.list().stream())
                .map(item -> TROOPS.matcher(item.text()))
                .filter(Matcher::matches)
                .map(Matcher::toMatchResult)
                .toList();
        if (types.isEmpty()) {
            return "";
        }
        MatchResult type = any(types);
        return 1 + random.nextInt(Math.max(1, Integer.parseInt(type.group(1)) / 2)) + " " + type.group(2);
    }

    private static String filled(Form.Line line, Column column) {
        return field(line, column).map(Form.Field::text).orElse("");
    }

    private static List<String> offers(Form.Line line, Column column) {
        return field(line, column).map(Form.Field::offers).orElse(List.of());
    }

    private static Optional<Form.Field> field(Form.Line line, Column column) {
        return line.fields().stream()
                .filter(field -> field.column().equals(column.name()))
                .findFirst();
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
