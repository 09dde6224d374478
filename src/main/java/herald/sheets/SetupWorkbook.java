package herald.sheets;

import herald.game.Help;
import herald.game.RuleSet;
import herald.game.Schema;
import herald.game.board.Colour;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Narrator;
import herald.game.text.Spelling;
import herald.sheets.layout.CellFormat;
import herald.sheets.layout.DropDownSource;
import herald.sheets.layout.OutputCell;
import herald.sheets.layout.OutputColumn;
import herald.sheets.layout.OutputSheet;
import herald.sheets.layout.XlsxWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.util.CellReference;

/** Writes a campaign's set-up as a workbook with built-in help. Reading the workbook back gives the same tables. */
public final class SetupWorkbook {
    private static final int NARROWEST = 14;
    private static final int WIDEST = 34;
    /** A column is made wide enough for its explanation to take about this many lines. */
    private static final int NOTE_LINES = 4;

    private final Schema schema;
    private final Tables given;
    private final Map<String, String> guidance;
    private final Help help;
    private final Narrator narrator;

    private SetupWorkbook(RuleSet rules, Tables given, Map<String, String> guidance, Narrator narrator) {
        this.guidance = guidance;
        this.schema = rules.schema();
        this.given = given;
        this.help = new Help(rules.name(), narrator);
        this.narrator = narrator;
    }

    /**
     * Writes a sheet for each of the rule set's tables. A table that a built-in world supplies gets no sheet unless it
     * is given, since even an empty sheet would replace the built-in table.
     *
     * @param guidance the text that opens a sheet, by the sheet's name
     */
    public static byte[] bytes(RuleSet rules, Tables tables, Map<String, String> guidance, Narrator narrator) {
        SetupWorkbook workbook = new SetupWorkbook(rules, tables, guidance, narrator);
        SettingsSheet settings = new SettingsSheet(rules, tables.get(Common.SETTINGS), workbook.help);
        return XlsxWriter.bytes(
                workbook.sheets(settings.sheet(workbook.purpose(Common.SETTINGS)), rules.world(settings.values())));
    }

    private List<OutputSheet> sheets(OutputSheet settings, Optional<String> world) {
        List<TableSpec> specs = schema.allTables().stream()
                .filter(spec -> !spec.equals(Common.SETTINGS))
                .filter(spec -> isGiven(spec)
                        || !spec.columns().stream()
                                .allMatch(column ->
                                        column.is(Column.Trait.REMEMBERED) || column.is(Column.Trait.EXPORT_ONLY)))
                .filter(spec -> isGiven(spec)
                        || (spec.role() != TableSpec.Role.REMEMBERED && spec.role() != TableSpec.Role.STEP))
                .toList();
        List<TableSpec> builtIn = specs.stream()
                .filter(spec -> !isGiven(spec) && world.isPresent() && supplies(world.get(), spec))
                .toList();
        List<TableSpec> shown =
                specs.stream().filter(spec -> !builtIn.contains(spec)).toList();
        ColumnLayout layout = new ColumnLayout(namesIn(Common.PLAYERS, shown), namesIn(Common.PLACES, shown));
        List<OutputSheet> sheets = new ArrayList<>(List.of(settings));
        shown.forEach(spec -> sheets.add(spec.role() == TableSpec.Role.GRID ? grid(spec) : sheet(spec, layout)));
        for (Table table : given.all()) {
            if (table.present() && schema.table(table.name()).isEmpty()) {
                Column first = Column.text(table.header().names().get(0));
                sheets.add(sheet(TableSpec.of(table.name(), TableSpec.Role.FIXED, first), layout));
            }
        }
        sheets.add(helpSheet(shown, builtIn));
        return sheets;
    }

    private boolean isGiven(TableSpec spec) {
        return given.get(spec).present();
    }

    private static boolean supplies(String world, TableSpec spec) {
        return SetupWorkbook.class.getResource("/herald/worlds/" + world + "/" + Spelling.slug(spec.name()) + ".csv")
                != null;
    }

    private static DropDownSource namesIn(TableSpec source, List<TableSpec> shown) {
        return shown.stream().anyMatch(spec -> spec.name().equals(source.name()))
                ? new DropDownSource.FirstColumnOf(source.name())
                : DropDownSource.NONE;
    }

