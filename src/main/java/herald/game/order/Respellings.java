package herald.game.order;

import herald.game.prose.CommonWords;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.Spelling;
import herald.game.text.Value;
import herald.game.text.Words;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Suggests the names that a player may have meant, using the message with which his spelling was refused. */
public final class Respellings {
    private static final int SHORTEST_SLIP = 4;

    private Respellings() {}

    /**
     * Returns a copy of the text for each name that the refused name may stand for: each that it abbreviates, or each
     * that is one typo away. A typo in the first letter or in a digit is not corrected, since the result is too often
     * another word or place.
     */
    public static List<String> of(String text, Message why) {
        String typed = typed(why);
        Stream<String> meant = spellings(why.parts().get("guess")).filter(name -> isSlip(typed, name));
        List<String> choices = why.key().equals(Names.AMBIGUOUS)
                ? spellings(why.parts().get("choices")).toList()
                : List.of();
        return typed.isEmpty() || choices.size() >= Names.MOST_CHOICES || CommonWords.areCommon(typed)
                ? List.of()
                : Stream.concat(meant, choices.stream())
                        .map(name -> replace(text, typed, name))
                        .filter(other -> !other.equals(text))
                        .toList();
    }

    /** Returns the refusal with only those suggestions that would make the line legal. */
    public static Message keepingOnly(Predicate<String> legal, String line, Message why) {
        List<String> kept = spellings(why.parts().get("guess"))
                .filter(name -> legal.test(replace(line, typed(why), name)))
                .toList();
        Map<String, Value> parts = new TreeMap<>(why.parts());
        parts.remove("guess");
        Message bare = new Message(why.key(), parts);
        return kept.isEmpty() ? bare : bare.with("guess", Listing.ofWords(Listing.Joint.OR, kept));
    }

    /** Replaces the first whole-word occurrence of {@code typed} with the name. */
    public static String replace(String text, String typed, String name) {
        return text.replaceFirst(
                "(?<![\\p{L}\\d])" + Pattern.quote(typed) + "(?![\\p{L}\\d])", Matcher.quoteReplacement(name));
    }

    /** Whether two words are one typo apart. Both must have at least 4 letters, the same first letter and no digits. */
    public static boolean isSlip(String typed, String meant) {
        String one = Spelling.key(typed);
        String other = Spelling.key(meant);
        return Math.min(one.length(), other.length()) >= SHORTEST_SLIP
                && one.charAt(0) == other.charAt(0)
                && Math.abs(one.length() - other.length()) < 2
                && Spelling.slips(one, other) == 1
                && (one + other).chars().noneMatch(Character::isDigit);
    }

    private static String typed(Message why) {
        return spellings(why.parts().get("text")).findFirst().orElse("");
    }

    private static Stream<String> spellings(@Nullable Value value) {
        return value instanceof Listing listing
                ? listing.items().stream().flatMap(Respellings::spellings)
                : value instanceof Words words ? Stream.of(words.text()) : Stream.empty();
    }
}
