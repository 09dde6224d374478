package herald.sheets;

import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Header;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Spelling;
import herald.sheets.grid.GridReader;
import herald.sheets.grid.SheetGrid;
import herald.sheets.grid.TextNormaliser;
import herald.sheets.grid.UnreadableException;
import herald.sheets.layout.XlsxWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads .xlsx, .xlsm, .xls, .ods and .csv files as tables, with the same result for each. It reports faults and never throws. */
public final class SheetReader {
    static final String HELP = "Help";
    /** The sheet on which an import lists the text that it did not treat as orders. */
    public static final String SKIPPED = "Skipped";

    private static final String CORNER = "Key";

    private final String baseName;
    private final String shownAs;
    private final List<TableSpec> wanted;
    private final Faults faults;
    private final List<UnreadText> unread = new ArrayList<>();

    SheetReader(String baseName, String shownAs, List<TableSpec> wanted, Faults faults) {
        this.baseName = baseName;
        this.shownAs = shownAs;
        this.wanted = wanted;
        this.faults = faults;
    }

    /**
     * Reads a file. If the only table wanted is a {@linkplain TableSpec.Role#STEP step's}, the book holds just that table, under the spec's
     * name, whatever its sheet is called. Otherwise the book holds a table for each non-empty sheet, known or not, under the name of the
     * sheet or the CSV file. An unreadable file gives an empty book.
     *
     * @param shownAs the file's name in faults
     */
    public static Book read(Path file, String shownAs, List<TableSpec> wanted, Faults faults) {
        SheetReader reader = new SheetReader(SheetFiles.baseName(file), shownAs, wanted, faults);
        return reader.book(() -> reader.grids(file));
    }

    List<SheetGrid> grids(Path file) {
        return GridReader.read(
                file, sheet -> !isOwn(sheet, XlsxWriter.LISTS) && !isOwn(sheet, SKIPPED), headingsOf(baseName)::count);
    }

    /** Reads CSV from memory, as {@link #read} would read a file with that base name. */
    public static Book csv(byte[] bytes, String name, String shownAs, List<TableSpec> wanted, Faults faults) {
        SheetReader reader = new SheetReader(name, shownAs, wanted, faults);
        return reader.book(() -> List.of(GridReader.csv(bytes, reader.headingsOf(name)::count)));
    }

    Book book(Supplier<List<SheetGrid>> source) {
        try {
            List<SheetGrid> all = source.get();
            List<SheetGrid> sheets = all.stream()
                    .filter(grid -> !grid.rows().isEmpty() && !isOwn(grid.name(), HELP))
                    .toList();
            boolean single = wanted.size() == 1 && wanted.get(0).role() == TableSpec.Role.STEP;
            Tables tables = single ? answers(sheets, wanted.get(0)) : tables(sheets);
            return new Book(tables, stamp(all).orElse(null), List.copyOf(unread));
        } catch (UnreadableException e) {
            e.report(shownAs, faults);
            return Book.EMPTY;
        }
    }

    /** Turns each sheet into an unchecked table. If a sheet has no known headings, its first plausible row is used as the headings. */
    Tables unchecked(List<SheetGrid> sheets) {
        return new Tables(sheets.stream()
                .filter(grid -> !grid.rows().isEmpty() && !isOwn(grid.name(), HELP))
                .map(grid -> {
                    String name = nameOf(grid);
                    int row = specOf(name)
                            .flatMap(spec -> headingsOf(name).rowIn(grid))
                            .orElseGet(() -> HeadingFinder.firstPlausibleRow(grid));
                    if (specOf(name).isEmpty()) {
                        grid.nameBlankCorner(row, CORNER);
                    }
                    return headed(grid, row).unchecked(name, specOf(name));
                })
                .toList());
    }

    private String nameOf(SheetGrid grid) {
        return grid.name().isEmpty() ? baseName : TextNormaliser.text(grid.name());
    }

    /** A row for each cell of a sheet that has no headings, with the cell's address and its text. */
    private Table cells(SheetGrid grid, TableSpec spec) {
        Header header = new Header(spec.headings());
        List<Row> rows = new ArrayList<>();
        grid.rows()
                .forEach((row, cells) -> cells.forEach((column, value) -> {
                    Location at = locate(grid).at(row, column);
                    rows.add(new Row(header, List.of(new Cell(at.cell(), at), new Cell(value.text(), at)), at));
                }));
        return new Table(spec.name(), header, rows, locate(grid));
    }

