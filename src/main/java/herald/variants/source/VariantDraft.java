package herald.variants.source;

import herald.game.board.Colour;
import herald.game.text.Message;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A variant in Herald's terms, which a reader fills in as it goes. */
public final class VariantDraft {
    public static final String NEUTRAL = "Neutral";
    private static final int MOST_PLACES = 5000;
    private static final int MOST_EXAMPLES = 4;

    /** A power, which may have units but no player. */
    public record Power(String name, @Nullable Colour colour, String adjective, boolean played) {}

    public record StartingUnit(String power, boolean fleet, DraftSite site) {}

    /**
     * A row of Winning centres.
     *
     * @param power blank for every power
     */
    public record Goal(String power, List<DraftProvince> among, int needed) {}

    /** A border, with its ends in a fixed order, so that it is the same from either side. */
    public record Border(DraftSite one, DraftSite other) {
        public static Border between(DraftSite from, DraftSite to) {
            return from.code().compareTo(to.code()) <= 0 ? new Border(from, to) : new Border(to, from);
        }
    }

    public final List<Power> powers = new ArrayList<>();
    public final List<DraftProvince> provinces = new ArrayList<>();
    public final Set<Border> armyBorders = new LinkedHashSet<>();
    public final Set<Border> fleetBorders = new LinkedHashSet<>();
    public final List<StartingUnit> units = new ArrayList<>();
    public final List<Goal> goals = new ArrayList<>();

    /** For a neutral unit's province, the province whose unit it supports. */
    public final Map<DraftProvince, DraftProvince> supports = new HashMap<>();

    /** The special rules that Herald does not have. */
    public final Set<Message> lacking = new LinkedHashSet<>();

    /** Notes for the moderator about a successful import. */
    public final List<Message> notes = new ArrayList<>();

    public String title = "";
    public String author = "";
    public String adapter = "";

    /** Draws the map as SVG. It is called last, since it takes longest. */
    public Supplier<Optional<String>> artwork = Optional::empty;

    final Map<VariantSetting, String> settings = new EnumMap<>(VariantSetting.class);
    private final Set<String> taken = new HashSet<>();

    public void set(VariantSetting setting, Object value) {
        settings.put(setting, value.toString());
    }

    public void setIfBlank(VariantSetting setting, Object value) {
        settings.putIfAbsent(setting, value.toString());
    }

    public int countCentres() {
        return (int) provinces.stream().filter(province -> province.centre).count();
    }

    /** Adds a province. A name that Herald could not tell from an earlier one is given a number. */
    public DraftProvince addProvince(String code, String name, DraftProvince.Kind kind) {
        if (provinces.size() == MOST_PLACES) {
            throw new VariantException(Message.of("variants.too-many-places").with("most", MOST_PLACES));
        }
        String ownCode = unused(code, "-");
        String ownName = Spelling.same(code, name)
                ? name + ownCode.substring(code.length()).replace('-', ' ')
                : unused(name, " ");
        DraftProvince province = new DraftProvince(ownCode, ownName, kind);
        provinces.add(province);
        return province;
    }

    private String unused(String name, String joint) {
        String unique = name;
        for (int n = 2; !taken.add(Spelling.key(unique)); n++) {
            unique = name + joint + n;
        }
        return unique;
    }

    /** Gives a province a further name, unless some province has it already. Call this after the last province is added. */
    public void addAlias(DraftProvince province, String alias) {
        if (!alias.isBlank() && !alias.matches(".*[,;].*") && taken.add(Spelling.key(alias))) {
            province.aliases.add(alias.strip());
        }
    }

    public void connect(boolean byFleet, DraftSite from, DraftSite to) {
        if (!from.province().equals(to.province())) {
            (byFleet ? fleetBorders : armyBorders).add(Border.between(from, to));
        }
    }

    /** Records a rule that Herald lacks, with the first four of the places or classes in which it appears. */
    public void lacks(String rule, Collection<String> examples) {
        lacks(
                rule,
                examples.stream().limit(MOST_EXAMPLES).collect(Collectors.joining(", "))
                        + (examples.size() > MOST_EXAMPLES ? ", …" : ""));
    }

    public void lacks(String rule, String detail) {
        lacking.add(Message.of("variants.rule." + rule).with("text", detail));
    }
}
