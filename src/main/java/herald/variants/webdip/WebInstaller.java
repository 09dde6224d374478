package herald.variants.webdip;

import herald.game.board.Point;
import herald.variants.php.PhpCode;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the two tables of {@code install.php}. Any other statement that could change the board is a rule that Herald lacks. */
final class WebInstaller {
    /**
     * A row of the table of territories.
     *
     * @param country a power's name, or its number, which is 0 for none
     */
    record Territory(String name, String type, boolean centre, String country, Point at, Point small) {}

    record Border(String from, String to, boolean fleets, boolean armies) {}

    private static final String FILE = "install.php";
    private static final int MOST_INCLUDES = 10;
    private static final int LONGEST_CELL = 200;
    private static final List<String> USUAL_COLUMNS =
            List.of("$name", "$type", "$supply", "$countryID", "$x", "$y", "$sx", "$sy");
    private static final Pattern INCLUDE =
            Pattern.compile("(?:require|include)(?:_once)?\\(?(?:l_r\\()?'variants/(\\w+)/install\\.php'\\)*");
    /** Matches a statement that adds one border. One variant has such a statement for each border and territory instead of tables. */
    private static final Pattern ONE_BORDER = Pattern.compile(
            "InstallTerritory::\\$Territories\\['[^\\]]*']->addBorder\\(InstallTerritory::\\$Territories\\['[^\\]]*'],'\\w+','\\w+'\\)");

    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "defined\\('IN_CODE'\\)ordie.*",
            "(require|include)(_once)?\\(?(l_r\\()?'variants/install\\.php'\\)*",
            "InstallTerritory::\\$Territories=(array\\(\\)|\\[])",
            "\\$countries=\\$this->countries",
            "unset\\(\\$\\w+\\)",
            "global\\$\\w+",
            "\\$\\w+=[\\d<]+",
            "InstallTerritory::runSQL\\([^()]*\\)",
            "InstallCache::terrJSON\\(.*",
            "(if\\(!file_exists\\([^()]*\\)\\))?copy\\([^()]*\\)"));

    /** Matches the standard statements in the loops that pass the tables' rows to the site. */
    private static final Pattern IN_LOOP = Pattern.compile(
            String.join(
                    "|",
                    "list\\([$\\w,]*\\)=\\$\\w+",
                    "if\\(\\$country=='Neutral'\\)\\{?\\$countryID=0(;})?",
                    "else\\{?\\$countryID=\\$this->countryID\\(\\$country\\)(;})?",
                    "newInstallTerritory\\([$\\w,]*\\)",
                    "InstallTerritory::\\$Territories\\[\\$\\w+]->addBorder\\(InstallTerritory::\\$Territories\\[\\$\\w+],\\$fleets,\\$armies\\)"));

    final List<Territory> territories = new ArrayList<>();
    final List<Border> borders = new ArrayList<>();
    private final WebSources sources;
    private final VariantDraft draft;
    private List<PhpCode> territoryRows = List.of();
    private List<PhpCode> borderRows = List.of();
    private String file = FILE;
    private int includes;

    WebInstaller(WebSources sources, VariantDraft draft) {
        this.sources = sources;
        this.draft = draft;
        read(sources.lineage().stream()
                .map(type -> WebSources.variantOf(type.name()))
                .filter(variant -> sources.bytes(variant, FILE).isPresent())
                .findFirst()
                .orElse(sources.name()));
        readTerritories(USUAL_COLUMNS);
        readBorders(List.of());
        if (territories.isEmpty() || borders.isEmpty()) {
            throw VariantException.in(
                    file, "no-table", territories.isEmpty() ? "$territoryRawData" : "$bordersRawData");
        }
    }

    String file() {
        return file;
    }

    private void read(String variant) {
        file = sources.file(variant, FILE);
        if (++includes > MOST_INCLUDES) {
            throw VariantException.in(file, "circular", variant);
        }
        for (PhpCode statement : sources.code(variant, FILE).statements()) {
            String code = statement.compact();
            Matcher include = INCLUDE.matcher(code);
            boolean array = statement.assignedValue().isArray();
            if (array && code.startsWith("$territoryRawData=")) {
                territoryRows = statement.assignedValue().values();
            } else if (array && code.startsWith("$bordersRawData=")) {
                borderRows = statement.assignedValue().values();
            } else if (code.startsWith("foreach($territoryRawData")) {
                readTerritories(columns(statement));
            } else if (code.startsWith("foreach($bordersRawData")) {
                readBorders(columns(statement));
            } else if (code.startsWith("newInstallTerritory('")) {
                territoryRows = List.of(statement);
                readTerritories(USUAL_COLUMNS);
            } else if (ONE_BORDER.matcher(code).matches()) {
                List<String> cells = statement.strings();
                borders.add(new Border(
                        cells.get(0), cells.get(1), yes(cells.get(2), statement), yes(cells.get(3), statement)));
            } else if (include.matches()) {
                read(include.group(1));
            } else if (!HARMLESS.matcher(code).matches()) {
                unknown(code);
            }
        }
    }

    /** Returns the variables into which a loop unpacks each row. */
    private List<String> columns(PhpCode loop) {
        List<PhpCode> body = loop.within("{").statements();
        body.stream()
                .map(PhpCode::compact)
                .filter(code -> !IN_LOOP.matcher(code).matches())
                .forEach(this::unknown);
        return body.stream()
                .filter(statement -> statement.compact().startsWith("list("))
                .findFirst()
                .map(list -> List.of(list.within("(").compact().split(",")))
                .orElse(List.of());
    }

    private void readTerritories(List<String> columns) {
        int country = columns.contains("$country") ? columns.indexOf("$country") : column(columns, "$countryID", 3);
        int x = column(columns, "$x", 4);
        int smallX = column(columns, "$sx", x);
        int name = column(columns, "$name", 0);
        int type = column(columns, "$type", 1);
        int supply = column(columns, "$supply", 2);
        for (PhpCode row : territoryRows) {
            List<String> cells = cells(row, Collections.max(List.of(name, type, supply, country, x + 1, smallX + 1)));
            territories.add(new Territory(
                    cells.get(name),
                    cells.get(type),
                    yes(cells.get(supply), row),
                    cells.get(country),
                    new Point(pixel(cells.get(x), row), pixel(cells.get(x + 1), row)),
                    new Point(pixel(cells.get(smallX), row), pixel(cells.get(smallX + 1), row))));
        }
        territoryRows = List.of();
    }

    private void readBorders(List<String> columns) {
        for (PhpCode row : borderRows) {
            List<String> cells = cells(row, Math.max(3, columns.size() - 1));
            borders.add(new Border(
                    cells.get(0),
                    cells.get(1),
                    yes(cells.get(column(columns, "$fleets", 2)), row),
                    yes(cells.get(column(columns, "$armies", 3)), row)));
        }
        borderRows = List.of();
    }

    private static int column(List<String> columns, String name, int usual) {
        return columns.contains(name) ? columns.indexOf(name) : usual;
    }

    /** Reads a row's cells. The site inserts them into SQL unchanged, so apostrophes have an extra escape, which is removed here. */
    private List<String> cells(PhpCode row, int last) {
        List<String> cells = (row.isArray() ? row.values() : row.arguments())
                .stream()
                        .map(PhpCode::literal)
                        .map(cell -> cell.replace("\\'", "'"))
                        .toList();
        if (cells.size() <= last || cells.stream().anyMatch(cell -> cell.length() > LONGEST_CELL)) {
            throw badRow(row);
        }
        return cells;
    }

    private boolean yes(String cell, PhpCode row) {
        if (!cell.strip().matches("(?i)yes|no")) {
            throw badRow(row);
        }
        return cell.strip().equalsIgnoreCase("yes");
    }

    private int pixel(String cell, PhpCode row) {
        if (!cell.strip().matches("-?\\d{1,6}")) {
            throw badRow(row);
        }
        return Integer.parseInt(cell.strip());
    }

    private VariantException badRow(PhpCode row) {
        return VariantException.in(file, "bad-row", row.compact().replaceFirst("(?s)(.{100}).+", "$1…"));
    }

    private void unknown(String code) {
        draft.lacks(code.contains("Borders") ? "code.borders" : "code.board", file);
    }
}
