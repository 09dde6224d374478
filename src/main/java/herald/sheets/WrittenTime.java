package herald.sheets;

import herald.game.text.Spelling;
import herald.sheets.grid.TextNormaliser;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A parsed time whose day and month may still be either way round. The time of day, the zone and the weekday are
 * removed wherever they stand, and what remains must be the date.
 *
 * @param dayFirst the date if its day comes before its month, or if it can be read in only one way
 * @param monthFirst the date if its month comes first, or if it can be read in only one way
 * @param dotted whether it is written 3.4.2026, which has the day first everywhere but in the Americas
 */
record WrittenTime(
        Optional<LocalDate> dayFirst,
        Optional<LocalDate> monthFirst,
        boolean dotted,
        @Nullable LocalTime time,
        ZoneId zone) {
    private static final int LONGEST = 120;
    private static final Pattern CLOCK = Pattern.compile(
            "(?<![\\d:])(\\d{1,2})(?:[:h](\\d\\d)(?::(\\d\\d)(?:[.,]\\d{1,9})?)?|(?<![./-]\\d{1,2})\\.(\\d\\d)(?![./-]\\d)|(?= ?[ap]\\.?m\\b))(?!\\d)(?: ?([ap])\\.?m\\b\\.?)?(?: ?(?:(?:utc|gmt) ?)?([-+]\\d\\d?(?::?\\d\\d)?)(?![\\d./-]))?");
    private static final Pattern TOKEN = Pattern.compile("(\\d++)(?:st|nd|rd|th|er)?|\\p{L}++");
    private static final Pattern REGION = Pattern.compile("\\[?\\b([A-Z][A-Za-z]++(?:/[A-Z][A-Za-z_-]++){1,2})]?");
    private static final Pattern ISO_SEPARATOR = Pattern.compile("(?<=\\d)t(?=\\d)");
    private static final Pattern NOON = Pattern.compile("\\bnoon\\b");
    private static final Pattern DOTTED = Pattern.compile("\\d\\. ?\\d\\d?\\. ?\\d");
    private static final Set<String> FILLERS =
            Set.of("date", "sent", "posted", "received", "on", "at", "of", "the", "um", "uhr", "de", "a", "hrs");

    static Optional<WrittenTime> parse(String typed, ZoneId home) {
        if (typed.length() > LONGEST) {
            return Optional.empty();
        }
        try {
            return parseOrThrow(TextNormaliser.text(typed), home);
        } catch (DateTimeException | NumberFormatException outOfRange) {
            return Optional.empty();
        }
    }

    /** The order of day and month if only one is possible, as in 25/3/2026. It then holds for the other dates too. */
    Optional<DateOrder> order() {
        if (dayFirst.isPresent() == monthFirst.isPresent()) {
            return Optional.empty();
        }
        return Optional.of(dayFirst.isPresent() ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
    }

    /** Returns every date that the text may mean under the given date order. */
    List<LocalDate> dates(@Nullable DateOrder order) {
        List<LocalDate> dates =
                Stream.concat(dayFirst.stream(), monthFirst.stream()).distinct().toList();
        if (dates.size() < 2 || (order == null && !dotted)) {
            return dates;
        }
        return List.of(dates.get(order == DateOrder.MONTH_FIRST ? 1 : 0));
    }

    private static Optional<WrittenTime> parseOrThrow(String typed, ZoneId home) {
        Matcher region = REGION.matcher(typed);
        ZoneId zone = region.find() ? ZoneId.of(region.group(1)) : home;
        String lower = region.replaceFirst(" ").toLowerCase(Locale.ROOT);
        String text =
                NOON.matcher(ISO_SEPARATOR.matcher(lower).replaceFirst(" ")).replaceFirst("12:00");
        Matcher clock = CLOCK.matcher(text);
        LocalTime time = null;
        ZoneOffset offset = null;
        if (clock.find()) {
            time = timeOf(clock);
            offset = clock.group(6) == null
                    ? null
                    : ZoneOffset.of(clock.group(6).replaceFirst("^([-+])(\\d(:?\\d\\d)?)$", "$10$2"));
            // A mail header may repeat the offset as a zone name, as in +0100 (CET), so the name is dropped.
            String after = text.substring(clock.end());
            text = text.substring(0, clock.start()) + " "
                    + (offset == null ? after : after.replaceFirst("\\(.*\\)", ""));
        }
        List<String> numbers = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            if (token.group(1) != null) {
                numbers.add(token.group(1));
            } else if (!FILLERS.contains(Spelling.key(token.group()))) {
                words.add(Spelling.key(token.group()));
            }
        }
        Optional<DayOfWeek> weekday = take(words, TimeWords::weekday);
        Optional<ZoneOffset> named = take(words, word -> TimeWords.offset(word, home));
        Optional<Integer> month = take(words, TimeWords::month);
        if (!words.isEmpty() || numbers.size() != (month.isPresent() ? 2 : 3)) {
            return Optional.empty();
        }
        Predicate<LocalDate> fits =
                date -> weekday.map(date.getDayOfWeek()::equals).orElse(true);
        return Optional.of(new WrittenTime(
                date(numbers, month, DateOrder.DAY_FIRST).filter(fits),
                date(numbers, month, DateOrder.MONTH_FIRST).filter(fits),
                DOTTED.matcher(text).find() && !home.getId().matches("(America|US|Canada)/.*"),
                time,
                offset != null ? offset : named.isPresent() ? named.get() : zone));
    }

    private static <T> Optional<T> take(List<String> words, Function<String, Optional<T>> meaning) {
        for (int i = 0; i < words.size(); i++) {
            Optional<T> found = meaning.apply(words.get(i));
            if (found.isPresent()) {
                words.remove(i);
                return found;
            }
        }
        return Optional.empty();
    }

    private static LocalTime timeOf(Matcher clock) {
        int hour = Integer.parseInt(clock.group(1));
        int minute = Integer.parseInt(
                Objects.requireNonNullElse(clock.group(2), Objects.requireNonNullElse(clock.group(4), "0")));
        int second = Integer.parseInt(Objects.requireNonNullElse(clock.group(3), "0"));
        if (clock.group(5) != null && hour <= 12) {
            hour = hour % 12 + (clock.group(5).equals("p") ? 12 : 0);
        }
        return hour == 24 && minute == 0 ? LocalTime.of(23, 59, 59) : LocalTime.of(hour, minute, second);
    }

    private static Optional<LocalDate> date(List<String> numbers, Optional<Integer> month, DateOrder order) {
        String first = numbers.get(0);
        String last = numbers.get(numbers.size() - 1);
        if (first.length() == 4) {
            return date(first, month.orElseGet(() -> Integer.valueOf(numbers.get(1))), last);
        }
        if (month.isPresent()) {
            return date(last, month.get(), first);
        }
        return order == DateOrder.DAY_FIRST
                ? date(last, Integer.parseInt(numbers.get(1)), first)
                : date(last, Integer.parseInt(first), numbers.get(1));
    }

    private static Optional<LocalDate> date(String writtenYear, int month, String writtenDay) {
        int year = Integer.parseInt(writtenYear) + (writtenYear.length() == 2 ? 2000 : 0);
        int day = Integer.parseInt(writtenDay);
        boolean inRange = year >= 1970 && year <= 9999 && month >= 1 && month <= 12;
        boolean exists = inRange && YearMonth.of(year, month).isValidDay(day);
        return exists ? Optional.of(LocalDate.of(year, month, day)) : Optional.empty();
    }
}
