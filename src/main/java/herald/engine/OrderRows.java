package herald.engine;

import herald.game.Answers;
import herald.game.Setup;
import herald.game.StepSpec;
import herald.game.board.Roster;
import herald.game.order.Order;
import herald.game.prose.Courtesies;
import herald.game.report.Report;
import herald.game.report.Reporter;
import herald.game.report.Verdict;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Settings;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Moment;
import herald.game.text.PlayerId;
import herald.game.text.Spelling;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns a step's rows into {@link Answers}. This work is the same in every rule set: sorting the orders by time, and removing those that
 * are void, late or cancelled.
 */
public final class OrderRows {
    /** The order that voids all that its player sent before it. */
    public static final String CANCEL = "cancel earlier orders";

    /** An import writes this prefix before an order that the player has edited out of his post. */
    public static final String WITHDRAW = "edited out: ";

    private static final Set<String> DONE = Set.of("pass", "passes", "done", "ipass", "imdone", "iamdone", "noorders");

    /** A cheap first test for "done" phrases, so that ordinary orders skip the slower check. */
    private static final Pattern MAY_SAY_DONE =
            Pattern.compile("(?i)(?:^|[.,;!] *)(?:that|no |nothing|end of|orders|all done|done|i.m)");

    private final Roster roster;
    private final Faults faults;
    private final Reporter struck = new Reporter();
    private final Answers answers;

    /**
     * Reads the rows of a step's sheets.
     *
     * @param trial returns the outcome of a set of answers, so that two sets can be compared
     */
    public OrderRows(
            StepSpec step,
            List<Table> sheets,
            Setup setup,
            Roster roster,
            @Nullable Instant deadline,
            Function<Answers, ?> trial,
            Faults faults) {
        this.roster = roster;
        this.faults = faults;
        Settings.SecondOrder second = setup.setting(Settings.SECOND_ORDER).choice(Settings.SecondOrder.class, faults);
        boolean strict = setup.setting(Settings.LATE_ORDERS).choice(Settings.LateOrders.class, faults)
                == Settings.LateOrders.VOID;
        OpenQuestions questions = new OpenQuestions(rowsOf(sheets));
        List<Table> checked = sheets.stream()
                .map(sheet -> TableCheck.checked(step.sheet(), questions.apply(step, sheet, faults), faults))
                .toList();
        if (step.takesOrders()) {
            UncertainTimes times = new UncertainTimes(rowsOf(checked));
            List<OrderLine> lines = checked.stream()
                    .flatMap(sheet -> lines(sheet, times).stream())
                    .toList();
            List<OrderLine> standing = standing(lines, strict ? deadline : null);
            answers = answersFrom(standing, second, struck);
            UncertainTimes.check(
                    standing,
                    strict ? deadline : null,
                    moved -> trial.apply(answersFrom(moved, second, new Reporter()))
                            .equals(trial.apply(answers)),
                    faults);
        } else {
            List<Row> results = rowsOf(checked).stream()
                    .filter(row -> isAnswered(step.sheet(), row))
                    .toList();
            answers = new Answers(List.of(), Set.of(), Set.of(), results, second);
        }
    }

    /** Whether the moderator has filled in an answer on that row of a form, or an import has written the row. */
    public static boolean isAnswered(TableSpec sheet, Row row) {
        return sheet.columns().stream().anyMatch(column -> column.is(Column.Trait.ANSWER) && row.has(column))
                || SourceMark.on(row).isPresent();
    }

    /** Whether the line means {@code pass} or {@code done}, which every step of orders accepts. */
    public static boolean saysDone(String line) {
        return (line.length() < 20 && DONE.contains(Spelling.key(line)))
                || (MAY_SAY_DONE.matcher(line).lookingAt() && Courtesies.saysOnlyDone(line));
    }

    public static boolean cancels(String line) {
        return line.length() < 30 && Spelling.same(line, CANCEL);
    }

    /** The order that the line withdraws, if it begins with {@link #WITHDRAW}. */
    public static Optional<String> withdrawn(String line) {
        return line.startsWith(WITHDRAW) ? Optional.of(line.substring(WITHDRAW.length())) : Optional.empty();
    }

    public Answers answers() {
        return answers;
    }

    /** The verdicts on orders that never reached the rules. */
    Report struck() {
        return struck.report();
    }

    private static List<Row> rowsOf(List<Table> sheets) {
        return sheets.stream().flatMap(sheet -> sheet.rows().stream()).toList();
    }

