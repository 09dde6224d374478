package herald.formula.rulebook;

import herald.game.prose.CommonWords;
import herald.game.prose.NumberWords;
import herald.game.text.Message;
import herald.game.text.Reading;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the name that an order gives to something new. Any words could be a name, so this class checks that the name does not swallow the
 * rest of the sentence.
 */
final class NewNames {
    private static final Pattern QUOTED = Pattern.compile("[\"“'‘]([^\"“”]+)[\"”'’]");

    /** Matches an introduction before the name, such as "an army called" in "raise an army called Foxes". */
    private static final Pattern INTRODUCTION = Pattern.compile(
            "(?:(?:an?|the|my|our|another) )?(?:new (?=\\p{Ll}))?(?:(?<noun>(?!called |named )\\p{Ll}+)(?:,? (?:called|named)|,|(?= \\P{Ll})) |(?:called|named) )?(?<name>.+)");

    private static final List<String> FORCE_NOUNS = List.of(OwnVocabulary.FORCE_NOUNS.split("\\|"));

    private NewNames() {}

    static Reading<String> read(String text, OrderRule rule) {
        Matcher introduced = INTRODUCTION.matcher(text);
        String name =
                introduced.matches() && isWhatIsMade(introduced.group("noun"), rule) ? introduced.group("name") : text;
        boolean announced = text.endsWith("called " + name) || text.endsWith("named " + name);
        return QUOTED.matcher(name).matches() || (isFit(name) && (announced || !CommonWords.isDescription(name)))
                ? new Reading.Read<>(name, true)
                : Reading.refused(Message.of("formula.name.unfit").with("text", text));
    }

    static String unquoted(String text) {
        return text.replaceFirst("^[\"“'‘](.+)[\"”'’]$", "$1");
    }

    /** Whether the noun fits what the order creates. For example, "a fleet called Foxes" must not raise an army. */
    private static boolean isWhatIsMade(@Nullable String noun, OrderRule rule) {
        return noun == null
                || FORCE_NOUNS.contains(noun)
                || rule.phrases().stream()
                        .flatMap(phrase -> phrase.variants().get(0).stream())
                        .anyMatch(part -> part.says(noun));
    }

    /**
     * Whether the text is plausible as a name. The reader treats "buy" as a synonym of "raise", and "buy two swords" must not raise a force
     * called "two swords".
     */
    private static boolean isFit(String name) {
        return name.matches("\\p{Lu}\\p{Ll}+")
                || (CommonWords.mayBeNewName(name)
                        && !NumberWords.inDigits(name).matches("\\d+ \\p{Ll}+"));
    }
}
