package herald.engine;

import herald.game.StepSpec;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Applies the moderator's answers to the questions on a step's imported sheets. A row with a {@code Question} is a fault until it is
 * answered, so the step cannot close while a question is open.
 */
public final class OpenQuestions {
    /** The columns that an imported sheet of results has besides the rule set's own. */
    public static final List<Column> COLUMNS = List.of(Common.QUESTION, Common.ANSWER, Common.SOURCE);

    public enum Status {
        OPEN,
        /** The row counts, because it has no question or its answer is {@code use}. */
        USED,
        /** The row does not count, because the moderator or a later import has said so. */
        SKIPPED
    }

    /** The marks of rows without a question. An import that settles an earlier question adds such a row with the same mark. */
    private final Set<SourceMark> answeredByImport;

    /**
     * The answered rows, by source and question. The workbench never changes an imported sheet, so it answers a question with a copy of the
     * row in another file.
     */
    private final Map<List<String>, List<Row>> answers;

    /**
     * Finds the answers among a step's rows.
     *
     * @param rows all the rows of the step's sheets
     */
    public OpenQuestions(List<Row> rows) {
        answeredByImport = rows.stream()
                .filter(row -> !row.has(Common.QUESTION))
                .flatMap(row -> SourceMark.on(row).stream())
                .collect(Collectors.toSet());
        answers = rows.stream()
                .filter(row -> row.has(Common.QUESTION)
                        && row.has(Common.ANSWER)
                        && SourceMark.on(row).isPresent())
                .collect(Collectors.groupingBy(OpenQuestions::asked));
    }

    private static List<String> asked(Row row) {
        return List.of(row.text(Common.SOURCE), row.text(Common.QUESTION));
    }

    private Optional<Row> answerElsewhere(Row row) {
        return answers.getOrDefault(asked(row), List.of()).stream()
                .filter(answer -> !answer.at().file().equals(row.at().file()))
                .findFirst();
    }

    public Status status(Row row) {
        String answer = Spelling.key(row.text(Common.ANSWER));
        if (!row.has(Common.QUESTION)) {
            return Status.USED;
        }
        if (answer.equals("skip") || !row.cell(Common.VOID).saysNo()) {
            return Status.SKIPPED;
        }
        if (answer.equals("use")) {
            return Status.USED;
        }
        boolean settled = SourceMark.on(row).filter(answeredByImport::contains).isPresent()
                || answerElsewhere(row).isPresent();
        return settled ? Status.SKIPPED : Status.OPEN;
    }

    /** Returns the sheet for the rules to read. The text of unused rows is removed, so that it cannot be published. */
    Table apply(StepSpec step, Table sheet, Faults faults) {
        sheet.rows().stream().filter(row -> row.has(Common.QUESTION)).forEach(row -> check(step, row, faults));
        if (step.takesOrders()) {
            // The row itself stays, because rows below it may rely on its Player.
            return sheet.withRows(sheet.rows().stream()
                    .map(row ->
                            status(row) == Status.USED ? row : row.with(Common.ORDER.name(), new Cell("", row.at())))
                    .toList());
        }
        Header own = new Header(sheet.header().names().stream()
                .filter(name -> step.sheet().column(name).isPresent()
                        || COLUMNS.stream().noneMatch(column -> Spelling.same(column.name(), name)))
                .toList());
        List<Row> used = sheet.rows().stream()
                .filter(row -> status(row) == Status.USED)
                .map(row -> own.equals(sheet.header())
                        ? row
                        : new Row(own, own.names().stream().map(row::typed).toList(), row.at()))
                .toList();
        return new Table(sheet.name(), own, used, sheet.at());
    }

    private void check(StepSpec step, Row row, Faults faults) {
        if (status(row) == Status.OPEN) {
            faults.add(
                    row.cell(Common.ANSWER).at(),
                    Message.of("inbox.open.question")
                            .with("text", row.text(Common.ORDER).replace("\n", " / "))
                            .with("question", row.text(Common.QUESTION)));
        } else if (status(row) == Status.USED) {
            answerElsewhere(row)
                    .ifPresent(other -> faults.add(
                            row.cell(Common.ANSWER).at(),
                            Message.of("inbox.open.twice")
                                    .with(
                                            "other",
                                            other.cell(Common.ANSWER).at().toString())));
            Stream<Column> needed = step.takesOrders() ? Stream.of(Common.PLAYER, Common.ORDER) : Stream.empty();
            needed.filter(column -> !row.has(column))
                    .forEach(column -> faults.add(
                            row.cell(column).at(),
                            Message.of("inbox.open.blank").with("column", column.name())));
        }
    }
}