    private Tables tables(List<SheetGrid> sheets) {
        Map<String, Table> tables = new LinkedHashMap<>();
        for (SheetGrid grid : sheets) {
            String name = nameOf(grid);
            Optional<TableSpec> spec = specOf(name);
            Optional<Integer> headingRow = headingsOf(name).rowIn(grid);
            HeadedGrid headed = headed(grid, headingRow.orElse(grid.rows().firstKey()));
            if (spec.isEmpty()) {
                tables.putIfAbsent(Spelling.key(name), headed.unchecked(name, spec));
            } else if (spec.get().role() == TableSpec.Role.GRID) {
                tables.putIfAbsent(Spelling.key(name), cells(grid, spec.get()));
            } else if (headingRow.isEmpty()) {
                noHeadings(grid, spec.get());
            } else if (tables.putIfAbsent(Spelling.key(name), headed.table(name, spec.get(), faults)) != null) {
                Message twice = Message.of("sheets.sheet.twice");
                faults.add(locate(grid), twice.with("name", spec.get().name()));
            }
        }
        return new Tables(List.copyOf(tables.values()));
    }

    private Tables answers(List<SheetGrid> sheets, TableSpec spec) {
        HeadingFinder headings = new HeadingFinder(wanted);
        List<HeadedGrid> all = sheets.stream()
                .flatMap(grid -> headings.rowIn(grid).map(row -> headed(grid, row)).stream())
                .toList();
        // A sheet such as "_last turn" may hold old orders, so it is read only if no other sheet in the file has
        // headings.
        List<HeadedGrid> others = all.stream()
                .filter(sheet -> !UnreadTextCheck.isOwn(sheet.grid().name()))
                .toList();
        List<HeadedGrid> headed = others.isEmpty() ? all : others;
        if (sheets.isEmpty()) {
            return Tables.of(new Table(spec.name(), new Header(spec.headings()), List.of(), Location.ofFile(shownAs)));
        }
        if (headed.isEmpty()) {
            noHeadings(sheets.get(0), spec);
            return Tables.NONE;
        }
        List<HeadedGrid> answered = headed.size() == 1
                ? headed
                : headed.stream().filter(sheet -> sheet.isAnswered(spec)).toList();
        if (answered.size() > 1) {
            List<String> names =
                    answered.stream().map(sheet -> sheet.grid().name()).toList();
            Listing both = Listing.ofWords(Listing.Joint.AND, names);
            faults.add(
                    Location.ofFile(shownAs),
                    Message.of("sheets.sheet.two-answered").with("sheets", both));
        }
        HeadedGrid chosen = answered.isEmpty()
                ? Collections.max(
                        headed,
                        Comparator.comparing(
                                sheet -> headings.count(sheet.header().names())))
                : answered.get(0);
        Table table = chosen.table(spec.name(), spec, faults);
        requireAnswerColumn(table, spec);
        unread.addAll(new UnreadTextFinder(chosen, spec).find());
        if (answered.size() < 2) {
            sheets.stream()
                    .filter(grid -> !grid.equals(chosen.grid()) && !UnreadTextCheck.isOwn(grid.name()))
                    .forEach(this::addUnreadSheet);
        }
        return Tables.of(table);
    }

    private void addUnreadSheet(SheetGrid grid) {
        grid.rows()
                .forEach((row, cells) -> cells.forEach((column, value) -> {
                    Cell cell = new Cell(value.text(), locate(grid).at(row, column));
                    unread.add(new UnreadText(UnreadText.Kind.OTHER_SHEET, cell));
                }));
    }

    /** Requires the answer column, since a sheet with its orders under another heading would pass as unanswered. */
    private void requireAnswerColumn(Table table, TableSpec spec) {
        List<String> answers = spec.columns().stream()
                .filter(column -> column.is(Column.Trait.ANSWER))
                .map(Column::name)
                .toList();
        if (answers.size() == 1 && !table.rows().isEmpty() && table.header().indexOf(answers.get(0)) < 0) {
            faults.add(table.at(), Message.of("common.column.required").with("name", answers.get(0)));
        }
    }

    private void noHeadings(SheetGrid grid, TableSpec spec) {
        Listing some = Listing.ofWords(
                Listing.Joint.AND, spec.headings().stream().limit(4).toList());
        Location top = locate(grid).at(grid.rows().firstKey(), 0);
        faults.add(top, Message.of("sheets.sheet.no-headings").with("headings", some));
    }

    private Optional<FormStamp> stamp(List<SheetGrid> sheets) {
        return sheets.stream()
                .filter(grid -> isOwn(grid.name(), HELP))
                .flatMap(grid -> grid.rows().values().stream())
                .flatMap(row -> row.values().stream())
                .flatMap(cell -> FormStamp.read(cell.text()).stream())
                .findFirst();
    }

    private HeadingFinder headingsOf(String sheet) {
        return new HeadingFinder(specOf(sheet).map(List::of).orElse(wanted));
    }

    private boolean isOwn(String sheet, String name) {
        return Spelling.same(sheet, name) && specOf(sheet).isEmpty();
    }

    private Optional<TableSpec> specOf(String name) {
        return wanted.stream().filter(spec -> Spelling.same(spec.name(), name)).findFirst();
    }

    private HeadedGrid headed(SheetGrid grid, int row) {
        return new HeadedGrid(grid, locate(grid).at(row, 0));
    }

    private Location locate(SheetGrid grid) {
        return new Location(shownAs, grid.name(), 0, 0);
    }
}
