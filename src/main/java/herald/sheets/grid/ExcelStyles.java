package herald.sheets.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DateUtil;

/**
 * The styles of an Excel workbook, reduced to what bears on a cell's meaning: its number format, which alone tells a date
 * from a number, and whether its font is struck through.
 */
final class ExcelStyles {

    private static final int MOST_STYLES = 1 << 20;
    private static final int LAST_DAY = 2_958_465;
    private static final Pattern BLANK_SECTION = Pattern.compile("(\\[[^]]*+]|[\"\\\\ ])*+");
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*+\"|\\\\.|\\[[^]]*+]");

    private final Map<Integer, Shows> formats = new HashMap<>();
    private final Map<Integer, String> codes = new HashMap<>();
    private final List<Style> styles = new ArrayList<>();
    private final BitSet struckFonts = new BitSet();
    private boolean from1904;

    private record Style(int format, int font) {}

    private enum Shows {
        NUMBER,
        PERCENTAGE,
        YES_NO,
        DATE
    }

    void countFrom1904(boolean yes) {
        from1904 = yes;
    }

    void format(int id, String code) {
        if (codes.size() < MOST_STYLES) {
            codes.put(id, code.substring(0, Math.min(code.length(), 255)));
        }
    }

    void style(int format, int font) {
        if (styles.size() < MOST_STYLES) {
            styles.add(new Style(format, font));
        }
    }

    void font(int index, boolean struck) {
        struckFonts.set(index, struck);
    }

    boolean isStruck(int font) {
        return struckFonts.get(font);
    }

    /** Marks the value as concealed if the style strikes it through or shows nothing of it. */
    CellText conceal(CellText value, int styleIndex) {
        Style style = style(styleIndex);
        return value.concealedIf(showsNothing(codes.getOrDefault(style.format(), ""), value), Concealment.BLANK_FORMAT)
                .concealedIf(isStruck(style.font()), Concealment.STRUCK);
    }

    CellText read(double number, int styleIndex) {
        int format = style(styleIndex).format();
        return switch (format == 0 ? Shows.NUMBER : formats.computeIfAbsent(format, this::shows)) {
            case NUMBER -> CellText.number(number);
            case PERCENTAGE -> CellText.percentage(number);
            case YES_NO -> CellText.yesNo(number != 0);
            case DATE -> date(number);
        };
    }

    private Style style(int index) {
        return index >= 0 && index < styles.size() ? styles.get(index) : new Style(0, 0);
    }

    /**
     * Whether the number format displays the value as blank. A format has sections for positive numbers, negative numbers, zero and text. A
     * hidden zero does not count, because zeros are hidden only for tidiness.
     */
    private static boolean showsNothing(String code, CellText value) {
        if (code.isEmpty() || value.text().equals("0")) {
            return false;
        }
        String[] sections = code.split(";", -1);
        int section = value.kind() == CellText.Kind.TEXT ? 3 : value.text().startsWith("-") ? 1 : 0;
        return section < sections.length
                && BLANK_SECTION.matcher(sections[section]).matches();
    }

    private CellText date(double serial) {
        if (serial < 0 || serial > LAST_DAY) {
            return CellText.number(serial);
        }
        return serial < 1
                ? CellText.timeOfDay(Math.round(serial * DateUtil.SECONDS_PER_DAY))
                : CellText.date(DateUtil.getLocalDateTime(serial, from1904, true));
    }

    private Shows shows(int id) {
        boolean eastAsianDate = !codes.containsKey(id) && ((id >= 27 && id <= 36) || (id >= 50 && id <= 58));
        String code = codes.getOrDefault(id, Objects.requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), ""));
        String symbols = LITERALS.matcher(code).replaceAll("").toLowerCase(Locale.ROOT);
        if (symbols.equals("general") || symbols.equals("@")) {
            return Shows.NUMBER;
        }
        if (symbols.equals("boolean") || code.equals("\"TRUE\";\"TRUE\";\"FALSE\"")) {
            return Shows.YES_NO;
        }
        if (eastAsianDate || DateUtil.isADateFormat(id, code) || symbols.contains("yy")) {
            return Shows.DATE;
        }
        return symbols.contains("%") ? Shows.PERCENTAGE : Shows.NUMBER;
    }
}
