package herald.game.troops;

import herald.game.order.Slot;
import herald.game.prose.NumberWords;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.table.Common;
import herald.game.table.Faults;
import herald.game.table.Row;
import herald.game.table.TableSpec;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The troop types of a campaign, and the reader of {@code 3 Kn, 4 Sp}. */
public final class TroopCatalogue {
    public static final Column TROOP = Column.text("Troop").required();
    /** The columns that every Troops table has. A rule set adds its own. */
    public static final TableSpec TABLE = TableSpec.of("Troops", TableSpec.Role.RULES, TROOP, Common.NAME);

    private static final int MOST_OF_A_TYPE = 9999;
    private static final Set<String> NOTHING = Set.of("", "0", "-", "–", "—", "none", "nothing", "nil");
    private static final Pattern ONE = Pattern.compile("(?i)^(?:an?|another) (?!\\d)");
    private static final Pattern PADDING = Pattern.compile(
            "(?i)^(?:another|an? (?:further|extra)) (?=\\d)|(?<=\\d )(?:(?:more|new|extra|fresh|additional|native|newly raised|x|of(?: (?:his|her|my|the|its|their))?|(?:units?|elements?|stands?|bases?|company|companies)(?: of)?) )+| (?:unit|element|stand|base)s?$");

    /** Players' other names for the DBA troop types, keyed by the types' usual codes. */
    private static final Map<String, Pattern> OTHER_NAMES = Stream.of(
                    "sp spearm[ae]n|hoplites?",
                    "bw archers?|bowm[ae]n",
                    "cb crossbowm[ae]n|xbows?",
                    "pk pikem[ae]n",
                    "ps skirmishers?",
                    "ax auxiliar(?:y|ies)",
                    "bd swordsm[ae]n|legionar(?:y|ies)",
                    "lh lightcav(?:alry)?|horsearchers?|lighthorsem[ae]n")
            .collect(Collectors.toMap(entry -> entry.substring(0, 2), entry -> Pattern.compile(entry.substring(3))));
    /** Items are separated by punctuation, by "and", or by the middle space in {@code 3 Kn 4 Sp}. */
    private static final Pattern BETWEEN_ITEMS =
            Pattern.compile("(?i)[,;+&\\n]|\\sand\\s|(?<=\\p{L}{2})\\s(?=\\d+\\s*\\p{L})");

    private static final Pattern COUNT_FIRST =
            Pattern.compile("(?i)(\\d{1,9})(?:\\s*[x×*]\\s*|\\s+)(?:elements? of )?(\\S.*)");
    private static final Pattern COUNT_LAST = Pattern.compile("(?i)(.*\\S)\\s*[x×*]\\s*(\\d{1,9})");
    private static final Pattern WITH_FIGURES = Pattern.compile("(\\d{1,9})(\\p{L}.*)");

    private final List<TroopType> types;
    private final Names<TroopType> names;

    public TroopCatalogue(List<TroopType> types) {
        this.types = List.copyOf(types);
        this.names = new Names<>(Message.of("troops.kind"), types, TroopCatalogue::namesOf);
    }

    /** Reads a Troops table. Each row is passed to {@code eachType} with its type, so that the rule set can read its own columns. */
    public static TroopCatalogue read(List<Row> rows, BiConsumer<Row, TroopType> eachType) {
        List<TroopType> types = new ArrayList<>();
        for (Row row : rows) {
            String code = row.text(TROOP);
            TroopType type = new TroopType(code, row.has(Common.NAME) ? row.text(Common.NAME) : code, types.size());
            types.add(type);
            eachType.accept(row, type);
        }
        return new TroopCatalogue(types);
    }

    /** The slot for troops in an order phrase. */
    public static <C> Slot<C, Troops> slot(String name, Function<C, TroopCatalogue> catalogue) {
        return Slot.of(
                name,
                (context, text) -> catalogue
                        .apply(context)
                        .readCounted(text)
                        .then(troops -> troops.isEmpty()
                                ? Reading.refused(Message.of("troops.none").with("text", text))
                                : Reading.of(troops)));
    }

    public List<TroopType> types() {
        return types;
    }

    public Names<TroopType> names() {
        return names;
    }

    /** Reads a cell of troops. A blank gives no troops, and so does a cell with a fault. */
    public Troops read(Cell cell, Faults faults) {
        return faults.take(cell.at(), read(cell.text())).orElse(Troops.NONE);
    }

