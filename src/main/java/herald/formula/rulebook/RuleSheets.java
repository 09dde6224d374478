package herald.formula.rulebook;

import herald.formula.state.ColumnsSheet;
import herald.formula.syntax.FormulaLimit;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set-up's rule sheets with all their rows, whatever turn they apply from. They determine which other sheets are part of the game. */
public final class RuleSheets {
    public static final Column ORDER = Column.text("Order").required();
    public static final Column STEP = Column.text("Step");
    public static final Column PHRASE = Column.text("Phrase");
    public static final Column ONLY_IF = Column.formula("Only if");
    public static final Column EFFECT = Column.formula("Effect");
    public static final Column ONCE_PER = Column.text("Once per");
    public static final Column ORDER_BY = Column.formula("Order by");
    public static final Column TEXT = Column.text("Text").cosmetic();
    public static final Column SEEN_BY = Column.choice("Seen by", "all", "owner");
    public static final TableSpec ORDERS = TableSpec.of(
            "Orders", TableSpec.Role.RULES, ORDER, STEP, PHRASE, ONLY_IF, EFFECT, ONCE_PER, ORDER_BY, SEEN_BY, TEXT);

    public static final Column RULE = Column.text("Rule").required();
    public static final Column WHEN = Column.text("When");
    public static final Column FOR_EACH = Column.text("For each");
    public static final Column IF = Column.formula("If");
    public static final TableSpec RULES =
            TableSpec.of("Rules", TableSpec.Role.RULES, RULE, WHEN, FOR_EACH, IF, ORDER_BY, EFFECT, TEXT);

    /** No new table or look-up table may have one of these names, which belong to Herald's own sheets and exports. */
    static final Set<String> RESERVED =
            Set.of("settings", "deadlines", "steps", "columns", "orders", "rules", "grid", "outcome", "help");

    private static final Pattern NOTE = Pattern.compile("(?i)_.*|(?:my |gm )?(?:notes?|comments?|remarks?)|from turn");

    private final Tables sheets;
    private final TableMentions mentions;

    /** Reads the rule sheets. {@code moreFormulas} are the game's other formulas, such as those of its steps, which may name tables too. */
    public RuleSheets(Tables sheets, List<String> moreFormulas) {
        this.sheets = sheets;
        List<String> formulas = new ArrayList<>(moreFormulas);
        List<String> kinds = new ArrayList<>();
        for (TableSpec spec : List.of(ColumnsSheet.SPEC, ORDERS, RULES)) {
            for (Row row : rows(spec)) {
                spec.columns().stream()
                        .filter(column -> column.is(Column.Trait.FORMULA))
                        .map(row::text)
                        .forEach(formulas::add);
                kinds.add(row.text(spec.equals(ColumnsSheet.SPEC) ? ColumnsSheet.KIND : FOR_EACH));
            }
        }
        this.mentions = new TableMentions(
                formulas, rows(ORDERS).stream().map(row -> row.text(PHRASE)).toList(), kinds);
    }

    /** Whether a sheet has the table's name but none of its headings, and so is an unrelated sheet of the moderator's. */
    public static boolean isForeign(Tables sheets, TableSpec spec) {
        return sheets.find(spec.name())
                .filter(sheet -> sheet.header().names().stream()
                        .allMatch(heading -> spec.column(heading).isEmpty()))
                .isPresent();
    }

    public List<Row> rows(TableSpec spec) {
        return isForeign(sheets, spec) ? List.of() : sheets.rows(spec);
    }

    /** Reports a sheet Game that lists its values downwards, as Settings does, since they would not be read. */
    public void checkGameSheet(Faults faults) {
        Table sheet = sheets.get(ColumnsSheet.GAME);
        Set<String> listed = rows(ColumnsSheet.SPEC).stream()
                .filter(row -> Spelling.same(row.text(ColumnsSheet.TABLE), sheet.name()))
                .map(row -> Spelling.key(row.text(ColumnsSheet.COLUMN)))
                .collect(Collectors.toSet());
        List<String> headings = sheet.header().names();
        boolean down = sheet.lines().stream().anyMatch(line -> listed.contains(Spelling.key(line.get(0))));
        boolean beside = sheet.rows().isEmpty()
                && headings.size() == 2
                && listed.contains(Spelling.key(headings.get(0)))
                && !listed.contains(Spelling.key(headings.get(1)));
        if (beside || (down && headings.size() > 1 && !listed.contains(Spelling.key(headings.get(1))))) {
            faults.add(sheet.at(), Message.of("formula.game.upright"));
        }
    }

