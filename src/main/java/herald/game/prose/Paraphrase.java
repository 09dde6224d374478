package herald.game.prose;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Puts a sentence into the active voice and the usual order of words. It keeps every word that has a meaning, and is tried
 * only on a line that cannot be read as it stands.
 */
public final class Paraphrase {
    private record Rule(Pattern pattern, Function<MatchResult, String> meant) {
        Rule(String regex, String meant) {
            this(regex, match -> meant);
        }

        Rule(String regex, Function<MatchResult, String> meant) {
            this(Pattern.compile(regex, Pattern.CASE_INSENSITIVE), meant);
        }
    }

    private static final Map<String, String> IRREGULAR = Map.of(
            "built", "build", "burnt", "burn", "given", "giv", "taken", "tak", "fought", "fight", "sent", "send",
            "paid", "pay", "bought", "buy", "led", "lead", "held", "hold");
    private static final String PARTICIPLE =
            "(\\p{L}{2,20}ed|built|burnt|given|taken|fought|sent|paid|bought|led|held)";
    private static final String START = "(?<=^|[,;.!:] )";
    private static final String END = "(?= ?[,;.!(]|$)";
    private static final String PHRASE = "([\\p{L}\\d'’ ]{2,50}?)";
    private static final String NAME = "((?-i:\\p{Lu}[\\p{L}\\d]{1,20}(?: \\p{Lu}\\p{L}{1,20})?))";
    private static final String COUNT = "(\\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten)";
    private static final String OFFER = "(?:offered|offers|proposed|proposes|suggested)(?: (?:to )?(?:me|us))?";
    private static final List<Rule> RULES = List.of(
            new Rule(",? and (?:is|are) (?=supported by|backed )", " "),
            new Rule("[;.] (?=(?:call|name) (?:it|them|him) )", " and "),
            new Rule("(?<=\\d)(gp|gold|dinars|ep)\\b", " $1"),
            new Rule("\\bas " + NAME + "['’]s garrison", "as garrison at $1"),
            // Example: "Longmoor is attacked by First Host."
            new Rule(
                    START + PHRASE + " (?:is|are|gets?|(?:will|shall|is to|are to) be) " + PARTICIPLE
                            + "( [\\p{L}\\d ]{2,30}?)? by " + PHRASE + END,
                    match -> "$4 " + active(match.group(2)) + " $1$3"),
            // Example: "Have the galley repaired."
            new Rule(
                    "(?<=^|[,;.!:] |to |please |and |I |we |I'll |we'll )(?:(?<!I |we )have|get|want|like) " + PHRASE
                            + "(?: to be)? " + PARTICIPLE + "(?= to | at | in |[,;.!]|$)",
                    match -> active(match.group(2)) + " $1"),
            new Rule("^after (\\p{L}+ing [^,;.]{2,60}), " + NAME + " ", "$2 $1, then "),
            new Rule("^" + NAME + " ([^,;.]{2,60}),? after (\\p{L}+ing [^,;.]{2,60})", "$1 $3, then $2"),
            new Rule("^((?:with|using|via|supported by) [^,;.]{2,60}), ([^,;.]{2,80})", "$2 $1"),
            new Rule("\\bso (?:does|do|will) " + NAME + END, "$1 likewise"),
            new Rule(", " + NAME + " first" + END, " via $1"),
            new Rule(NAME + "['’]s (?:destination|route|move|march|course)(?: is|:)(?: to)? ", "$1 moves to "),
            new Rule("\\buse (?:the )?" + NAME + "(?:['’]s)? (?:money|dinars|gold|treasury|purse) to ", "$1 will "),
            new Rule("\\b" + COUNT + " of " + NAME + "['’]s (\\p{L}+)", "$1 $3 from $2"),
            new Rule("(?<= )" + NAME + "['’]s " + COUNT + " (\\p{L}+)", "$2 $3 from $1"),
            new Rule("(?<=\\p{L} )both (?:of )?(?:(?:his|her|its|my|the) )?(?=(?-i:\\p{Ll}))", "2 "),
            new Rule("\\b(sends?|puts?|lets?) " + PHRASE + " (home|ashore|go)(?= at | on |[,;.!]|$)", "$1 $3 $2"),
            new Rule("\\bthe " + PHRASE + " (?:that |which )?" + NAME + " (?:has |have )?" + OFFER, "$2's $1"),
            new Rule("\\bthe " + PHRASE + " (?:offered|proposed) by (?:the )?" + NAME, "$2's $1"),
            new Rule("^" + NAME + "[,:] ((?:I|we) (?:\\p{L}+ )?(?:accept|agree to)) your ", "$2 $1's "),
            new Rule("(?:,| -|:) one (in|at) " + PHRASE + ",? and (?:one|another|the other) (?:in|at) ", " $1 $2 and "),
            new Rule(START + NAME + ": (?:an? )?(army|fleet)" + END, "$2 $1"),
            new Rule(
                    "\\b(to|into) " + NAME + " (peacefully|as an? \\p{L}+) ((?:via|through) " + NAME + ")",
                    "$1 $2 $4 $3"),
            new Rule("\\btake " + PHRASE + "(?<=army|fleet) off" + END, "remove $1"),
            new Rule("\\bthe (\\p{L}+) (?:that's|that is|which is) (damaged)", "the $2 $1"),
            new Rule("\\bunder " + NAME + "['’]s command", "to $1"),
            new Rule(
                    " (?:at|in) " + NAME + "(?= and (?:add|attach) (?:it|them) to ) and \\p{L}+ \\p{L}+ to ",
                    " at $1 for "),
            new Rule(
                    "\\b((?:raise|recruit|hire|buy)s? [^,;.]{2,40}?),? and (?:give|add|assign|attach) (?:it|them) to ",
                    "$1 for "));

    private Paraphrase() {}

    /** Returns the line in plainer words, or as it is if no rule applies. */
    public static String of(String line) {
        String plain = line;
        for (Rule rule : RULES) {
            plain = rule.pattern().matcher(plain).replaceAll(rule.meant());
        }
        return plain;
    }

    /** Whether the word has the form of "razed" or "built". */
    public static boolean isParticiple(String word) {
        return (word.length() > 4 && word.endsWith("ed")) || IRREGULAR.containsKey(word);
    }

    /** Turns "razed" into "razing", which has the stem of "raze" and is not in the past tense. */
    public static String active(String participle) {
        String word = participle.toLowerCase(Locale.ROOT);
        return IRREGULAR.getOrDefault(word, word.replaceFirst("ied$", "y").replaceFirst("ed$", "")) + "ing";
    }
}
