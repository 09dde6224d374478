package herald.publish.context;

import herald.engine.history.CampaignInfo;
import herald.game.text.Narrator;
import herald.wording.TemplateFolders;
import herald.wording.WordingFiles;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A rule's number, as reports cite it, and a summary of the rule. */
public record RuleGist(String number, String text) {
    /** The rule set's rules, and then the moderator's own. */
    public static List<RuleGist> of(PublicContext context) {
        CampaignInfo info = context.info();
        List<RuleGist> builtIn = builtIn(info.rules().name(), context.folders(), context.narrator());
        Stream<RuleGist> own = info.ownRules().stream()
                .filter(rule -> !rule.text().isEmpty())
                .map(rule -> new RuleGist(rule.id(), context.formatter().gist(rule.id())))
                .distinct();
        return Stream.concat(builtIn.stream(), own).toList();
    }

    /** Returns a summary of each rule that the rule set's reports cite, in rulebook order. */
    public static List<RuleGist> builtIn(String rules, TemplateFolders folders, Narrator narrator) {
        String prefix = rules + ".rule.";
        return new WordingFiles(folders)
                .keys(prefix).stream()
                        .map(key -> new RuleGist(key.substring(prefix.length()), narrator.say(key)))
                        .sorted(Comparator.comparing(gist -> inBookOrder(gist.number())))
                        .toList();
    }

    /** Pads the digits, so that C9 comes before C10. */
    private static String inBookOrder(String number) {
        return Pattern.compile("\\d{1,4}")
                .matcher(number)
                .replaceAll(digits -> "0".repeat(4 - digits.group().length()) + digits.group());
    }
}