    private List<OrderLine> lines(Table sheet, UncertainTimes times) {
        if (!sheet.rows().isEmpty() && sheet.header().indexOf(Common.ORDER.name()) < 0) {
            faults.add(sheet.at(), Message.of("common.column.required").with("name", Common.ORDER.name()));
        }
        List<OrderLine> lines = new ArrayList<>();
        Cell name = new Cell("", sheet.at());
        TimeRange sent = null;
        for (Row row : sheet.rows()) {
            // A row with a blank Player belongs to the player above it, and shares the time of his message.
            if (row.has(Common.PLAYER) || row.has(Common.RECEIVED)) {
                sent = times.of(row).orElse(null);
            }
            name = row.has(Common.PLAYER) ? row.cell(Common.PLAYER) : name;
            Optional<PlayerId> player = row.has(Common.ORDER) ? sender(name, row) : Optional.empty();
            Instant received = sent != null && sent.isExact() ? sent.earliest() : null;
            for (String text : row.text(Common.ORDER).lines().map(String::strip).toList()) {
                if (player.isPresent() && !text.isEmpty()) {
                    Order order =
                            new Order(player.get(), text, row.cell(Common.ORDER).at(), received);
                    lines.add(new OrderLine(order, row, sent));
                }
            }
        }
        return lines;
    }

    /** Returns the reason under {@code Void}, or blank. An empty tick box is saved as "no", which must not void the order. */
    private static String voidBecause(Row row) {
        return row.cell(Common.VOID).saysNo() ? "" : row.text(Common.VOID);
    }

    private Optional<PlayerId> sender(Cell name, Row row) {
        if (!voidBecause(row).isEmpty()) {
            return roster.names().lookUp(name.text());
        }
        if (name.isBlank()) {
            faults.add(row.cell(Common.PLAYER).at(), Message.of("common.order.no-player"));
        }
        return name.named(roster.names(), faults);
    }

    /** The lines that are not void, late or edited out, in the order in which they count. */
    private List<OrderLine> standing(List<OrderLine> lines, @Nullable Instant deadline) {
        List<OrderLine> standing = new ArrayList<>();
        for (OrderLine line :
                lines.stream().sorted(Comparator.comparing(OrderLine::sortKey)).toList()) {
            Order order = line.order();
            TimeRange sent = line.sent();
            String reason = voidBecause(line.row());
            if (!reason.isEmpty()) {
                strike(order, Message.of("common.order.struck").with("reason", reason));
            } else if (roster.hasLeft(order.player())) {
                strike(order, Message.of("common.order.has-left"));
            } else if (deadline != null && sent != null && sent.earliest().isAfter(deadline)) {
                Message late = sent.isExact()
                        ? Message.of("common.order.late").with("received", new Moment(sent.earliest()))
                        : Message.of("common.order.late-in-any-zone");
                strike(order, late.with("deadline", new Moment(deadline)));
            } else {
                standing.add(line);
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            OrderLine edit = lines.get(i);
            if (withdrawn(edit.order().text()).isPresent() && standing.contains(edit)) {
                lines.subList(0, i).stream()
                        .filter(line -> line.isWithdrawnBy(edit) && standing.contains(line))
                        .findFirst()
                        .ifPresent(line -> {
                            standing.remove(line);
                            struck.add(replaced(line.order()));
                        });
            }
        }
        return standing;
    }

    private static Answers answersFrom(List<OrderLine> standing, Settings.SecondOrder second, Reporter struck) {
        List<Order> orders = new ArrayList<>();
        Set<PlayerId> done = new TreeSet<>();
        Set<PlayerId> heard = new TreeSet<>();
        for (OrderLine line : standing) {
            Order order = line.order();
            if (cancels(order.text())) {
                List<Order> earlier = orders.stream()
                        .filter(other -> other.player().equals(order.player()))
                        .toList();
                orders.removeAll(earlier);
                earlier.forEach(other -> struck.add(replaced(other)));
                done.remove(order.player());
            } else if (withdrawn(order.text()).isEmpty()) {
                heard.add(order.player());
                if (saysDone(order.text())) {
                    done.add(order.player());
                } else {
                    orders.add(order);
                    if (MAY_SAY_DONE.matcher(order.text()).find() && Courtesies.endsAsDone(order.text())) {
                        done.add(order.player());
                    }
                }
            }
        }
        return new Answers(
                List.copyOf(orders),
                Collections.unmodifiableSet(done),
                Collections.unmodifiableSet(heard),
                List.of(),
                second);
    }

    private static Verdict replaced(Order order) {
        return Verdict.voided(order, Message.of("common.order.unread"), "", Message.of("common.order.cancelled"))
                .secret();
    }

    /** Voids an order. The rules have not read it and it may hold a secret, so the verdict does not say what was ordered. */
    private void strike(Order order, Message why) {
        struck.add(Verdict.voided(order, Message.of("common.order.unread"), "", why));
    }
}
