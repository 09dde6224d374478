package herald.engine;

import herald.engine.PositionRows.Target;
import herald.game.Referee;
import herald.game.Schema;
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
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Applies the moderator's rulings. They edit a position's tables, which the rule set then reads and checks as it would a set-up, so they
 * work alike in every rule set.
 */
public final class Rulings {
    private static final Message SECTION = Message.of("common.section.rulings");
    private static final Pattern SET = setting(".+?");
    private static final Pattern CHANGE = pattern("change (?:the )?(.+?) (?:of|for|in|at) (.+) by (\\S+)");
    private static final Pattern SIGNED = Pattern.compile("[+＋].*|[-−–]\\s*\\d.*");
    private static final Pattern EXACTLY = pattern("exactly (.+)");
    private static final Pattern MOVE = pattern("move (.+) to (.+)");
    private static final Pattern ADD = pattern("add (?:to )?([^:]+):(.+)");
    private static final Pattern REMOVE = pattern("remove (.+)");
    /** This word means the {@code Player} of a holding, even where a force has the same name as the place. */
    private static final String OWNER = "Owner";

    private static final Set<String> NOTHING = Set.of("", "nothing", "nobody", "none", "blank");

    private final Schema schema;
    private final Referee referee;
    private final Faults faults;
    private final boolean secretByDefault;
    private final Reporter reporter = new Reporter();
    private Tables position;

    Rulings(Schema schema, Referee referee, Tables position, boolean secretByDefault, Faults faults) {
        this.secretByDefault = secretByDefault;
        this.schema = schema;
        this.referee = referee;
        this.position = position;
        this.faults = faults;
    }

    /** Returns examples of rulings for the form's help. */
    public static List<Example> examples() {
        return List.of(
                example("set Dinars of Antioch to 12", "set"),
                example("change Dinars of Antioch by -5", "change"),
                example("set Status of Normans, Mosul to allied", "set-pair"),
                example("set Owner of Harim to Normans", "set-owner"),
                example("move Bohemond to Harim", "move"),
                example("add Forces: Force = Robert; Player = Normans; Place = Harim", "add"),
                example("remove Bohemond", "remove"),
                example("remove Holdings: Harim", "remove-from"));
    }

    private static Example example(String ruling, String key) {
        return new Example(ruling, Message.of("common.ruling.help." + key), List.of());
    }

    private static Pattern setting(String heading) {
        return pattern("set (?:the )?(" + heading + ") (?:of|for|in|at) (.+?) to(?: (.*))?");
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
        boolean secret = row.has(Common.PRIVATE) ? row.cell(Common.PRIVATE).yes(faults) : secretByDefault;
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
        // Known headings are tried first, because a heading may itself end in "of", "for", "in" or "at", as "Conquered
        // in" does.
        Matcher set = tables().stream()
                .flatMap(spec -> settable(spec).stream())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(heading -> setting(Pattern.quote(heading)).matcher(text))
                .filter(Matcher::matches)
                .findFirst()
                .orElse(SET.matcher(text));
        Matcher move = MOVE.matcher(text);
        Matcher add = ADD.matcher(text);
        Matcher remove = REMOVE.matcher(text);
        Matcher change = CHANGE.matcher(text);
        if (change.matches()) {
            return Cell.number(change.group(3))
                    .then(amount -> update(change.group(1), change.group(2), ruling.at(), old -> plus(old, amount)));
        } else if (set.matches()) {
            return set(set.group(1), set.group(2), new Cell(Objects.requireNonNullElse(set.group(3), ""), ruling.at()));
        } else if (add.matches()) {
            return add(add.group(1).strip(), new Cell(add.group(2), ruling.at()));
        } else if (move.matches()) {
            return move(move.group(1), new Cell(move.group(2), ruling.at()));
        } else if (remove.matches()) {
            return related(remove.group(1), new Cell("", ruling.at()))
                    .filter(edited -> !edited.equals(position))
                    .map(Reading::of)
                    .orElseGet(() -> forceOrRow(remove.group(1)).map(target -> replaced(target, List.of())));
        }
        return Reading.refused(Message.of("common.ruling.unreadable").with("text", ruling.text()));
    }

    private List<TableSpec> tables() {
        return schema.tables().stream()
                .filter(spec -> position.get(spec).present())
                .toList();
    }

    /** Finds the target of "move" or "remove". A bare name means a force, even if a holding has the same name. */
    private Reading<Target> forceOrRow(String name) {
        Reading<Target> force = rows().find(name, rows().listed(named(Common.FORCES)));
        return force.found().isPresent() ? force : rows().find(name, rows().listed(tables()));
    }

    private PositionRows rows() {
        return new PositionRows(referee, position);
    }

    private List<TableSpec> named(TableSpec common) {
        return tables().stream()
                .filter(spec -> spec.name().equals(common.name()))
                .toList();
    }

