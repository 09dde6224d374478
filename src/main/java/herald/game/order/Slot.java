package herald.game.order;

import herald.game.prose.CommonWords;
import herald.game.prose.Markup;
import herald.game.table.Cell;
import herald.game.table.Column;
import herald.game.text.Listing;
import herald.game.text.Message;
import herald.game.text.Names;
import herald.game.text.Reading;
import herald.game.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A gap in a phrase, such as {@code {leader}}, with the reader of the words that fill it.
 *
 * @param <C> what the rule set needs in order to read names, such as its board and its current forces
 */
public record Slot<C, T>(String name, BiFunction<C, String, Reading<T>> reader) {
    private static final Pattern SEPARATOR = Pattern.compile(
            "(?i)\\s*(?:[,;>→]|->|\\s-\\s|\\b(?:then|and|or|otherwise|failing that|(?:second|third) choice)\\b(?:\\sto\\b)?)\\s*");
    private static final Pattern STAGE = Pattern.compile(
            "(?i)\\s*(?:[-=–—]*>|[,;→&–—-]|(?:\\b(?:then|and|thence|from there|after that|finally)\\b|(?<=, )(?=on |to |continuing ))"
                    + "(?: (?:he|she|it|they)\\b)?(?: ?\\b(?:move|march|go|continu(?:e|ing)|ride|sail|head|advance|proceed|push|press|travel)(?:e?s)?\\b)?(?: ?\\bon(?:wards?)?\\b)?(?: ?\\b(?:in)?to\\b)?)\\s*");

    public static <C, T> Slot<C, T> of(String name, BiFunction<C, String, Reading<T>> reader) {
        return new Slot<>(name, reader);
    }

    public static <C, T> Slot<C, T> named(String name, Function<C, Names<T>> names) {
        return new Slot<>(name, (context, text) -> names.apply(context).find(text));
    }

    /** Any words at all, such as the name of a new leader. */
    public static <C> Slot<C, String> words(String name) {
        return new Slot<>(name, (context, text) -> new Reading.Read<>(text, true));
    }

    /** A whole number from 0 up. */
    public static <C> Slot<C, Integer> count(String name) {
        return new Slot<>(
                name,
                (context, text) -> Cell.number(text)
                        .then(number -> number >= 0 && number <= 1e8 && number == Math.rint(number)
                                ? Reading.of(number.intValue())
                                : Reading.refused(
                                        Message.of("common.cell.not-whole").with("text", text))));
    }

    public static <C, E extends Enum<E>> Slot<C, E> choice(String name, Class<E> kind) {
        List<E> all = List.of(kind.getEnumConstants());
        Listing choices = Listing.ofWords(
                Listing.Joint.OR, all.stream().map(Column::spell).toList());
        return new Slot<>(
                name,
                (context, text) -> all.stream()
                        .filter(constant ->
                                Spelling.same(constant.name(), text) || Spelling.same(constant.name() + "ern", text))
                        .findFirst()
                        .map(Reading::of)
                        .orElseGet(() -> Reading.refused(Message.of("common.cell.not-a-choice")
                                .with("text", text)
                                .with("choices", choices))));
    }

    /**
     * Returns a slot for one or more values of this slot, separated by commas, arrows, "then", "and" or "or". A name may itself contain
     * such a word.
     */
    public Slot<C, List<T>> list(String listName) {
        return new Slot<>(listName, (context, text) -> items(context, text, SEPARATOR));
    }

    /** A slot like {@link #list} whose items all count, as the stages of a route do. It refuses "or". */
    public Slot<C, List<T>> series(String seriesName) {
        return new Slot<>(seriesName, (context, text) -> items(context, text, STAGE));
    }

    /**
     * Reads the text. It refuses a name that is questioned or struck out, and a small word such as "him" that only happens to begin a name.
     */
    Reading<T> read(C context, String text) {
        Reading<T> reading = reader.apply(context, text);
        boolean misread = reading instanceof Reading.Read<T> read
                && !text.equals(read.value())
                && ((read.loose() && CommonWords.areCommon(text))
                        || Markup.doubtfulSign(text)
                                .filter(sign -> !read.value().toString().contains(sign))
                                .isPresent());
        return misread ? Reading.refused(Message.of("common.order.unreadable").with("text", text)) : reading;
    }

    private Reading<List<T>> items(C context, String text, Pattern between) {
        List<int[]> parts = new ArrayList<>();
        Matcher separator = between.matcher(text);
        int start = 0;
        while (separator.find()) {
            if (separator.start() > start) {
                parts.add(new int[] {start, separator.start()});
            }
            start = separator.end();
        }
        if (start < text.length() || parts.isEmpty()) {
            parts.add(new int[] {parts.isEmpty() ? 0 : start, text.length()});
        }
        Reading<List<T>> all = Reading.of(List.of());
        int first = 0;
        while (first < parts.size()) {
            int last = lastPartOfName(context, text, parts, first);
            String item = text.substring(parts.get(first)[0], parts.get(last)[1]);
            all = all.then(before -> read(context, item)
                    .map(next -> Stream.concat(before.stream(), Stream.of(next)).toList()));
            first = last + 1;
        }
        return all;
    }

    private int lastPartOfName(C context, String text, List<int[]> parts, int first) {
        for (int last = Math.min(first + 2, parts.size() - 1); last > first; last--) {
            String joined = text.substring(parts.get(first)[0], parts.get(last)[1]);
            if (reader.apply(context, joined) instanceof Reading.Read<T> read
                    && (!read.loose() || joined.matches("[^ ]+-[^ ]+"))) {
                return last;
            }
        }
        return first;
    }
}
