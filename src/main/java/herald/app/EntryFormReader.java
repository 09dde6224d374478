package herald.app;

import herald.app.EntryForm.Input;
import herald.app.EntryForm.Kind;
import herald.campaign.CampaignFolder;
import herald.campaign.TurnSheets;
import herald.engine.OpenQuestions;
import herald.engine.OrderRows;
import herald.engine.Rulings;
import herald.engine.history.Opening;
import herald.game.Form;
import herald.game.Help;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.battle.BattleSheet;
import herald.game.board.Board;
import herald.game.board.Roster;
import herald.game.order.Example;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the {@link EntryForm} of a step, or of a turn's rulings or dice. */
final class EntryFormReader {
    private static final Form.Line BLANK = new Form.Line(null, List.of(), "", List.of());
    private static final int MOST_RULINGS_OFFERED = 1500;

    private final OpenCampaign open;
    private final Step subject;
    private final TableSpec spec;
    private final Kind kind;
    private final Roster roster;
    private final Help help;
    private final List<Row> typed;

    EntryFormReader(OpenCampaign open, Step subject) throws IOException {
        this.open = open;
        this.subject = subject;
        this.spec = open.sheet(subject);
        this.kind = kindOf(spec);
        this.roster = open.campaign().umpire().referee(subject.turn()).roster();
        this.help = new Help(open.campaign().rules().name(), open.context().narrator());
        this.typed = new TypedSheets(open, subject).rows();
    }

    private static Kind kindOf(TableSpec spec) {
        if (spec.equals(Common.RULINGS) || spec.equals(Common.DICE)) {
            return spec.equals(Common.DICE) ? Kind.DICE : Kind.RULINGS;
        }
        return spec.equals(Common.ORDERS) ? Kind.ORDERS : Kind.RESULTS;
    }

    EntryForm read() {
        boolean closed = open.isClosed(subject);
        boolean hidden = kind == Kind.ORDERS && !closed && OrderSecrecy.isOn(open.root());
        CampaignFolder folder = open.campaign().folder();
        return new EntryForm(
                subject,
                kind,
                kind == Kind.ORDERS || kind == Kind.RESULTS
                        ? open.campaign().umpire().referee(subject.turn()).title(subject)
                        : Message.of("sheets.help." + subject.name()).with("turn", subject.turn()),
                closed,
                roster.players(),
                lines(closed ? Form.EMPTY : open.withOpenStep().form()),
                hidden
                        ? List.of()
                        : typed.stream().map(EntryFormReader::described).toList(),
                examples(),
                folder.sheets(subject).stream()
                        .map(file -> folder.shown(file.path()))
                        .toList());
    }

    private List<Example> examples() {
        return switch (kind) {
            case ORDERS ->
                open.campaign().rules().examples(open.campaign().setups().in(subject.turn())).stream()
                        .filter(example -> example.fits(subject.name()))
                        .toList();
            case RULINGS -> Rulings.examples();
            case RESULTS, DICE -> List.of();
        };
    }

    private List<EntryForm.Line> lines(Form form) {
        return switch (kind) {
            case ORDERS ->
                form.lines().stream().map(line -> line(form, line, null, "")).toList();
            case RESULTS -> resultLines(form);
            case RULINGS -> List.of(line(Form.EMPTY, rulingLine(), null, ""));
            case DICE -> List.of(line(Form.EMPTY, BLANK, null, ""));
        };
    }

    /** Each line shows the result that was typed for it. Typed rows that fit no line follow, and then a blank line. */
    private List<EntryForm.Line> resultLines(Form form) {
        List<Row> unplaced = new ArrayList<>(
                typed.stream().filter(row -> !row.has(Common.QUESTION)).toList());
        List<Row> all = new TurnSheets(open.campaign(), new Faults())
                .answers(subject).stream()
                        .flatMap(sheet -> sheet.rows().stream())
                        .toList();
        OpenQuestions questions = new OpenQuestions(all);
        List<EntryForm.Line> lines = new ArrayList<>();
        for (Form.Line line : form.lines()) {
            Optional<Row> own =
                    unplaced.stream().filter(row -> answers(row, line)).findFirst();
            own.ifPresent(unplaced::remove);
            String elsewhere = all.stream()
                    .filter(row -> own.isEmpty() && answers(row, line))
                    .filter(row -> questions.status(row) == OpenQuestions.Status.USED)
                    .map(row -> row.at().toString())
                    .findFirst()
                    .orElse("");
            lines.add(line(form, line, own.orElse(null), elsewhere));
        }
        unplaced.forEach(row -> lines.add(line(Form.EMPTY, BLANK, row, "")));
        if (form.lines().isEmpty()) {
            lines.add(line(Form.EMPTY, BLANK, null, ""));
        }
        return lines;
    }

