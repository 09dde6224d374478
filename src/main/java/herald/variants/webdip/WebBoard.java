package herald.variants.webdip;

import herald.game.board.Point;
import herald.game.text.Spelling;
import herald.variants.php.PhpCode;
import herald.variants.source.DraftProvince;
import herald.variants.source.DraftProvince.Kind;
import herald.variants.source.DraftSite;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** Builds a variant's provinces, borders and units from its tables, in the way that the site itself reads them. */
final class WebBoard {
    /**
     * A row of the table of territories, which is a province or a named coast.
     *
     * @param at the unit's position on the large map, in pixels
     * @param small the unit's position on the small map
     * @param neutral whether the row belongs to the owner of the neutral units
     */
    record TerritoryRow(DraftSite site, Point at, Point small, boolean sea, Optional<String> owner, boolean neutral) {}

    private static final Pattern COAST = Pattern.compile("(.+) \\((.+) Coast\\)");
    private static final Pattern ABBREVIATED =
            Pattern.compile("(.+) \\((\\p{Alpha}{2,4}|[\\p{Alpha}.]{1,4} \\p{Alpha}{1,4})\\)");
    private static final Set<String> POINTS = Set.of("north", "south", "east", "west");

    private final List<String> countries;
    private final VariantDraft draft;
    private final String file;
    private final List<TerritoryRow> rows = new ArrayList<>();
    private final Map<String, DraftSite> byName = new HashMap<>();
    private final Set<DraftProvince> withCoasts = new HashSet<>();

    private WebBoard(List<String> countries, VariantDraft draft, String file) {
        this.countries = countries;
        this.draft = draft;
        this.file = file;
    }

    static WebBoard read(WebSources sources, List<String> countries, VariantDraft draft) {
        WebInstaller tables = new WebInstaller(sources, draft);
        WebBoard board = new WebBoard(countries, draft, tables.file());
        Map<String, Long> abbreviations = abbreviations(tables.territories);
        tables.territories.forEach(territory -> board.add(territory, abbreviations));
        tables.borders.forEach(board::add);
        return board;
    }

    /** Counts the abbreviations, if the author put one after most names. On other boards, a word in brackets is part of the name. */
    private static Map<String, Long> abbreviations(List<WebInstaller.Territory> territories) {
        List<String> all = territories.stream()
                .map(row -> ABBREVIATED.matcher(row.name()))
                .filter(Matcher::matches)
                .map(parts -> Spelling.key(parts.group(2)))
                .toList();
        return 2 * all.size() > territories.size()
                ? all.stream().collect(Collectors.groupingBy(key -> key, Collectors.counting()))
                : Map.of();
    }

    private void add(WebInstaller.Territory territory, Map<String, Long> abbreviations) {
        Matcher coast = COAST.matcher(territory.name());
        boolean sea = territory.type().equalsIgnoreCase("Sea");
        DraftSite site;
        if (coast.matches()) {
            String word = Spelling.key(coast.group(2));
            site = new DraftSite(site(coast.group(1)).province(), POINTS.contains(word) ? word.charAt(0) + "c" : word);
            withCoasts.add(site.province());
        } else {
            site = province(territory, abbreviations).site();
        }
        if (byName.put(territory.name(), site) != null) {
            throw VariantException.in(file, "listed-twice", territory.name());
        }
        boolean neutral =
                owner(territory.country()).isEmpty() && !territory.country().matches("0?|Neutral");
        rows.add(new TerritoryRow(site, territory.at(), territory.small(), sea, owner(territory.country()), neutral));
    }

