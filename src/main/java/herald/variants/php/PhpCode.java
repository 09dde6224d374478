package herald.variants.php;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A fragment of PHP, such as a file, a method's body or an expression. */
public final class PhpCode {
    private static final Pattern NUMBER = Pattern.compile("\\b\\d{1,9}\\b");
    private static final Pattern SPACE = Pattern.compile("\\s+");

    private final List<PhpToken> tokens;

    private PhpCode(List<PhpToken> tokens) {
        this.tokens = tokens;
    }

    public static PhpCode parse(String source) {
        return new PhpCode(PhpLexer.tokens(source));
    }

    boolean isEmpty() {
        return tokens.isEmpty();
    }

    /** Returns whether every bracket is closed, which is not so in a file that was cut short. */
    public boolean isBalanced() {
        return tokens.stream().mapToInt(PhpToken::nesting).sum() == 0;
    }

    /** Writes the code with no spaces or comments and with single quotes, so that it can be compared and searched. */
    public String compact() {
        StringBuilder text = new StringBuilder();
        tokens.forEach(token ->
                text.append(token.quoted() ? "'" + SPACE.matcher(token.text()).replaceAll("") + "'" : token.text()));
        return text.toString();
    }

    public List<String> strings() {
        return tokens.stream().filter(PhpToken::quoted).map(PhpToken::text).toList();
    }

    /** Lists the whole numbers in the code, including those within its strings. */
    public List<Integer> numbers() {
        return tokens.stream()
                .flatMap(token -> NUMBER.matcher(token.text()).results())
                .map(found -> Integer.valueOf(found.group()))
                .toList();
    }

    /** Splits the code after each semicolon and each block that lies outside all brackets. */
    public List<PhpCode> statements() {
        List<PhpCode> statements = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < tokens.size(); at = past(at)) {
            if (tokens.get(at).is(";") || tokens.get(at).is("{") || past(at) == tokens.size()) {
                statements.add(part(start, tokens.get(at).is(";") ? at : past(at)));
                start = past(at);
            }
        }
        statements.removeIf(PhpCode::isEmpty);
        return statements;
    }

    /** Returns the word after the first use of a keyword outside all brackets, such as the name after {@code class}. */
    Optional<String> wordAfter(String keyword) {
        int at = indexOf(keyword);
        return at >= 0 && at + 1 < tokens.size()
                ? Optional.of(tokens.get(at + 1).text())
                : Optional.empty();
    }

    /** Returns the code inside the first top-level pair of brackets that starts with {@code opening}. */
    public PhpCode within(String opening) {
        int at = indexOf(opening);
        return at < 0 ? part(0, 0) : part(at + 1, Math.max(at + 1, past(at) - 1));
    }

    /** Returns the variable before the first equals sign, without its dollar, or an empty string. */
    String assignedVariable() {
        int at = indexOf("=");
        return at > 0 && tokens.get(at - 1).text().startsWith("$")
                ? tokens.get(at - 1).text().substring(1)
                : "";
    }

    /** Returns what follows the first equals sign. */
    public PhpCode assignedValue() {
        return part(indexOf("=") + 1, tokens.size());
    }

    /** Returns the value of a string, of strings joined by dots, or of a number. Other code is returned as it is written. */
    public String literal() {
        boolean strings = tokens.stream().allMatch(token -> token.quoted() || token.is("."));
        return strings ? String.join("", strings()) : compact();
    }

    /** Returns the values of an array that is written out, or an empty list for any other code. */
    public List<PhpCode> values() {
        return items().stream()
                .map(item -> item.part(item.arrow() + 1, item.tokens.size()))
                .toList();
    }

    /** Returns an array's values by their keys. A value with no key has its position. */
    public Map<String, PhpCode> byKey() {
        Map<String, PhpCode> entries = new LinkedHashMap<>();
        for (PhpCode item : items()) {
            int arrow = item.arrow();
            entries.put(
                    arrow < 0
                            ? String.valueOf(entries.size())
                            : item.part(0, arrow - 1).literal(),
                    item.part(arrow + 1, item.tokens.size()));
        }
        return entries;
    }

    public boolean isArray() {
        return !isEmpty()
                && (tokens.get(0).is("[")
                        ? past(0) == tokens.size()
                        : tokens.get(0).is("array") && tokens.size() > 2 && past(1) == tokens.size());
    }

    /** Returns the arguments of the first call that lies outside all brackets. */
    public List<PhpCode> arguments() {
        return splitAtCommas(within("("));
    }

    private List<PhpCode> items() {
        return isArray() ? splitAtCommas(within(tokens.get(0).is("[") ? "[" : "(")) : List.of();
    }

    private static List<PhpCode> splitAtCommas(PhpCode inside) {
        List<PhpCode> items = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < inside.tokens.size(); at = inside.past(at)) {
            if (inside.tokens.get(at).is(",")) {
                items.add(inside.part(start, at));
                start = at + 1;
            }
        }
        items.add(inside.part(start, inside.tokens.size()));
        items.removeIf(PhpCode::isEmpty);
        return items;
    }

    /** Returns the position of the {@code >} in {@code =>}, or -1. */
    private int arrow() {
        int at = indexOf("=");
        return at >= 0 && at + 1 < tokens.size() && tokens.get(at + 1).is(">") ? at + 1 : -1;
    }

    private int indexOf(String word) {
        for (int at = 0; at < tokens.size(); at = past(at)) {
            if (tokens.get(at).is(word)) {
                return at;
            }
        }
        return -1;
    }

    /** Returns the position after a token or, if it is an opening bracket, after the one that closes it. */
    private int past(int at) {
        int end = at + 1;
        for (int depth = tokens.get(at).nesting(); depth > 0 && end < tokens.size(); end++) {
            depth += tokens.get(end).nesting();
        }
        return end;
    }

    private PhpCode part(int from, int to) {
        return new PhpCode(tokens.subList(from, to));
    }
}
