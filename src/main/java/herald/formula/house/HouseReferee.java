package herald.formula.house;

import herald.formula.effects.StepRun;
import herald.formula.own.DeclaredBattles;
import herald.formula.rulebook.RuleSheets;
import herald.formula.rulebook.Rulebook;
import herald.formula.state.ColumnsSheet;
import herald.formula.state.GameBasis;
import herald.formula.state.GameState;
import herald.formula.state.Secrecy;
import herald.game.GameTerms;
import herald.game.OwnRule;
import herald.game.Position;
import herald.game.Referee;
import herald.game.Setup;
import herald.game.Step;
import herald.game.StepSpec;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Fault;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A built-in game's referee, with the house rules that are in force in its turns, checked and compiled. */
final class HouseReferee extends FilteredReferee {
    private final Referee game;
    private final List<StepSpec> steps;
    private final Rulebook book;
    private final OrderGuards guards;
    private final DeclaredBattles declared;
    private final BuiltInTables builtIn;

    HouseReferee(HouseRules rules, Referee game, Setup setup, Faults faults) {
        super(rules, game);
        this.game = game;
        steps = rules.steps();
        GameTerms terms = rules.terms(setup);
        List<BuiltInTable> tables = positionTables(rules, setup);
        Map<Boolean, List<Row>> orders = setup.rows(RuleSheets.ORDERS).stream()
                .collect(Collectors.partitioningBy(row -> OrderGuards.isGuard(row, terms)));
        Tables seen = fixedTables(rules, setup)
                .with(setup.tables().get(RuleSheets.ORDERS).withRows(orders.getOrDefault(false, List.of())));
        Faults found = new Faults();
        book = new Rulebook(new Setup(setup.settings(), seen), basis(rules, tables, terms), steps, found);
        guards = new OrderGuards(orders.getOrDefault(true, List.of()), terms, steps, book.compiler());
        declared = new DeclaredBattles(book);
        builtIn = new BuiltInTables(tables, book.model());
        BuiltInTables.keepOwn(found, faults);
        checkSecrets(terms, faults);
        if (!found.any()) {
            new PhraseClashes(book, steps, () -> startingPosition(setup))
                    .check(rules.game().examples(), terms, faults);
        }
    }

    private PhraseClashes.Start startingPosition(Setup setup) {
        Faults ignored = new Faults();
        Position start = super.read(setup.tables(), new Step(1, steps.get(0).name()), ignored);
        return new PhraseClashes.Start(start, builtIn.read(start.export(), setup.tables(), 1, ignored));
    }

    /** The game's tables that change in play. In Players, only the columns that the game exports count as changing. */
    private List<BuiltInTable> positionTables(HouseRules rules, Setup setup) {
        Header changing = super.read(setup.tables(), new Step(1, steps.get(0).name()), new Faults())
                .export()
                .get(Common.PLAYERS)
                .header();
        Stream<TableSpec> own = rules.game().schema().tables().stream()
                .filter(spec -> spec.holdsPosition() || spec.name().equals(Common.PLAYERS.name()));
        Stream<TableSpec> lacking = Stream.of(Common.HOLDINGS, Common.FORCES)
                .filter(spec -> rules.game().schema().table(spec.name()).isEmpty());
        return Stream.concat(
                        own,
                        lacking.map(spec -> spec.equals(Common.HOLDINGS)
                                ? TableSpec.of(spec.name(), spec.role(), Common.PLACE)
                                : spec))
                .map(spec -> spec.name().equals(Common.PLAYERS.name()) ? withFixedColumns(spec, changing) : spec)
                .map(spec -> new BuiltInTable(spec, game.board()))
                .toList();
    }

    private static TableSpec withFixedColumns(TableSpec players, Header changing) {
        return players.with(players.columns().stream()
                .filter(column ->
                        changing.indexOf(column.name()) < 0 && !players.key().contains(column))
                .map(Column::exportOnly)
                .toArray(Column[]::new));
    }

    /** The set-up with the game's own cells as formulas see them. */
    private Tables fixedTables(HouseRules rules, Setup setup) {
        Tables seen = setup.tables();
        for (TableSpec spec : rules.game().schema().tables()) {
            Table table = seen.get(spec);
            if (table.present() && !spec.holdsPosition()) {
                seen = seen.with(table.withRows(table.rows().stream()
                        .map(row -> withPlainCells(row, spec))
                        .toList()));
            }
        }
        return seen;
    }

