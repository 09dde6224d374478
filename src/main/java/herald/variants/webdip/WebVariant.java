package herald.variants.webdip;

import herald.game.board.Colour;
import herald.variants.php.PhpClass;
import herald.variants.php.PhpCode;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantEntry;
import herald.variants.source.VariantException;
import herald.variants.source.VariantFiles;
import herald.variants.source.VariantSetting;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Reads a variant's main class, which names its powers, its calendar and the classes that it replaces. */
public final class WebVariant {
    private static final Pattern OVERRIDE =
            Pattern.compile("\\$this->variantClasses\\['(\\w+)']=(?:'(\\w+)'|\\$this->name)");
    private static final Pattern FLAG = Pattern.compile("(?i)\\$this->rules\\[(\\w+)]=(true|false)");
    private static final Pattern TARGET = Pattern.compile("\\$this->supplyCenterTarget='?(\\d{1,5})'?");
    private static final Pattern PARENT_CALL = Pattern.compile("parent::\\w+\\(\\)");

    /** The methods that only supply names, and so change no rule. An owner that {@code countryID} adds to the powers is neutral. */
    private static final Set<String> NAMING = Set.of("turnAsDate", "turnAsDateJS", "countryID");

    private final WebSources sources;
    private final List<PhpClass> lineage;
    private final VariantDraft draft = new VariantDraft();
    private final WebRules rules;

    /** For each of the site's classes that is replaced, the variant that supplies the replacement. */
    private final Map<String, String> overrides = new LinkedHashMap<>();

    private WebVariant(WebSources sources) {
        this.sources = sources;
        lineage = sources.lineage();
        rules = new WebRules(sources, draft);
    }

    public static List<VariantEntry> entries(VariantFiles files) {
        return files.named("variant.php").stream()
                .flatMap(file -> WebSources.of(files, file).stream())
                .map(sources -> new VariantEntry(
                        sources.name(),
                        PhpClass.property(List.of(sources.main()), "fullName").map(PhpCode::literal).stream()
                                .toList(),
                        () -> new WebVariant(sources).read()))
                .toList();
    }

    private VariantDraft read() {
        draft.title = text("fullName").isEmpty() ? sources.name() : text("fullName");
        draft.author = text("author").equalsIgnoreCase("unknown") ? "" : text("author");
        draft.adapter = text("adapter");
        for (int i = lineage.size() - 1; i >= 0; i--) {
            readMethods(lineage.get(i));
        }
        overrides.forEach(rules::examine);
        List<String> countries = countries();
        WebBoard board = WebBoard.read(sources, countries, draft);
        Map<String, PhpCode> colours = PhpClass.property(replacement("drawMap"), "countryColors")
                .map(PhpCode::byKey)
                .orElse(Map.of());
        for (int id = 1; id <= countries.size(); id++) {
            draft.powers.add(
                    new VariantDraft.Power(countries.get(id - 1), colour(colours.get(String.valueOf(id))), "", true));
        }
        if (!rules.has(WebRule.NO_UNITS)) {
            PhpClass.property(replacement("adjudicatorPreGame"), "countryUnits").ifPresent(board::placeUnits);
        }
        new WebRuleEffects(lineage, board, draft).apply(rules.found());
        board.finish();
        WebCalendar.of(PhpClass.method(lineage, "turnAsDate")).setIn(draft, rules.has(WebRule.CUSTOM_START));
        draft.artwork = () -> WebMap.best(new WebPictures(sources, replacement("drawMap")).load(), board, draft)
                .map(WebMap::svg);
        return draft;
    }

    private void readMethods(PhpClass type) {
        type.methods().forEach((name, body) -> {
            if (name.equals("__construct") || name.equals("initialize")) {
                body.statements().forEach(statement -> readSetting(type, name, statement.compact()));
            } else if (!NAMING.contains(name)) {
                rules.examine("variant", type, name, body);
            }
        });
    }

    private void readSetting(PhpClass type, String method, String statement) {
        Matcher override = OVERRIDE.matcher(statement);
        Matcher flag = FLAG.matcher(statement);
        Matcher target = TARGET.matcher(statement);
        if (override.matches()) {
            overrides.put(override.group(1), Objects.requireNonNullElse(override.group(2), sources.name()));
        } else if (flag.matches()) {
            rules.flag(flag.group(1), Boolean.parseBoolean(flag.group(2)));
        } else if (target.matches()) {
            draft.set(VariantSetting.CENTRES_TO_WIN, target.group(1));
        } else if (!PARENT_CALL.matcher(statement).matches()) {
            rules.unknown("variant", type, method);
        }
    }

    private List<String> countries() {
        List<String> listed = PhpClass.property(lineage, "countries").stream()
                .flatMap(array -> array.values().stream())
                .map(country -> country.literal().strip())
                .toList();
        if (listed.isEmpty()) {
            throw VariantException.in(sources.main().file(), "no-table", "$countries");
        }
        // If a game's name selects its powers, the method ends with the default list, which applies when the name
        // selects none.
        return PhpClass.method(lineage, "__call")
                .filter(any -> rules.has(WebRule.PICKED_POWERS))
                .map(PhpCode::strings)
                .map(names -> names.subList(Math.max(0, names.size() - listed.size()), names.size()))
                .orElse(listed);
    }

    /** Returns the class that replaces one of the site's, followed by those that it extends. */
    private List<PhpClass> replacement(String siteClass) {
        String name = overrides.getOrDefault(siteClass, sources.name()) + WebSources.SUFFIX + "_" + siteClass;
        return sources.has(name) ? sources.lineage(name) : List.of();
    }

    private static @Nullable Colour colour(@Nullable PhpCode array) {
        List<Integer> rgb = array == null ? List.of() : array.numbers();
        return rgb.size() == 3 && Collections.max(rgb) <= 255
                ? new Colour(rgb.get(0) << 16 | rgb.get(1) << 8 | rgb.get(2))
                : null;
    }

    private String text(String property) {
        return PhpClass.property(lineage, property)
                .map(value -> Jsoup.parse(value.literal()).text())
                .orElse("");
    }
}
