package herald.game.text;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts values into words. In a pattern:
 *
 * <ul>
 *   <li>{@code {place}} is that part of the message, and {@code {place's}} its possessive;
 *   <li>{@code {n} {n:dinar|dinars}} chooses by a number or by the length of a list;
 *   <li>{@code {?foe: against {foe}|alone}} chooses by whether the part is given and not empty or zero.
 * </ul>
 *
 * A key or a part that is missing shows between {@link #MISSING} marks, so that a mistake in a translation spoils one sentence instead of
 * stopping the turn. One narrator may be shared between threads.
 */
public final class Narrator {
    public static final String MISSING = "¿¿";

    /** Receives a text piece by piece. */
    public interface Sink {
        /** Adds a piece of text. The subject is the player, place, force or link that the words name, or null if they name none. */
        void add(String words, @Nullable Value subject);
    }

    private final Wording wording;
    private final Function<PlaceId, String> placeNames;
    private final ZoneId zone;
    private final Map<String, WordingPattern> parsed = new ConcurrentHashMap<>();

    private final Map<String, String> said = new ConcurrentHashMap<>();
    private final Map<String, DateTimeFormatter> timeFormats = new ConcurrentHashMap<>();

    public Narrator(Wording wording, Function<PlaceId, String> placeNames, ZoneId zone) {
        this.wording = wording;
        this.placeNames = placeNames;
        this.zone = zone;
    }

    /** Makes a narrator for use before the board is known. It shows places by their ids. */
    public Narrator(Wording wording) {
        this(wording, PlaceId::code, ZoneOffset.UTC);
    }

    public boolean knows(String key) {
        return wording.pattern(key).isPresent();
    }

    public String text(Value value) {
        StringBuilder text = new StringBuilder(64);
        narrate(value, (words, subject) -> text.append(words));
        return text.toString();
    }

    /** The wording of a key that has no parts. */
    public String say(String key) {
        String known = said.get(key);
        if (known == null) {
            known = text(Message.of(key));
            said.put(key, known);
        }
        return known;
    }

    /** Hands the value's words to the sink, piece by piece. */
    public void narrate(Value value, Sink out) {
        if (value instanceof Message message) {
            append(pattern(message.key()), message, out);
        } else if (value instanceof Listing listing) {
            append(listing, out);
        } else if (value instanceof Words words) {
            out.add(words.text(), null);
        } else if (value instanceof Amount amount) {
            out.add(amount.spelt(), null);
        } else if (value instanceof Moment moment) {
            out.add(
                    timeFormats
                            .computeIfAbsent(say("common.time-format"), this::timeFormat)
                            .format(moment.time().atZone(zone)),
                    null);
        } else if (value instanceof PlayerId player) {
            out.add(player.name(), player);
        } else if (value instanceof PlaceId place) {
            out.add(placeNames.apply(place), place);
        } else if (value instanceof ForceId force) {
            out.add(force.name(), force);
        } else if (value instanceof Link link) {
            out.add(link.url(), link);
        }
    }

    private WordingPattern pattern(String key) {
        WordingPattern known = parsed.get(key);
        if (known == null) {
            known = WordingPattern.parse(wording.pattern(key).orElse(MISSING + key + MISSING));
            parsed.put(key, known);
        }
        return known;
    }

    private DateTimeFormatter timeFormat(String pattern) {
        Locale language = Locale.forLanguageTag(say("common.language"));
        try {
            return DateTimeFormatter.ofPattern(pattern, language);
        } catch (IllegalArgumentException badTranslation) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME;
        }
    }

    private void append(Listing listing, Sink out) {
        List<Value> items = listing.items();
        if (items.isEmpty()) {
            out.add(say("common.list.empty"), null);
        }
        for (int i = 0; i < items.size(); i++) {
            if (i > 0 && listing.joint() != Listing.Joint.NONE) {
                boolean last = i == items.size() - 1;
                out.add(say(between(listing.joint(), last)), null);
            }
            narrate(items.get(i), out);
        }
    }

    private static String between(Listing.Joint joint, boolean last) {
        return switch (joint) {
            case AND -> last ? "common.list.and" : "common.list.comma";
            case OR -> last ? "common.list.or" : "common.list.comma";
            case COMMA, NONE -> "common.list.comma";
            case SEMICOLON -> "common.list.semicolon";
            case THEN -> "common.list.then";
        };
    }

    private void append(WordingPattern form, Message message, Sink out) {
        for (WordingPattern.Piece piece : form.pieces()) {
            if (piece.use() == WordingPattern.Use.LITERAL) {
                out.add(piece.text(), null);
                continue;
            }
            Value part = message.parts().get(piece.text());
            if (piece.use() == WordingPattern.Use.IF_GIVEN) {
                append(piece.branches().get(part != null && count(part) != 0 ? 0 : 1), message, out);
            } else if (part == null) {
                out.add(MISSING + message.key() + ":" + piece.text() + MISSING, null);
            } else if (piece.use() == WordingPattern.Use.PLURAL) {
                append(piece.branches().get(count(part) == 1 ? 0 : 1), message, out);
            } else {
                narrate(part, out);
                if (piece.use() == WordingPattern.Use.POSSESSIVE) {
                    boolean endsInS = text(part).endsWith("s");
                    out.add(say(endsInS ? "common.possessive.after-s" : "common.possessive"), null);
                }
            }
        }
    }

    private static double count(Value value) {
        if (value instanceof Amount amount) {
            return amount.number();
        }
        if (value instanceof Listing listing) {
            return listing.items().size();
        }
        return value instanceof Words words && words.text().isEmpty() ? 0 : 1;
    }
}
