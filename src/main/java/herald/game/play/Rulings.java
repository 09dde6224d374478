package herald.game.play;

import herald.game.Referee;
import herald.game.Schema;
import herald.game.board.BoardReader;
import herald.game.board.Spot;
import herald.game.order.Example;
import herald.game.report.Audience;
import herald.game.report.Event;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The moderator's rulings. They edit a position's tables, which the rule set then reads and checks as it would a set-up,
 * so they work alike in every rule set.
 */
public final class Rulings {
    private static final Message SECTION = Message.of("common.section.rulings");
    private static final Pattern SET = pattern("set (.+?) (?:of|for|in|at) (.+?) to(?: (.*))?");
    private static final Pattern MOVE = pattern("move (.+) to (.+)");
    private static final Pattern ADD = pattern("add (?:to )?([^:]+):(.+)");
    private static final Pattern REMOVE = pattern("remove (.+)");
    private static final Set<String> NOTHING = Set.of("", "nothing", "nobody", "none", "blank");

    private final Schema schema;
    private final Referee referee;
    private final Faults faults;
    private final Reporter reporter = new Reporter();
    private Tables position;

    private record Target(TableSpec spec, Row row) {}

    Rulings(Schema schema, Referee referee, Tables position, Faults faults) {
        this.schema = schema;
        this.referee = referee;
        this.position = position;
        this.faults = faults;
    }

    /** How rulings are written, for the form's help. */
    public static List<Example> examples() {
        return List.of(
                example("set Dinars of Antioch to 12", "set"),
                example("set Status of Normans, Mosul to allied", "set-pair"),
                example("move Bohemond to Harim", "move"),
                example("add Forces: Force = Robert; Player = Normans; Place = Harim", "add"),
                example("remove Bohemond", "remove"),
                example("remove Holdings: Harim", "remove-from"));
    }