    /** Whether any formula contains a match for the regular expression, ignoring case. */
    public boolean uses(String regex) {
        return mentions.anyFormulaHas(Pattern.compile(regex, Pattern.CASE_INSENSITIVE));
    }

    public boolean rollsDice() {
        return uses("\\b(?:roll|pick)\\s*\\(");
    }

    /** The built-in tables with their listed columns, and then the new tables, the sheets of rules and the look-up tables. */
    public List<TableSpec> tables(List<TableSpec> builtIn) {
        Map<String, TableSpec> tables = new LinkedHashMap<>();
        builtIn.forEach(spec -> tables.put(Spelling.key(spec.name()), spec));
        tables.computeIfPresent(Spelling.key(Common.PLACES.name()), (key, places) -> withUsedColumns(places));
        rows(ColumnsSheet.SPEC).stream()
                .filter(row -> row.has(ColumnsSheet.COLUMN) && isUsableName(row.text(ColumnsSheet.TABLE)))
                .limit(10L * FormulaLimit.COLUMNS.most())
                .forEach(row -> tables.compute(
                        Spelling.key(row.text(ColumnsSheet.TABLE)), (key, spec) -> withListed(spec, row)));
        return Stream.of(tables.values(), List.of(ColumnsSheet.SPEC, ORDERS, RULES), lookUps(builtIn))
                .flatMap(Collection::stream)
                .toList();
    }

    /** Makes a place's name and coordinates non-cosmetic if a formula reads them. */
    private TableSpec withUsedColumns(TableSpec places) {
        return places.with(Stream.of(Common.NAME, Common.X, Common.Y)
                .filter(column -> places.columns().contains(column) && uses("[.\"]\\s*" + column.name() + "\\b"))
                .map(column -> column.equals(Common.NAME) ? Column.text(column.name()) : Column.number(column.name()))
                .toArray(Column[]::new));
    }

    /** Whether the name is valid for a table. It must also work as the name of a sheet and of a file. */
    static boolean isUsableName(String name) {
        return name.length() <= 31 && !Spelling.slug(name).isEmpty() && !RESERVED.contains(Spelling.key(name));
    }

    private static TableSpec withListed(@Nullable TableSpec known, Row listing) {
        Column column = ColumnsSheet.declared(listing);
        if (known == null) {
            Column key = listing.has(ColumnsSheet.KIND) ? column : Column.text(column.name());
            return TableSpec.of(listing.text(ColumnsSheet.TABLE), TableSpec.Role.POSITION, key.required());
        }
        boolean owner = known.name().equals(Common.HOLDINGS.name()) && Spelling.same(column.name(), ColumnsSheet.OWNER);
        TableSpec spec = owner || known.column(column.name()).isPresent() ? known : known.with(column);
        return ColumnsSheet.mayBeLeftBlank(listing) ? spec.with(ColumnsSheet.LEFT_BLANK) : spec;
    }

    /** The other sheets that a formula or a phrase names, with all their columns but the moderator's notes. */
    public List<TableSpec> lookUps(List<TableSpec> builtIn) {

        return otherSheets(builtIn)
                .filter(sheet -> mentions.names(sheet.name()))
                .filter(sheet -> sheet.present() && isUsableName(sheet.name()))
                .map(RuleSheets::lookUp)
                .toList();
    }

    private static TableSpec lookUp(Table sheet) {
        List<String> headings = sheet.header().names();
        String name = sheet.name().substring(0, 1).toUpperCase(Locale.ROOT)
                + sheet.name().substring(1);
        return TableSpec.of(
                        name, TableSpec.Role.RULES, Column.text(headings.get(0)).required())
                .with(headings.stream()
                        .skip(1)
                        .filter(heading -> !NOTE.matcher(heading).matches() && !heading.equals(headings.get(0)))
                        .limit(FormulaLimit.COLUMNS.most())
                        .map(Column::text)
                        .toArray(Column[]::new));
    }

    /** The names of the remaining sheets, which become tables of the game only if a formula or phrase names them. */
    public List<String> otherNames(List<TableSpec> builtIn) {
        return otherSheets(builtIn).map(Table::name).toList();
    }

    private Stream<Table> otherSheets(List<TableSpec> builtIn) {
        Set<String> taken = Stream.concat(
                        builtIn.stream().map(TableSpec::name),
                        rows(ColumnsSheet.SPEC).stream().map(row -> row.text(ColumnsSheet.TABLE)))
                .map(Spelling::key)
                .collect(Collectors.toSet());
        return sheets.all().stream()
                .filter(sheet ->
                        !taken.contains(Spelling.key(sheet.name())) && !RESERVED.contains(Spelling.key(sheet.name())));
    }
}
