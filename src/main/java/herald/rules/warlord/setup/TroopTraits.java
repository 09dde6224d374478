package herald.rules.warlord.setup;

import static java.util.Objects.requireNonNull;

import herald.game.Setup;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Faults;
import herald.game.table.Table;
import herald.game.table.TableSpec;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The troop types and their campaign values. A moderator's Troops table adds to the built-in types. */
public final class TroopTraits {
    private static final Column MOUNTED = Column.yesNo("Mounted");
    private static final Column SCOUTING = Column.number("Scouting");
    private static final Column POINTS = Column.number("Points", 4).house();
    private static final Column SPECIAL = Column.text("Special").orElse("no");
    private static final Column ENGINE = Column.yesNo("Engine");
    private static final Pattern BEFORE = Pattern.compile("(?i)before (\\d{1,4})");

    static final TableSpec TABLE = TroopCatalogue.TABLE.with(MOUNTED, SCOUTING, POINTS, SPECIAL, ENGINE);
    static final Table DEFAULTS = Table.of(TABLE, """
            El|Elephants|yes|0|16|yes|no
            Kn|Knights|yes|1|10|no|no
            HCh|Heavy chariots|yes|1|10|no|no
            Cv|Cavalry|yes|1|7|no|no
            LCh|Light chariots|yes|1|7|no|no
            SCh|Scythed chariots|yes|1|7|no|no
            Cm|Camels|yes|0|6|yes|no
            LH|Light horse|yes|2|5|no|no
            LCm|Light camels|yes|0|5|yes|no
            Sp|Spears|no|0|4|no|no
            Pk|Pikes|no|0|4|no|no
            Bd|Blades|no|0|5|no|no
            Ax|Auxilia|no|0|3|no|no
            Bw|Bows|no|0|4|no|no
            Lb|Longbows|no|0|5|no|no
            Cb|Crossbows|no|0|4|before 1200|no
            Ps|Psiloi|no|1|2|no|no
            Wb|Warband|no|0|3|no|no
            Hd|Hordes|no|0|1|no|no
            Art|Artillery|no|0|8|no|yes
            Gun|Gunpowder artillery|no|0|12|yes|yes
            Flm|Flame-guns|no|0|8|yes|no
            WWg|War wagons|no|0|10|no|no""");

    private record Traits(boolean mounted, int scouting, int points, int specialBefore, boolean engine) {}

    private final Map<TroopType, Traits> traits = new HashMap<>();
    private final TroopCatalogue catalogue;

    TroopTraits(Setup setup, Faults faults) {
        catalogue = TroopCatalogue.read(
                RuleRows.over(DEFAULTS, TABLE, setup),
                (row, type) -> traits.put(
                        type,
                        new Traits(
                                row.cell(MOUNTED).yes(faults),
                                row.cell(SCOUTING).whole(0, 100, faults),
                                row.cell(POINTS).whole(0, 1000, faults),
                                specialBefore(row.cell(SPECIAL), faults),
                                row.cell(ENGINE).yes(faults))));
    }

    private static int specialBefore(Cell cell, Faults faults) {
        Matcher before = BEFORE.matcher(cell.text());
        if (before.matches()) {
            return Integer.parseInt(before.group(1));
        }
        return cell.yes(faults) ? Integer.MAX_VALUE : Integer.MIN_VALUE;
    }

    private Traits of(TroopType type) {
        return requireNonNull(traits.get(type));
    }

    public TroopCatalogue catalogue() {
        return catalogue;
    }

    /** The types in a cell such as {@code Sp, Cv}, in the order written. */
    public List<TroopType> types(Cell cell, Faults faults) {
        return cell.list().stream()
                .flatMap(item -> catalogue.read(item, faults).types().stream())
                .distinct()
                .toList();
    }

    public int points(TroopType type) {
        return of(type).points();
    }

    public int points(Troops troops) {
        return troops.total(this::points);
    }

    public int scouting(Troops troops) {
        return troops.total(type -> of(type).scouting());
    }

    public int mounted(Troops troops) {
        return troops.only(type -> of(type).mounted()).size();
    }

    public boolean hasEngines(Troops troops) {
        return troops.types().stream().anyMatch(type -> of(type).engine());
    }

    boolean isSpecial(TroopType type, int year) {
        return year < of(type).specialBefore();
    }
}