    private static Example example(String ruling, String key) {
        return new Example(ruling, Message.of("common.ruling.help." + key), List.of());
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    Tables position() {
        return position;
    }

    Report report() {
        return reporter.report();
    }

    void apply(Row row) {
        Cell cell = row.cell(Common.RULING);
        boolean secret = row.cell(Common.PRIVATE).yes(faults);
        for (String line : cell.text()
                .lines()
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .toList()) {
            faults.take(cell.at(), edit(new Cell(line, cell.at()))).ifPresent(edited -> {
                position = edited;
                Message told =
                        Message.of("common.ruling.made").with("ruling", line).with("reason", row.text(Common.REASON));
                reporter.add(SECTION, Event.of("", told).seenBy(secret ? Audience.MODERATOR : Audience.PUBLIC));
            });
        }
    }

    private Reading<Tables> edit(Cell ruling) {
        String text = ruling.text().length() > 1000 ? "" : ruling.text();
        Matcher set = SET.matcher(text);
        Matcher move = MOVE.matcher(text);
        Matcher add = ADD.matcher(text);
        Matcher remove = REMOVE.matcher(text);
        if (set.matches()) {
            return set(set.group(1), set.group(2), new Cell(Objects.requireNonNullElse(set.group(3), ""), ruling.at()));
        } else if (add.matches()) {
            return add(add.group(1).strip(), new Cell(add.group(2), ruling.at()));
        } else if (move.matches()) {
            return move(move.group(1), new Cell(move.group(2), ruling.at()));
        } else if (remove.matches()) {
            return find(remove.group(1), forcesFirst(remove.group(1))).map(target -> replaced(target, List.of()));
        }
        return Reading.refused(Message.of("common.ruling.unreadable").with("text", ruling.text()));
    }

    private List<TableSpec> tables() {
        return schema.tables().stream()
                .filter(spec -> position.get(spec).present())
                .toList();
    }

    /** A bare name in "move" and "remove" means a force, though a holding may go by the same name. */
    private List<TableSpec> forcesFirst(String name) {
        List<TableSpec> forces = tables().stream()
                .filter(spec -> spec.name().equals(Common.FORCES.name()))
                .toList();
        return find(name, forces).found().isPresent() ? forces : tables();
    }

    private Reading<Tables> set(String heading, String name, Cell value) {
        List<TableSpec> specs = tables().stream()
                .filter(spec -> settable(spec).stream().anyMatch(column -> Spelling.same(column, heading)))
                .toList();
        if (specs.isEmpty()) {
            return unknownColumn(
                    heading,
                    tables().stream()
                            .flatMap(spec -> settable(spec).stream())
                            .distinct()
                            .toList());
        }
        Cell cell = NOTHING.contains(Spelling.key(value.text())) ? new Cell("", value.at()) : value;
        return find(name, specs)
                .map(target -> replaced(
                        target, List.of(located(target.row(), value.at()).with(heading, cell))));
    }

    private Reading<Tables> move(String name, Cell to) {
        return find(name, forcesFirst(name)).then(target -> {
            Row row = located(target.row(), to.at());
            if (row.header().indexOf(Common.PLACE.name()) >= 0) {
                return Reading.of(replaced(target, List.of(row.with(Common.PLACE.name(), to))));
            }
            List<Cell> point = to.list();
            return point.size() == 2 && row.header().indexOf(Common.X.name()) >= 0
                    ? Reading.of(replaced(
                            target,
                            List.of(row.with(Common.X.name(), point.get(0)).with(Common.Y.name(), point.get(1)))))
                    : Reading.refused(Message.of("common.ruling.cannot-move").with("name", name));
        });
    }

    private Reading<Tables> add(String tableName, Cell values) {
        Optional<TableSpec> found = tables().stream()
                .filter(spec -> Spelling.same(spec.name(), tableName) || Spelling.same(spec.name(), tableName + "s"))
                .findFirst();
        if (found.isEmpty()) {
            return Reading.refused(Message.of("common.cell.not-a-choice")
                    .with("text", tableName)
                    .with(
                            "choices",
                            Listing.ofWords(
                                    Listing.Joint.OR,
                                    tables().stream().map(TableSpec::name).toList())));
        }
        Table table = position.get(found.get());
        Row row = located(new Row(table.header(), List.of(), values.at()), values.at());
        for (String pair : values.text().split(";", -1)) {
            String[] sides = pair.split("=", 2);
            if (sides.length == 2 && table.header().indexOf(sides[0]) >= 0) {
                row = row.with(sides[0], new Cell(sides[1].strip(), values.at()));
            } else if (!pair.isBlank()) {
                return unknownColumn(sides[0].strip(), settable(found.get()));
            }
        }
        List<Row> checked = TableCheck.checked(found.get(), table.withRows(List.of(row)), faults)
                .rows();
        return Reading.of(position.with(table.withRows(
                Stream.concat(table.rows().stream(), checked.stream()).toList())));
    }

    private List<String> settable(TableSpec spec) {
        return position.get(spec).header().names().stream()
                .filter(heading -> spec.column(heading)
                        .filter(column -> column.is(Column.Trait.EXPORT_ONLY))
                        .isEmpty())
                .toList();
    }

    private static Reading<Tables> unknownColumn(String heading, List<String> known) {
        return Reading.refused(Message.of("common.ruling.unknown-column")
                .with("text", heading)
                .with("choices", Listing.ofWords(Listing.Joint.OR, known)));
    }

    /** The one row of that name, which may begin with its table's: {@code Holdings: Harim}. */
    private Reading<Target> find(String text, List<TableSpec> specs) {
        String[] parts = text.split(":", 2);
        List<TableSpec> named = specs.stream()
                .filter(spec -> parts.length == 2 && Spelling.same(spec.name(), parts[0]))
                .toList();
        String name = named.isEmpty() ? text : parts[1].strip();
        List<Target> targets = (named.isEmpty() ? specs : named)
                .stream()
                        .flatMap(spec -> position.rows(spec).stream().map(row -> new Target(spec, row)))
                        .toList();
        List<Target> fitting = targets.stream()
                .filter(target -> namesOf(target).stream().anyMatch(one -> Spelling.same(one, name)))
                .toList();
        if (fitting.size() > 1) {
            List<String> choices = fitting.stream()
                    .map(target -> target.spec().name() + ": " + keyOf(target))
                    .toList();
            return Reading.refused(Message.of("common.name.ambiguous")
                    .with("text", name)
                    .with("choices", Listing.ofWords(Listing.Joint.OR, choices)));
        }
        return new Names<>(Message.of("common.kind.row"), targets, this::namesOf).exactly(name);
    }

    private static String keyOf(Target target) {
        return target.spec().key().stream().map(target.row()::text).collect(Collectors.joining(", "));
    }

    /** A row goes by its whole key or by the first part of it, and a place by any of its names. */
    private List<String> namesOf(Target target) {
        Column first = target.spec().key().get(0);
        String lead = target.row().text(first);
        List<String> names = new ArrayList<>(List.of(keyOf(target), lead));
        if (first.content() == Column.Content.PLACE) {
            BoardReader.spot(target.row().cell(first), referee.board().names(), new Faults())
                    .map(Spot::place)
                    .ifPresent(
                            place -> names.addAll(referee.board().place(place).allNames()));
        }
        return names;
    }

    /** Points every cell at the ruling, since that is what the moderator must mend if the rules refuse the row. */
    private static Row located(Row row, Location at) {
        return new Row(
                row.header(),
                row.header().names().stream()
                        .map(heading -> new Cell(row.typed(heading).text(), at))
                        .toList(),
                at);
    }

    /** The changed row goes last, so that a clash with another row is laid at its door. */
    private Tables replaced(Target target, List<Row> with) {
        Table table = position.get(target.spec());
        return position.with(table.withRows(Stream.concat(
                        table.rows().stream().filter(row -> !row.equals(target.row())), with.stream())
                .toList()));
    }
}
