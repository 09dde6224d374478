package herald.sheets;

import herald.game.table.Faults;
import herald.game.table.TableSpec;
import herald.game.table.Tables;
import herald.sheets.grid.SheetGrid;
import herald.sheets.grid.UnreadableException;
import java.nio.file.Path;
import java.util.List;

/**
 * A set-up file, which is loaded once and read twice. The first reading finds the rule sheets, which define the game's tables, and the
 * second checks those tables.
 */
public final class SetupFile {
    private final Path file;
    private final String shownAs;
    private final List<SheetGrid> sheets;

    private SetupFile(Path file, String shownAs, List<SheetGrid> sheets) {
        this.file = file;
        this.shownAs = shownAs;
        this.sheets = sheets;
    }

    /** Loads the file. An unreadable file is reported as a fault and has no sheets. */
    public static SetupFile load(Path file, String shownAs, List<TableSpec> known, Faults faults) {
        try {
            return new SetupFile(
                    file, shownAs, new SheetReader(SheetFiles.baseName(file), shownAs, known, faults).grids(file));
        } catch (UnreadableException e) {
            e.report(shownAs, faults);
            return new SetupFile(file, shownAs, List.of());
        }
    }

    /** Every sheet as a table, with nothing checked. */
    public Tables unchecked(List<TableSpec> known) {
        return new SheetReader(SheetFiles.baseName(file), shownAs, known, new Faults()).unchecked(sheets);
    }

    /** Every sheet as a table, with the cells of the wanted ones checked. */
    public Tables tables(List<TableSpec> wanted, Faults faults) {
        return new SheetReader(SheetFiles.baseName(file), shownAs, wanted, faults)
                .book(() -> sheets)
                .tables();
    }
}