    private boolean answers(Row row, Form.Line line) {
        return OrderRows.isAnswered(spec, row)
                && spec.key().stream()
                        .allMatch(key -> row.has(key)
                                && Spelling.same(row.text(key), line.field(key).text()));
    }

    private EntryForm.Line line(Form form, Form.Line line, @Nullable Row entered, String answeredAt) {
        List<EntryForm.Hint> hints = IntStream.range(
                        0, Math.min(form.hints().size(), line.hints().size()))
                .mapToObj(i ->
                        new EntryForm.Hint(form.hints().get(i), line.hints().get(i)))
                .toList();
        List<Input> inputs = spec.columns().stream()
                .filter(column -> !column.is(Column.Trait.EXPORT_ONLY))
                .filter(column -> kind != Kind.ORDERS || column.equals(Common.ORDER))
                .map(column -> input(column, line.field(column), entered))
                .toList();
        return new EntryForm.Line(
                line.player(), hints, inputs, entered == null ? "" : TypedSheets.id(entered), answeredAt);
    }

    private Input input(Column column, Form.Field field, @Nullable Row entered) {
        boolean answer = column.is(Column.Trait.ANSWER);
        return new Input(
                column.name(),
                help.column(spec, column),
                entered == null ? field.text() : entered.typed(column.name()).text(),
                field.offers().isEmpty() ? offers(column) : field.offers(),
                !column.choices().isEmpty()
                        || column.content() == Column.Content.YES_NO
                        || column.equals(Common.AFTER)
                        || column.equals(BattleSheet.WINNER),
                !answer && !field.text().isEmpty() && field.offers().isEmpty(),
                answer);
    }

    private List<String> offers(Column column) {
        Board board = open.board();
        return switch (column.content()) {
            case YES_NO -> List.of("yes", "no");
            case PLAYER -> roster.ids().stream().map(PlayerId::name).toList();
            case PLACE ->
                board.places().stream()
                        .map(place -> board.nameOf(place.id()))
                        .sorted()
                        .toList();
            case TEXT, NUMBER, TIME -> column.choices();
        };
    }

    private Form.Line rulingLine() {
        List<String> steps =
                open.campaign().rules().steps().stream().map(StepSpec::name).toList();
        // The position may name forces that are hidden from a moderator who also plays.
        Tables position = OrderSecrecy.isOn(open.root())
                ? Tables.NONE
                : open.ledger()
                        .last()
                        .map(last -> last.outcome().position())
                        .orElse(open.campaign().start());
        List<String> rulings = open.campaign().rules().schema().tables().stream()
                .flatMap(table -> position.rows(table).stream().flatMap(row -> rulingsOn(table, row)))
                .limit(MOST_RULINGS_OFFERED)
                .toList();
        // By default the ruling applies after the open step, so that the draft shows it at once.
        String after = open.openStep()
                .map(Opening::step)
                .filter(step -> step.turn() == subject.turn())
                .map(Step::name)
                .orElse("");
        return new Form.Line(
                null,
                List.of(),
                "",
                List.of(
                        new Form.Field(Common.AFTER.name(), after, steps),
                        Form.Field.offering(Common.RULING, rulings)));
    }

    /** The beginnings of the rulings that can be made on one row of the position. */
    private static Stream<String> rulingsOn(TableSpec table, Row row) {
        String name = table.key().stream().map(row::text).collect(Collectors.joining(", "));
        Stream<String> ofForce = table.name().equals(Common.FORCES.name())
                ? Stream.of("move " + name + " to ", "remove " + name)
                : Stream.empty();
        Stream<String> ofCells = table.columns().stream()
                .filter(column ->
                        table.key().stream().noneMatch(key -> key.name().equals(column.name())))
                .filter(column -> column.traits().stream().allMatch(Column.Trait.REQUIRED::equals))
                .filter(column -> row.header().indexOf(column.name()) >= 0)
                .map(column -> column.content() == Column.Content.NUMBER
                        ? "change " + column.name() + " of " + name + " by "
                        : "set " + column.name() + " of " + name + " to ");
        return table.role() == TableSpec.Role.REMEMBERED ? Stream.empty() : Stream.concat(ofForce, ofCells);
    }

    private static EntryForm.Typed described(Row row) {
        Set<String> unshown = Stream.of(Common.PLAYER, Common.QUESTION, Common.SOURCE, Common.POSSIBLE_TIME)
                .map(Column::name)
                .collect(Collectors.toSet());
        return new EntryForm.Typed(
                TypedSheets.id(row),
                row.text(Common.PLAYER),
                row.header().names().stream()
                        .filter(heading -> !unshown.contains(heading)
                                && !row.typed(heading).isBlank())
                        .map(heading ->
                                new Form.Field(heading, row.typed(heading).text(), List.of()))
                        .toList());
    }
}
