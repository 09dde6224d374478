package herald.publish.markup;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Escapes text for one forum or wiki engine. Ordinary words are left alone, so that a post can still be read and edited. Every other word
 * is escaped separately, so that a post can be split at any space.
 */
enum TextEscape {
    /** An empty tag separates the characters that would make a tag, a smiley, a mention or a link. */
    PHPBB(word -> replace(word, Signs.PHPBB, sign -> sign + "[b][/b]")),
    SMF(word -> wrap(word, "[nobbc]", "[/nobbc]")),
    MYBB(word -> replace(word, Signs.MYBB, TextEscape::entity)),
    XENFORO(word -> wrap(word, "[plain]", "[/plain]")),
    VBULLETIN(word -> wrap(word, "[noparse]", "[/noparse]")),
    PROBOARDS(word -> wrap(word, "[noubbc]", "[/noubbc]")),
    /** Discourse detects mentions, emoji and hashtags after removing backslashes, so a word joiner is needed to suppress them. */
    DISCOURSE(word -> replace(word, Signs.ALL, sign -> "\\" + sign + ("@:#".contains(sign) ? Signs.WORD_JOINER : ""))),
    DISCORD(word -> replace(word, Signs.ALL, sign -> "\\" + sign + (sign.equals("@") ? Signs.ZERO_WIDTH_SPACE : ""))),
    MEDIAWIKI(word -> replace(word, Signs.ALL, TextEscape::entity)),
    DOKUWIKI(word -> wrap(word, "<nowiki>", "</nowiki>"));

    private static final int LONGEST_WORD = 40;

    @SuppressWarnings("ImmutableEnumChecker") // Every recipe is a pure function.
    private final UnaryOperator<String> recipe;

    /** Holds the patterns in a separate class, because an enum's constants are initialised before its static fields. */
    private static final class Signs {
        static final String WORD_JOINER = "\u2060";
        static final String ZERO_WIDTH_SPACE = "\u200b";
        static final Pattern ALL = Pattern.compile("\\p{Punct}");
        static final Pattern PHPBB = Pattern.compile("[\\[:;@]|8(?=-)|(?i:w)(?=" + ControlMarks.BREAK_POINT + "?\\.)");
        static final Pattern MYBB = Pattern.compile("[\\[\\]:;()@&/.]");
        /** Matches a word, a number or a time, optionally in brackets or followed by punctuation. */
        static final Pattern ORDINARY = Pattern.compile(
                "\\(?[+'-]?(\\d\\d?:\\d\\d|\\d+[.,]\\d+|[^\\p{Punct}]+(['-][^\\p{Punct}]+)*'?)\\)?[.,:;!?]?|[.,:;]");
        /** Matches text that looks ordinary but that some engine turns into a smiley, a symbol or a link. */
        static final Pattern HIDDEN_MARKUP = Pattern.compile(
                "(?<![\\p{L}\\p{N}])8[)-]|O0|(?i:\\((c|r|tm)\\)|www\\.)|\\d[xX]\\d|LOL|FIXME|DELETEME|'\\)");

        static final Pattern LIST_NUMBER = Pattern.compile("\\d+[.)]");
        static final Pattern CODE_TAG = Pattern.compile("(?i)\\[(?=/?(code|nobbc|noparse|noubbc|plain|php|html))");
        static final Pattern ENTITY_AND_BRACKETS = Pattern.compile("(&#\\d+;)(\\)+)");

        static final Map<String, Pattern> OWN_TAGS = new ConcurrentHashMap<>();

        private Signs() {}
    }

    TextEscape(UnaryOperator<String> recipe) {
        this.recipe = recipe;
    }

    /** Puts the text on one line, as markup that shows it exactly. */
    String apply(String text) {
        String[] words = oneLine(text).split(" ", -1);
        for (int i = 0; i < words.length; i++) {
            if (!isSafe(words[i], i == 0, i == words.length - 1)) {
                words[i] = recipe.apply(withBreakPoints(words[i]));
            }
        }
        return String.join(" ", words);
    }

    /** Escapes a line for a block of code, where only the tag that would end the block needs escaping. */
    String inCode(String text) {
        String line = printable(text);
        return switch (this) {
            case PHPBB, SMF, MYBB, XENFORO, VBULLETIN, PROBOARDS ->
                replace(line, Signs.CODE_TAG, bracket -> bracket + Signs.WORD_JOINER);
            case DISCOURSE -> line.replaceAll("`(?=`)", "`" + Signs.WORD_JOINER);
            case DISCORD ->
                line.replaceAll("`(?=`)", "`" + Signs.WORD_JOINER).replace("@", "@" + Signs.ZERO_WIDTH_SPACE);
            case MEDIAWIKI -> line.replace("&", "&amp;").replace("<", "&lt;").replace("~", "&#126;");
            case DOKUWIKI -> line.replace("</code", "<" + Signs.WORD_JOINER + "/code");
        };
    }

