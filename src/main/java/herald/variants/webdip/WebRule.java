package herald.variants.webdip;

import java.util.EnumSet;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules that Herald can recognise in a variant's code. Some are recognised by the class names that vDiplomacy's authors use. */
enum WebRule {
    /** The code changes no rule, or only supports a rule that other code declares. */
    NONE("ConvoyCoasts|CoastConvoy"),
    BUILD_ANYWHERE("BuildAnywhere"),
    BUILD_IN_ANY_HOME("BuildAnyHome"),
    CUSTOM_START("CustomStart"),
    NEUTRAL_UNITS("NeutralUnits"),
    TRANSFORM("Transform"),
    FOG("Fog"),
    NO_UNITS,
    NO_RETREATS,
    NEUTRAL_SUPPORTS,
    NEUTRAL_REBUILDS,
    NEUTRAL_ARMY_BUILT,
    HOMES_BY_POWER,
    HOMES_FOR_ALL,
    HOME_THEN_POWER,
    POWERS_THEN_HOMES,
    OWNED_AT_START,
    UNOWNED_AT_START,
    OWN_TARGET,
    NAMED_CENTRES,
    TWO_CAPITALS,
    PICKED_POWERS;

    /** A regular expression for the class-name prefixes that indicate this rule. */
    private final String classPrefixes;

    WebRule() {
        this("");
    }

    WebRule(String classPrefixes) {
        this.classPrefixes = classPrefixes;
    }

    /** Finds the rule that a class such as {@code Fog_processGame} is named for. */
    static Optional<WebRule> namedBy(String className) {
        String prefix = className.replaceFirst("(" + WebSources.SUFFIX + ")?_[^_]*$", "");
        return Stream.of(values())
                .filter(rule -> !prefix.isEmpty() && prefix.matches(rule.classPrefixes))
                .findFirst();
    }

    boolean changesBuildSites() {
        return EnumSet.of(
                        BUILD_ANYWHERE,
                        BUILD_IN_ANY_HOME,
                        HOMES_BY_POWER,
                        HOMES_FOR_ALL,
                        HOME_THEN_POWER,
                        POWERS_THEN_HOMES)
                .contains(this);
    }
}