    /** Reads text such as {@code 3 Kn, 4 Sp}, {@code 2 knights and a spear}, {@code 2x3Kn} or {@code none}. */
    public Reading<Troops> read(String text) {
        return read(text, true);
    }

    /** Reads the troops of an order, in which a plural with no number, as in "hire spearmen", does not mean one element. */
    public Reading<Troops> readCounted(String text) {
        return read(text, false);
    }

    private Reading<Troops> read(String text, boolean pluralIsOne) {
        Reading<Troops> all = Reading.of(Troops.NONE);
        for (String item : BETWEEN_ITEMS.splitAsStream(text).map(String::strip).toList()) {
            if (!NOTHING.contains(item.toLowerCase(Locale.ROOT))) {
                all = all.then(before -> item(inDigits(item), pluralIsOne).map(before::plus));
            }
        }
        return all.then(troops -> troops.counts().values().stream().anyMatch(count -> count > MOST_OF_A_TYPE)
                ? tooMany(text)
                : Reading.of(troops));
    }

    private Reading<Troops> item(String item, boolean pluralIsOne) {
        Matcher first = COUNT_FIRST.matcher(item);
        if (first.matches()) {
            return counted(first.group(1), first.group(2));
        }
        Matcher last = COUNT_LAST.matcher(item);
        if (last.matches()) {
            return counted(last.group(2), last.group(1));
        }
        if (!Character.isLetterOrDigit(item.codePointAt(0))
                || Cell.number(item).found().isPresent()) {
            return Reading.refused(Message.of("troops.unreadable").with("text", item));
        }
        Matcher figures = WITH_FIGURES.matcher(item);
        // "3Kn" may mean three elements, or one element of three figures. "1Kn" is one element either way.
        if (figures.matches() && !isListed(item) && !figures.group(1).equals("1")) {
            return type(figures.group(2))
                    .then(type -> Reading.refused(Message.of("troops.ambiguous")
                            .with("text", item)
                            .with("count", figures.group(1))
                            .with("type", type.code())));
        }
        return counted("1", item)
                .then(troops -> pluralIsOne || isSingular(item, troops.types().get(0))
                        ? Reading.of(troops)
                        : Reading.refused(Message.of("troops.uncounted")
                                .with("text", item)
                                .with("type", troops.types().get(0).code())));
    }

    private static boolean isSingular(String item, TroopType type) {
        return Character.isDigit(item.charAt(0))
                || Spelling.same(item, type.code())
                || Spelling.same(item + "s", type.name());
    }

    private Reading<Troops> counted(String digits, String name) {
        int count = Integer.parseInt(digits);
        return count > MOST_OF_A_TYPE
                ? tooMany(digits + " " + name)
                : type(name).map(type -> Troops.of(count, type));
    }

    /**
     * Finds a type. The count of figures in DBA's {@code 3Kn} is ignored, unless the Troops table lists the type with
     * it.
     */
    private Reading<TroopType> type(String name) {
        Matcher figures = WITH_FIGURES.matcher(name);
        String bare = figures.matches() && !isListed(name) ? figures.group(2) : name;
        return types.stream()
                .filter(type -> Spelling.same(type.code(), bare))
                .findFirst()
                .map(Reading::of)
                .orElseGet(() -> byName(bare));
    }

    private Reading<TroopType> byName(String name) {
        Reading<TroopType> listed = names.find(name);
        String key = Spelling.key(name);
        return listed.found().isPresent()
                ? listed
                : OTHER_NAMES.entrySet().stream()
                        .filter(other -> other.getValue().matcher(key).matches())
                        .flatMap(other -> names.lookUp(other.getKey()).stream())
                        .findFirst()
                        .map(Reading::of)
                        .orElse(listed);
    }

    private boolean isListed(String name) {
        return names.lookUp(name).isPresent();
    }

    private static Reading<Troops> tooMany(String text) {
        return Reading.refused(Message.of("troops.too-many").with("text", text).with("most", MOST_OF_A_TYPE));
    }

    private static String inDigits(String item) {
        if (item.length() < 7 && Character.isDigit(item.charAt(0))) {
            return item;
        }
        return PADDING.matcher(ONE.matcher(NumberWords.inDigits(item)).replaceFirst("1 "))
                .replaceAll("");
    }

    private static List<String> namesOf(TroopType type) {
        String name = type.name();
        String otherNumber = name.endsWith("s") ? name.substring(0, name.length() - 1) : name + "s";
        Matcher figures = WITH_FIGURES.matcher(type.code());
        return List.of(type.code(), name, otherNumber, figures.matches() ? figures.group(2) : "");
    }
}