    /** Escapes a heading. DokuWiki would show escape tags literally there, and trims equals signs from both ends. */
    String inHeading(String text) {
        return this == DOKUWIKI
                ? oneLine(text).strip().replaceAll("^=|=$", Signs.WORD_JOINER + "=" + Signs.WORD_JOINER)
                : apply(text.strip());
    }

    /** Escapes a link's label. DokuWiki has no escapes in labels, so there a label with special characters gives an empty result. */
    Optional<String> inLink(String text) {
        if (this != DOKUWIKI) {
            return Optional.of(apply(text));
        }
        return text.chars().anyMatch(c -> "[]{}|^<%".indexOf(c) >= 0) ? Optional.empty() : Optional.of(oneLine(text));
    }

    /** Post-processes a whole post. On MyBB, a template's closing bracket after an entity's semicolon would become a winking smiley. */
    String finish(String post) {
        return this != MYBB
                ? post
                : Signs.ENTITY_AND_BRACKETS
                        .matcher(post)
                        .replaceAll(found ->
                                found.group(1) + "&#41;".repeat(found.group(2).length()));
    }

    private boolean isSafe(String word, boolean first, boolean last) {
        boolean wiki = this == MEDIAWIKI || this == DOKUWIKI;
        if (word.isEmpty() || (wiki && (word.equals("(") || word.equals(")")))) {
            return true;
        }
        if (word.length() <= LONGEST_WORD && (isLetters(word) || (!last && isNumberOrClause(word)))) {
            return true;
        }
        if (word.length() > LONGEST_WORD
                || !Signs.ORDINARY.matcher(word).matches()
                || Signs.HIDDEN_MARKUP.matcher(word).find()) {
            return false;
        }
        // A template may put anything before the first word or after the last.
        boolean markdown = this == DISCOURSE || this == DISCORD;
        boolean beginsList = first
                && (markdown
                        ? Signs.LIST_NUMBER.matcher(word).matches()
                        : this == MEDIAWIKI && (word.equals(":") || word.equals(";")));
        boolean beginsSmiley = last && (word.endsWith(":") || word.endsWith(";") || (this == SMF && word.equals("8")));
        return !beginsList && !beginsSmiley;
    }

    /** A fast check for the commonest case: letters with no capital after the first, which no engine treats as markup. */
    private static boolean isLetters(String word) {
        for (int i = 1; i < word.length(); i++) {
            if (!Character.isLowerCase(word.charAt(i))) {
                return false;
            }
        }
        return Character.isLetter(word.charAt(0));
    }

    /** A fast check for the next commonest case: digits or letters, optionally followed by a comma or semicolon. */
    private static boolean isNumberOrClause(String word) {
        String bare = word.endsWith(",") || word.endsWith(";") ? word.substring(0, word.length() - 1) : word;
        return !bare.isEmpty() && (isLetters(bare) || bare.chars().allMatch(Character::isDigit));
    }

    private static String oneLine(String text) {
        String line = printable(text);
        return line.contains("  ") ? line.replaceAll("  +", " ") : line;
    }

    /** Replaces line breaks and tabs with spaces, and drops characters that are illegal in HTML or XML. */
    private static String printable(String text) {
        if (isOrdinary(text)) {
            return text;
        }
        StringBuilder line = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            if (c == '\n' || c == '\r' || c == '\t' || c == 0x85 || c == 0x2028 || c == 0x2029) {
                line.append(' ');
            } else if (!Character.isISOControl(c)
                    && Character.getType(c) != Character.SURROGATE
                    && c != 0xfffe
                    && c != 0xffff) {
                line.appendCodePoint(c);
            }
        });
        return line.toString();
    }

    private static boolean isOrdinary(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i)) || text.charAt(i) >= 0x2028) {
                return false;
            }
        }
        return true;
    }

    private static String withBreakPoints(String word) {
        return word.length() <= LONGEST_WORD
                ? word
                : word.replaceAll("\\G(.{" + LONGEST_WORD + "})(?=.)", "$1" + ControlMarks.BREAK_POINT);
    }

    private static String replace(String word, Pattern signs, UnaryOperator<String> with) {
        return signs.matcher(word).replaceAll(sign -> Matcher.quoteReplacement(with.apply(sign.group())));
    }

    private static String entity(String sign) {
        return "&#" + (int) sign.charAt(0) + ";";
    }

    /** Wraps a word in a no-parse tag. If the word contains that same tag, the wrapper is closed and reopened to break it up. */
    private static String wrap(String word, String open, String close) {
        String name = open.substring(1, open.length() - 1);
        Pattern own = Signs.OWN_TAGS.computeIfAbsent(
                open, first -> Pattern.compile("(?i)" + Pattern.quote(open.substring(0, 1)) + "(?=/?" + name + ")"));
        return open
                + replace(word, own, bracket -> bracket + close + open)
                        .replace(ControlMarks.BREAK_POINT, close + ControlMarks.BREAK_POINT + open)
                + close;
    }
}
