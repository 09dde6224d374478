package herald.formula.state;

import herald.formula.syntax.FormulaLimit;
import herald.game.prose.CommonWords;
import herald.game.table.Cell;
import herald.game.table.Common;
import herald.game.table.Location;
import herald.game.table.Row;
import herald.game.table.Table;
import herald.game.text.Message;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import herald.game.troops.TroopCatalogue;
import herald.game.troops.TroopType;
import herald.game.troops.Troops;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads army lists. If there is a sheet Troops, only its types are allowed. Otherwise any type is accepted, and takes the spelling of its
 * first use in the set-up.
 */
public final class UnitReader {
    private static final Pattern BETWEEN =
            Pattern.compile("(?i)[,;+&\\n]|\\sand\\s|(?<=\\p{L}{2})\\s(?=\\d+\\s*\\p{L})");
    private static final Pattern ITEM = Pattern.compile(
            "(?i)(?:\\d+(?:\\s*[x×*]\\s*|\\s+))?\\d*(\\p{L}[\\p{L}\\d'’()-]*(?: [\\p{L}'’()-]+){0,3}?)(?:\\s*[x×*]\\s*\\d+)?");
    private static final int MOST_TYPES = 200;

    private final TroopCatalogue known;
    private final boolean closed;

    private UnitReader(List<TroopType> types, boolean closed) {
        this.known = new TroopCatalogue(types);
        this.closed = closed;
    }

    /**
     * Creates a reader for the game's troop types.
     *
     * @param armies the set-up's army lists, which supply the types if there is no sheet Troops
     */
    static UnitReader of(Optional<Table> sheet, Stream<String> armies) {
        List<TroopType> types = new ArrayList<>();
        if (sheet.isPresent() && !sheet.get().rows().isEmpty()) {
            for (Row row : sheet.get().rows()) {
                String code = row.typed(sheet.get().header().names().get(0)).text();
                types.add(new TroopType(code, row.has(Common.NAME) ? row.text(Common.NAME) : code, types.size()));
            }
            return new UnitReader(types, true);
        }
        Set<String> seen = new HashSet<>();
        armies.flatMap(BETWEEN::splitAsStream)
                .flatMap(item -> typeIn(item.strip()).stream())
                .filter(type -> seen.add(Spelling.key(type)))
                .limit(MOST_TYPES)
                .forEach(type -> types.add(new TroopType(type, type, types.size())));
        return new UnitReader(types, false);
    }

    public List<String> types() {
        return known.types().stream().map(TroopType::code).toList();
    }

    public Reading<UnitList> read(String text) {
        return read(text, false);
    }

    /** Reads the troops of an order. A type that is new to the game needs a number before it, or any word would be read as troops. */
    public Reading<UnitList> readOrdered(String text) {
        return read(text, true)
                .then(units -> units.isEmpty()
                        ? Reading.refused(Message.of("troops.none").with("text", text))
                        : Reading.of(units));
    }

    private Reading<UnitList> read(String text, boolean ordered) {
        if (text.length() > FormulaLimit.TEXT.most()) {
            return Reading.refused(FormulaLimit.TEXT.exceeded());
        }
        Reading<UnitList> all = Reading.of(UnitList.NONE);
        for (String item : BETWEEN.split(text, -1)) {
            all = all.then(before -> item(item.strip(), ordered).map(before::plus));
        }
        return all.then(units -> units.size() > FormulaLimit.UNITS.most()
                ? Reading.refused(FormulaLimit.UNITS.exceeded())
                : Reading.of(units));
    }

    private Reading<UnitList> item(String item, boolean ordered) {
        Reading<Troops> troops = ordered ? known.readCounted(item) : known.read(item);
        Optional<String> type = typeIn(item);
        boolean sure = troops instanceof Reading.Read<Troops> read && !read.loose();
        if (!closed && !sure && type.isPresent() && (!ordered || mayBeNew(item, type.get()))) {
            Reading<Troops> fresh = new TroopCatalogue(List.of(new TroopType(type.get(), type.get(), 0))).read(item);
            troops = ordered ? fresh.then(some -> new Reading.Read<>(some, true)) : fresh;
        }
        return troops.map(some -> new UnitList(some.types().stream()
                .map(one -> new UnitList.Group(one.code(), some.count(one)))
                .toList()));
    }

    /**
     * Whether the item may introduce a new type. Once a game has types, a new one must look like a code or a name, such as "Cv" or "Ogres".
     */
    private boolean mayBeNew(String item, String type) {
        boolean named = known.types().isEmpty() || type.length() <= 3 || Character.isUpperCase(type.charAt(0));
        return named
                && Character.isDigit(item.charAt(0))
                && Stream.of(type.split(" ")).noneMatch(CommonWords::areCommon);
    }

    private static Optional<String> typeIn(String item) {
        Matcher found = ITEM.matcher(item);
        return item.length() < 80 && found.matches() && !new Cell(item, Location.ofFile("")).saysNobody()
                ? Optional.of(found.group(1))
                : Optional.empty();
    }
}
