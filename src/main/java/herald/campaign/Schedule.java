package herald.campaign;

import herald.game.table.Column;
import herald.game.text.Spelling;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When a step falls due: after a length of time, or on the next of some weekdays.
 *
 * @param days counted on the calendar, so that a change to or from summer time does not shift the hour
 */
record Schedule(
        int days,
        int hours,
        Set<DayOfWeek> weekdays,
        @Nullable LocalTime time) {
    private static final Schedule NONE = new Schedule(0, 0, Set.of(), null);
    private static final LocalTime NIGHT = LocalTime.of(23, 59);

    /** The least time before a weekday deadline, so that a step which opens on Tuesday evening is not due that same night. */
    private static final Duration LEAST_NOTICE = Duration.ofHours(12);

    private static final Pattern TIME =
            Pattern.compile("(?i)\\b([01]?\\d|2[0-3])(?::([0-5]\\d)\\s?([ap]m)?|\\s?([ap]m))\\b");
    private static final List<String> NUMBERS =
            List.of("a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final Set<String> FILLERS =
            Set.of("at", "and", "on", "every", "each", "night", "nights", "per", "step", "after");

    static Optional<Schedule> parse(String text) {
        Matcher clock = TIME.matcher(text);
        LocalTime time = clock.find() ? time(clock) : null;
        List<String> words = Spelling.words(clock.replaceFirst(" ").replaceFirst("(?i)\\ba step\\b", "")).stream()
                .filter(word -> !FILLERS.contains(word))
                .toList();
        if (words.equals(List.of("none"))) {
            return Optional.of(NONE);
        }
        Set<DayOfWeek> weekdays = EnumSet.noneOf(DayOfWeek.class);
        if (!words.isEmpty() && words.stream().allMatch(word -> weekday(word).isPresent())) {
            words.forEach(word -> weekdays.add(weekday(word).orElseThrow()));
            return Optional.of(new Schedule(0, 0, weekdays, time));
        }
        int count = words.size() == 1 ? 1 : words.size() == 2 ? count(words.get(0)) : 0;
        return Optional.ofNullable(
                count == 0
                        ? null
                        : switch (words.get(words.size() - 1).replaceFirst("s$", "")) {
                            case "hour" -> new Schedule(0, count, weekdays, null);
                            case "day" -> new Schedule(count, 0, weekdays, time);
                            case "week" -> new Schedule(7 * count, 0, weekdays, time);
                            default -> null;
                        });
    }

    Optional<Instant> due(Instant opened, ZoneId zone) {
        ZonedDateTime start = opened.truncatedTo(ChronoUnit.MINUTES).atZone(zone);
        if (!weekdays.isEmpty()) {
            return Stream.iterate(start.toLocalDate(), day -> day.plusDays(1))
                    .filter(day -> weekdays.contains(day.getDayOfWeek()))
                    .map(day ->
                            day.atTime(time == null ? NIGHT : time).atZone(zone).toInstant())
                    .filter(due -> !due.isBefore(opened.plus(LEAST_NOTICE)))
                    .findFirst();
        }
        ZonedDateTime due = start.plusDays(days).plusHours(hours);
        return equals(NONE) ? Optional.empty() : Optional.of((time == null ? due : due.with(time)).toInstant());
    }

    private static LocalTime time(Matcher clock) {
        int hour = Integer.parseInt(clock.group(1));
        String half = clock.group(3) == null ? clock.group(4) : clock.group(3);
        return LocalTime.of(
                half == null ? hour : hour % 12 + (half.equalsIgnoreCase("pm") ? 12 : 0),
                clock.group(2) == null ? 0 : Integer.parseInt(clock.group(2)));
    }

    private static int count(String word) {
        return word.matches("[0-9]{1,3}")
                ? Integer.parseInt(word)
                : NUMBERS.contains(word) ? Math.max(1, NUMBERS.indexOf(word)) : 0;
    }

    private static Optional<DayOfWeek> weekday(String word) {
        return Stream.of(DayOfWeek.values())
                .filter(day -> word.length() >= 3 && (Column.spell(day) + "s").startsWith(word))
                .findFirst();
    }
}
