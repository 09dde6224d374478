package herald.variants.jdip;

import static herald.variants.jdip.JdipXml.all;
import static herald.variants.jdip.JdipXml.text;
import static herald.variants.jdip.JdipXml.words;

import herald.game.text.Listing;
import herald.game.text.Message;
import herald.variants.source.DraftProvince;
import herald.variants.source.DraftProvince.Kind;
import herald.variants.source.DraftSite;
import herald.variants.source.VariantDraft;
import herald.variants.source.VariantException;
import herald.variants.source.VariantFiles;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.w3c.dom.Element;

/** Reads the provinces and borders of an adjacency file. */
final class JdipBoard {
    private record Crossing(boolean byFleet, DraftSite from, DraftSite to) {}

    private static final Pattern WITH_COAST = Pattern.compile("(?i)(.+)[-/(]([nsewx]c|mv)\\)?");
    private static final String ARMIES = "mv";
    private static final String WHOLE_COAST = "xc";

    private final String file;
    private final VariantDraft draft;
    private final Map<String, DraftProvince> byName = new HashMap<>();
    private final Map<DraftProvince, Set<String>> coasts = new HashMap<>();

    JdipBoard(VariantFiles files, String file, VariantDraft draft) {
        this.file = file;
        this.draft = draft;
        Element root = JdipXml.read(files, file);
        Map<DraftProvince, Element> elements = new LinkedHashMap<>();
        all(root, "PROVINCE").forEach(element -> elements.put(province(element), element));
        if (elements.isEmpty()) {
            throw VariantException.in(file, "no-table", "PROVINCE");
        }
        elements.forEach(this::addNames);
        Set<Crossing> crossings = new LinkedHashSet<>();
        elements.forEach((province, element) ->
                all(element, "ADJACENCY").forEach(list -> crossings.addAll(crossings(province, list))));
        connect(crossings);
        noteLimitedBorders(root, elements);
    }

    private DraftProvince province(Element element) {
        Set<String> types =
                all(element, "ADJACENCY").stream().map(JdipBoard::type).collect(Collectors.toCollection(HashSet::new));
        Kind kind = Boolean.parseBoolean(text(element, "isImpassable"))
                ? Kind.IMPASSABLE
                : !types.contains(ARMIES)
                        ? Kind.SEA
                        : Boolean.parseBoolean(text(element, "isConvoyableCoast")) ? Kind.ISLAND : Kind.LAND;
        String code = text(element, "shortname").toLowerCase(Locale.ROOT);
        if (code.isEmpty() || byName.containsKey(code)) {
            throw VariantException.in(
                    file, code.isEmpty() ? "no-table" : "listed-twice", code.isEmpty() ? "shortname" : code);
        }
        DraftProvince province =
                draft.addProvince(code, text(element, "fullname").isEmpty() ? code : text(element, "fullname"), kind);
        byName.put(code, province);
        types.removeAll(Set.of(ARMIES, WHOLE_COAST));
        coasts.put(province, types);
        return province;
    }

    private static String type(Element adjacency) {
        return text(adjacency, "type").isEmpty()
                ? ARMIES
                : text(adjacency, "type").toLowerCase(Locale.ROOT);
    }

    private void addNames(DraftProvince province, Element element) {
        byName.putIfAbsent(text(element, "fullname").toLowerCase(Locale.ROOT), province);
        for (Element alias : all(element, "UNIQUENAME")) {
            byName.putIfAbsent(text(alias, "name").toLowerCase(Locale.ROOT), province);
            draft.addAlias(province, text(alias, "name"));
        }
    }

    private List<Crossing> crossings(DraftProvince province, Element adjacency) {
        boolean byFleet = !type(adjacency).equals(ARMIES);
        DraftSite from = onCoast(province, type(adjacency));
        return words(adjacency, "refs").stream()
                .map(this::site)
                .map(to ->
                        new Crossing(byFleet, from, byFleet ? to : to.province().site()))
                .filter(crossing -> bears(crossing.from(), byFleet) && bears(crossing.to(), byFleet))
                .toList();
    }

    /** Whether a unit can occupy the site. A fleet border that omits a named coast is dropped, since that coast's list has it too. */
    private boolean bears(DraftSite site, boolean fleet) {
        Kind kind = site.province().kind;
        return kind != Kind.IMPASSABLE
                && (fleet ? !site.coast().isEmpty() || coastsOf(site.province()).isEmpty() : kind != Kind.SEA);
    }

    private void connect(Set<Crossing> crossings) {
        Set<String> oneSided = new LinkedHashSet<>();
        for (Crossing crossing : crossings) {
            draft.connect(crossing.byFleet(), crossing.from(), crossing.to());
            if (!crossings.contains(new Crossing(crossing.byFleet(), crossing.to(), crossing.from()))) {
                oneSided.add(crossing.from().code() + " - " + crossing.to().code());
            }
        }
        if (!oneSided.isEmpty()) {
            draft.notes.add(
                    Message.of("variants.one-sided").with("borders", Listing.ofWords(Listing.Joint.AND, oneSided)));
        }
    }

    private void noteLimitedBorders(Element root, Map<DraftProvince, Element> elements) {
        Map<String, String> rules = new HashMap<>();
        for (Element border : all(root, "BORDER")) {
            rules.put(
                    text(border, "id"),
                    border.hasAttribute("baseMoveModifier")
                            ? "weak-crossings"
                            : border.hasAttribute("season") ? "seasonal-crossings" : "limited-crossings");
        }
        Map<String, Set<String>> places = new TreeMap<>();
        elements.forEach((province, element) -> words(element, "borders")
                .forEach(id -> places.computeIfAbsent(
                                rules.getOrDefault(id, "limited-crossings"), any -> new LinkedHashSet<>())
                        .add(province.name)));
        places.forEach(draft::lacks);
    }

    /** Finds a province or a coast by any of its names, ignoring case. */
    Optional<DraftSite> find(String reference) {
        String name = reference.strip().toLowerCase(Locale.ROOT);
        Matcher coast = WITH_COAST.matcher(name);
        return Optional.ofNullable(byName.get(name))
                .map(DraftProvince::site)
                .or(() -> coast.matches()
                        ? Optional.ofNullable(byName.get(coast.group(1).strip()))
                                .map(province -> onCoast(province, coast.group(2)))
                        : Optional.empty());
    }

    DraftSite site(String reference) {
        return find(reference).orElseThrow(() -> VariantException.in(file, "no-place", reference));
    }

    /** Returns the named coast if the province has it, and otherwise the province. */
    DraftSite onCoast(DraftProvince province, String coast) {
        return new DraftSite(province, coastsOf(province).contains(coast) ? coast : "");
    }

    private Set<String> coastsOf(DraftProvince province) {
        return coasts.getOrDefault(province, Set.of());
    }
}