    private DraftProvince province(WebInstaller.Territory territory, Map<String, Long> abbreviations) {
        Kind kind = switch (Spelling.key(territory.type())) {
            case "sea" -> Kind.SEA;
            case "land", "coast" -> Kind.LAND;
            default -> {
                draft.lacks("province-kind", territory.type());
                yield Kind.LAND;
            }
        };
        Matcher parts = ABBREVIATED.matcher(territory.name());
        String abbreviation = parts.matches() && !abbreviations.isEmpty() ? Spelling.key(parts.group(2)) : "";
        // In an order, a dash between spaces is a move, and "#14" numbers the line.
        String name = Jsoup.parse(abbreviation.isEmpty() ? territory.name() : parts.group(1))
                .text()
                .replace(" - ", " ")
                .replaceFirst("^#\\d+ ", "");
        // An abbreviation that two provinces share is given to neither.
        DraftProvince province = draft.addProvince(
                abbreviations.getOrDefault(abbreviation, 0L) == 1
                        ? abbreviation
                        : name.replaceAll("[,;/]", " ").replaceAll(" +", " ").strip(),
                name,
                kind);
        province.centre = territory.centre();
        owner(territory.country())
                .filter(any -> province.centre || kind != Kind.SEA)
                .ifPresent(power -> {
                    province.holder = power;
                    if (province.centre) {
                        province.homes.add(power);
                    }
                });
        return province;
    }

    private Optional<String> owner(String country) {
        int id = country.matches("\\d{1,4}") ? Integer.parseInt(country) : countries.indexOf(country.strip()) + 1;
        return id >= 1 && id <= countries.size() ? Optional.of(countries.get(id - 1)) : Optional.empty();
    }

    /** The site ignores an army's border with a named coast, and a fleet's border with a whole province that has named coasts. */
    private void add(WebInstaller.Border border) {
        List<DraftSite> ends = List.of(site(border.from()), site(border.to()));
        if (border.armies() && ends.stream().allMatch(end -> end.coast().isEmpty())) {
            draft.connect(false, ends.get(0), ends.get(1));
        }
        if (border.fleets()
                && ends.stream().noneMatch(end -> end.coast().isEmpty() && withCoasts.contains(end.province()))) {
            draft.connect(true, ends.get(0), ends.get(1));
        }
    }

    void placeUnits(PhpCode countryUnits) {
        countryUnits
                .byKey()
                .forEach((country, units) -> units.byKey().forEach((place, kind) -> {
                    if (!kind.literal().matches("(?i)army|fleet")) {
                        draft.lacks("unit-kind", kind.literal());
                        return;
                    }
                    boolean fleet = kind.literal().equalsIgnoreCase("fleet");
                    String power = countries.contains(country.strip()) ? country.strip() : VariantDraft.NEUTRAL;
                    draft.units.add(new VariantDraft.StartingUnit(
                            power,
                            fleet,
                            fleet ? site(place) : site(place).province().site()));
                }));
    }

    /** Derives islands and impassable provinces from the borders. A row with no border at all exists only to be drawn. */
    void finish() {
        Set<DraftProvince> walked = ends(draft.armyBorders);
        Set<DraftProvince> sailed = ends(draft.fleetBorders);
        draft.units.forEach(
                unit -> (unit.fleet() ? sailed : walked).add(unit.site().province()));
        for (DraftProvince province : draft.provinces) {
            if (province.kind == Kind.SEA && walked.contains(province)) {
                province.kind = Kind.ISLAND;
            } else if (!province.centre && !walked.contains(province) && !sailed.contains(province)) {
                province.kind = Kind.IMPASSABLE;
                province.holder = null;
            }
        }
    }

    private static Set<DraftProvince> ends(Set<VariantDraft.Border> borders) {
        return borders.stream()
                .flatMap(border ->
                        Stream.of(border.one().province(), border.other().province()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    List<TerritoryRow> rows() {
        return rows;
    }

    Stream<DraftProvince> neutralLand() {
        return rows.stream()
                .filter(row -> row.neutral() && !row.sea() && row.site().coast().isEmpty())
                .map(row -> row.site().province());
    }

    DraftSite site(String name) {
        return Optional.ofNullable(byName.get(name)).orElseThrow(() -> VariantException.in(file, "no-place", name));
    }

    /** Finds a province by its row, which counts from 1. */
    DraftProvince province(int row) {
        if (row < 1 || row > rows.size()) {
            throw VariantException.in(file, "no-row", String.valueOf(row));
        }
        return rows.get(row - 1).site().province();
    }

    String power(int id) {
        return owner(String.valueOf(id)).orElseThrow(() -> VariantException.in(file, "no-power", String.valueOf(id)));
    }
}