    private OutputSheet sheet(TableSpec spec, ColumnLayout layout) {
        Table table = given.get(spec).orElse(schema.defaults().get(spec));
        List<Column> columns =
                guidance.containsKey(spec.name()) ? givenFirst(columns(spec, table), table) : columns(spec, table);
        List<OutputCell> notes = new ArrayList<>();
        List<OutputColumn> outputColumns = new ArrayList<>();
        for (Column column : columns) {
            String note = ColumnLayout.explain(spec, column, help);
            notes.add(CellFormat.NOTE.cell(safeFromAutoComplete(note)));
            outputColumns.add(layout.of(column, Math.max(NARROWEST, Math.min(WIDEST, note.length() / NOTE_LINES)), ""));
        }
        List<List<OutputCell>> rows = table.rows().stream()
                .map(row -> columns.stream().map(column -> cell(column, row)).toList())
                .toList();
        List<OutputCell> purpose = List.of(CellFormat.PROSE.cell(safeFromAutoComplete(purpose(spec))));
        return new OutputSheet(spec.name(), List.of(purpose, notes), outputColumns, rows, true);
    }

    /**
     * Prefixes a space so that auto-complete does not match the text. Excel and LibreOffice complete typing from the cells above, so
     * "Players" would otherwise become the whole note "Players, Places, Routes…". Nobody begins a value with a space.
     */
    private static String safeFromAutoComplete(String explanation) {
        return explanation.isEmpty() ? "" : " " + explanation;
    }

    /**
     * Builds a grid sheet from rows that each give a cell address and its text. A grid has no headings, so its top row is written as the
     * heading row.
     */
    private OutputSheet grid(TableSpec spec) {
        Map<String, String> texts = new HashMap<>();
        given.rows(spec)
                .forEach(row -> texts.put(
                        row.text(spec.columns().get(0)), row.text(spec.columns().get(1))));
        List<CellReference> filled =
                texts.keySet().stream().map(CellReference::new).toList();
        int width = filled.stream().mapToInt(cell -> cell.getCol() + 1).max().orElse(1);
        int height = filled.stream().mapToInt(cell -> cell.getRow() + 1).max().orElse(1);
        List<List<OutputCell>> rows = IntStream.range(0, height)
                .mapToObj(row -> IntStream.range(0, width)
                        .mapToObj(column -> CellFormat.ENTRY.cell(
                                texts.getOrDefault(new CellReference(row, column).formatAsString(), "")))
                        .toList())
                .toList();
        List<OutputColumn> top = rows.get(0).stream()
                .map(cell -> new OutputColumn(cell, NARROWEST, CellFormat.ENTRY, DropDownSource.NONE, purpose(spec)))
                .toList();
        return new OutputSheet(spec.name(), top, rows.subList(1, height));
    }

    private static List<Column> columns(TableSpec spec, Table table) {
        TableSpec whole = spec.asTyped();
        Stream<Column> known = whole.columns().stream()
                .filter(column -> table.header().indexOf(column.name()) >= 0
                        || !(column.is(Column.Trait.REMEMBERED) || column.is(Column.Trait.EXPORT_ONLY)));
        Stream<Column> own = table.header().names().stream()
                .filter(heading -> whole.column(heading).isEmpty())
                .map(Column::text);
        return Stream.concat(known, own).toList();
    }

    /** Puts the given table's columns first, in its author's order, so that the columns that the guidance mentions are on screen. */
    private static List<Column> givenFirst(List<Column> columns, Table table) {
        return columns.stream()
                .sorted(Comparator.comparingInt(column -> {
                    int index = table.header().indexOf(column.name());
                    return index < 0 ? Integer.MAX_VALUE : index;
                }))
                .toList();
    }

    private static OutputCell cell(Column column, Row row) {
        String text = row.typed(column.name()).text();
        CellFormat format = ColumnLayout.holding(CellFormat.ENTRY, column);
        Optional<Colour> colour =
                column.equals(Common.COLOUR) ? Colour.read(text).found() : Optional.empty();
        return colour.map(format::tinted).orElse(format).cell(text);
    }

    private String purpose(TableSpec spec) {
        return narrator.text(Message.of("sheets.setup.table")
                .with("meaning", guidance.getOrDefault(spec.name(), help.table(spec)))
                .with("house", spec.role() == TableSpec.Role.HOUSE_RULES ? 1 : 0));
    }

    private OutputSheet helpSheet(List<TableSpec> shown, List<TableSpec> builtIn) {
        HelpSheet sheet = new HelpSheet(narrator)
                .title(Message.of("sheets.setup.title").with("rules", Message.of(help.rules() + ".title")))
                .sentence(Message.of("sheets.setup.how"))
                .sentence(Message.of("sheets.setup.later"));
        sheet.term(Common.SETTINGS.name(), purpose(Common.SETTINGS));
        shown.forEach(spec -> sheet.term(spec.name(), purpose(spec)));
        for (TableSpec spec : builtIn) {
            List<String> headings =
                    columns(spec, given.get(spec)).stream().map(Column::name).toList();
            Message meaning = Message.of("sheets.setup.built-in").with("meaning", purpose(spec));
            Listing columns = Listing.ofWords(Listing.Joint.AND, headings);
            sheet.term(spec.name(), narrator.text(meaning.with("columns", columns)));
        }
        return sheet.sheet("sheets.help.sheet");
    }
}
