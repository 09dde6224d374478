package herald.variants.webdip;

import herald.variants.php.PhpClass;
import herald.variants.php.PhpCode;
import herald.variants.source.VariantDraft;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Determines which rules a variant's classes implement. Any unrecognised code counts as a rule that Herald lacks. */
final class WebRules {
    /**
     * A recognised rule.
     *
     * @param numbers the numbers in its method, which for some rules identify places and powers
     */
    record Found(WebRule rule, List<Integer> numbers) {}

    /** The site's classes that only display the game or handle the players' chat. */
    private static final Pattern DISPLAY = Pattern.compile("drawMap(XML)?|panel\\w*|Chatbox|OrderArchiv|Maps");

    /** The site's class that loads scripts into the order form. Some variants implement a rule only in such a script. */
    private static final String ORDER_FORM = "OrderInterface";

    private static final Set<String> FORM_METHODS = Set.of("jsLoadBoard", "jsLiveBoardData");
    private static final Pattern SCRIPT = Pattern.compile("([^/]+)\\.js$");
    private static final Pattern BUILD_SCRIPT =
            Pattern.compile("(?i)buildanywhere|buildanyhome|supplycenterscorrect|special_sc|AlternateBuildSC");
    private static final Pattern PLAIN_SCRIPT = Pattern.compile(
            "(?i)iconscorrect|unitnames|units_and_icons_correct.*|convoydisplayfix|coastConvoy.*|transform(_2)?|supportfog|scLock");
    private static final Pattern PLAIN_CONSTRUCTOR = Pattern.compile("(parent::__construct\\([$\\w,]*\\);)?");

    /** Maps the site's classes to the subjects, in players' terms, by which messages describe them. */
    private static final Map<Pattern, String> SUBJECTS = Map.of(
            Pattern.compile(".*Builds"), "builds",
            Pattern.compile(".*Retreats"), "retreats",
            Pattern.compile(".*Diplomacy|adj(?!udicator).*"), "moves",
            Pattern.compile("adjudicatorPreGame"), "start",
            Pattern.compile("processGame"), "turns",
            Pattern.compile("(process|user)Members?"), "victory",
            Pattern.compile(ORDER_FORM), "orders");

    private final WebSources sources;
    private final VariantDraft draft;
    private final Set<Found> found = new LinkedHashSet<>();
    private final Set<String> buildScripts = new LinkedHashSet<>();

    /** For each subject, the classes and scripts with code that is not known. */
    private final Map<String, Set<String>> unknown = new LinkedHashMap<>();

    WebRules(WebSources sources, VariantDraft draft) {
        this.sources = sources;
        this.draft = draft;
    }

    boolean has(WebRule rule) {
        return found.stream().anyMatch(one -> one.rule() == rule);
    }

    /** Returns the rules that were recognised, and names the rest of the code as lacking. */
    Set<Found> found() {
        if (found.stream().noneMatch(one -> one.rule().changesBuildSites())) {
            buildScripts.forEach(script -> unknown("Builds", script));
        }
        unknown.forEach((subject, names) -> draft.lacks(subject, names));
        return found;
    }

    void flag(String name, boolean on) {
        if (on && name.matches("RULE_BUILD_ANY(WH|HW)ERE")) {
            add(WebRule.BUILD_ANYWHERE);
        } else if (on && name.equals("RULE_TRANSFORM")) {
            add(WebRule.TRANSFORM);
        } else if (on && !name.matches("RULE_CUSTOM_(MAP|ICONS|ICONS_PER_COUNTRY)")) {
            unknown("", name);
        }
    }

    /**
     * Examines the class with which a variant replaces one of the site's. A conventional class name indicates the rule, but the methods are
     * still checked, since authors copy such a class and then change it.
     */
    void examine(String siteClass, String variant) {
        if (DISPLAY.matcher(siteClass).matches()) {
            return;
        }
        String name = variant + WebSources.SUFFIX + "_" + siteClass;
        if (!sources.has(name)) {
            WebRule.namedBy(name).ifPresentOrElse(this::add, () -> unknown(siteClass, name));
            return;
        }
        List<PhpClass> lineage = sources.lineage(name);
        for (PhpClass type : lineage) {
            WebRule.namedBy(type.name()).ifPresent(this::add);
            type.methods().forEach((method, body) -> examine(siteClass, type, method, body));
        }
        String base =
                lineage.isEmpty() ? siteClass : lineage.get(lineage.size() - 1).parent();
        if (!base.equalsIgnoreCase(siteClass) && !base.contains(WebSources.SUFFIX)) {
            WebRule.namedBy(base).ifPresentOrElse(this::add, () -> unknown(siteClass, base.isEmpty() ? name : base));
        }
    }

    void examine(String siteClass, PhpClass type, String method, PhpCode body) {
        Optional<WebRule> known = KnownMethods.meaning(siteClass, method, body);
        if (known.isPresent()) {
            found.add(new Found(known.get(), body.numbers()));
        } else if (siteClass.equals(ORDER_FORM) && (FORM_METHODS.contains(method) || method.equals("__construct"))) {
            body.strings().stream()
                    .flatMap(text -> SCRIPT.matcher(text).results())
                    .forEach(this::examineScript);
        } else if (!method.equals("__construct")
                || !PLAIN_CONSTRUCTOR.matcher(body.compact()).matches()) {
            unknown(siteClass, type, method);
        }
    }

    private void examineScript(MatchResult script) {
        if (BUILD_SCRIPT.matcher(script.group(1)).matches()) {
            buildScripts.add(script.group());
        } else if (!PLAIN_SCRIPT.matcher(script.group(1)).matches()) {
            unknown(ORDER_FORM, script.group());
        }
    }

    void unknown(String siteClass, PhpClass type, String method) {
        unknown(siteClass, type.name() + "::" + method);
    }

    private void unknown(String siteClass, String name) {
        String subject = SUBJECTS.entrySet().stream()
                .filter(entry -> entry.getKey().matcher(siteClass).matches())
                .map(Map.Entry::getValue)
                .min(Comparator.naturalOrder())
                .orElse("other");
        unknown.computeIfAbsent("code." + subject, any -> new LinkedHashSet<>()).add(name);
    }

    private void add(WebRule rule) {
        found.add(new Found(rule, List.of()));
    }
}