    private Reading<Tables> set(String heading, String name, Cell value) {
        Cell cell = NOTHING.contains(Spelling.key(value.text())) ? new Cell("", value.at()) : value;
        Optional<Tables> related =
                Spelling.same(heading, Common.STATUS.name()) ? related(name, cell) : Optional.empty();
        if (related.isPresent()) {
            return Reading.of(related.get());
        }
        return update(heading, name, cell.at(), old -> replacement(old, cell.text(), heading, name));
    }

    /**
     * Returns the new value of a cell. A signed value, as in "to +5", could mean a new value or a change, so it is refused unless the old
     * value is blank or 0, where both readings agree.
     */
    private static Reading<String> replacement(String old, String value, String heading, String name) {
        Matcher exactly = EXACTLY.matcher(value);
        if (exactly.matches()) {
            return Reading.of(exactly.group(1));
        }
        return SIGNED.matcher(value).matches() && !old.isEmpty() && !old.equals("0")
                ? Reading.refused(Message.of("common.ruling.signed")
                        .with("column", heading)
                        .with("name", name)
                        .with("value", value)
                        .with("old", old)
                        .with("number", Cell.number(old).found().isPresent() ? 1 : 0))
                : Reading.of(value);
    }

    private static Reading<String> plus(String old, double amount) {
        return Cell.number(old.isEmpty() ? "0" : old)
                .map(number -> BigDecimal.valueOf(number)
                        .add(BigDecimal.valueOf(amount))
                        .stripTrailingZeros()
                        .toPlainString());
    }

    private Reading<Tables> update(String heading, String name, Location at, Function<String, Reading<String>> change) {
        List<TableSpec> specs = tables().stream()
                .filter(spec -> settable(spec).stream().anyMatch(column -> Spelling.same(column, heading)))
                .toList();
        if (!specs.isEmpty()) {
            return update(specs, heading, name, at, change);
        }
        return Spelling.same(heading, OWNER) && !named(Common.HOLDINGS).isEmpty()
                ? update(named(Common.HOLDINGS), Common.PLAYER.name(), name, at, change)
                : unknownColumn(
                        heading,
                        tables().stream()
                                .flatMap(spec -> settable(spec).stream())
                                .distinct()
                                .toList());
    }

    private Reading<Tables> update(
            List<TableSpec> specs, String heading, String name, Location at, Function<String, Reading<String>> change) {
        return rows().find(name, rows().listedOrUnheld(specs))
                .then(target -> change.apply(target.row().typed(heading).text())
                        .map(value -> replaced(
                                target,
                                checked(target.spec(), located(target.row(), at).with(heading, new Cell(value, at))))));
    }

    /**
     * Replaces the relation between two players by this status, or removes it if the status is blank. A relation may be
     * listed from either side, from both, or not at all.
     */
    private Optional<Tables> related(String name, Cell status) {
        List<String> pair = rows().pair(name);
        return named(Common.RELATIONS).stream()
                .filter(any -> !pair.isEmpty())
                .findFirst()
                .map(spec -> {
                    Table table = position.get(spec);
                    Stream<Row> others = table.rows().stream()
                            .filter(row -> !List.of(row.text(Common.PLAYER), row.text(Common.WITH))
                                    .containsAll(pair));
                    Stream<Row> ruled = status.filled().stream()
                            .map(cell -> new Row(table.header(), List.of(), cell.at())
                                    .with(Common.PLAYER.name(), new Cell(pair.get(0), cell.at()))
                                    .with(Common.WITH.name(), new Cell(pair.get(1), cell.at()))
                                    .with(Common.STATUS.name(), cell));
                    return position.with(
                            table.withRows(Stream.concat(others, ruled).toList()));
                });
    }

    /** Returns the row, or reports a fault if it lacks a required cell, on which the rule sets rely. */
    private List<Row> checked(TableSpec spec, Row row) {
        return TableCheck.checked(spec, position.get(spec).withRows(List.of(row)), faults)
                .rows();
    }

    private Reading<Tables> move(String name, Cell to) {
        return forceOrRow(name).then(target -> {
            Row row = located(target.row(), to.at());
            if (row.header().indexOf(Common.PLACE.name()) >= 0) {
                return Reading.of(replaced(target, List.of(row.with(Common.PLACE.name(), to))));
            }
            List<Cell> point = to.list();
            if (point.stream().anyMatch(number -> number.text().startsWith("+"))) {
                return Reading.refused(Message.of("common.ruling.signed-point").with("value", to.text()));
            }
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
        List<Row> checked = checked(found.get(), row);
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

    /** Gives every cell the ruling's location, since the moderator must correct the ruling if the rules refuse the row. */
    private static Row located(Row row, Location at) {
        return new Row(
                row.header(),
                row.header().names().stream()
                        .map(heading -> new Cell(row.typed(heading).text(), at))
                        .toList(),
                at);
    }

    /** Replaces a row. The new row goes last, so that a clash with another row is reported at the ruling's cell. */
    private Tables replaced(Target target, List<Row> with) {
        Table table = position.get(target.spec());
        return position.with(table.withRows(Stream.concat(
                        table.rows().stream().filter(row -> !row.equals(target.row())), with.stream())
                .toList()));
    }
}
