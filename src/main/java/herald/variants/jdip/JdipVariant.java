package herald.variants.jdip;

import static herald.variants.jdip.JdipXml.all;
import static herald.variants.jdip.JdipXml.first;
import static herald.variants.jdip.JdipXml.text;
import static herald.variants.jdip.JdipXml.words;

import herald.variants.source.DraftProvince;
import herald.variants.source.DraftSite;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantEntry;
import herald.variants.source.VariantException;
import herald.variants.source.VariantFiles;
import herald.variants.source.VariantSetting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.w3c.dom.Element;

/** Reads one {@code VARIANT} of a {@code variants.xml}. */
public final class JdipVariant {
    private static final Pattern START =
            Pattern.compile("(?i)(spring|fall)[,\\s]+(-?\\d{1,6})\\s*(bc|ad)?[,\\s]+(movement|retreat|adjustment)s?");

    /** Matches capitalised names. No element gives the author, but a description usually has them after "Author:" or "designed by". */
    private static final String NAMES =
            "\\s*+(\\p{Lu}[\\p{L}.'-]*+(?:,?\\s++(?:(?:and|&|&amp;|de|van|von)\\s++)?\\p{Lu}[\\p{L}.'-]*+){0,12})";

    private static final List<Pattern> AUTHOR =
            List.of(Pattern.compile("Authors?:" + NAMES), Pattern.compile("(?i:designed|created|invented) by" + NAMES));

    private final VariantFiles files;
    private final String file;
    private final Element variant;
    private final VariantDraft draft = new VariantDraft();
    private final Map<String, String> powers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final JdipBoard board;

    private JdipVariant(VariantFiles files, String file, Element variant) {
        this.files = files;
        this.file = file;
        this.variant = variant;
        board = new JdipBoard(files, VariantFiles.beside(file, text(required("MAP"), "adjacencyURI")), draft);
    }

    public static List<VariantEntry> entries(VariantFiles files) {
        List<VariantEntry> entries = new ArrayList<>();
        for (String file : files.named("variants.xml")) {
            for (Element variant : all(JdipXml.read(files, file), "VARIANT")) {
                List<String> aliases = List.of(text(variant, "aliases").split("\\s*,\\s*"));
                entries.add(new VariantEntry(
                        text(variant, "name"), aliases, () -> new JdipVariant(files, file, variant).read()));
            }
        }
        return entries;
    }

    private VariantDraft read() {
        draft.title = text(variant, "name");
        draft.author = author(
                first(variant, "DESCRIPTION").map(Element::getTextContent).orElse(""));
        JdipMap map = new JdipMap(files, mapFile(), board, draft);
        draft.artwork = map::svg;
        all(variant, "POWER").forEach(power -> addPower(power, map));
        for (Element land : all(variant, "INFLUENCE")) {
            DraftProvince province = province(land);
            province.holder = province.kind == DraftProvince.Kind.SEA
                    ? null
                    : power(text(land, "power")).orElse(null);
        }
        all(variant, "SUPPLYCENTER").forEach(this::addCentre);
        all(variant, "INITIALSTATE").forEach(this::addUnit);
        all(variant, "RULEOPTION").forEach(option -> applyOption(text(option, "name"), text(option, "value")));
        readCalendar();
        number("WINNING_SUPPLY_CENTERS").ifPresent(centres -> draft.set(VariantSetting.CENTRES_TO_WIN, centres));
        number("YEARS_WITHOUT_SC_CAPTURE").ifPresent(years -> draft.set(VariantSetting.QUIET_YEARS_TO_DRAW, years));
        return draft;
    }

    private static String author(String description) {
        return AUTHOR.stream()
                .flatMap(pattern -> pattern.matcher(description).results())
                .findFirst()
                .map(found -> Jsoup.parse(found.group(1)).text().replaceFirst("(?<=\\p{L}{3})\\..*", ""))
                .orElse("");
    }

    private Optional<String> mapFile() {
        List<Element> graphics = all(variant, "MAP_GRAPHIC");
        Optional<String> id = graphics.stream()
                .filter(graphic -> Boolean.parseBoolean(text(graphic, "default")))
                .findFirst()
                .or(() -> graphics.stream().findFirst())
                .map(graphic -> text(graphic, "ref"));
        return all(variant.getOwnerDocument().getDocumentElement(), "MAP_DEFINITION").stream()
                .filter(definition -> id.map(text(definition, "id")::equals).orElse(true))
                .findFirst()
                .map(definition -> VariantFiles.beside(file, text(definition, "URI")));
    }