    private Row withPlainCells(Row typed, TableSpec spec) {
        Row row = typed;
        for (Column column : spec.columns()) {
            row = row.with(
                    column.name(), new Cell(BuiltInTable.plain(typed, column, game.board()), BuiltInTable.CHECKED));
        }
        return row;
    }

    private GameBasis basis(HouseRules rules, List<BuiltInTable> tables, GameTerms terms) {
        Map<String, TableSpec> specs = new LinkedHashMap<>();
        Stream.of(rules.unlisted().stream(), tables.stream().map(BuiltInTable::forFormulas), rules.lookUps().stream())
                .flatMap(some -> some)
                .forEach(spec -> specs.put(spec.name(), spec));
        specs.computeIfPresent(Common.FORCES.name(), (name, forces) -> forces.with(ColumnsSheet.FROM));
        return new GameBasis(
                List.copyOf(specs.values()),
                game.board(),
                game.roster(),
                rules.sides(),
                terms.fog() ? OptionalInt.of(0) : OptionalInt.empty(),
                rules.otherSheets(),
                Optional.of(terms));
    }

    /**
     * Reports a {@code Seen by} that tries to hide a built-in column. The game publishes its columns by its own rules, so the entry would
     * mislead the moderator.
     */
    private void checkSecrets(GameTerms terms, Faults faults) {
        book.model().tables().stream()
                .flatMap(table -> table.columns().stream())
                .filter(column -> !builtIn.isOwn(column) && column.seenBy() != Secrecy.ALL)
                .filter(column -> column.seenBy() == Secrecy.MODERATOR
                        || terms.secrets().stream().noneMatch(secret -> Spelling.same(secret.name(), column.name())))
                .forEach(column -> column.listed(ColumnsSheet.SEEN_BY)
                        .ifPresent(cell -> faults.add(
                                cell.at(), Message.of("house.cannot-hide").with("column", column.name()))));
    }

    @Override
    public Position read(Tables position, Step next, Faults faults) {
        Position read = super.read(position, next, faults);
        return new HousePosition(this, read, builtIn.read(read.export(), position, next.turn(), faults));
    }

    @Override
    public List<OwnRule> ownRules() {
        return Stream.of(game.ownRules(), guards.ownRules(), book.ownRules())
                .flatMap(List::stream)
                .toList();
    }

    /**
     * Returns the game's position with a run's changes applied. The game checks them as it checks a ruling.
     *
     * @param before the state that the position represents
     * @param next the step that will be played from the result
     */
    Position edit(Position position, GameState before, StepRun run, Step next, Faults faults) {
        if (run.sources().changedRows().isEmpty()) {
            return position;
        }
        Tables exported = position.export();
        Faults found = new Faults();
        Optional<Position> edited = new BuiltInEdits(builtIn, before, run, found)
                .apply(exported)
                .map(tables -> game.read(tables, next, found));
        if (!found.warnings().isEmpty()) {
            Faults earlier = new Faults();
            game.read(exported, next, earlier);
            found.stopOnDoubtsBeyond(earlier);
        }
        List<Location> lines =
                run.sources().changedRows().stream().map(run.sources()::of).toList();
        for (Fault fault : found.all()) {
            // A location in an export (no sheet, no folder) means nothing to the moderator, so a rule's line is cited.
            boolean inExport =
                    fault.at().sheet().isEmpty() && !fault.at().file().contains("/") && !lines.contains(fault.at());
            faults.add(
                    inExport ? lines.get(lines.size() - 1) : fault.at(),
                    Message.of("house.refused").with("cause", fault.cause()));
        }
        Position after = edited.filter(any -> !found.any()).orElse(position);
        builtIn.update(run.state(), after.export(), List.of());
        return after;
    }

    Step following(Step step) {
        int next = steps.indexOf(spec(step)) + 1;
        return new Step(
                step.turn() + next / steps.size(),
                steps.get(next % steps.size()).name());
    }

    StepSpec spec(Step step) {
        return steps.stream()
                .filter(spec -> spec.name().equals(step.name()))
                .findFirst()
                .orElseThrow();
    }

    Rulebook book() {
        return book;
    }

    OrderGuards guards() {
        return guards;
    }

    DeclaredBattles declared() {
        return declared;
    }

    BuiltInTables builtIn() {
        return builtIn;
    }

    /** The location for faults that do not arise in any formula. */
    Location location() {
        return book.model().setup().tables().get(RuleSheets.RULES).at();
    }
}