    private void addPower(Element power, JdipMap map) {
        String name = text(power, "name");
        List<String> names = Stream.concat(Stream.of(name), words(power, "altnames").stream())
                .toList();
        names.forEach(one -> powers.putIfAbsent(one, name));
        draft.powers.add(new VariantDraft.Power(
                name,
                map.colourOf(names).orElse(null),
                text(power, "adjective"),
                !text(power, "active").equalsIgnoreCase("false")));
    }

    private void addCentre(Element centre) {
        DraftProvince province = province(centre);
        province.centre = true;
        province.holder = power(text(centre, "owner")).orElse(null);
        if (text(centre, "homepower").equalsIgnoreCase("any")) {
            draft.powers.forEach(power -> province.homes.add(power.name()));
        } else {
            power(text(centre, "homepower")).ifPresent(province.homes::add);
        }
    }

    private void addUnit(Element unit) {
        String kind = text(unit, "unit").toLowerCase(Locale.ROOT);
        if (!kind.matches("a|army|f|fleet")) {
            draft.lacks("unit-kind", kind);
            return;
        }
        boolean fleet = kind.startsWith("f");
        DraftSite site = board.site(text(unit, "province"));
        String coast = site.coast().isEmpty() ? text(unit, "unitcoast").toLowerCase(Locale.ROOT) : site.coast();
        draft.units.add(new VariantDraft.StartingUnit(
                power(text(unit, "power")).orElse(VariantDraft.NEUTRAL),
                fleet,
                board.onCoast(site.province(), fleet ? coast : "")));
    }

    private void applyOption(String name, String value) {
        switch (value) {
            case "VALUE_BUILDS_ANY_OWNED" -> draft.set(VariantSetting.BUILDS, "any centre");
            case "VALUE_BUILDS_ANY_IF_HOME_OWNED" ->
                draft.set(VariantSetting.BUILDS, "any centre while a home is held");
            case "VALUE_WINGS_ENABLED" -> draft.lacks("unit-kind", "wing");
            case "VALUE_BUILDS_HOME_ONLY", "VALUE_WINGS_DISABLED" -> {}
            default -> {
                // jDip's other option only says how much of a convoy's path an order must spell out.
                if (!name.equals("OPTION_CONVOYED_MOVES")) {
                    draft.lacks("option", name + " = " + value);
                }
            }
        }
    }

    private void readCalendar() {
        String turn = text(required("STARTINGTIME"), "turn");
        Matcher start = START.matcher(turn);
        if (!start.matches()) {
            throw VariantException.in(file, "bad-start", turn);
        }
        int year = Integer.parseInt(start.group(2)) * ("bc".equalsIgnoreCase(start.group(3)) ? -1 : 1);
        String season = start.group(1).toLowerCase(Locale.ROOT);
        String step = switch (start.group(4).toLowerCase(Locale.ROOT)) {
            case "adjustment" -> "winter";
            case "retreat" -> season + "-retreats";
            default -> season;
        };
        draft.set(VariantSetting.FIRST_YEAR, year);
        if (!step.equals("spring")) {
            draft.set(VariantSetting.FIRST_STEP, step);
        }
        number("GAME_LENGTH").ifPresent(length -> {
            int last = year + length - 1;
            draft.set(VariantSetting.LAST_YEAR, year < 0 && last >= 0 ? last + 1 : last);
            draft.set(VariantSetting.AFTER_THE_LAST_YEAR, "draw");
        });
    }

    /** Reads a condition of victory, for which 0 means none. */
    private Optional<Integer> number(String tag) {
        Optional<String> value = first(variant, tag).map(element -> text(element, "value"));
        if (value.isPresent() && !value.get().matches("\\d{1,5}")) {
            throw VariantException.in(file, "bad-number", tag);
        }
        return value.map(Integer::valueOf).filter(number -> number > 0);
    }

    private DraftProvince province(Element element) {
        String name = text(element, "province");
        return board.find(name)
                .orElseThrow(() -> VariantException.in(file, "no-place", name))
                .province();
    }

    private Optional<String> power(String name) {
        if (!powers.containsKey(name) && !name.matches("(?i)|none")) {
            throw VariantException.in(file, "no-power", name);
        }
        return Optional.ofNullable(powers.get(name));
    }

    private Element required(String tag) {
        return first(variant, tag).orElseThrow(() -> VariantException.in(file, "no-table", tag));
    }
}
